#include "tests/gui/shell/shell_steps.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"
#include "ui/widgets/banner.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QTest>

namespace penstock::test {

class ShellTest : public QObject {
    Q_OBJECT

    static void enterName(QWidget& dialog, const QString& name) {
        auto* field = dialog.findChild<QLineEdit*>("name");
        field->selectAll();
        QTest::keyClicks(field, name);
        QTest::keyClick(field, Qt::Key_Return);
    }

    static void describePipeline(const WindowDriver& driver) {
        driver.pipeline().apply("Describe", {Edit::set("/properties/description", "Nightly")});
    }

private Q_SLOTS:
    void createsAWorkspaceWithAPipeline() {
        WindowDriver driver;
        driver.onDialog([&](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("location")->setText(driver.path());
            enterName(dialog, "shop");
        });
        driver.click("newWorkspaceButton");
        QCOMPARE(driver.text("workspaceName"), "shop");

        driver.onDialog([](QWidget& dialog) { enterName(dialog, "First"); });
        driver.click("nextStepButton");
        QCOMPARE(openTab(driver), "First ●");
        QVERIFY(filesBelow(driver.path("shop")).isEmpty());

        driver.press(QKeySequence::Save);
        QCOMPARE(filesBelow(driver.path("shop")), {"pipeline/First.json"});
        QCOMPARE(openTab(driver), "First");
    }

    void theFirstWindowFitsTheScreen() {
        Preferences().setGeometry({});
        const MainWindow window;
        QCOMPARE(window.size().boundedTo(window.screen()->availableSize()), window.size());
    }

    void filtersTheListAndOpensFromTheKeyboard() {
        WindowDriver driver;
        driver.open();
        QCOMPARE(driver.column("entries"),
                 QStringList({"Pipelines", "Load people", "Datasets", "people_csv", "people_table", "Connections",
                              "files", "store", "Triggers", "New trigger…"}));
        driver.press(QKeySequence::Find);
        QTest::keyClicks(QApplication::focusWidget(), "TABLE");
        QCOMPARE(driver.column("entries"), QStringList({"Datasets", "people_table"}));
        driver.press(Qt::Key_Return);
        QCOMPARE(openTab(driver), "people_table");
        driver.press(Qt::CTRL | Qt::Key_W);
        QCOMPARE(openTab(driver), "Load people");

        driver.click("connectButton");
        QCOMPARE(driver.column("entries"),
                 QStringList({"Connections", "files", "store", "Environments", "New environment…"}));
    }

    void renamesWithItsReferencesAndRefusesATakenName() {
        WindowDriver driver;
        driver.open();
        driver.clickRow("entries", "people_csv");
        QString refusal;
        driver.onDialog([&](QWidget& dialog) {
            enterName(dialog, "people_table");
            refusal = dialog.findChild<QLabel*>("problem")->text();
            enterName(dialog, "staff");
        });
        driver.press(Qt::Key_F2);
        QCOMPARE(refusal, "The name people_table is taken.");
        QCOMPARE(openTab(driver), "staff ●");
        QCOMPARE(textAt(driver.pipeline().json(), "/properties/activities/0/inputs/0/referenceName"), "staff");
    }

    void duplicatesAndDeletesAndUndoShowsTheDocument() {
        WindowDriver driver;
        driver.open();
        driver.clickRow("entries", "people_csv");
        driver.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(openTab(driver), "people_csv_copy ●");

        driver.clickRow("entries", "people_csv");
        driver.answer("Delete");
        driver.press(Qt::Key_Delete);
        QVERIFY(driver.lastQuestion().contains("Load people"));
        QVERIFY(!driver.column("entries").contains("people_csv"));
        QTRY_COMPARE(driver.text("errorCount"), "1 error");

        driver.click("monitorButton");
        driver.press(QKeySequence::Undo);
        QCOMPARE(openTab(driver), "people_csv");
        QTRY_COMPARE(driver.text("errorCount"), "0 errors");
    }

    void asksBeforeUnsavedWorkIsLost_data() {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<bool>("closes");
        QTest::addColumn<bool>("saves");
        QTest::newRow("cancel") << "Cancel" << false << false;
        QTest::newRow("discard") << "Discard" << true << false;
        QTest::newRow("save") << "Save" << true << true;
    }

    void asksBeforeUnsavedWorkIsLost() {
        QFETCH(QString, answer);
        WindowDriver driver;
        driver.open();
        describePipeline(driver);
        driver.answer(answer);
        QTEST(driver.window().close(), "closes");
        QTEST(readFile(driver.path("pipeline/Load people.json")).contains("Nightly"), "saves");
    }

    void asksBeforeOverwritingAnOutsideChange() {
        WindowDriver driver;
        driver.open();
        describePipeline(driver);
        const QString file = driver.path("pipeline/Load people.json");
        writeFile(file, "{}");
        driver.answer("Cancel");
        driver.click("saveButton");
        QVERIFY(driver.lastQuestion().contains("pipeline/Load people.json"));
        QCOMPARE(readFile(file), "{}");
        driver.answer("Overwrite");
        driver.click("saveButton");
        QVERIFY(readFile(file).contains("Nightly"));
    }

    void staysOpenWhenSavingFails() {
        WindowDriver driver;
        driver.open();
        describePipeline(driver);
        QVERIFY(QDir(driver.path("pipeline")).removeRecursively());
        writeFile(driver.path("pipeline"), "A file is in the folder's way.");
        driver.answer("Save");
        QVERIFY(!driver.window().close());
        QVERIFY(driver.find<Banner>("notice")->message().contains("could not be saved"));
    }

    void aProblemLeadsToItsFieldWhereUndoIsTheWorkspaces() {
        WindowDriver driver;
        driver.editPipelineFile({Edit::set("/properties/activities/0/policy/timeout", "soon")});
        driver.open();
        driver.clickRow("entries", "files");
        QTRY_COMPARE(driver.text("errorCount"), "1 error");
        driver.click("errorCount");
        driver.clickRow("problems", "Copy people");
        QCOMPARE(openTab(driver), "Load people");
        auto* field = qobject_cast<QLineEdit*>(driver.window().focusWidget());
        QVERIFY(field);
        QCOMPARE(field->text(), "soon");

        field->selectAll();
        QTest::keyClicks(field, "0.01:00:00");
        QTRY_COMPARE(driver.text("errorCount"), "0 errors");
        driver.press(QKeySequence::Undo);
        QVERIFY(!driver.workspace().isModified());
        QVERIFY(driver.workspace().undoStack().canRedo());
        QCOMPARE(field->text(), "soon");
    }

    void reopensARecentWorkspaceAndForgetsAMissingOne() {
        WindowDriver driver;
        QVERIFY(QDir().mkpath(driver.path("gone")));
        QVERIFY(driver.window().openWorkspace(driver.path("gone")));
        driver.open();
        QVERIFY(QDir().rmdir(driver.path("gone")));
        driver.click("homeButton");
        driver.clickRow("recentWorkspaces", "gone");
        QVERIFY(driver.find<Banner>("notice")->message().contains("is not a folder"));
        QVERIFY(!driver.column("recentWorkspaces").contains("gone"));
        driver.clickRow("recentWorkspaces", QDir(driver.path()).dirName());
        QCOMPARE(openTab(driver), "Load people");
    }

    void remembersTheTheme() {
        const auto choose = [](const char* theme) { MainWindow().findChild<QAction*>(theme)->trigger(); };
        choose("darkTheme");
        applyTheme(ThemeMode::Light);
        QVERIFY(MainWindow().findChild<QAction*>("darkTheme")->isChecked());
        QVERIFY(themeColors().surface.lightness() < themeColors().text.lightness());
        choose("systemTheme");
    }

    void fitsASmallScreen() {
        WindowDriver driver;
        driver.open();
        for (const char* document : {"people_csv", "files", "Load people"})
            driver.clickRow("entries", document);
        driver.click("validateButton");
        QCOMPARE(driver.window().minimumSizeHint().expandedTo({1280, 720}), QSize(1280, 720));
    }
};

PENSTOCK_TEST(ShellTest)

} // namespace penstock::test

#include "shell_test.moc"
