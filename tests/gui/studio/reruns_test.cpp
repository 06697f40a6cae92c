#include "engine/api/history.h"
#include "tests/gui/form_driver.h"
#include "tests/gui/shell/shell_steps.h"
#include "tests/support/databases/database_suite.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"
#include "ui/monitor/throughput_chart.h"
#include "ui/monitor/tuning_advice.h"

#include <QComboBox>
#include <QDir>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>

namespace penstock::test {
namespace {

void showDetail(const WindowDriver& driver, const QString& tab) {
    auto* tabs = driver.find<QTabWidget>("details");
    QTest::mouseClick(tabs->tabBar(), Qt::LeftButton, {},
                      tabs->tabBar()->tabRect(tabs->indexOf(tabs->findChild<QWidget*>(tab))).center());
}

class RerunsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRehearsalReportsAndThenRunsForReal() {
        FormDriver driver;
        driver.open();
        const QStringList before = checksumsBelow(driver.path());
        driver.click("rehearseButton");
        PENSTOCK_AWAIT(driver.column("rehearsalReport", 2).value(0), "creates people · rows inserted: 3");
        QVERIFY(driver.column("rehearsalReport", 2).contains("id = 1, name = Ada"));
        QCOMPARE(checksumsBelow(driver.path()), before);
        driver.click("rerun");
        waitForRun(driver, "Succeeded");
        QCOMPARE(sqliteRows(driver.path("out.db"), "select count(*) from people"), QStringList{"3"});
        driver.choose("runKinds", "Rehearsals");
        driver.waitForColumn("entries", 0, {"Today", "Rehearsal: Load people"});
    }

    void aRehearsalPutsRejectedRowsFirstAndCountsTheRest() {
        FormDriver driver;
        writeFile(driver.path("in/people.csv"), "id,name\n1,Ada\n" + QByteArray("2,too,many\n").repeated(5));
        driver.editPipelineFile({Edit::set(FormDriver::kCopy + "/typeProperties/enableSkipIncompatibleRow", true)});
        driver.open();
        driver.click("rehearseButton");
        PENSTOCK_AWAIT(driver.column("rehearsalReport", 1).mid(0, 5),
                       QStringList({"In all", "Rejected", "Rejected", "Rejected", "Rejected"}));
        QCOMPARE(driver.column("rehearsalReport", 2).value(4), "and 2 more: see this activity's Skipped rows");
        PENSTOCK_AWAIT(driver.window().session()->runs.runningPipelines().size(), 0);
    }

    void rerunsOnlyTheOneItemOfFiftyThatFailed() {
        FormDriver driver;
        for (int item = 0; item < 50; ++item)
            writeFile(driver.path(QString("in/%1.csv").arg(item)),
                      "id,name\n" + QByteArray::number(item) + (item == 37 ? ",a,b\n" : ",a\n"));
        Json copy =
            jsonAt(parseJson(readFile(driver.path("pipeline/Load people.json"))).value(), "/properties/activities/0");
        copy["typeProperties"]["source"]["storeSettings"]["wildcardFileName"] = "@{item()}.csv";
        writePipeline(driver, "Load people", {loopOver("Each", "@range(0, 50)", {copy})});
        driver.open();
        driver.click("runButton");
        waitForRun(driver, "Failed");
        driver.click("showRow");
        QCOMPARE(driver.column("rowCells", 1), QStringList({"37", "a", "b"}));

        writeFile(driver.path("in/37.csv"), "id,name\n37,a\n");
        driver.click("rerunFailed");
        waitForRun(driver, "Succeeded");
        QCOMPARE(sqliteRows(driver.path("out.db"), "select count(*), count(distinct id) from people"),
                 QStringList{"50|50"});
        QCOMPARE(std::ranges::count(driver.window().session()->runs.latestOf("Load people")->activities, true,
                                    &ActivityRun::isReused),
                 49);
    }

    void skipsSuchRowsAndComparesWithTheEarlierRun() {
        FormDriver driver;
        writeFile(driver.path("in/people.csv"), "id,name\n1,Ada\n2,too,many\n");
        driver.open();
        driver.click("runButton");
        driver.click("skipRows");
        QCOMPARE(driver.copyJson("/typeProperties/enableSkipIncompatibleRow"), "true");
        driver.click("rerunFailed");
        waitForRun(driver, "Succeeded");

        auto* earlier = driver.find<QComboBox>("earlierRun");
        driver.choose("earlierRun", earlier->itemText(1));
        const auto* chart = driver.find<ThroughputChart>("chart");
        PENSTOCK_AWAIT(chart->valuesAt(0).contains("earlier run"), true);
        showDetail(driver, "logTab");
        QVERIFY(driver.column("log", 1).contains("Read people.csv."));
        showDetail(driver, "trendTab");
        PENSTOCK_AWAIT(driver.find<QWidget>("rowCounts")->accessibleDescription().count('\n'), 1);
        QVERIFY(driver.find<QWidget>("rowCounts")->accessibleDescription().endsWith("Succeeded · 1"));

        driver.click("rerunFrom");
        PENSTOCK_AWAIT(driver.text("runFacts").contains("rerun from Copy people"), true);
        waitForRun(driver, "Succeeded");
        QCOMPARE(sqliteRows(driver.path("out.db"), "select count(*) from people"), QStringList{"2"});
    }

    void adviceFollowsTheStageThatLimits() {
        ActivityRun run{
            .copy =
                CopyProgress{
                    .slicesPlanned = 9, .parallelCopies = 1, .elapsedSeconds = 10, .readSeconds = 9, .sinkIndexes = 3},
            .input = json("{`parallelCopies`: 1, `sink`: {`writeBatchSize`: 10}}")};
        QCOMPARE(adviceFor(run, 4).size(), 1U);
        QCOMPARE(adviceFor(run, 4)[0].fix.at(0).pointer, "/typeProperties/parallelCopies");
        QVERIFY(adviceFor(run, 1).empty());
        run.copy->writeSeconds = 9.5;
        QCOMPARE(adviceFor(run, 4).at(0).fix.at(0).pointer, "/typeProperties/sink/writeBatchSize");
        PENSTOCK_VERIFY_CONTAINS(adviceFor(run, 4).at(1).text, "3 indexes");
    }

    void oneSliceOfVersion1RunsAgain() {
        FormDriver driver;
        const QString factory = sourcePath("tests/databases/version1/factory") + '/';
        QDir(driver.path()).removeRecursively();
        for (const QString& file : filesBelow(factory))
            writeFile(driver.path(file), readFile(factory + file).replace("2015-05-01T01:00", "2015-05-01T03:00"));
        writeDocument(driver, DocumentKind::Environment, "local",
                      json("{`linkedServices`: {`pool`: {`type`: `Sqlite`, `typeProperties`: {`path`: `pool.db`}}, "
                           "`storage`: {`type`: `FileServer`, `typeProperties`: {`host`: `.`}}}}"));
        driver.open();
        driver.workspace().useEnvironment("local");
        driver.click("runButton");
        WindowDriver::waitUntil("the run has ended", [&] { return driver.text("runFacts").contains("took"); });
        showDetail(driver, "slicesTab");
        // A cell's text holds its state, which may lag behind the run's.
        PENSTOCK_AWAIT(driver.column("windowCells").filter(QRegularExpression(": (Succeeded|Failed)")).size(), 3);
        const QStringList cells = driver.column("windowCells");
        driver.clickRow("windowCells", cells[1]);
        driver.click("rerunWindow");
        PENSTOCK_AWAIT(listRuns(driver.path(), 9).value().size(), 2U);
        PENSTOCK_AWAIT(isFinished(listRuns(driver.path(), 1).value()[0].status), true);
        PENSTOCK_AWAIT(driver.window().session()->runs.runningPipelines().size(), 0);
        const RunRecord again = loadRun(driver.path(), listRuns(driver.path(), 1).value()[0].id).value();
        QCOMPARE(std::ranges::count(again.activities, "Slice", &ActivityRun::type), 1);
        QVERIFY(cells[1].startsWith(again.activities[0].name.left(16)));
    }
};

PENSTOCK_TEST(RerunsTest)

} // namespace
} // namespace penstock::test

#include "reruns_test.moc"
