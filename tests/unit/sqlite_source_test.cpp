#include "engine/databases/sql_text.h"
#include "model/definitions/definition_file.h"
#include "tests/support/copy_fixture.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTest>

namespace penstock {
namespace {

using namespace test;

class SqliteSourceTest : public QObject {
    Q_OBJECT

    static Side table() { return sqliteSide("in.db", "t"); }

    static void createSource(const CopyFixture& fixture, const QString& sql) {
        QDir().mkpath(fixture.path());
        sqliteRows(fixture.path("in.db"), sql);
    }

    static Side query(const QString& sql) {
        Side side = sqliteSide("in.db", "");
        side.settings["sqlReaderQuery"] = sql;
        return side;
    }

    static Outcome<Preview> previewOf(const CopyFixture& fixture, const Side& source,
                                      const Json& settings = Json::object()) {
        fixture.define(source, csvSide("out.csv"), settings);
        return fixture.previewWritten();
    }

    static QStringList typesOf(const Preview& preview) {
        QStringList types;
        for (const Column& column : preview.columns)
            types << displayName(column.type);
        return types;
    }

    static Json readAs(const char* type) {
        const Json mapping{{"source", {{"name", "v"}, {"type", type}}}, {"sink", {{"name", "v"}}}};
        return {{"translator", {{"type", "TabularTranslator"}, {"mappings", Json::array({mapping})}}}};
    }

private Q_SLOTS:
    void readsADeclaredType_data() {
        QTest::addColumn<QString>("declared");
        QTest::addColumn<QString>("stored");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* declared, const char* stored, const char* expected) {
            QTest::addRow("%s %s", declared, stored) << declared << stored << expected;
        };
        add("unsigned big int", "-9223372036854775808", "Int64 -9223372036854775808");
        add("INT", "''", "Int64 <null>");
        add("NVARCHAR(40)", "'00470'", "String 00470");
        add("DOUBLE PRECISION", "0.1 + 0.2", "Double 0.30000000000000004");
        add("NUMERIC(10,2)", "0.1 + 0.2", "Decimal(10,2) 0.30");
        add("decimal (10, 2)", "7", "Decimal(10,2) 7.00");
        add("DECIMAL(19)", "9223372036854775807", "Decimal(19,0) 9223372036854775807");
        add("NUMERIC", "1.5", "Double 1.5");
        add("BIT", "'true'", "Boolean True");
        add("DATE", "'2025-01-31 00:00:00'", "Date 2025-01-31");
        add("TIMESTAMP", "'2025-01-31T18:30:00.25Z'", "DateTime 2025-01-31 18:30:00.25");
        add("BLOB", "x'00ff'", "Byte[] AP8=");
        add("POINT", "'1 2'", "String 1 2");
        add("", "5", "Int64 5");
        add("", "x'ff'", "Byte[] /w==");
        add("", "NULL", "String <null>");
    }

    void readsADeclaredType() {
        QFETCH(const QString, declared);
        QFETCH(const QString, stored);
        QFETCH(const QString, expected);
        const CopyFixture fixture;
        createSource(fixture, QString("create table t(v %1); insert into t values (%2)").arg(declared, stored));
        const Preview preview = previewOf(fixture, table()).value();
        QCOMPARE((typesOf(preview) + rowsOf(preview)).join(' '), expected);
    }

    void locatesAndSkipsAValueThatMisfits_data() {
        QTest::addColumn<QString>("declared");
        QTest::addColumn<QString>("stored");
        QTest::addColumn<QString>("shown");
        QTest::newRow("word as number") << "INTEGER" << "'many'" << "many";
        QTest::newRow("fraction as whole number") << "INTEGER" << "1.5" << "1.5";
        QTest::newRow("too many decimals") << "DECIMAL(6,2)" << "1.005" << "1.005";
        QTest::newRow("too many digits") << "DECIMAL(6,2)" << "10000" << "10000";
        QTest::newRow("two as Boolean") << "BOOLEAN" << "2" << "2";
        QTest::newRow("Unix time") << "DATETIME" << "1700000000" << "1700000000";
        QTest::newRow("time in a date") << "DATE" << "'2025-01-31 10:00'" << "2025-01-31 10:00";
        QTest::newRow("broken text") << "TEXT" << "cast(x'c328' as text)" << "x'c328'";
    }

    void locatesAndSkipsAValueThatMisfits() {
        QFETCH(const QString, declared);
        QFETCH(const QString, stored);
        QFETCH(const QString, shown);
        const CopyFixture fixture;
        createSource(fixture, QString("create table t(id integer primary key, v %1);"
                                      "insert into t values (10, null), (20, %2), (30, null)")
                                  .arg(declared, stored));
        const QString message = fixture.copy(table(), csvSide("out.csv")).message();
        QVERIFY2(message.startsWith(QString("t, rowid 20, column v, value \"%1\"").arg(shown)), qPrintable(message));

        const CopyResult skipping = fixture.copy(table(), csvSide("out.csv"), {{"enableSkipIncompatibleRow", true}});
        QCOMPARE(skipping.progress.rowsRead, 3);
        QCOMPARE(skipping.progress.rowsSkipped, 1);
        QCOMPARE(readFile(fixture.path("out.csv")), "id,v\r\n10,\r\n30,\r\n");
    }

    void aMappingsSourceTypeMakesRoom() {
        const CopyFixture fixture;
        createSource(fixture, "create table t(v); create table stamps(v datetime);"
                              "insert into t select value from generate_series(1, 2000);"
                              "insert into t values (2.5); insert into stamps values (1700000000)");
        QVERIFY(fixture.copy(table(), csvSide("out.csv")).message().contains("rowid 2001"));
        for (const char* type : {"Double", "String"}) {
            QCOMPARE(fixture.copy(table(), csvSide("out.csv"), readAs(type)).message(), "");
            QVERIFY(readFile(fixture.path("out.csv")).contains("2.5"));
        }
        QCOMPARE(rowsOf(previewOf(fixture, sqliteSide("in.db", "stamps"), readAs("Int64")).value()), {"1700000000"});
        const Side lateBlob = query("select iif(v = 2.5, x'ff', null) as v from t");
        QCOMPARE(fixture.copy(lateBlob, csvSide("out.csv"), readAs("Byte[]")).message(), "");
        QVERIFY(readFile(fixture.path("out.csv")).contains("/w=="));
    }

    void readsEveryKindOfTable() {
        const CopyFixture fixture;
        createSource(fixture, R"(
            pragma encoding = 'UTF-16';
            create table "a ""b"" %1"(rowid text, twice int as (2 * length(rowid)));
            insert into "a ""b"" %1" values ('東京');
            create table keyed(k text primary key, v int) without rowid; insert into keyed values ('x', 1);
            create view summed as select k, sum(v) / 2.0 as half from keyed;
            create virtual table notes using fts5(body); insert into notes values ('hello'))");
        const QMap<QString, QString> expected{
            {"a \"b\" %1", "東京|4"}, {"keyed", "x|1"}, {"notes", "hello"}, {"summed", "x|0.5"}};
        for (const auto& [name, row] : expected.asKeyValueRange())
            QCOMPARE(rowsOf(previewOf(fixture, sqliteSide("in.db", name.toUpper())).value()), {row});
        const Snapshot snapshot = loadSnapshot(fixture.workspace()).value();
        QCOMPARE(listTables(snapshot, "source", {}).value(), expected.keys());
        QVERIFY(testConnection(snapshot, "source", {}).value().endsWith("Tables and views: 4."));
        QVERIFY(previewOf(fixture, table()).error().cause.contains("keyed, notes, summed"));
    }

    void keepsTheOrderOfManySlices() {
        const CopyFixture fixture;
        createSource(fixture, "create table t(id integer, note text);"
                              "insert into t select value, 'n' || value from generate_series(1, 30000)");
        const CopyResult result = fixture.copy(
            table(), sqliteSide("out.db", "t").with(R"({"tableOption": "autoCreate"})"), {{"parallelCopies", 3}});
        QCOMPARE(result.message(), "");
        QCOMPARE(result.progress.parallelCopies, 3);
        QCOMPARE(sqliteRows(fixture.path("out.db"), "select count(*), sum(id = rowid and note = 'n' || id) from t"),
                 {"30000|30000"});
    }

    void refusesAQueryThatDoesMoreThanRead_data() {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("cause");
        QTest::newRow("delete") << "delete from t returning v" << "only reads";
        QTest::newRow("two statements") << "select v from t; drop table t" << "one statement";
        QTest::newRow("journal mode") << "pragma journal_mode = wal" << "only reads";
        QTest::newRow("comment") << "-- later" << "one statement";
        QTest::newRow("parameter") << "select v from t where v > :last" << "parameter";
        QTest::newRow("misspelt name") << "select \"w\" from t" << "no such column";
        QTest::newRow("failing function") << "select json('{') from t" << "malformed JSON";
    }

    void refusesAQueryThatDoesMoreThanRead() {
        QFETCH(const QString, sql);
        QFETCH(const QString, cause);
        const CopyFixture fixture;
        createSource(fixture, "create table t(v); insert into t values (1)");
        const QByteArray before = readFile(fixture.path("in.db"));
        const QString message = fixture.copy(query(sql), csvSide("out.csv")).message();
        QVERIFY2(message.startsWith("The query: ") && message.contains(cause), qPrintable(message));
        QCOMPARE(readFile(fixture.path("in.db")), before);
        QCOMPARE(rowsOf(previewOf(fixture, query("; select v from t; -- done")).value()), {"1"});
    }

    void neverCreatesOrMisreadsAFile() {
        const CopyFixture fixture;
        QCOMPARE(fixture.copy(table(), csvSide("out.csv")).error.value().code, "UserErrorFileNotFound");
        QVERIFY(!testConnection(loadSnapshot(fixture.workspace()).value(), "source", {}));
        QCOMPARE(filesBelow(fixture.path()), QStringList());
        writeFile(fixture.path("in.db"), "id,name\n1,Ada\n");
        QVERIFY(fixture.copy(table(), csvSide("out.csv")).message().contains("not a SQLite database"));
    }

    void stopsAnEndlessQueryAtItsTimeout() {
        const CopyFixture fixture;
        writeFile(fixture.path("in.db"), "");
        const Side endless = query("with recursive n(v) as (select 1 union all select v from n) select max(v) from n");
        QVERIFY(fixture.copy(endless.with(R"({"queryTimeout": "00:00:00.05"})"), csvSide("out.csv"))
                    .message()
                    .contains("Query timeout"));
    }

    void takesAzureSqlSettingsOrReportsThem() {
        const CopyFixture fixture;
        createSource(fixture, "create table t(v); create table [sales.t](v); insert into [sales.t] values (1)");
        Side azure = table().withDataset(R"({"table": null, "tableName": "[Sales].[t]"})");
        azure.dataset["type"] = "AzureSqlTable";
        const CopyResult result = fixture.copy(
            azure.with(
                R"({"type": "AzureSqlSource", "isolationLevel": "Snapshot", "partitionOption": "DynamicRange"})"),
            csvSide("out.csv"));
        QCOMPARE(result.progress.rowsWritten, 1);
        QCOMPARE(result.warnings.filter("one query reads all rows").size(), 1);
        QVERIFY(fixture.copy(azure.with(R"({"sqlReaderStoredProcedureName": "p"})"), csvSide("out.csv"))
                    .message()
                    .contains("SQLite has no stored procedures"));
        QCOMPARE(rowsOf(previewOf(fixture, azure.with(R"({"query": "select 2 as v"})")).value()), {"2"});
        QVERIFY(fixture.copy(sqliteSide("in.db", ""), csvSide("out.csv")).message().contains("Choose a table"));
    }

    void splitsLegacyTableNames() {
        const auto parts = [](const char* text) {
            return parseTableName(text).schema + '|' + parseTableName(text).name;
        };
        QCOMPARE(parts("orders"), "|orders");
        QCOMPARE(parts("dbo.orders"), "dbo|orders");
        QCOMPARE(parts("[a.b]"), "|a.b");
        QCOMPARE(parts(R"([my.schema]."say ""hi""")"), R"(my.schema|say "hi")");
    }

    void readsAllOfChinook() {
        PENSTOCK_REQUIRE_SHARED();
        const CopyFixture fixture;
        writeFile(fixture.path("in.db"), readFile(sharedPath("data/chinook/Chinook_Sqlite.sqlite")));
        const QStringList tables =
            sqliteRows(fixture.path("in.db"), "select name from sqlite_schema where type = 'table'");
        QCOMPARE(tables.size(), 11);
        for (const QString& name : tables) {
            const CopyResult result = fixture.copy(sqliteSide("in.db", name),
                                                   sqliteSide("out.db", name).with(R"({"tableOption": "autoCreate"})"));
            QCOMPARE(result.message(), "");
            QCOMPARE(result.warnings, QStringList());
            const QString everything = QString("select * from %1 order by rowid").arg(name);
            QCOMPARE(sqliteRows(fixture.path("out.db"), everything), sqliteRows(fixture.path("in.db"), everything));
        }
        QCOMPARE(typesOf(previewOf(fixture, query("select InvoiceId, InvoiceDate, Total from Invoice")).value()),
                 QStringList({"Int64", "DateTime", "Decimal(10,2)"}));
    }
};

PENSTOCK_TEST(SqliteSourceTest)

} // namespace
} // namespace penstock

#include "sqlite_source_test.moc"
