#include "engine/api/history.h"
#include "engine/api/templates.h"
#include "tests/support/copy_steps.h"
#include "tests/support/databases/database_suite.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {
namespace {

const RunOptions kRehearse{.rehearses = true};

/// For each copy and deletion, sorted.
QStringList countsOf(const RunResult& result) {
    QStringList lines;
    for (const ActivityRun& run : result.record.activities) {
        if (run.type != "Copy" && run.type != "Delete")
            continue;
        QString line = run.name;
        for (const char* member : {"/rowsRead", "/rowsCopied", "/rowsSkipped", "/filesWritten", "/filesDeleted"})
            line += ' ' + jsonText(jsonAt(run.output, member));
        lines << line;
    }
    lines.sort();
    return lines;
}

QStringList pathsOf(const RunResult& result, PathList Forecast::* list) {
    QStringList paths;
    for (const ActivityRun& run : result.record.activities)
        paths << (run.forecast.value_or(Forecast()).*list).first;
    paths.sort();
    return paths;
}

QStringList without(QStringList all, const QStringList& some) {
    all.removeIf([&](const QString& one) { return some.contains(one); });
    return all;
}

Json scriptStep(const QString& text) {
    Json script = activity("Script", "Script", {{"scripts", Json::array({{{"type", "Query"}, {"text", text}}})}});
    script["linkedServiceName"] = {{"referenceName", "db"}};
    return script;
}

class RehearsalTest : public QObject {
    Q_OBJECT

    std::optional<FactoryFixture> factory_;

    RunResult rehearse(const std::vector<Json>& activities) const {
        factory_->definePipeline("main", activities);
        const QStringList before = checksumsBelow(factory_->workspace());
        RunResult result = factory_->run("main", kRehearse);
        if (checksumsBelow(factory_->workspace()) != before)
            throw std::runtime_error("The rehearsal changed a file.");
        return result;
    }

private Q_SLOTS:
    void init() {
        factory_.emplace();
        defineNamedDatasets(*factory_);
        writeFile(factory_->path("in.csv"), "id,v\n1,new\n2,b\n3,c\n");
        sqliteRows(factory_->path("db.sqlite"),
                   "create table t (id integer primary key, v text); insert into t values (1, 'old')");
    }

    void eachTemplateChangesNothingAndPredictsTheRun_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("inputs");
        for (const PipelineTemplate& one : pipelineTemplates())
            QTest::newRow(qPrintable(one.id)) << one.id << "{}";
        QTest::newRow("control table to tables") << "control_table" << "{`destination`: `db`}";
        QTest::newRow("watermark to a table") << "watermark" << "{`destination`: `db`, `key`: `order_id`}";
    }

    void eachTemplateChangesNothingAndPredictsTheRun() {
        QFETCH(const QString, id);
        QFETCH(const QString, inputs);
        const QString pipeline = factory_->useTemplate(id, inputs);
        const QString samples = factory_->workspace() + "/samples/";
        for (int round = 0; round < 2; ++round) {
            const QStringList before = checksumsBelow(factory_->workspace());
            const QStringList files = filesBelow(samples);
            const RunResult rehearsal = factory_->run(pipeline, kRehearse);
            QCOMPARE(rehearsal.outcome(), "Succeeded");
            QCOMPARE(checksumsBelow(factory_->workspace()), before);

            const RunResult real = factory_->run(pipeline);
            QVERIFY(!countsOf(real).isEmpty());
            QCOMPARE(countsOf(rehearsal), countsOf(real));
            // Of a database it forecasts the tables, not the file.
            QCOMPARE(pathsOf(rehearsal, &Forecast::written),
                     without(filesBelow(samples), files + QStringList{"explorer.duckdb"}));
            QCOMPARE(pathsOf(rehearsal, &Forecast::deleted), without(files, filesBelow(samples)));
            if (round == 1 && inputs.contains("key"))
                QCOMPARE(std::pair(rehearsal["Copy new rows"].forecast->inserted,
                                   rehearsal["Copy new rows"].forecast->updated),
                         std::pair(1L, 2L));
            writeFile(samples + "inbox/late.csv", "late");
            sqliteRows(samples + "shop.sqlite",
                       "update orders set updated_at = '2030-01-01 00:00:00' where order_id in (5, 6);"
                       "replace into orders values (100000, 1, 1, 1, '2030-01-01 00:00:00')");
        }
    }

    void countsEveryBadRowAndFailsAsTheRunWould() {
        writeFile(factory_->path("in.csv"), "id,v\n2,b\nx,c\n1,d\n2,e\n");
        const RunResult result = rehearse({copyStep("in.csv", "t")});
        QCOMPARE(result["To t"].copy->rowsSkipped, 3);
        QCOMPARE(result["To t"].forecast->inserted, 0);
        QCOMPARE(result.outcome(), factory_->run("main").outcome());
    }

    void showsScriptsAndCallsWithoutExecutingThem() {
        const RunResult result = rehearse(
            {scriptStep("delete from t"), copyStep("in.csv", "t", "{}", "Script"),
             activity("Call", "WebActivity", json("{`method`: `POST`, `url`: `http://127.0.0.1:9/go`, `body`: `x`}")),
             activity("Use", "Wait", json("{`waitTimeInSeconds`: `@activity('Call').output.seconds`}"), "Call")});
        QCOMPARE(result.outcome(), "Succeeded");
        QCOMPARE(result["Script"].forecast->notExecuted, QStringList{"delete from t"});
        QCOMPARE(result["Call"].forecast->notExecuted, QStringList{"POST http://127.0.0.1:9/go"});
        QCOMPARE(result["To t"].forecast->inserted, 3);
        QVERIFY(result["Use"].forecast->isUnknown);
        PENSTOCK_VERIFY_CONTAINS(result["Use"].forecast->caveats.join(' '), "result of Call");
    }

    void aLookupThatWritesIsOnlyShown() {
        const Json lookup = activity(
            "Next", "Lookup",
            {{"dataset", datasetNamed("t")}, {"source", {{"sqlReaderQuery", "update t set v = 'x' returning id"}}}});
        const RunResult result =
            rehearse({lookup, copyStep("in.csv", "t", "{`sink`: {`writeBehavior`: `upsert`}}", "Next")});
        QCOMPARE(result["Next"].forecast->notExecuted.size(), 1);
        PENSTOCK_VERIFY_CONTAINS(result["To t"].forecast->caveats.join(' '), "estimates");
    }

    void saysWhenAStepNeedsWhatWasNotWritten() {
        const RunResult result = rehearse({copyStep("in.csv", "fresh"), copyStep("fresh", "out.csv", "{}", "To fresh"),
                                           copyStep("out.csv", "last", "{}", "To out")});
        QCOMPARE(result.outcome(), "Succeeded");
        QCOMPARE(result["To fresh"].forecast->createdTables, QStringList{"fresh"});
        QVERIFY(result["To out"].forecast->isUnknown && result["To last"].forecast->isUnknown);
        PENSTOCK_VERIFY_CONTAINS(result["To out"].forecast->caveats.join(' '), "To fresh would have changed it");
    }

    void doubtFollowsCopiesViewsAndCalls() {
        sqliteRows(factory_->path("db.sqlite"),
                   "create view seen as select * from t; create table u (id integer, v text)");
        const RunResult result =
            rehearse({copyStep("in.csv", "t", "{`sink`: {`writeBehavior`: `upsert`}}"),
                      copyStep("seen", "u", "{}", "To t"), copyStep("u", "out.csv", "{}", "To u")});
        PENSTOCK_VERIFY_CONTAINS(result["To u"].forecast->caveats.join(' '), "To t would have changed it");
        PENSTOCK_VERIFY_CONTAINS(result["To out"].forecast->caveats.join(' '), "To u would have changed it");

        const QString rows = "@activity('Script').output?.resultSets";
        const Json each = activity("Each", "ForEach",
                                   {{"items", "@coalesce(" + rows.mid(1) + ", json('[]'))"},
                                    {"activities", Json::array({copyStep("in.csv", "u")})}},
                                   "Script");
        PENSTOCK_VERIFY_CONTAINS(
            rehearse({scriptStep("select 1"), each, copyStep("u", "out.csv", "{}", "Each")})["To out"]
                .forecast->caveats.join(' '),
            "Each may change data");

        factory_->definePipeline(
            "child",
            {activity("Use", "Wait", json("{`waitTimeInSeconds`: `@mul(0, length(pipeline().parameters.p))`}"))},
            json("{`parameters`: {`p`: {`type`: `string`}}}"));
        const Json call =
            activity("Call", "ExecutePipeline",
                     {{"pipeline", {{"referenceName", "child"}}}, {"parameters", {{"p", "is @{" + rows.mid(1) + '}'}}}},
                     "Script");
        const RunRecord child =
            loadRun(factory_->workspace(), rehearse({scriptStep("select 1"), call})["Call"].childRunId).value();
        PENSTOCK_VERIFY_CONTAINS(child.activities.at(0).forecast->caveats.join(' '), "result of Script");
    }

    void aLoopOfPoolProceduresMayChangeData() {
        Json call = activity("Call", "SqlPoolStoredProcedure",
                             json("{`storedProcedureName`: `clear`, `penstock`: {`script`: `delete from t`}}"));
        call["sqlPool"]["referenceName"] = "db";
        const Json each = activity("Each", "ForEach",
                                   {{"items", "@coalesce(activity('Script').output?.resultSets, json('[]'))"},
                                    {"activities", Json::array({call})}},
                                   "Script");
        const RunResult result = rehearse({scriptStep("select 1"), each, copyStep("t", "out.csv", "{}", "Each")});
        PENSTOCK_VERIFY_CONTAINS(result["To out"].forecast->caveats.join(' '), "Each may change data");
    }

    void knowsWhatATableWouldRefuse() {
        const RunResult dropped =
            rehearse({copyStep("in.csv", "t", "{`sink`: {`tableOption`: null, `preCopyScript`: `drop table t`}}")});
        PENSTOCK_VERIFY_CONTAINS(dropped.outcome(), "no such table");
        QCOMPARE(dropped.outcome(), factory_->run("main").outcome());
        sqliteRows(factory_->path("db.sqlite"), "create table u (id integer, v text, code text unique default 'x')");
        PENSTOCK_VERIFY_CONTAINS(rehearse({copyStep("in.csv", "u")})["To u"].forecast->caveats.join(' '),
                                 "code is part of a key");
    }

    void aSourceThatPostsIsOnlyShown() {
        factory_->define(DocumentKind::Connection, "files",
                         json("{`type`: `HttpServer`, `typeProperties`: {`url`: `http://127.0.0.1:9`, "
                              "`authenticationType`: `Anonymous`}}"));
        factory_->define(DocumentKind::Dataset, "csv",
                         json("{`type`: `DelimitedText`, `linkedServiceName`: {`referenceName`: `files`}, "
                              "`parameters`: {`name`: {`type`: `string`}}, `typeProperties`: {`location`: {`type`: "
                              "`HttpServerLocation`, `relativeUrl`: `@dataset().name`}}}"));
        const RunResult result = rehearse({copyStep(
            "next.csv", "t", "{`source`: {`storeSettings`: {`type`: `HttpReadSettings`, `requestMethod`: `POST`}}}")});
        QCOMPARE(result.outcome(), "Succeeded");
        QCOMPARE(result["To t"].forecast->notExecuted, QStringList{"POST http://127.0.0.1:9/next.csv"});
    }

    void tellsReplacedFilesAndWritesNoLog() {
        writeFile(factory_->path("out.csv"), "old");
        const RunResult result =
            rehearse({copyStep("in.csv", "out.csv",
                               "{`validateDataConsistency`: true, `logSettings`: {`enableCopyActivityLog`: true, "
                               "`logLocationSettings`: {`linkedServiceName`: {`referenceName`: `files`}}}}")});
        QCOMPARE(result["To out"].forecast->replaced.first, QStringList{"out.csv"});
        PENSTOCK_VERIFY_CONTAINS(factory_->run("main", {.resumes = result.record.id}).refusal, "was a rehearsal");
    }

    void keepsSamplesOutOfSecureOutput() {
        Json copy = copyStep("in.csv", "fresh");
        QCOMPARE(rehearse({copy})["To fresh"].forecast->insertedRows.front(), SampleRow({"1", "new"}));
        copy["policy"]["secureOutput"] = true;
        QVERIFY(rehearse({copy})["To fresh"].forecast->insertedRows.empty());
    }

    void aLoopThatWaitsForAScriptEnds() {
        const Json loop = activity("Until", "Until",
                                   {{"expression", "@equals(activity('Script').output.recordsAffected, 0)"},
                                    {"activities", Json::array({scriptStep("delete from t")})}});
        QCOMPARE(rehearse({loop}).runsOf("Script").size(), 1U);
    }
};

PENSTOCK_TEST(RehearsalTest)

} // namespace
} // namespace penstock::test

#include "rehearsal_test.moc"
