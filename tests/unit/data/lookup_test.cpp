#include "tests/unit/data/data_factory.h"

namespace penstock {
namespace {

using namespace test;

RunResult lookUp(const DataFactory& factory, const QString& query, bool isFirstOnly = true) {
    return factory.runOf({activity(
        "A", "Lookup",
        {{"dataset", factory.table("t")}, {"source", {{"sqlReaderQuery", query}}}, {"firstRowOnly", isFirstOnly}})});
}

class LookupTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesValuesInTheirTypes() {
        const DataFactory factory;
        duckdbRows(QString("copy (select 9007199254740993 as i, true as b, 12.50::decimal(5,2) as d, 0.1::float as f, "
                           "'1234567890123456789012.5'::decimal(38,1) as wide, '007' as s, null::int as n, "
                           "timestamp '2025-05-06 08:15:30.765432' as t, timestamptz '2025-05-06 08:15:30+02' as z, "
                           "date '0001-01-01' as y) to '%1'")
                       .arg(factory.path("a.parquet")));
        const RunResult result = factory.runOn("Lookup", factory.files("Parquet", "", "a.parquet"));
        QCOMPARE(outputOf(result),
                 "{`firstRow`:{`i`:9007199254740993,`b`:true,`d`:12.5,`f`:0.1,`wide`:`1234567890123456789012.5`,"
                 "`s`:`007`,`n`:null,`t`:`2025-05-06T08:15:30.765432`,`z`:`2025-05-06T06:15:30+00:00`,"
                 "`y`:`0001-01-01`}}");
        QCOMPARE(result["A"].warnings.size(), 1);
        PENSTOCK_VERIFY_CONTAINS(result["A"].warnings[0], "column wide");
        QCOMPARE(outputOf(factory.runOn("Lookup", factory.files("Parquet", "", "a.parquet"),
                                        "{`treatDecimalAsString`: true}"),
                          "/firstRow/d"),
                 "`12.50`");
    }

    void readsSeveralFilesAndStopsAtTheFirstRow() {
        const DataFactory factory;
        writeFile(factory.path("in/a.csv"), "id\n1\n2\n");
        writeFile(factory.path("in/b.csv"), "id\n3\n");
        const Json folder = factory.files("DelimitedText", "in");
        QCOMPARE(outputOf(factory.runOn("Lookup", folder, "{`firstRowOnly`: false}")),
                 "{`count`:3,`value`:[{`id`:`1`},{`id`:`2`},{`id`:`3`}]}");
        writeFile(factory.path("in/a.csv"), "id\n1\n2,broken\n");
        QCOMPARE(outputOf(factory.runOn("Lookup", folder)), "{`firstRow`:{`id`:`1`}}");
        PENSTOCK_VERIFY_CONTAINS(outputOf(factory.runOn("Lookup", folder, "{`firstRowOnly`: false}")),
                                 "in/a.csv, line 3");
        PENSTOCK_VERIFY_CONTAINS(outputOf(factory.runOn("Lookup", factory.files("Binary", "in"))),
                                 "Refused: A Lookup needs rows");
    }

    void hasNoFirstRowWithoutRows() {
        const DataFactory factory;
        factory.sql("create table t(v)");
        QCOMPARE(outputOf(factory.runOn("Lookup", factory.table("t"))), "{}");
        QCOMPARE(outputOf(lookUp(factory, "select * from t", false)), "{`count`:0,`value`:[]}");
    }

    void keepsColumnsThatShareAName() {
        const DataFactory factory;
        factory.sql("create table t(v)");
        QCOMPARE(outputOf(lookUp(factory, "select 1 as a, 2 as a, 3 as a1")), "{`firstRow`:{`a`:1,`a2`:2,`a1`:3}}");
    }

    void givesAWatermarkThatSqliteComparesCorrectly() {
        const DataFactory factory;
        factory.sql(
            "create table t(at datetime); insert into t values ('2025-05-06 08:15:30.250'), ('2025-05-06 09:00:00')");
        const Json newer{
            {"sqlReaderQuery", "select count(*) as n from t where at > '@{activity('Mark').output.firstRow.at}'"}};
        QCOMPARE(outputOf(factory.runOf(
                     {activity("Mark", "Lookup", {{"dataset", factory.table("t")}}),
                      activity("A", "Lookup", {{"dataset", factory.table("t")}, {"source", newer}}, "Mark")})),
                 "{`firstRow`:{`n`:1}}");
    }

    void letsAQueryWriteUnlessItFails() {
        const DataFactory factory;
        factory.sql("create table t(v integer)");
        QCOMPARE(outputOf(lookUp(factory, "insert into t values (1); select count(*) as n from t")),
                 "{`firstRow`:{`n`:1}}");
        QCOMPARE(outputOf(lookUp(factory, "insert into t values (2), (3) returning v")), "{`firstRow`:{`v`:2}}");
        PENSTOCK_VERIFY_CONTAINS(outputOf(lookUp(factory, "delete from t")), "must give a result");
        PENSTOCK_VERIFY_CONTAINS(outputOf(lookUp(factory, "delete from t;\nselect nothing_here")), "The query, line 2");
        QCOMPARE(factory.sql("select v from t"), QStringList({"1", "2", "3"}));
    }

    void takesAQueryInThePlaceOfAProcedure() {
        DataFactory factory;
        factory.sql("create table t(v)");
        const Json source = json("{`sqlReaderStoredProcedureName`: `[etl].[Next]`, "
                                 "`storedProcedureParameters`: {`Id`: {`type`: `Int32`, `value`: `41`}}}");
        const auto run = [&] {
            return outputOf(
                factory.runOf({activity("A", "Lookup", {{"dataset", factory.table("t")}, {"source", source}})}));
        };
        PENSTOCK_VERIFY_CONTAINS(run(), "Refused: SQLite has no stored procedures");
        factory.useEnvironment(
            json("{`overrides`: {`main/A`: {`source`: {`sqlReaderQuery`: `select @id + 1 as n`}}}}"));
        QCOMPARE(run(), "{`firstRow`:{`n`:42}}");
    }
};

PENSTOCK_TEST(LookupTest)

} // namespace
} // namespace penstock

#include "lookup_test.moc"
