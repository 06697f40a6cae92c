#include "model/definitions/definition_file.h"
#include "tests/support/databases/cutting_proxy.h"
#include "tests/support/databases/database_suite.h"
#include "tests/support/test_registry.h"

#include <QThread>

namespace penstock::test {
namespace {

class SqlReadingTest : public DatabaseTest {
    Q_OBJECT

    /// Its SELECT keeps the database busy for a minute or more.
    QString endlessQuery() const {
        return pick({{Product::PostgreSql, "SELECT pg_sleep(60) AS endless"},
                     {Product::MySql, "SELECT SLEEP(60) AS endless"},
                     {Product::DuckDb, "SELECT sum(hash(range)) AS endless FROM range(1000000000000)"},
                     {Product::SqlServer, "SELECT count(*) AS endless FROM t a, t b, t c, t d"}},
                    "WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r) SELECT max(n) AS endless FROM r");
    }

    /// As the server lists them. Babelfish cannot cancel.
    int endlessQueriesRunning() const {
        const QString count = pick(
            {{Product::PostgreSql, "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND "
                                   "wait_event = 'PgSleep'"},
             {Product::MySql, "SELECT count(*) FROM performance_schema.processlist WHERE db = DATABASE() AND state = "
                              "'User sleep'"}});
        return count.isEmpty() ? 0 : rows(count).value(0).toInt();
    }

private Q_SLOTS:
    void readsATableAViewAndAQuery() {
        createNumbered("t", 3);
        run("CREATE VIEW w AS SELECT v FROM t WHERE id > 1");
        QCOMPARE(copiedRows(table()), QStringList({"1|v1", "2|v2", "3|v3"}));
        QCOMPARE(copiedRows(table("{}", "w")), QStringList({"v2", "v3"}));
        QCOMPARE(copiedRows(query("SELECT v FROM t WHERE id = 2; -- the second")), QStringList{"v2"});
        QCOMPARE(copiedRows(query("SELECT v FROM t WHERE id = 9")), QStringList());
    }

    void readsMoreRowsThanOneSliceHolds() {
        createNumbered("t", 12'000);
        QCOMPARE(copiedRows(table()).size(), 12'000);
        QVERIFY(last.progress.slicesDone > 1);
        // A preview stops early, and must leave nothing running that would keep the table from being dropped.
        QCOMPARE(fixture->previewWritten(5).value().rows.size(), 5);
        run("DROP TABLE t");
    }

    void callsAProcedureWithTypedParameters() {
        if (!isServer())
            QSKIP("It has no procedures.");
        createNumbered("t", 5);
        run(pick({{Product::PostgreSql, "CREATE FUNCTION pick(least_id integer, unwanted varchar) RETURNS SETOF t "
                                        "LANGUAGE sql AS 'SELECT * FROM t WHERE id >= least_id AND v <> unwanted'"},
                  {Product::MySql, "CREATE PROCEDURE pick(least_id int, unwanted varchar(40)) SELECT * FROM t WHERE id "
                                   ">= least_id AND v <> unwanted"},
                  {Product::SqlServer, "CREATE PROCEDURE pick @least_id int, @unwanted varchar(40) AS SELECT * FROM t "
                                       "WHERE id >= @least_id AND v <> @unwanted"}}));
        const QString call = "{`sqlReaderStoredProcedureName`: `pick`, `storedProcedureParameters`: {`unwanted`: "
                             "{`value`: `%1`}, `least_id`: {`value`: `3`, `type`: `Int`}}}";
        QCOMPARE(copiedRows(table(call.arg("v4"))), QStringList({"3|v3", "5|v5"}));
        QCOMPARE(copiedRows(table(call.arg("'); DROP TABLE t; --"))).size(), 3);

        const Snapshot snapshot = loadSnapshot(fixture->workspace()).value();
        const auto parameters = procedureParameters(snapshot, "source", "pick", {}).value();
        QCOMPARE(parameters.size(), 2);
        QCOMPARE(parameters[0].name, "least_id");
        QCOMPARE(parameters[0].type, Interim::Int32);
        QVERIFY(std::ranges::any_of(listDatabaseObjects(snapshot, "source", {}).value(), [](const DatabaseObject& one) {
            return one.kind == DatabaseObject::Kind::Procedure && one.name == "pick";
        }));
    }

    void testsTheConnectionAndListsItsTables() {
        createNumbered("t", 1);
        run("CREATE VIEW w AS SELECT v FROM t");
        fixture->define(table(), csvSide("out.csv"));
        const Snapshot snapshot = loadSnapshot(fixture->workspace()).value();
        const Outcome<QString> tested = testConnection(snapshot, "source", {});
        PENSTOCK_VERIFY_CONTAINS(tested ? *tested : describe(tested.error()), "Tables and views: 2.");
        QStringList found;
        for (const DatabaseObject& object : listDatabaseObjects(snapshot, "source", {}).value())
            if (object.kind != DatabaseObject::Kind::Schema)
                found << object.name + (object.kind == DatabaseObject::Kind::View ? " view" : " table");
        QCOMPARE(found, QStringList({"t table", "w view"}));
    }

    void readsAtEachIsolationLevel() {
        createNumbered("t", 1);
        const QString level = pick({{Product::PostgreSql, "SELECT current_setting('transaction_isolation') AS l"},
                                    {Product::MySql, "SELECT LOWER(REPLACE(@@transaction_isolation, '-', ' ')) AS l"}});
        for (const auto& [asked, given] : std::map<QString, QString>{{"ReadUncommitted", "read uncommitted"},
                                                                     {"ReadCommitted", "read committed"},
                                                                     {"RepeatableRead", "repeatable read"},
                                                                     {"Serializable", "serializable"},
                                                                     {"Snapshot", "repeatable read"}}) {
            const QString settings = "{`isolationLevel`: `" + asked + "`}";
            QCOMPARE(copiedRows(table(settings)), QStringList{"1|v1"});
            if (!level.isEmpty())
                QCOMPARE(copiedRows(query(level, settings)), QStringList{given});
        }
    }

    void cancelsAQueryAtItsTimeout() {
        createNumbered("t", 120);
        PENSTOCK_VERIFY_CONTAINS(copiedRows(query(endlessQuery(), "{`queryTimeout`: `00:00:01`}")).value(0),
                                 "Query timeout");
        QTRY_COMPARE(endlessQueriesRunning(), 0);
    }

    void cancelsAQueryOnAStop() {
        createNumbered("t", 120);
        fixture->define(query(endlessQuery()), csvSide("out.csv"));
        std::stop_source stop;
        const std::jthread stopper([&] {
            QThread::msleep(700);
            stop.request_stop();
        });
        QVERIFY(fixture->run(stop.get_token()).error);
        QVERIFY(!QFile::exists(fixture->path("out.csv")));
        QTRY_COMPARE(endlessQueriesRunning(), 0);
    }

    void makesNoQueryForStatisticsWhenMetricsAreDisabled() {
        if (!isServer() || is(Product::SqlServer))
            QSKIP("Its queries cannot be overheard.");
        createNumbered("t", 1);
        for (const bool isDisabled : {false, true}) {
            const CuttingProxy listener(db->port(), {.text = is(Product::MySql) ? "table_rows" : "reltuples::bigint"});
            Side sink = sqliteSide("out.db", "t").with(R"({"tableOption": "autoCreate"})");
            sink.settings["disableMetricsCollection"] = isDisabled;
            fixture->copy(db->side("t", listener.port()), sink);
            QCOMPARE(listener.hasCut(), !isDisabled);
        }
    }
};

PENSTOCK_TEST(SqlReadingTest)

} // namespace
} // namespace penstock::test

#include "sql_reading_test.moc"
