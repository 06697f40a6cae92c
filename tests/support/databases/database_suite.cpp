#include "tests/support/databases/database_suite.h"

namespace penstock::test {

void DatabaseTest::initTestCase_data() const {
    if (databases().isEmpty())
        QSKIP("None of its databases is enrolled.");
    QTest::addColumn<QString>("database");
    for (const QString& name : databases())
        QTest::newRow(qPrintable(name)) << name;
}

void DatabaseTest::init() {
    QFETCH_GLOBAL(const QString, database);
    db = makeTestDatabase(database);
    fixture.emplace();
}

void DatabaseTest::cleanup() {
    db.reset();
}

QString DatabaseTest::pick(const std::map<Product, QString>& particular, const QString& usual) const {
    return particular.contains(db->product()) ? particular.at(db->product()) : usual;
}

QStringList DatabaseTest::rows(const QString& sql) const {
    try {
        return db->rows(sql + ';');
    } catch (const std::runtime_error& error) {
        QTest::qFail(error.what(), __FILE__, __LINE__);
        return {};
    }
}

void DatabaseTest::createNumbered(const QString& name, int count) const {
    constexpr int kMostRowsOfStatement = 1000;
    QString sql = "CREATE TABLE " + name + " (id INTEGER PRIMARY KEY, v VARCHAR(20))";
    for (int id = 1; id <= count; ++id)
        sql += (id % kMostRowsOfStatement == 1 ? ";\nINSERT INTO " + name + " VALUES " : ",") +
               QString("(%1,'v%1')").arg(id);
    run(sql);
}

Side DatabaseTest::csv(const QByteArray& content) const {
    writeFile(fixture->path("in.csv"), content);
    return csvSide("in.csv");
}

QStringList DatabaseTest::copiedRows(const Side& source, const Json& typeProperties) {
    const Side sink = csvSide("out.csv")
                          .withDataset(R"({"firstRowAsHeader": false, "columnDelimiter": "|", "rowDelimiter": "\n",
                                           "nullValue": "<null>"})")
                          .with(R"({"formatSettings": {"quoteAllText": false}})");
    last = fixture->copy(source, sink, typeProperties);
    if (last.error)
        return {last.message()};
    QStringList lines = QString::fromUtf8(readFile(fixture->path("out.csv"))).split('\n', Qt::SkipEmptyParts);
    lines.sort();
    return lines;
}

Side DatabaseTest::table(const QString& settings, const QString& name) const {
    Side side = db->side(name);
    side.settings = json(settings);
    return side;
}

Side DatabaseTest::query(const QString& sql, const QString& settings) const {
    Side side = table(settings);
    side.settings["sqlReaderQuery"] = sql;
    return side;
}

} // namespace penstock::test
