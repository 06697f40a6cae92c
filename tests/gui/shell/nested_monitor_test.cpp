#include "engine/api/history.h"
#include "tests/gui/shell/shell_steps.h"
#include "tests/support/test_registry.h"
#include "ui/json/json_editor.h"
#include "ui/monitor/run_outline.h"
#include "ui/widgets/banner.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTest>

namespace penstock::test {

class NestedMonitorTest : public QObject {
    Q_OBJECT

    static Json callOf(const QString& name, const QString& pipeline) {
        return activity(
            name, "ExecutePipeline",
            {{"pipeline", {{"referenceName", pipeline}, {"type", "PipelineReference"}}}, {"waitOnCompletion", true}});
    }

    static ActivityRun stepOf(std::int64_t iteration, RunStatus status) {
        return {.id = QString::number(iteration),
                .name = "Step",
                .status = status,
                .copy = CopyProgress{.rowsWritten = 2},
                .parentId = "loop",
                .iteration = iteration};
    }

    static std::shared_ptr<RunRecord> loopingRun() {
        return std::make_shared<RunRecord>(
            RunRecord{.id = "run", .activities = {{.id = "loop", .name = "Each", .status = RunStatus::InProgress}}});
    }

private Q_SLOTS:
    void ordersIterationsThatArriveOutOfOrder() {
        RunOutline outline;
        const QAbstractItemModelTester tester(&outline);
        const auto run = loopingRun();
        for (const int iteration : {2, 0, 101, 1}) {
            run->activities.push_back(stepOf(iteration, RunStatus::InProgress));
            outline.setRun(run);
        }
        run->activities.back().status = RunStatus::Failed;
        outline.setRun(run);
        QCOMPARE(outline.titleOf(*outline.firstFailed()), "Step [2]");
        const QModelIndex loop = outline.index(0, 0);
        QCOMPARE(outline.index(1, RunOutline::Status, loop).data(), "Failed");
        QCOMPARE(outline.index(3, RunOutline::Status, loop).data(), "Waiting");
        QCOMPARE(outline.index(100, RunOutline::Name, loop).data(), "Iterations 101 to 102");
    }

    void followsAHundredThousandIterationsWithoutAReset() {
        RunOutline outline;
        const auto run = loopingRun();
        outline.setRun(run);
        const QSignalSpy resets(&outline, &RunOutline::modelReset);
        const QSignalSpy insertions(&outline, &RunOutline::rowsInserted);
        for (int iteration = 0; iteration < 100'000; ++iteration) {
            run->activities.push_back(stepOf(iteration, RunStatus::Succeeded));
            if (iteration % 1000 == 999)
                outline.setRun(run);
        }
        QCOMPARE(resets.size(), 0);
        QCOMPARE(insertions.size(), 100);
        QCOMPARE(outline.rowCount(outline.index(0, 0)), 1099);
        QCOMPARE(outline.index(1098, RunOutline::Rows, outline.index(0, 0)).data(), "200");
    }

    void leadsToAChildRunAndBack() {
        WindowDriver driver;
        writePipeline(driver, "Child", {activity("Give up", "Fail", {{"message", "No stock."}, {"errorCode", "42"}})});
        writePipeline(driver, "Caller", {loopOver("Each", "@range(0, 2)", {callOf("Call", "Child")})});
        driver.open();
        driver.click("runButton");
        waitForRun(driver, "Failed");
        QCOMPARE(driver.column("activities"), QStringList({"Each", "Iteration 1", "Call", "Iteration 2"}));
        QVERIFY(driver.find<Banner>("runError")->message().startsWith("Call [1] failed."));
        driver.clickRow("activities", "Iteration 2");
        driver.click("openChildRun");
        QTRY_COMPARE(driver.text("runTitle"), "Child");
        QVERIFY(driver.find<Banner>("runError")->message().contains("No stock."));
        driver.click("openCaller");
        QTRY_COMPARE(driver.text("runTitle"), "Caller");
        QCOMPARE(driver.text("activityTitle"), "Call [2]");
        QCOMPARE(listRuns(driver.path(), 10)->size(), 3);
        QCOMPARE(listRuns(driver.path(), 10, CalledRuns::LeftOut)->size(), 1);
        QCOMPARE(driver.column("entries"), QStringList({"Today", "Caller"}));
    }

    void showsFiguresForACopyAndOutputForTheRest() {
        WindowDriver driver;
        driver.editPipelineFile({Edit::set("/properties/variables", json("{`note`: {`type`: `String`}}")),
                                 Edit::insert("/properties/activities/-",
                                              activity("Note", "SetVariable",
                                                       {{"variableName", "note"}, {"value", "done"}}, "Copy people"))});
        driver.open();
        driver.click("runButton");
        waitForRun(driver, "Succeeded");
        driver.clickRow("activities", "Note");
        QVERIFY(driver.find<JsonEditor>("output")->exactText().contains("done"));
        driver.clickRow("activities", "Copy people");
        QCOMPARE(driver.text("writtenCount"), "3");
    }

    void cancelsARunThatItDidNotStart() {
        WindowDriver driver;
        writePipeline(driver, "Doze", {waitOf("Rest", 3600)});
        driver.open();
        driver.click("monitorButton");
        const auto run = Run::start(driver.workspace().snapshot(), "Doze").value();
        waitForRun(driver, "Running");
        driver.click("cancelButton");
        waitForRun(driver, "Cancelled");
    }
};

PENSTOCK_TEST(NestedMonitorTest)

} // namespace penstock::test

#include "nested_monitor_test.moc"
