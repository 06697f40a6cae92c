#include "engine/api/history.h"
#include "engine/api/triggers.h"
#include "engine/triggers/trigger_driver.h"
#include "tests/support/copy_steps.h"
#include "tests/support/databases/database_suite.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/fake_clock.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"

#include <QProcess>
#include <QTest>

#include <QDir>
#include <csignal>
#include <thread>

namespace penstock::test {
namespace {

class TriggerServiceTest : public QObject {
    Q_OBJECT

    std::optional<FactoryFixture> factory_;
    FakeClock clock_{"2025-01-01T00:00:00"};
    std::vector<std::unique_ptr<TriggerService>> services_;

    void define(const QString& name, const QString& type, const QString& what, const QString& settings) const {
        const Json call{{"pipelineReference", {{"referenceName", "p"}}}, {"parameters", {{"what", what}}}};
        Json trigger{{"type", type}, {"runtimeState", "Started"}, {"typeProperties", json('{' + settings + '}')}};
        trigger.update(type.startsWith("Tumbling") ? Json{{"pipeline", call}}
                                                   : Json{{"pipelines", Json::array({call})}});
        factory_->define(DocumentKind::Trigger, name, trigger);
    }

    void defineWindows(const QString& name, const QString& more) const {
        define(name, "TumblingWindowTrigger", "@formatDateTime(trigger().outputs.windowStartTime, 'HH')",
               "`frequency`: `Hour`, `startTime`: `2025-01-01T00:00:00Z`" + more);
    }

    void turnOn(const QString& name) const {
        if (const Outcome<void> done = turnTriggerOn(factory_->snapshot(), name, clock_()); !done)
            throw std::runtime_error(describe(done.error()).toStdString());
    }

    void startService() {
        services_.push_back(TriggerService::start(
            {.workspace = factory_->workspace(), .clock = clock_, .pollInterval = std::chrono::milliseconds(10)}));
    }

    /// Until the triggers have looked at the clock several times.
    void settle() const {
        std::ignore =
            QTest::qWaitFor([this, enough = clock_.readings() + 10] { return clock_.readings() >= enough; }, 60'000);
    }

    QString fired() const {
        return sqliteRows(factory_->path("db.sqlite"), ".timeout 9000\nselect what from fired order by rowid")
            .join(' ');
    }
    std::vector<Firing> firings(const QString& name) const {
        return firingsOf(factory_->workspace(), name, 99).value();
    }

    QString statuses(const QString& name) const {
        QStringList names;
        for (const Firing& firing : firings(name))
            names << statusName(firing.status);
        return names.join(' ');
    }

private Q_SLOTS:
    void init() {
        factory_.emplace();
        QDir().mkpath(factory_->path());
        clock_.set("2025-01-01T03:30:00");
        sqliteRows(factory_->path("db.sqlite"), "create table fired (what text); create table refused (what text)");
        Json note = activity(
            "Note", "Script",
            json("{`scripts`: [{`text`: `insert into fired select iif(@w in refused, json('x'), @w)`, `parameters`: "
                 "[{`name`: `w`, `type`: `String`, `value`: `@pipeline().parameters.what`}]}]}"));
        note["linkedServiceName"] = {{"referenceName", "db"}};
        factory_->definePipeline("p", {note}, json("{`parameters`: {`what`: {`type`: `string`}}}"));
    }

    void cleanup() { services_.clear(); }

    void staysOffUntilTurnedOnHere() {
        defineWindows("off", "");
        defineWindows("on", ", `endTime`: `2025-01-01T01:00:00Z`");
        turnOn("on");
        startService();
        PENSTOCK_AWAIT(statuses("on"), "Succeeded");
        settle();
        QCOMPARE(fired(), "00");
        QCOMPARE(listRuns(factory_->workspace(), 9).value().at(0).trigger, "on");
    }

    void aWindowFiresOnceAcrossRestartsAndServices() {
        defineWindows("t", ", `delay`: `00:45:00`");
        turnOn("t");
        startService();
        startService();
        PENSTOCK_AWAIT(fired(), "00 01");
        services_.clear();
        clock_.set("2025-01-01T05:45:00");
        startService();
        startService();
        PENSTOCK_AWAIT(fired(), "00 01 02 03 04");
        settle();
        QCOMPARE(fired(), "00 01 02 03 04");
    }

    void retriesAfterTheIntervalAndHoldsBackWhatDepends() {
        sqliteRows(factory_->path("db.sqlite"), "insert into refused values ('01')");
        defineWindows("t", ", `retryPolicy`: {`count`: 1, `intervalInSeconds`: 60}, `dependsOn`: [{`type`: "
                           "`SelfDependencyTumblingWindowTriggerReference`, `offset`: `-01:00:00`}]");
        defineWindows("after", ", `interval`: 2, `dependsOn`: [{`referenceTrigger`: {`referenceName`: `t`}}]");
        turnOn("t");
        turnOn("after");
        startService();
        PENSTOCK_AWAIT(firings("t").size() == 3 && firings("t")[1].notBefore.isValid(), true);
        settle();
        QCOMPARE(firings("t")[1].attempts, 1);
        clock_.set("2025-01-01T03:31:00");
        PENSTOCK_AWAIT(statuses("t"), "Succeeded Failed Queued");
        QCOMPARE(statuses("after"), "Queued");

        sqliteRows(factory_->path("db.sqlite"), "delete from refused");
        QVERIFY(rerunWindow(factory_->workspace(), "t", utc("2025-01-01T01:00:00")));
        PENSTOCK_AWAIT(statuses("t") + ' ' + statuses("after"), "Succeeded Succeeded Succeeded Succeeded");
        QVERIFY(!rerunWindow(factory_->workspace(), "t", utc("2025-01-01T09:00:00")));
    }

    void aChangedPlanLeavesNoGapAndNoOverlap() {
        defineWindows("t", ", `endTime`: `2025-01-01T01:00:00Z`");
        defineWindows("after", ", `dependsOn`: [{`referenceTrigger`: {`referenceName`: `t`}}]");
        turnOn("t");
        startService();
        PENSTOCK_AWAIT(fired(), "00");
        services_.clear();
        clock_.set("2025-01-01T06:30:00");
        defineWindows("t", ", `interval`: 3");
        turnOn("after");
        startService();
        PENSTOCK_AWAIT(statuses("after").count("Succeeded"), 6);
        QStringList windows;
        for (const Firing& firing : firings("t"))
            windows << firing.opens.toString("H-") + firing.closes.toString("H");
        QCOMPARE(windows.join(' '), "0-1 1-3 3-6");
    }

    void waitingWindowsSayWhyAndFollowTheDefinition() {
        const auto problem = [this] { return triggerStateOf(factory_->workspace(), "t").value().problem; };
        defineWindows("before", "");
        defineWindows("t", ", `dependsOn`: [{`referenceTrigger`: {`referenceName`: `before`}}]");
        turnOn("t");
        startService();
        PENSTOCK_AWAIT(problem(), "Its windows wait for those of before, which is off.");
        defineWindows("before", ", `dependsOn`: [{`referenceTrigger`: {`referenceName`: `t`}}]");
        PENSTOCK_AWAIT(problem().contains("neither would ever run"), true);

        services_.clear();
        const Json sound = jsonAt(*factory_->snapshot().find(DocumentKind::Pipeline, "p")->json, "/properties");
        Json broken = sound;
        broken["activities"][0]["linkedServiceName"]["referenceName"] = "absent";
        factory_->define(DocumentKind::Pipeline, "p", broken);
        defineWindows("t", ", `startTime`: `2025-01-01T02:00:00Z`");
        startService();
        PENSTOCK_AWAIT(problem().contains("absent"), true);
        QCOMPARE(statuses("t"), "Queued");
        factory_->define(DocumentKind::Pipeline, "p", sound);
        PENSTOCK_AWAIT(fired(), "02");
    }

    void aPipelineThatWasHalfSavedStillGetsItsParameters() {
        defineWindows("t", ", `startTime`: `2025-01-01T02:00:00Z`");
        turnOn("t");
        const Snapshot whole = factory_->snapshot();
        writeFile(factory_->workspace() + "/pipeline/p.json", "");
        const Snapshot halfSaved = factory_->snapshot();
        const TriggerServiceOptions options{
            .workspace = factory_->workspace(), .clock = clock_, .pollInterval = std::chrono::milliseconds(10)};
        const ReadWorkspace read = [&](std::chrono::milliseconds age) {
            return age > options.pollInterval ? halfSaved : whole;
        };
        const std::jthread driver([&](std::stop_token stop) { driveTrigger("t", options, read, std::move(stop)); });
        PENSTOCK_AWAIT(fired(), "02");
    }

    void aStoreThatIsAwayForAWhileFiresNothing() {
        factory_->define(DocumentKind::Connection, "share",
                         json("{`type`: `FileServer`, `typeProperties`: {`host`: `share`}}"));
        define("t", "BlobEventsTrigger", "@triggerBody().fileName",
               "`scope`: `/storageAccounts/share`, `blobPathBeginsWith`: `/box/blobs/`, `events`: "
               "[`Microsoft.Storage.BlobCreated`]");
        const QString share = factory_->workspace() + "/share";
        writeFile(share + "/box/old.csv", "a");
        turnOn("t");
        startService();
        const auto passMinutes = [this](const std::vector<int>& minutes) {
            for (const int minute : minutes) {
                clock_.set(QString("2025-01-01T03:%1:00").arg(minute));
                settle();
            }
        };
        QVERIFY(QDir().rename(share, share + "-away"));
        passMinutes({31, 32});
        PENSTOCK_VERIFY_CONTAINS(triggerStateOf(factory_->workspace(), "t").value().problem, "folder is missing");
        QVERIFY(QDir().rename(share + "-away", share));
        writeFile(share + "/box/.sync/part.csv", "a");
        writeFile(share + "/box/new.csv", "a");
        passMinutes({33, 34});
        PENSTOCK_AWAIT(fired(), "new.csv");
        QCOMPARE(firings("t").size(), 1U);
    }

    void turningOnAgainKeepsTheEnvironment() {
        factory_->useEnvironment(Json::object());
        defineWindows("t", "");
        turnOn("t");
        QCOMPARE(QProcess::execute(QCoreApplication::applicationDirPath() + "/penstock",
                                   {"triggers", factory_->workspace(), "--off", "T", "--on", "T"}),
                 0);
        QCOMPARE(triggerStateOf(factory_->workspace(), "t").value().environment, "local");
    }

    void aScheduleMakesUpForOnlyTheLastThatItMissed() {
        define("t", "ScheduleTrigger", "@formatDateTime(trigger().scheduledTime, 'HH')",
               "`recurrence`: {`frequency`: `Hour`, `startTime`: `2024-01-01T00:00:00Z`}");
        turnOn("t");
        startService();
        settle();
        QCOMPARE(fired(), "");
        clock_.set("2025-01-01T04:00:00");
        PENSTOCK_AWAIT(fired(), "04");
        clock_.set("2025-01-01T09:10:00");
        PENSTOCK_AWAIT(fired(), "04 09");
        clock_.set("2025-01-01T08:10:00");
        settle();
        QVERIFY(turnTriggerOff(factory_->workspace(), "t"));
        clock_.set("2025-01-01T11:10:00");
        turnOn("t");
        settle();
        QCOMPARE(fired(), "04 09");
    }

    void aNewFileFiresOnceItIsComplete() {
        factory_->define(
            DocumentKind::Connection, "lake",
            json("{`type`: `AzureBlobStorage`, `typeProperties`: {`serviceEndpoint`: `https://acct.invalid`}}"));
        factory_->useEnvironment(
            json("{`linkedServices`: {`lake`: {`type`: `FileServer`, `typeProperties`: {`host`: `data`}}}}"));
        define("t", "BlobEventsTrigger", "@concat(triggerBody().folderPath, ':', triggerBody().fileName)",
               "`scope`: `/subscriptions/s/storageAccounts/acct`, `blobPathBeginsWith`: `/box/blobs/in`, "
               "`blobPathEndsWith`: `.csv`, `events`: [`Microsoft.Storage.BlobCreated`]");
        writeFile(factory_->path("box/in/old.csv"), "a");
        turnOn("t");
        for (const char* file : {"box/in/day/new.csv", "box/in/new.txt", "box/other/new.csv"})
            writeFile(factory_->path(file), "a");
        startService();
        settle();
        writeFile(factory_->path("box/in/day/new.csv"), "ab");
        clock_.set("2025-01-01T03:31:00");
        settle();
        QCOMPARE(fired(), "");
        clock_.set("2025-01-01T03:32:00");
        PENSTOCK_AWAIT(fired(), "box/in/day:new.csv");
        services_.clear();
        startService();
        for (const char* time : {"2025-01-01T03:33:00", "2025-01-01T03:34:00"}) {
            clock_.set(time);
            settle();
        }
        QCOMPARE(firings("t").size(), 1U);
    }

    void aStoppedWindowGoesOnAndAKilledOneIsInterrupted() {
        Json pipeline = jsonAt(*factory_->snapshot().find(DocumentKind::Pipeline, "p")->json, "/properties");
        pipeline["activities"].push_back(activity("Hang", "Wait", {{"waitTimeInSeconds", 600}}, "Note"));
        factory_->define(DocumentKind::Pipeline, "p", pipeline);
        defineWindows("t", ", `endTime`: `2025-01-01T01:00:00Z`");
        const auto isHanging = [this] {
            const std::vector<Firing> all = firings("t");
            const auto run = loadRun(factory_->workspace(), all.empty() ? QString() : all[0].runId);
            return run && run->status == RunStatus::InProgress && run->activities.size() == 2 &&
                   run->activities[1].status == RunStatus::InProgress;
        };
        for (const int signal : {SIGTERM, SIGKILL}) {
            QProcess scheduler;
            scheduler.start(QCoreApplication::applicationDirPath() + "/penstock",
                            {"schedule", factory_->workspace(), "--on", "t"});
            QTRY_VERIFY_WITH_TIMEOUT(isHanging(), 60'000);
            ::kill(static_cast<pid_t>(scheduler.processId()), signal);
            QVERIFY(scheduler.waitForFinished());
            QCOMPARE(statuses("t"), signal == SIGTERM ? "Queued" : "InProgress");
        }
        startService();
        PENSTOCK_AWAIT(statuses("t"), "Interrupted");
        QCOMPARE(fired(), "00");
    }
};

PENSTOCK_TEST(TriggerServiceTest)

} // namespace
} // namespace penstock::test

#include "trigger_service_test.moc"
