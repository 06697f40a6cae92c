#include "engine/api/history.h"
#include "engine/api/run.h"
#include "engine/history/run_recorder.h"
#include "engine/support/new_id.h"
#include "engine/support/state_folder.h"
#include "model/definitions/definition_file.h"
#include "tests/support/definitions.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"

#include <QTest>
#include <QTimeZone>

namespace penstock {

class HistoryTest : public QObject {
    Q_OBJECT

    static QString historyFile() { return stateFolder() + "/history.sqlite"; }
    static QDateTime moment(qint64 seconds) { return QDateTime::fromSecsSinceEpoch(seconds, QTimeZone::UTC); }

    static RunRecord endedRun(const QString& workspace, const QString& pipeline, qint64 started) {
        return {newId(), workspace, pipeline, RunStatus::Succeeded, moment(started), moment(started + 1)};
    }

    static QString save(const RunRecord& run) { return RunRecorder(run.id).save(run).value_or(Failure()).cause; }

    static RunRecord runOneCopy() {
        const test::CopyFixture fixture;
        test::defineCsvCopy(fixture, "id\n1\n");
        const auto run = Run::start(loadSnapshot(fixture.workspace()).value(), "copy").value();
        run->waitFor(std::chrono::minutes(2));
        return run->record();
    }

    std::optional<QTemporaryDir> state_;

private Q_SLOTS:
    void init() { qputenv("PENSTOCK_STATE_DIR", state_.emplace().path().toUtf8()); }

    void keepsEveryMemberOfARun() {
        const Failure failure{"Code", "Cause.", "it's.csv", 1LL << 40, PositionUnit::RowId, "東京", "", "After."};
        const ActivityRun saved{.id = newId(),
                                .name = "Robert'); DROP TABLE runs; --",
                                .type = "Copy",
                                .status = RunStatus::Failed,
                                .attempt = 3,
                                .started = moment(10),
                                .ended = moment(11),
                                .copy = CopyProgress{false,
                                                     "A",
                                                     "B",
                                                     1,
                                                     2,
                                                     3,
                                                     4,
                                                     5,
                                                     6,
                                                     7,
                                                     0,
                                                     12,
                                                     13,
                                                     Verification::Verified,
                                                     Inconsistency::Skipped,
                                                     9,
                                                     10,
                                                     11,
                                                     14,
                                                     0.5,
                                                     1.25,
                                                     2,
                                                     3,
                                                     4,
                                                     5,
                                                     "l",
                                                     "r"},
                                .samples = {{0.25, 1, 2, 3}},
                                .skippedRows = {failure, {.cause = "No value."}},
                                .warnings = {"one", "two"},
                                .error = failure,
                                .input = {{"z", 1}, {"a", nullptr}},
                                .output = Json::array({1, "x"})};
        RunRecord run = endedRun("/workspace", "p", 10);
        run.activities = {saved, {.id = newId(), .name = "next", .status = RunStatus::Skipped}};
        QCOMPARE(save(run), "");

        const RunRecord loaded = loadRun("/workspace", run.id).value();
        const auto ofRun = [](const RunRecord& it) { return std::tie(it.pipeline, it.status, it.started, it.ended); };
        const auto members = [](const ActivityRun& it) {
            return std::tie(it.id, it.name, it.type, it.status, it.attempt, it.started, it.ended, it.copy, it.samples,
                            it.skippedRows, it.warnings, it.error, it.input, it.output);
        };
        QVERIFY(ofRun(loaded) == ofRun(run));
        QVERIFY(members(loaded.activities.at(0)) == members(saved));
        QVERIFY(members(loaded.activities.at(1)) == members(run.activities[1]));
        QCOMPARE(test::sqliteRows(historyFile(), "PRAGMA user_version"), QStringList{"3"});
    }

    void listsOneWorkspaceNewestFirst() {
        const QString folder = stateFolder("workspace");
        const RunRecord foreign = endedRun("/other", "foreign", 40);
        for (const RunRecord& run :
             {endedRun(folder, "second", 20), endedRun(folder, "third", 30), endedRun(folder, "first", 10), foreign})
            QCOMPARE(save(run), "");
        QVERIFY(QFile::link(folder, state_->filePath("link")));
        const std::vector<RunRecord> runs = listRuns(state_->filePath("link/"), 2).value();
        QCOMPARE(runs.size(), 2U);
        QCOMPARE(runs[0].pipeline, "third");
        QCOMPARE(runs[1].pipeline, "second");
        QCOMPARE(loadRun(folder, foreign.id).error().code, kRunNotFound);
    }

    void aRunThatLostItsRecorderIsInterrupted() {
        RunRecord run{newId(), "/workspace", "p", RunStatus::InProgress, moment(10)};
        run.activities = {{.id = "a", .status = RunStatus::Succeeded, .started = moment(10), .ended = moment(11)},
                          {.id = "b", .status = RunStatus::InProgress, .started = moment(11)},
                          {.id = "c"}};
        {
            RunRecorder recorder(run.id);
            QVERIFY(!recorder.save(run));
            QCOMPARE(loadRun("/workspace", run.id)->status, RunStatus::InProgress);
        }
        const RunRecord loaded = loadRun("/workspace", run.id).value();
        QCOMPARE(loaded.status, RunStatus::Interrupted);
        QCOMPARE(loaded.activities[0].status, RunStatus::Succeeded);
        QCOMPARE(loaded.activities[1].status, RunStatus::Interrupted);
        QCOMPARE(loaded.activities[1].error.value().code, "Interrupted");
        QCOMPARE(loaded.activities[1].ended, loaded.ended);
        QVERIFY(loaded.ended.isValid() && !loaded.activities[2].ended.isValid());
    }

    void droppingARunCancelsAndRecordsIt() {
        const test::CopyFixture fixture;
        test::defineWaitingCopy(fixture);
        const QString id = Run::start(loadSnapshot(fixture.workspace()).value(), "copy").value()->record().id;
        QCOMPARE(loadRun(fixture.workspace(), id).value().status, RunStatus::Cancelled);
    }

    void upgradesAHistoryOfVersion1() {
        test::sqliteRows(
            historyFile(),
            "CREATE TABLE runs (id TEXT PRIMARY KEY, workspace, pipeline, status, started, ended, saved);"
            "INSERT INTO runs VALUES ('old', '/workspace', 'p', 'Failed', 1, 2, 2); PRAGMA user_version = 1");
        QCOMPARE(runOneCopy().status, RunStatus::Succeeded);
        QCOMPARE(loadRun("/workspace", "old").value().status, RunStatus::Failed);
    }

    void aNewerHistoryIsLeftAlone() {
        test::sqliteRows(historyFile(), "CREATE TABLE later (x); PRAGMA user_version = 4");
        const QByteArray before = test::readFile(historyFile());
        QCOMPARE(listRuns("/workspace", 1).error().code, "HistoryTooNew");
        QCOMPARE(runOneCopy().status, RunStatus::Succeeded);
        QCOMPARE(test::readFile(historyFile()), before);
    }

    void aDamagedHistoryStopsNoRun() {
        test::writeFile(historyFile(), QByteArray(8192, 'x'));
        QCOMPARE(listRuns("/workspace", 1).error().item, historyFile());
        const RunRecord run = runOneCopy();
        QCOMPARE(run.status, RunStatus::Succeeded);
        QVERIFY(run.activities.at(0).warnings.at(0).contains("could not be saved in the history"));
    }
};

PENSTOCK_TEST(HistoryTest)

} // namespace penstock

#include "history_test.moc"
