#include "engine/run/sampler.h"
#include "engine/run/scheduler.h"
#include "engine/support/error.h"
#include "model/definitions/definition_file.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <condition_variable>
#include <latch>

namespace penstock {

/// What an attempt does, given its activity's name and its token.
using StepWork = std::function<void(const QString&, std::stop_token)>;

class ScriptedAttempt : public Attempt {
public:
    explicit ScriptedAttempt(std::function<void()> work) : work_(std::move(work)) {}

    void run() override { work_(); }
    void report(ActivityRun& run) const override {
        run.copy = CopyProgress{.bytesRead = ++reports_};
        run.skippedRows = {{.cause = "Skipped.", .value = "private row", .key = "name = private"}};
    }
    Json output(const ActivityRun& /*run*/) const override { return {{"answer", 42}}; }

private:
    std::function<void()> work_;
    mutable std::int64_t reports_ = 0;
};

/// The real scheduler over activities whose work is a function.
struct ScriptedPipeline {
    StepWork work;
    /// Sees each published state, one at a time.
    std::function<void(const ActivityRun&)> onReport = [](const ActivityRun&) {};
    std::stop_source cancel;
    QMap<QString, ActivityRun> latest;

    /// The pipeline's outcome, then that of each activity.
    QString run(const Json& list) {
        const Definition pipeline =
            parseDefinition(DocumentKind::Pipeline, "p.json", jsonText({{"properties", {{"activities", list}}}}));
        const Activities activities = activitiesOf(pipeline);
        std::vector<ActivityRun> queued;
        for (const Activity& activity : activities)
            queued.push_back({.id = activity.name, .name = activity.name});
        std::mutex mutex;
        const RunScope scope{cancel.get_token(),
                             [&](const Activity& activity) {
                                 return ReadyActivity{
                                     activity, {}, [this, name = activity.name](const QString&, std::stop_token stop) {
                                         return std::make_unique<ScriptedAttempt>(std::bind_front(work, name, stop));
                                     }};
                             },
                             [&](const ActivityRun& run) {
                                 const std::scoped_lock lock(mutex);
                                 latest[run.name] = run;
                                 onReport(run);
                             }};
        QString endings = statusName(runActivities(activities, queued, scope).status) + ':';
        for (const Activity& activity : activities)
            endings += ' ' + statusName(latest[activity.name].status);
        return endings;
    }
};

class SchedulerTest : public QObject {
    Q_OBJECT

    /// `name`, or `name<parent:Condition|Condition,parent:Condition`.
    static Json step(const QString& spelled, const char* more = "{}") {
        Json activity{{"name", spelled.section('<', 0, 0)}};
        for (const QString& link : spelled.section('<', 1).split(',', Qt::SkipEmptyParts))
            activity["dependsOn"].push_back(
                {{"activity", link.section(':', 0, 0)}, {"dependencyConditions", link.section(':', 1).split('|')}});
        activity.merge_patch(Json::parse(more));
        return activity;
    }

    static void failIfBad(const QString& name, std::stop_token /*stop*/) {
        if (name.startsWith("bad"))
            throw EngineError({.code = "Broken", .cause = "It broke.", .value = "private value"});
    }

    static void workUntilStopped(const QString& /*name*/, std::stop_token stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait(lock, stop, [] { return false; });
        throw EngineError({.code = "Cancelled", .aftermath = "Nothing was written."});
    }

private Q_SLOTS:
    void followsTheOutcomeRule_data() {
        QTest::addColumn<QString>("graph");
        QTest::addColumn<QString>("endings");
        const auto row = [](const char* name, const char* graph, const char* endings) {
            QTest::newRow(name) << graph << endings;
        };
        row("nothing to do", "", "Succeeded:");
        row("a chain, listed backwards", "c<b:Succeeded b<A:Succeeded a", "Succeeded: Succeeded Succeeded Succeeded");
        row("skipping cascades", "bad b<bad:Succeeded c<b:Succeeded", "Failed: Failed Skipped Skipped");
        row("try and catch", "bad h<bad:Failed", "Succeeded: Failed Succeeded");
        row("an unused handler", "a h<a:Failed", "Succeeded: Succeeded Skipped");
        row("a handler that fails", "bad bad2<bad:Failed", "Failed: Failed Failed");
        row("finally", "bad b<bad:Completed", "Succeeded: Failed Succeeded");
        row("if and else", "bad h<bad:Failed b<bad:Succeeded", "Failed: Failed Succeeded Skipped");
        row("if, skip and else", "bad h<bad:Failed b<bad:Succeeded c<b:Skipped",
            "Succeeded: Failed Succeeded Skipped Succeeded");
        row("skipped is not completed", "a b<a:Failed c<b:Completed", "Succeeded: Succeeded Skipped Skipped");
        row("every entry must hold", "a bad c<a:Succeeded,bad:Succeeded", "Failed: Succeeded Failed Skipped");
        row("one condition is enough", "bad b<bad:Succeeded|Failed", "Succeeded: Failed Succeeded");
        row("a failure stops no other branch", "bad a b<a:Succeeded", "Failed: Failed Succeeded Succeeded");
    }

    void followsTheOutcomeRule() {
        QFETCH(QString, graph);
        Json list = Json::array();
        for (const QString& spelled : graph.split(' ', Qt::SkipEmptyParts))
            list.push_back(step(spelled));
        QTEST(ScriptedPipeline{failIfBad}.run(list), "endings");
    }

    void runsIndependentActivitiesAtOnce() {
        std::latch both(2);
        ScriptedPipeline pipeline{[&](const QString&, std::stop_token) { both.arrive_and_wait(); }};
        QCOMPARE(pipeline.run({step("a"), step("b")}), "Succeeded: Succeeded Succeeded");
    }

    void anInactiveActivityOnlyPicksItsDependants() {
        const auto endings = [](const char* state) {
            return ScriptedPipeline{failIfBad}.run(
                {step("bad", state), step("s<bad:Succeeded"), step("f<bad:Failed"), step("k<bad:Skipped")});
        };
        QCOMPARE(endings(R"({"state": "Inactive"})"), "Succeeded: Inactive Succeeded Skipped Skipped");
        QCOMPARE(endings(R"({"state": "Inactive", "onInactiveMarkAs": "Failed"})"),
                 "Failed: Inactive Skipped Succeeded Skipped");
        QCOMPARE(endings(R"({"state": "Inactive", "onInactiveMarkAs": "Skipped"})"),
                 "Succeeded: Inactive Skipped Skipped Succeeded");
    }

    void retriesUntilAnAttemptSucceeds() {
        int attempts = 0;
        ScriptedPipeline pipeline{[&](const QString&, std::stop_token) { failIfBad(++attempts < 3 ? "bad" : "", {}); }};
        QCOMPARE(pipeline.run(Json::array({step("a", R"({"policy": {"retry": 5, "retryIntervalInSeconds": 0}})")})),
                 "Succeeded: Succeeded");
        const ActivityRun& run = pipeline.latest["a"];
        QCOMPARE(attempts, 3);
        QCOMPARE(run.attempt, 3);
        QVERIFY(!run.error);
        QCOMPARE(run.warnings, QStringList({"Attempt 1 failed. value \"private value\": It broke.",
                                            "Attempt 2 failed. value \"private value\": It broke."}));
    }

    void failsOnceItsRetriesAreUsedUp() {
        ScriptedPipeline pipeline{failIfBad};
        QCOMPARE(pipeline.run(Json::array({step("bad", R"({"policy": {"retry": 2, "retryIntervalInSeconds": 0}})")})),
                 "Failed: Failed");
        QCOMPARE(pipeline.latest["bad"].attempt, 3);
        QCOMPARE(pipeline.latest["bad"].error->code, "Broken");
    }

    void aTimeoutFailsEachAttempt() {
        ScriptedPipeline pipeline{workUntilStopped};
        const char* policy = R"({"policy": {"timeout": "00:00:00.02", "retry": 1, "retryIntervalInSeconds": 0}})";
        QCOMPARE(pipeline.run(Json::array({step("a", policy)})), "Failed: Failed");
        const ActivityRun& run = pipeline.latest["a"];
        QCOMPARE(run.attempt, 2);
        QCOMPARE(run.error->code, "ActionTimedOut");
        QCOMPARE(describe(*run.error),
                 "It ran past its timeout of 0.02 s. Raise Timeout to give it longer. Nothing was written.");
    }

    void workThatCommitsDespiteTheTimeoutHasSucceeded() {
        ScriptedPipeline pipeline{[](const QString& name, std::stop_token stop) {
            QVERIFY_THROWS_EXCEPTION(EngineError, workUntilStopped(name, stop));
        }};
        QCOMPARE(pipeline.run(Json::array({step("a", R"({"policy": {"timeout": "00:00:00.02"}})")})),
                 "Succeeded: Succeeded");
    }

    void cancelStopsWorkAndStartsNothingMore() {
        ScriptedPipeline pipeline{workUntilStopped};
        pipeline.onReport = [&](const ActivityRun& run) {
            if (run.samples.size() == 2)
                pipeline.cancel.request_stop();
        };
        QCOMPARE(pipeline.run({step("a", R"({"policy": {"retry": 3}})"), step("h<a:Completed")}),
                 "Cancelled: Cancelled Cancelled");
        QCOMPARE(pipeline.latest["a"].attempt, 1);
        QCOMPARE_GE(pipeline.latest["a"].samples.size(), 3U);
        QVERIFY(!pipeline.latest["h"].started.isValid());
    }

    void cancelEndsTheWaitForARetry() {
        ScriptedPipeline pipeline{failIfBad};
        pipeline.onReport = [&](const ActivityRun& run) {
            if (run.error)
                pipeline.cancel.request_stop();
        };
        const char* policy = R"({"policy": {"retry": 1, "retryIntervalInSeconds": 86400}})";
        QCOMPARE(pipeline.run(Json::array({step("bad", policy)})), "Cancelled: Cancelled");
        QCOMPARE(pipeline.latest["bad"].error->code, "Broken");
    }

    void anyExceptionIsAFailure() {
        ScriptedPipeline pipeline{[](const QString&, std::stop_token) { throw std::runtime_error("Out of luck."); }};
        QCOMPARE(pipeline.run(Json::array({step("a")})), "Failed: Failed");
        QCOMPARE(pipeline.latest["a"].error->cause, "Out of luck.");
    }

    void whatIsSecureIsNeverPublished() {
        QString published;
        ScriptedPipeline pipeline{failIfBad};
        pipeline.onReport = [&](const ActivityRun& run) {
            published += jsonText(run.input) + jsonText(run.output) + run.warnings.join(' ') +
                         describe(run.error.value_or(Failure()));
            for (const Failure& row : run.skippedRows)
                published += describe(row);
        };
        pipeline.run(Json::array({step("bad", R"({"typeProperties": {"query": "private query"}, "policy":
            {"secureInput": true, "secureOutput": true, "retry": 1, "retryIntervalInSeconds": 0}})")}));
        QVERIFY(published.contains("It broke."));
        QVERIFY2(!published.contains("private") && !published.contains("answer"), qPrintable(published));
    }

    void aSecureStringIsAlwaysMasked() {
        ScriptedPipeline pipeline{failIfBad};
        pipeline.run(Json::array(
            {step("a", R"({"typeProperties": {"query": "q", "keys": [{"type": "SecureString", "value": "x"}]}})")}));
        QCOMPARE(jsonText(pipeline.latest["a"].input),
                 R"({"query":"q","keys":[{"type":"SecureString","value":"**********"}]})");
        QCOMPARE(jsonText(pipeline.latest["a"].output), R"({"answer":42})");
    }

    void samplesOfALongRunStayFewAndEven() {
        Sampler sampler;
        for (int tick = 1; tick <= 10'000; ++tick)
            sampler.offer({.bytesRead = tick});
        const std::vector<ThroughputSample>& samples = sampler.samples();
        QCOMPARE_LT(samples.size(), Sampler::kMostSamples);
        QCOMPARE_GE(samples.size(), Sampler::kMostSamples / 2);
        for (qsizetype index = 0; index < std::ssize(samples); ++index)
            QCOMPARE(samples[index].bytesRead, (index + 1) * samples[0].bytesRead);
    }
};

PENSTOCK_TEST(SchedulerTest)

} // namespace penstock

#include "scheduler_test.moc"
