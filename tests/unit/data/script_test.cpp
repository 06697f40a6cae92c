#include "tests/unit/data/data_factory.h"

namespace penstock {
namespace {

using namespace test;

Json scriptOf(const QString& text, const QString& type = "Query", const QString& parameters = "[]") {
    return {{"type", type}, {"text", text}, {"parameters", json(parameters)}};
}

RunResult runScripts(const DataFactory& factory, const std::vector<Json>& scripts, const QString& more = "{}") {
    Json typeProperties = json(more);
    typeProperties["scripts"] = scripts;
    return factory.runOf({DataFactory::onDatabase(activity("A", "Script", typeProperties))});
}

class ScriptTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void mergesTheResultsOfItsBlocks() {
        const DataFactory factory;
        const RunResult result = runScripts(
            factory, {scriptOf("create table t(v integer); insert into t values (1), (2); create table u(v); "
                               "update t set v = 5 where v = 2; select 9",
                               "NonQuery"),
                      scriptOf("select v from t order by v; select v from u")});
        QCOMPARE(outputOf(result),
                 "{`resultSetCount`:2,`recordsAffected`:3,`resultSets`:[{`rowCount`:2,`rows`:[{`v`:1},{`v`:5}]},"
                 "{`rowCount`:0,`rows`:[]}],`outputParameters`:{},`outputLogs`:``,`outputLogsLocation`:``,"
                 "`outputTruncated`:false}");
        QCOMPARE(factory.sql("select v from t"), QStringList({"1", "5"}));
    }

    void bindsParameters_data() {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("stored");
        QTest::newRow("text") << "String" << "`x'); drop table t; --`" << "text|x'); drop table t; --";
        QTest::newRow("empty") << "String" << "``" << "text|";
        QTest::newRow("null") << "Guid" << "null" << "null|<null>";
        QTest::newRow("integer") << "Int64" << "`9007199254740993`" << "integer|9007199254740993";
        QTest::newRow("boolean") << "Boolean" << "true" << "integer|1";
        QTest::newRow("decimal") << "Decimal" << "`12.50`" << "real|12.5";
        QTest::newRow("wide") << "Decimal" << "`1234567890123456789012.5`" << "text|1234567890123456789012.5";
        QTest::newRow("ISO") << "Datetime" << "`2025-05-06T08:15:30.7654320Z`" << "text|2025-05-06 08:15:30.765432";
        QTest::newRow("as stored") << "DateTime" << "`2025-05-06 08:15:30.250`" << "text|2025-05-06 08:15:30.250";
        QTest::newRow("offset") << "Datetimeoffset" << "`2025-05-06T08:15:30+05:30`"
                                << "text|2025-05-06 08:15:30+05:30";
        QTest::newRow("bytes") << "Byte[]" << "`QUI=`" << "blob|AB";
    }

    void bindsParameters() {
        QFETCH(const QString, type);
        QFETCH(const QString, value);
        QFETCH(const QString, stored);
        const DataFactory factory;
        const QString parameter = QString("[{`name`: `P`, `type`: `%1`, `value`: %2}]").arg(type, value);
        QCOMPARE(runScripts(factory, {scriptOf("create table t(v); insert into t values (@p)", "NonQuery", parameter)})
                     .outcome(),
                 "Succeeded");
        QCOMPARE(factory.sql("select typeof(v), v from t"), {stored});
    }

    void refusesBadParameters() {
        const DataFactory factory;
        PENSTOCK_VERIFY_CONTAINS(
            outputOf(runScripts(factory,
                                {scriptOf("select @n", "Query", "[{`name`: `n`, `type`: `Int32`, `value`: 1.5}]")})),
            "The parameter n");
        PENSTOCK_VERIFY_CONTAINS(outputOf(runScripts(factory, {scriptOf("select @missing")})), "@missing");
        QCOMPARE(filesBelow(factory.path()), QStringList());
    }

    void givesOutputParametersAndPositionalOnes() {
        const DataFactory factory;
        const QString parameters = "[{`value`: `a`}, {`value`: `b`}, {`name`: `Both`, `direction`: `Output`}]";
        QCOMPARE(outputOf(runScripts(factory, {scriptOf("select ?; select ? || '!' as both", "NonQuery", parameters)}),
                          "/outputParameters"),
                 "{`Both`:`b!`}");
    }

    void isAllOrNothing() {
        const DataFactory factory;
        factory.sql("create table t(v); insert into t values (1)");
        PENSTOCK_VERIFY_CONTAINS(
            outputOf(runScripts(factory, {scriptOf("delete from t"), scriptOf("select 1;\n\nselect x")})),
            "Script 2, line 3: SQLite says: no such column: x. The database was not changed.");
        PENSTOCK_VERIFY_CONTAINS(outputOf(runScripts(factory, {scriptOf("delete from t; commit")})),
                                 "started with BEGIN");
        PENSTOCK_VERIFY_CONTAINS(outputOf(runScripts(factory, {scriptOf("attach ':memory:' as other")})),
                                 "cannot use ATTACH");
        PENSTOCK_VERIFY_CONTAINS(
            outputOf(runScripts(factory,
                                {scriptOf("delete from t; insert into t with recursive n(v) as (select 1 union "
                                          "all select v from n) select max(v) from n")},
                                "{`scriptBlockExecutionTimeout`: `00:00:00.05`}")),
            "longer than its timeout");
        QCOMPARE(factory.sql("select v from t"), {"1"});
    }

    void letsAScriptManageItsTransactions() {
        const DataFactory factory;
        factory.sql("create table t(v)");
        QCOMPARE(
            runScripts(factory,
                       {scriptOf("begin; insert into t values (1); commit; begin; delete from t; rollback; vacuum")})
                .outcome(),
            "Succeeded");
        PENSTOCK_VERIFY_CONTAINS(
            outputOf(runScripts(factory, {scriptOf("insert into t values (2); begin; delete from t")})),
            "left a transaction open");
        QCOMPARE(factory.sql("select v from t"), QStringList({"1", "2"}));
    }

    void cutsLongResults() {
        const DataFactory factory;
        const RunResult result = runScripts(
            factory, {scriptOf("with recursive n(v) as (select 1 union all select v + 1 from n) select v from n")});
        QCOMPARE(outputOf(result, "/resultSets/0/rowCount"), "5000");
        QCOMPARE(outputOf(result, "/outputTruncated"), "true");
    }

    void takesTurnsWithCopiesAndLookups() {
        const DataFactory factory;
        factory.define(DocumentKind::Connection, "db",
                       json("{`type`: `Sqlite`, `typeProperties`: {`path`: `data/db.sqlite`, "
                            "`penstock`: {`lockTimeout`: `00:00:00.001`}}}"));
        factory.sql("create table t(v integer)");
        writeFile(factory.path("a.csv"), "v\n1\n");
        Json copy = activity("Copy", "Copy", json("{`source`: {}, `sink`: {}}"));
        copy["inputs"].push_back(factory.files("DelimitedText", "", "a.csv"));
        copy["outputs"].push_back(factory.table("t"));
        const std::vector<Json> body{
            copy, activity("Look", "Lookup", {{"dataset", factory.table("t")}, {"firstRowOnly", false}}),
            DataFactory::onDatabase(
                activity("Add", "Script", {{"scripts", Json::array({scriptOf("insert into t values (1)")})}}))};
        QCOMPARE(factory
                     .runOf({activity("Each", "ForEach",
                                      {{"items", "@range(0, 50)"}, {"batchCount", 50}, {"activities", body}})})
                     .outcome(),
                 "Succeeded");
        QCOMPARE(factory.sql("select sum(v) from t"), {"100"});
    }

    void runsAScriptInThePlaceOfAProcedure() {
        DataFactory factory;
        factory.sql("create table t(v)");
        const auto call = [&] {
            return factory
                .runOf({DataFactory::onDatabase(
                    activity("A", "SqlServerStoredProcedure",
                             json("{`storedProcedureName`: `[dbo].[Note]`, `storedProcedureParameters`: "
                                  "{`Count`: {`type`: `Int`, `value`: `@add(1, 2)`}}}")))})
                .outcome();
        };
        PENSTOCK_VERIFY_CONTAINS(call(), "with an override (penstock.script), or pin it");
        factory.useEnvironment(
            json("{`overrides`: {`main/A`: {`penstock`: {`script`: `insert into t values (@count)`}}}}"));
        QCOMPARE(call(), "Succeeded");
        factory.useEnvironment(
            json("{`linkedServices`: {`db`: {`type`: `Sqlite`, `typeProperties`: {`path`: `data/db.sqlite`, "
                 "`penstock`: {`procedures`: {`note`: `insert into t values (-@Count) returning v`}}}}}}"));
        QCOMPARE(call(), "Succeeded");
        QCOMPARE(factory.sql("select v from t"), QStringList({"3", "-3"}));
    }
};

PENSTOCK_TEST(ScriptTest)

} // namespace
} // namespace penstock

#include "script_test.moc"
