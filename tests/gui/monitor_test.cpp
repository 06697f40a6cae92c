#include "tests/gui/shell/shell_steps.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"
#include "ui/json/json_editor.h"
#include "ui/monitor/copy_figures.h"
#include "ui/monitor/copy_steps.h"
#include "ui/support/quantities.h"
#include "ui/widgets/banner.h"

#include <QChartView>
#include <QLineSeries>
#include <QTabWidget>
#include <QTest>

namespace penstock::test {

class MonitorTest : public QObject {
    Q_OBJECT

    static void showTab(const WindowDriver& driver, const char* name) {
        driver.find<QTabWidget>("details")->setCurrentWidget(
            driver.find<QWidget>("details")->findChild<QWidget*>(name));
    }

    static double highestReadRate(const WindowDriver& driver) {
        const QChart* chart = driver.find<QWidget>("chart")->findChild<QChartView*>()->chart();
        return std::ranges::max(chart->findChild<QLineSeries*>("readRate")->points(), {}, &QPointF::y).y();
    }

    static void prepareABadValue(const WindowDriver& driver) {
        writeFile(driver.path("in/people.csv"), "id,name\n1,Ada\ntwo,Grace\n3,Edsger\n");
        driver.editPipelineFile({Edit::set("/properties/activities/0/typeProperties/translator", Json::parse(R"({
            "type": "TabularTranslator", "typeConversion": true,
            "mappings": [{"source": {"name": "id"}, "sink": {"name": "id", "type": "Int32"}}]})"))});
    }

private Q_SLOTS:
    void runsUnsavedEditsAndShowsTheFigures() {
        WindowDriver driver;
        driver.open();
        driver.workspace()
            .find(DocumentKind::Dataset, "people_table")
            ->apply("Edit", {Edit::set("/properties/typeProperties/table", "unsaved")});
        driver.click("runButton");
        waitForRun(driver, "Succeeded");
        QCOMPARE(sqliteRows(driver.path("out.db"), "select count(*) from unsaved"), {"3"});
        QCOMPARE(driver.column("activities", 1), {"Succeeded"});
        QCOMPARE(driver.text("readCount"), "3");
        QCOMPARE(driver.text("writtenCount"), "3");
        QCOMPARE_GT(highestReadRate(driver), 0);
        QVERIFY(driver.text("lastRun").contains("Succeeded"));
        showTab(driver, "outputTab");
        QVERIFY(driver.find<JsonEditor>("output")->exactText().contains("\"rowsCopied\": 3"));
    }

    void listsSlicesAndStepsAsTheyStand() {
        const auto texts = [](const std::vector<TableRow>& rows) {
            QStringList lines;
            for (const TableRow& row : rows)
                lines << row[0].text + '|' + row[0].mark.shape + '|' + row[1].text;
            return lines;
        };
        ActivityRun activity{.status = RunStatus::InProgress,
                             .copy = CopyProgress{.elapsedSeconds = 5,
                                                  .partitions = {{"a", 20, 0.0, 2.0}, {"b", 7, 2.0}, {"c"}},
                                                  .loadMethod = LoadMethod::PolyBase,
                                                  .staging = StagingProgress{.files = 1, .bytes = 2'000}}};
        const QString staged = "1 file · " + sizeText(2'000);
        QCOMPARE(texts(sliceRowsOf(activity)), QStringList({"a||Read", "b||Running", "c||Waiting"}));
        QCOMPARE(sliceRowsOf(activity)[1][2].text, "7");
        QCOMPARE(sliceRowsOf(activity)[1][4].text, secondsText(3));
        QCOMPARE(texts(loadStepsOf(activity)), QStringList({"Staging|running|" + staged, "PolyBase|waiting|"}));
        activity.status = RunStatus::Failed;
        QCOMPARE(texts(sliceRowsOf(activity)), QStringList({"a||Read", "b||Interrupted", "c||Skipped"}));
        activity.copy->staging->loadStarted = 4;
        QCOMPARE(texts(loadStepsOf(activity)),
                 QStringList({"Staging|check|" + staged, "PolyBase|close|" + secondsText(1)}));
    }

    void locatesAValueErrorAndLeadsToTheMapping() {
        WindowDriver driver;
        prepareABadValue(driver);
        driver.open();
        driver.click("runButton");
        waitForRun(driver, "Failed");
        const QString message = driver.find<Banner>("runError")->message();
        for (const char* part : {"Copy people failed", "people.csv", "line 3", "column id", "two"})
            QVERIFY2(message.contains(part), qPrintable(message));
        driver.click("bannerButton");
        QVERIFY(driver.find<QWidget>("mappingTable"));
    }

    void aWrongEncodingLeadsToTheSource() {
        WindowDriver driver;
        writeFile(driver.path("in/people.csv"), "id,name\n1,K\xf6ln\n");
        driver.open();
        driver.click("runButton");
        waitForRun(driver, "Failed");
        QVERIFY(driver.find<Banner>("runError")->message().contains("people.csv, line 2"));
        driver.click("bannerButton");
        QCOMPARE(driver.window().focusWidget(), driver.find<QWidget>("inputs"));
    }

    void listsSkippedRows() {
        WindowDriver driver;
        prepareABadValue(driver);
        driver.editPipelineFile({Edit::set("/properties/activities/0/typeProperties/enableSkipIncompatibleRow", true)});
        driver.open();
        driver.click("runButton");
        waitForRun(driver, "Succeeded");
        QCOMPARE(driver.text("skippedCount"), "1");
        showTab(driver, "skippedTab");
        QCOMPARE(driver.column("skippedRows", 1), {"line 3"});
        QCOMPARE(driver.column("skippedRows", 3), {"two"});
    }

    void listsTheProblemsThatStopARun() {
        WindowDriver driver;
        driver.editPipelineFile({Edit::remove("/properties/activities/0/outputs")});
        driver.open();
        QTRY_COMPARE(driver.text("errorCount"), "1 error");
        driver.click("runButton");
        QVERIFY(driver.text("problemsTitle").startsWith("Load people cannot run"));
        QCOMPARE(driver.column("problems"), QStringList({"Load people", "Copy people"}));
        QVERIFY(driver.window().session()->runs.runs().empty());
    }

    void asksBeforeAbandoningARunAndCancelsIt() {
        WindowDriver driver;
        // The run stays live, waiting to look for the file again.
        QVERIFY(QFile::remove(driver.path("in/people.csv")));
        driver.editPipelineFile(
            {Edit::set("/properties/activities/0/policy", {{"retry", 1}, {"retryIntervalInSeconds", 3600}})});
        driver.open();
        driver.click("runButton");
        waitForRun(driver, "Running");
        QCOMPARE(driver.text("lastRun"), "1 run active");
        QVERIFY(!driver.find<QWidget>("runButton")->isEnabled());

        driver.answer("Keep running");
        QVERIFY(!driver.window().close());
        QVERIFY(driver.lastQuestion().contains("Load people"));
        driver.click("cancelButton");
        waitForRun(driver, "Cancelled");
        QVERIFY(driver.find<QWidget>("runButton")->isEnabled());
    }

    void showsARunThatItDidNotStart() {
        WindowDriver driver;
        driver.open();
        driver.click("monitorButton");
        QCOMPARE(driver.text("title"), "No runs yet");
        QTRY_VERIFY(driver.find<QWidget>("runButton")->isEnabled());
        QVERIFY(Run::start(driver.workspace().snapshot(), "Load people").value()->waitFor(std::chrono::minutes(1)));
        waitForRun(driver, "Succeeded");
        QVERIFY(driver.column("entries").contains("Load people"));
        QCOMPARE(driver.text("writtenCount"), "3");
        QCOMPARE_GT(highestReadRate(driver), 0);
    }

    void turnsTotalsIntoRatesOverASecond() {
        const ThroughputRates rates =
            ratesOf({.samples = {{0, 0, 0}, {0.5, 100, 0}, {1, 100, 60}, {1.5, 400, 60}, {1.5, 400, 60}}});
        QCOMPARE(rates.read, QList<QPointF>({{0, 0}, {0.5, 200}, {1, 100}, {1.5, 300}}));
        QCOMPARE(rates.written, QList<QPointF>({{0, 0}, {0.5, 0}, {1, 60}, {1.5, 60}}));
    }

    void groupsDigitsEvenInTheCLocale() {
        const QScopeGuard restore([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale::c());
        QCOMPARE(countText(3'000'000), "3,000,000");
    }

    void namesTheLimitingStage() {
        const auto limit = [](double read, double convert, double write) {
            return stageLoadOf({.parallelCopies = 2,
                                .elapsedSeconds = 10,
                                .readSeconds = read,
                                .convertSeconds = convert,
                                .writeSeconds = write})
                .limit;
        };
        QCOMPARE(limit(10, 4, 9.5), CopyLimit::Writing);
        QCOMPARE(limit(12, 7, 8), CopyLimit::Reading);
        QCOMPARE(limit(7, 12, 8), CopyLimit::Converting);
        QCOMPARE(limit(1, 1, 1), CopyLimit::Nothing);
        QCOMPARE(stageLoadOf({}).limit, CopyLimit::Unknown);
    }
};

PENSTOCK_TEST(MonitorTest)

} // namespace penstock::test

#include "monitor_test.moc"
