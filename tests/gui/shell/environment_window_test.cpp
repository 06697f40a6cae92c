#include "tests/gui/form_driver.h"
#include "tests/gui/shell/shell_steps.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"
#include "ui/widgets/notice_list.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTableWidget>
#include <QTest>

namespace penstock::test {

class EnvironmentWindowTest : public QObject {
    Q_OBJECT

    static const Json& local(const WindowDriver& driver) {
        return driver.workspace().find(DocumentKind::Environment, "local")->json();
    }

    static void moveTheStoreToTheCloud(const WindowDriver& driver) {
        writeDocument(driver, DocumentKind::Connection, "store",
                      json("{`type`: `AzureSqlDatabase`, `typeProperties`: {}}"));
    }

private Q_SLOTS:
    void createsPicksAndRemembersAnEnvironment() {
        WindowDriver driver;
        driver.open();
        QCOMPARE(driver.text("environmentButton"), "Environment: none ▾");
        driver.onDialog([](QWidget& dialog) { dynamic_cast<QDialog&>(dialog).accept(); });
        goTo(driver, "new environment");
        QCOMPARE(driver.text("environmentButton"), "Environment: local ▾");
        QCOMPARE(openTab(driver), "local ●");

        driver.workspace().rename(*driver.workspace().find(DocumentKind::Environment, "local"), "test");
        driver.press(QKeySequence::Save);
        QVERIFY(QFile::exists(driver.path(".penstock/environments/test.json")));
        driver.open();
        QCOMPARE(driver.text("environmentButton"), "Environment: test ▾");

        driver.workspace().remove(*driver.workspace().find(DocumentKind::Environment, "test"));
        QCOMPARE(driver.text("environmentButton"), "Environment: none ▾");
        driver.press(QKeySequence::Undo);
        QCOMPARE(driver.workspace().environment(), "test");
        goTo(driver, "no environment");
        QCOMPARE(driver.workspace().environment(), "");
    }

    void editsAndTestsAStandIn() {
        WindowDriver driver;
        writeDocument(driver, DocumentKind::Environment, "local", Json::object());
        writeDocument(driver, DocumentKind::Connection, "lake", json("{`type`: `Mystery`}"));
        driver.open();
        goTo(driver, "local environment");
        QCOMPARE(driver.column("standIns", 1), QStringList({"FileServer", "Mystery", "Sqlite"}));
        driver.clickRow("standIns", "lake");
        auto* type = driver.find<QComboBox>("standInType");
        while (type->currentData() != "FileServer")
            QTest::keyClick(type, Qt::Key_Down);
        QTest::keyClicks(driver.find<QLineEdit>("host"), "in");
        QCOMPARE(
            jsonText(local(driver)),
            jsonText(json("{`linkedServices`: {`lake`: {`type`: `FileServer`, `typeProperties`: {`host`: `in`}}}}")));
        driver.click("testStandIn");
        QTRY_COMPARE(driver.find<NoticeList>("testResult")->notices().front().tone, Notice::Tone::Success);
    }

    void aConnectionSaysThatItsStandInIsInForce() {
        FormDriver driver;
        writeFile(driver.path("elsewhere/people.csv"), "id,name\n");
        writeDocument(
            driver, DocumentKind::Environment, "local",
            json("{`linkedServices`: {`files`: {`type`: `FileServer`, `typeProperties`: {`host`: `elsewhere`}}}}"));
        driver.open();
        driver.workspace().useEnvironment("local");
        driver.clickRow("entries", "files");
        QCOMPARE(driver.text("testConnection"), "Test the stand-in");
        PENSTOCK_VERIFY_CONTAINS(driver.notices("standInNotice"), "Under the environment local");
        PENSTOCK_VERIFY_CONTAINS(driver.notices("standInNotice"), "Folder · elsewhere");
        driver.click("testConnection");
        driver.waitForNotice("testResult", "elsewhere");

        driver.workspace().useEnvironment({});
        QCOMPARE(driver.text("testConnection"), "Test connection");
        QVERIFY(!driver.isShown("standInNotice"));
        QVERIFY(!driver.isShown("testResult"));
    }

    void namesASparkMaster() {
        WindowDriver driver;
        writeDocument(driver, DocumentKind::Environment, "local", Json::object());
        driver.open();
        goTo(driver, "local environment");
        auto* sections = driver.find<QTabWidget>("sections");
        sections->setCurrentIndex(sections->count() - 1);
        QCOMPARE(sections->tabText(sections->currentIndex()), "Spark");
        QTest::keyClicks(driver.find<QLineEdit>("master"), "spark://127.0.0.1:7077");
        QCOMPARE(jsonText(local(driver)), jsonText(json("{`spark`: {`master`: `spark://127.0.0.1:7077`}}")));
    }

    void editsPassThroughAndGlobalParametersAndLeadsToAPin() {
        WindowDriver driver;
        writeDocument(driver, DocumentKind::Environment, "local",
                      json("{`pinnedOutputs`: {`Load people/Copy people`: {}}}"));
        writeDocument(driver, DocumentKind::Factory, "shop",
                      json("{`globalParameters`: {`code`: {`type`: `string`, `value`: `a`}, `size`: {`type`: `int`, "
                           "`value`: 1}}}"));
        driver.open();
        goTo(driver, "local environment");
        auto* sections = driver.find<QTabWidget>("sections");
        sections->setCurrentIndex(1);
        QTest::keyClicks(driver.find<QPlainTextEdit>("passThrough"), "api.test\rother.test");
        QCOMPARE(jsonText(local(driver)["passThrough"]), jsonText(json("[`api.test`, `other.test`]")));
        driver.press(QKeySequence::Undo);
        QCOMPARE(driver.find<QPlainTextEdit>("passThrough")->toPlainText(), "");

        sections->setCurrentIndex(2);
        auto* globals = driver.find<QTableWidget>("globals");
        globals->item(0, 2)->setText("7");
        globals->item(1, 2)->setText("7");
        globals->item(2, 0)->setText("extra");
        QCOMPARE(jsonText(local(driver)["globalParameters"]), jsonText(json("{`code`: `7`, `size`: 7, `extra`: ``}")));

        sections->setCurrentIndex(3);
        driver.clickRow("adjustments", "Load people › Copy people");
        driver.click("openAdjusted");
        QCOMPARE(openTab(driver), "Load people");
    }

    void saysWhichSecretsAreAvailable() {
        WindowDriver driver;
        writeDocument(driver, DocumentKind::Environment, "local", Json::object());
        writePipeline(driver, "Signed", {}, json("{`parameters`: {`token`: {`type`: `SecureString`}}}"));
        qputenv("PENSTOCK_SECRET_TOKEN", "hunter2-hunter2");
        const QScopeGuard unset([] { qunsetenv("PENSTOCK_SECRET_TOKEN"); });
        driver.open();
        goTo(driver, "local environment");
        driver.find<QTabWidget>("sections")->setCurrentIndex(4);
        QTRY_COMPARE(driver.column("secrets"), QStringList("token"));
        QCOMPARE(driver.column("secrets", 1), {"Available"});
    }

    void runsACloudFactoryLocally() {
        WindowDriver driver;
        moveTheStoreToTheCloud(driver);
        driver.editPipelineFile(
            {Edit::insert("/properties/activities/-", activity("Score", "DatabricksNotebook", {}))});
        driver.open();
        driver.onDialog([](QWidget& dialog) {
            auto* table = dialog.findChild<QTableWidget*>("proposedStandIns");
            WindowDriver::waitUntil("the proposal is there", [&] { return table->rowCount() == 1; });
            table->item(0, 3)->setText("mine.db");
            dynamic_cast<QDialog&>(dialog).accept();
        });
        driver.click("acceptLocalRun");
        QVERIFY(!driver.window().findChild<QWidget*>("localRunOffer")->isVisible());
        QTRY_COMPARE(driver.column("problems"), QStringList({"Load people", "Score"}));
        QCOMPARE(driver.text("problemsTitle"), "Pipelines ready to run under local: 0 of 1");
        QCOMPARE(driver.column("problems", 2), QStringList({"", "Pin"}));
        driver.workspace().useEnvironment({});
        QCOMPARE(driver.text("noProblems"), "Checking the workspace…");
        driver.workspace().useEnvironment("local");
        driver.clickRow("problems", "Score", 2);
        QTRY_COMPARE(driver.text("problemsTitle"), "Pipelines ready to run under local: 1 of 1");

        driver.click("runButton");
        waitForRun(driver, "Succeeded");
        QCOMPARE(driver.column("activities", 1), QStringList({"Succeeded", "Succeeded · pinned"}));
        QCOMPARE(sqliteRows(driver.path("mine.db"), "select count(*) from people"), {"3"});
        QVERIFY(!driver.pipeline().isModified());
    }

    void remembersThatTheOfferWasDeclined() {
        WindowDriver driver;
        moveTheStoreToTheCloud(driver);
        driver.open();
        driver.click("declineLocalRun");
        driver.open();
        BackgroundJob::waitForAll();
        QApplication::processEvents();
        QVERIFY(!driver.window().findChild<QWidget*>("localRunOffer")->isVisible());
    }
};

PENSTOCK_TEST(EnvironmentWindowTest)

} // namespace penstock::test

#include "environment_window_test.moc"
