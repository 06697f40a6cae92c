#include "engine/api/catalog.h"
#include "tests/gui/form_driver.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"
#include "ui/activity/pipeline_properties.h"
#include "ui/fields/place_editors.h"

#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QTabWidget>
#include <QTest>

namespace penstock::test {

class FormsTest : public QObject {
    Q_OBJECT

    static QString datasetJson(const FormDriver& driver, const QString& dataset, const QString& pointer) {
        return jsonText(
            jsonAt(driver.workspace().find(DocumentKind::Dataset, dataset)->json(), "/properties" + pointer));
    }

private Q_SLOTS:
    void showingEveryFormWritesNothing() {
        FormDriver driver;
        driver.editPipelineFile({Edit::set(FormDriver::kCopy + "/policy", {{"retry", "3"}}),
                                 Edit::set(FormDriver::kCopy + "/description", "Two\r\nlines"),
                                 Edit::set(FormDriver::kCopy + "/state", "Dormant")});
        driver.open();
        QCOMPARE(driver.text("policy.retry"), "3");
        QCOMPARE(driver.find<QComboBox>("state")->currentText(), "Dormant");
        for (const char* tab : {"Source", "Destination", "Mapping", "Settings", "General"})
            driver.showTab(tab);
        driver.clickRow("entries", "people_csv");
        driver.waitForColumn("previewTable", 1, {"Ada", "Grace", "<b>Edsger</b>"});
        driver.clickRow("entries", "store");
        QCOMPARE(driver.text("path"), "out.db");
        QCOMPARE(driver.workspace().undoStack().count(), 0);
        QVERIFY(!QFileInfo::exists(driver.path("out.db")));
    }

    void everyObeyedFieldHasAnEditor() {
        FormDriver driver;
        driver.open();
        Fields fields = generalFields() + copySettingsFields() + typeConversionFields();
        for (const ConnectionKind* connection : connectionKinds()) {
            fields = fields + connection->fields;
            for (const DatasetKind& dataset : connection->datasets)
                fields = fields + dataset.fields + dataset.sourceFields + dataset.sinkFields;
        }
        for (const Field* field : fields) {
            if (field->support == Support::Obeyed) {
                const std::unique_ptr<FieldEditor> editor(makeFieldEditor({FormContext::of(driver.pipeline()), field}));
                QVERIFY2(editor && field->label, field->key);
            }
        }
    }

    void typingIsOneUndoStepAndAnEmptiedFieldLeavesNoTrace() {
        FormDriver driver;
        driver.open();
        const QString original = driver.pipeline().state().text;
        QCOMPARE(driver.find<QLineEdit>("policy.retry")->placeholderText(), "0");
        driver.type("policy.retry", "012");
        QCOMPARE(driver.copyJson("/policy"), R"({"retry":12})");
        QCOMPARE(driver.text("policy.retry"), "012");
        QCOMPARE(driver.workspace().undoStack().count(), 1);

        driver.press(QKeySequence::Undo);
        QCOMPARE(driver.text("policy.retry"), "");
        driver.press(QKeySequence::Redo);
        QCOMPARE(driver.text("policy.retry"), "12");
        driver.type("policy.retry", "");
        QCOMPARE(driver.pipeline().state().text, original);
    }

    void keepsTheCursorWhileTheDocumentChanges() {
        FormDriver driver;
        driver.open();
        driver.type("policy.timeout", "01:00:00");
        auto* timeout = driver.find<QLineEdit>("policy.timeout");
        timeout->setCursorPosition(0);
        QTest::keyClicks(timeout, "2.");
        driver.pipeline().setText(
            spliced(driver.pipeline().state().text, Edit::set(FormDriver::kCopy + "/policy/retry", 4)));
        QCOMPARE(driver.text("policy.retry"), "4");
        QCOMPARE(timeout->text(), "2.01:00:00");
        QCOMPARE(timeout->cursorPosition(), 2);
    }

    void showsProblemsAtTheFieldAndCountsThem() {
        FormDriver driver;
        driver.open();
        driver.type("policy.retry", "many");
        QVERIFY(driver.notices("policy.retry.problems").contains("whole number"));
        QCOMPARE(driver.problemCount("General"), "1");
        driver.type("policy.retry", "2");
        QCOMPARE(driver.notices("policy.retry.problems"), "");
        QCOMPARE(driver.problemCount("General"), "");
    }

    void offersToRemoveASettingThatHasNoField() {
        FormDriver driver;
        driver.editPipelineFile(
            {Edit::set(FormDriver::kCopy + "/typeProperties/source/storeSettings/requestBody", "x")});
        driver.open();
        driver.showTab("Source");
        QVERIFY(driver.notices("otherProblems").contains("no effect"));
        driver.click("remedy");
        QCOMPARE(driver.copyJson("/typeProperties/source/storeSettings/requestBody"), "null");
        QCOMPARE(driver.notices("otherProblems"), "");
    }

    void renamesAnActivityWithItsDependents() {
        FormDriver driver;
        const Json dependency{{"activity", "Copy people"}, {"dependencyConditions", {"Succeeded"}}};
        driver.editPipelineFile(
            {Edit::insert("/properties/activities/-",
                          {{"name", "Pause"}, {"type", "Wait"}, {"dependsOn", Json::array({dependency})}})});
        driver.open();
        driver.type("name", "Load");
        driver.press(Qt::Key_Return);
        QCOMPARE(textAt(driver.pipeline().json(), "/properties/activities/1/dependsOn/0/activity"), "Load");
        driver.type("name", "");
        QCOMPARE(driver.notices("name.problems"), "A name is required.");
        driver.type("name", "Load a/b");
        PENSTOCK_VERIFY_CONTAINS(driver.notices("name.problems"), "A name cannot hold");
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.copyJson("/name"), R"("Load")");
        driver.type("name", "Pause");
        QVERIFY(driver.notices("name.problems").contains("Another activity"));
        QVERIFY(driver.copyJson("/name") != R"("Pause")");

        driver.window().findChild<PipelineProperties*>()->display("/properties/activities/1");
        QCOMPARE(driver.text("name"), "Pause");
        QVERIFY(!driver.find<QTabWidget>("propertyTabs")->isTabVisible(1));
    }

    void aModeIsKeptButNotStoredAndDropsWhatItHides() {
        FormDriver driver;
        writeFile(driver.path("in/people2.csv"), "id,name\n4,Barbara\n");
        driver.open();
        driver.showTab("Source");
        driver.waitForColumn("previewTable", 0, {"1", "2", "3"});
        QCOMPARE(driver.previewHeadings(), QStringList({"id\nString", "name\nString"}));
        QVERIFY(!driver.isShown("storeSettings.wildcardFileName"));

        driver.click("filePathType.wildcard");
        QVERIFY(!driver.pipeline().isModified());
        driver.type("storeSettings.wildcardFileName", "x");
        driver.type("storeSettings.wildcardFileName", "");
        QVERIFY(driver.isShown("storeSettings.wildcardFileName"));
        driver.type("storeSettings.wildcardFileName", "*.csv");
        driver.waitForColumn("previewTable", 0, {"1", "2", "3", "4"});

        driver.click("filePathType.dataset");
        QCOMPARE(driver.copyJson("/typeProperties/source"), R"({"type":"DelimitedTextSource"})");
        driver.press(QKeySequence::Undo);
        QCOMPARE(driver.text("storeSettings.wildcardFileName"), "*.csv");
    }

    void aCheckBoxDropsWhatItHidesInTheSameStep() {
        FormDriver driver;
        driver.open();
        driver.showTab("Settings");
        driver.click("logSettings.enableCopyActivityLog");
        const auto* stores = driver.find<QComboBox>("logSettings.logLocationSettings.linkedServiceName");
        QCOMPARE(stores->count(), 1);
        driver.choose(stores->objectName(), "files");
        const QString logging = driver.copyJson("/typeProperties/logSettings");
        QVERIFY(logging.contains(R"({"referenceName":"files","type":"LinkedServiceReference"})"));
        driver.click("logSettings.enableCopyActivityLog");
        QCOMPARE(driver.copyJson("/typeProperties/logSettings"), R"({"enableCopyActivityLog":false})");
        driver.press(QKeySequence::Undo);
        QCOMPARE(driver.copyJson("/typeProperties/logSettings"), logging);
    }

    void revealOpensAdvancedAndFocusesTheField() {
        FormDriver driver;
        driver.open();
        driver.window().findChild<PipelineProperties*>()->reveal(driver.pipeline().definition().location(
            FormDriver::kCopy + "/typeProperties/source/storeSettings/modifiedDatetimeEnd"));
        QCOMPARE(driver.window().focusWidget(), driver.find<QWidget>("storeSettings.modifiedDatetimeEnd"));

        driver.click("additionalColumns.add");
        driver.type("additionalColumns.0.name", "file");
        driver.pick("additionalColumns.0.value", "$$FILEPATH");
        QCOMPARE(driver.copyJson("/typeProperties/source/additionalColumns"),
                 R"([{"name":"file","value":"$$FILEPATH"}])");
        driver.waitForColumn("previewTable", 0, {"1", "2", "3"});
        QTRY_COMPARE(driver.previewHeadings().size(), 3);
        driver.click("additionalColumns.0.remove");
        QCOMPARE(driver.copyJson("/typeProperties/source/additionalColumns"), "null");
    }

    void advancedStartsOpenWhileItHoldsASetting() {
        FormDriver driver;
        driver.editPipelineFile({Edit::set(FormDriver::kCopy + "/typeProperties/sink/preCopyScript", "vacuum")});
        driver.open();
        QVERIFY(!driver.find<QAbstractButton>("advanced")->isChecked());
        driver.showTab("Destination");
        QVERIFY(driver.isShown("preCopyScript"));
    }

    void charactersTellEmptyFromAbsent() {
        FormDriver driver;
        driver.open();
        driver.clickRow("entries", "people_csv");
        driver.click("advanced");
        driver.type("columnDelimiter", "\\t");
        QCOMPARE(datasetJson(driver, "people_csv", "/typeProperties/columnDelimiter"), R"("\t")");
        driver.waitForColumn("previewTable", 0, {"1,Ada", "2,Grace", "3,<b>Edsger</b>"});
        driver.pick("quoteChar", "No quote character");
        QCOMPARE(datasetJson(driver, "people_csv", "/typeProperties/quoteChar"), R"("")");
        QCOMPARE(driver.find<QLineEdit>("quoteChar")->placeholderText(), "None");
        driver.pick("quoteChar", "Default: \"");
        QCOMPARE(datasetJson(driver, "people_csv", "/typeProperties/quoteChar"), "null");
    }

    void picksTablesKeysAndFilesFromLists() {
        FormDriver driver;
        sqliteRows(driver.path("out.db"), "create table staff(id integer, name text); create table teams(id)");
        writeFile(driver.path("in/2025/may.csv"), "id,name\n9,May\n");
        driver.open();
        driver.clickRow("entries", "people_table");
        driver.pick("table", "staff");
        QCOMPARE(datasetJson(driver, "people_table", "/typeProperties"), R"({"table":"staff"})");

        driver.clickRow("entries", "people_csv");
        driver.browse("location.fileName", {"2025", "may.csv"});
        QCOMPARE(driver.text("location.folderPath"), "2025");
        driver.waitForColumn("previewTable", 1, {"May"});

        driver.clickRow("entries", "Load people");
        driver.showTab("Destination");
        driver.choose("writeBehavior", "Upsert");
        driver.click("upsertSettings.keys.add");
        driver.pick("upsertSettings.keys.0", "id");
        QCOMPARE(driver.copyJson("/typeProperties/sink/upsertSettings"), R"({"keys":["id"]})");
    }

    void browsesAStoreByKeyboard_data() {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("picked");
        QTest::newRow("file") << "location.fileName" << "first.csv";
        QTest::newRow("folder") << "location.folderPath" << "2025/may";
    }

    void browsesAStoreByKeyboard() {
        QFETCH(QString, input);
        FormDriver driver;
        writeFile(driver.path("in/2025/may/first.csv"), "id\n1\n");
        driver.open();
        driver.clickRow("entries", "people_csv");
        driver.onDialog([&](QWidget& dialog) {
            auto* entries = driver.find<QAbstractItemView>("storeEntries");
            for (const char* entry : {"2025", "may", "first.csv"}) {
                QTRY_COMPARE(driver.column("storeEntries").value(0), entry);
                QTest::keyClick(entries, Qt::Key_Home);
                QTest::keyClick(entries, Qt::Key_Return);
            }
            if (dialog.isVisible())
                QTest::keyClick(driver.find<QWidget>("choose"), Qt::Key_Space);
        });
        driver.click(input + ".browse");
        QTEST(driver.text(input), "picked");
    }

    void spareHeightGoesBelowTheLastField() {
        FormDriver driver;
        driver.open();
        driver.clickRow("entries", "files");
        const auto* folder = driver.find<QWidget>("host");
        const auto* button = driver.find<QWidget>("testConnection");
        QCoreApplication::processEvents();
        QCOMPARE_LT(button->mapToGlobal(QPoint()).y() - folder->mapToGlobal(QPoint()).y(), 3 * folder->height());
    }

    void aDatasetOfAnotherKindRestartsTheSide() {
        FormDriver driver;
        driver.open();
        driver.showTab("Source");
        driver.choose("inputs", "people_table");
        QCOMPARE(driver.copyJson("/typeProperties/source"),
                 jsonText(findDatasetKind("Sqlite", "SqliteTable")->newSource));
        QVERIFY(!driver.isShown("storeSettings.recursive"));
        driver.waitForNotice("previewMessage", "No preview");
        driver.press(QKeySequence::Undo);
        QVERIFY(!driver.pipeline().isModified());
        driver.click("inputs.open");
        QCOMPARE(driver.text("location.fileName"), "people.csv");
    }

    void testsAConnection() {
        FormDriver driver;
        driver.open();
        driver.clickRow("entries", "store");
        driver.type("path", "in/people.csv");
        driver.click("testConnection");
        driver.waitForNotice("testResult", "not a");
        driver.type("path", "");
        QCOMPARE(driver.notices("testResult"), "");
        QVERIFY(driver.notices("path.problems").contains("required"));
    }

    void aNewDatasetWithItsConnectionIsOneStepOrNone_data() {
        QTest::addColumn<QString>("button");
        QTest::addColumn<int>("steps");
        QTest::newRow("created") << "create" << 1;
        QTest::newRow("cancelled") << "cancel" << 0;
    }

    void aNewDatasetWithItsConnectionIsOneStepOrNone() {
        QFETCH(QString, button);
        QFETCH(int, steps);
        FormDriver driver;
        driver.open();
        driver.showTab("Destination");
        driver.onDialog([&](QWidget&) {
            driver.onDialog([&](QWidget& dialog) {
                driver.clickRow("connectionType", findConnectionKind("FileServer")->label);
                dialog.findChild<QAbstractButton*>("create")->click();
                QVERIFY(dialog.isVisible());
                driver.type("host", "lake");
                dialog.findChild<QAbstractButton*>("create")->click();
            });
            driver.click("newConnection");
            QVERIFY(!driver.isShown("escapeChar"));
            driver.type("location.fileName", "staff.parquet");
            QTRY_COMPARE(driver.text("datasetName"), "staff_parquet");
            driver.click(button);
        });
        driver.window().findChild<QAction*>("newDataset")->trigger();
        QCOMPARE(driver.workspace().undoStack().count(), steps);
        QCOMPARE(driver.workspace().find(DocumentKind::Connection, "lake") != nullptr, steps == 1);
        if (steps == 1) {
            QCOMPARE(datasetJson(driver, "staff_parquet", "/type"), R"("Parquet")");
            QCOMPARE(datasetJson(driver, "staff_parquet", "/typeProperties/location"),
                     R"({"type":"FileServerLocation","fileName":"staff.parquet"})");
            driver.press(QKeySequence::Undo);
        }
        QVERIFY(!driver.workspace().isModified());
    }

    void storesPathsInsideTheWorkspaceAsRelative() {
        QCOMPARE(workspacePath("/work/shop", "/work/shop/data/a.db"), "data/a.db");
        QCOMPARE(workspacePath("/work/shop", "/work/shop"), ".");
        QCOMPARE(workspacePath("/work/shop", "/work/shop2/a.db"), "/work/shop2/a.db");
    }
};

PENSTOCK_TEST(FormsTest)

} // namespace penstock::test

#include "forms_test.moc"
