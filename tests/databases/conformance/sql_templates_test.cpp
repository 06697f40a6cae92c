#include "tests/support/databases/database_suite.h"

namespace penstock::test {
namespace {

class SqlTemplatesTest : public DatabaseTest {
    Q_OBJECT

    QStringList databases() const override {
        QStringList names = enrolledDatabases();
        names.removeIf([](const QString& name) { return name.contains("ODBC"); });
        return names;
    }

private Q_SLOTS:
    void theWatermarkCopiesOnlyNewRows_data() {
        QTest::addColumn<QString>("column");
        QTest::newRow("a number") << "id";
        QTest::newRow("a time") << "changed";
        QTest::newRow("awkward text") << "code";
    }

    void theWatermarkCopiesOnlyNewRows() {
        QFETCH(const QString, column);
        const auto insert = [&](int id) {
            run(QString(R"(INSERT INTO orders VALUES (%1, '2025-01-01 00:00:00.12345%1', 'a\''%1\'))").arg(id));
        };
        run("CREATE TABLE orders (id INTEGER PRIMARY KEY, changed " +
            pick({{Product::MySql, "DATETIME(6)"}, {Product::SqlServer, "DATETIME2"}}, "TIMESTAMP") +
            ", code VARCHAR(20))");
        insert(1);
        insert(2);
        const FactoryFixture factory;
        factory.define(DocumentKind::Connection, "server", db->connection());
        const QString pipeline =
            factory.useTemplate("watermark", "{`source`: `server`, `destination`: `db`, `column`: `" + column + "`}");
        const auto copied = [&] {
            const RunResult result = factory.run(pipeline);
            const std::vector<ActivityRun> copies = result.runsOf("Copy new rows");
            return QString(result.outcome() + ' ' +
                           (copies.empty() ? "none" : jsonText(jsonAt(copies.back().output, "/rowsCopied"))));
        };
        QCOMPARE(copied(), "Succeeded 2");
        insert(3);
        QCOMPARE(copied(), "Succeeded 1");
        QCOMPARE(copied(), "Succeeded none");
        QCOMPARE(rows("SELECT table_name FROM watermarks"), QStringList{"orders"});
    }

    void theControlTableFillsOneNewTableFromSeveralQueries() {
        createNumbered("t", 9);
        run("CREATE TABLE control_table (PartitionId INTEGER, SourceQuery VARCHAR(99), TableName VARCHAR(99));"
            "INSERT INTO control_table VALUES (1, 'select * from t where id < 4', 'copied'),"
            "(2, 'select * from t where id = 4', 'copied'), (3, 'select * from t where id > 4', 'copied')");
        const FactoryFixture factory;
        factory.define(DocumentKind::Connection, "server", db->connection());
        const QString pipeline = factory.useTemplate("control_table", "{`source`: `server`, `destination`: `server`}");
        QCOMPARE(factory.problemsOf(pipeline), "");
        QCOMPARE(factory.run(pipeline).outcome(), "Succeeded");
        QCOMPARE(rows("SELECT count(*), sum(id) FROM copied"), QStringList{"9|45"});
    }
};

PENSTOCK_TEST(SqlTemplatesTest)

} // namespace
} // namespace penstock::test

#include "sql_templates_test.moc"
