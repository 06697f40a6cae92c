#include "tests/gui/window_driver.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"
#include "ui/json/json_editor.h"
#include "ui/widgets/banner.h"

#include <QTabBar>
#include <QTest>

namespace penstock::test {

class JsonViewTest : public QObject {
    Q_OBJECT

    /// Shows the current document's JSON, with the first occurrence of the text selected.
    static JsonEditor* selectInJson(WindowDriver& driver, const QString& text) {
        driver.press(Qt::CTRL | Qt::Key_J);
        auto* editor = driver.find<JsonEditor>("jsonEditor");
        WindowDriver::waitUntil("the JSON holds " + text, [&] { return editor->find(text); });
        return editor;
    }

private Q_SLOTS:
    void undoAndRedoCrossBothViews() {
        WindowDriver driver;
        driver.open();
        const QString original = driver.pipeline().state().text;
        driver.click("duplicateActivityButton");
        const QString withCopy = driver.pipeline().state().text;
        JsonEditor* editor = selectInJson(driver, "Copy people");
        QCOMPARE(editor->exactText(), withCopy);
        QTest::keyClicks(editor, "Typed");
        QCOMPARE(textAt(driver.pipeline().json(), "/properties/activities/0/name"), "Typed");

        driver.press(QKeySequence::Undo);
        QCOMPARE(editor->exactText(), withCopy);
        driver.press(QKeySequence::Undo);
        QCOMPARE(editor->exactText(), original);
        driver.press(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(editor->exactText(), withCopy);
    }

    void typingChangesOnlyWhatWasTyped() {
        WindowDriver driver;
        const QString file = driver.path("pipeline/Load people.json");
        const QByteArray original = "{\r\n\t\"name\": \"Load people\",\n\t\"note\": \"a\u00a0b\u2029c\",\r\n"
                                    "\t\"size\": 1.50,\r\n\t\"properties\": {}\r\n}";
        writeFile(file, original);
        driver.open();
        JsonEditor* editor = selectInJson(driver, "1.50");
        QTest::keyClicks(editor, "2,");
        QTest::keyClick(editor, Qt::Key_Return);
        QTest::keyClicks(editor, "\"more\": 3");
        driver.press(QKeySequence::Save);
        QCOMPARE(readFile(file), QByteArray(original).replace("1.50", "2,\r\n\t\"more\": 3"));
    }

    void aBrokenFileOpensAtItsErrorAndTheRestWorks() {
        WindowDriver driver;
        writeFile(driver.path("pipeline/Torn.json"), "{\n  \"name\": \"Torn\"\n  ;\n}");
        driver.open();
        QVERIFY(driver.find<QWidget>("canvas"));
        driver.clickRow("entries", "Torn");
        auto* error = driver.find<Banner>("syntaxError");
        QVERIFY2(error->message().startsWith("pipeline/Torn.json, line 3, column 3: "), qPrintable(error->message()));
        const auto* views = driver.find<QTabBar>("viewSwitch");
        QVERIFY(!views->isTabEnabled(0));
        QTRY_COMPARE(driver.text("errorCount"), "1 error");

        QTest::keyClick(driver.find<JsonEditor>("jsonEditor"), Qt::Key_Delete);
        QVERIFY(error->isHidden());
        QVERIFY(views->isTabEnabled(0));
    }

    void undoingIntoBrokenTextLeavesTheForm() {
        WindowDriver driver;
        driver.open();
        const QString original = driver.pipeline().state().text;
        driver.pipeline().setText("{");
        driver.press(QKeySequence::Save);
        driver.pipeline().setText(original);
        driver.press(Qt::CTRL | Qt::Key_J);
        QVERIFY(driver.find<QWidget>("canvas"));
        driver.press(QKeySequence::Undo);
        QCOMPARE(driver.find<JsonEditor>("jsonEditor")->exactText(), "{");
    }

    void aProblemLeadsToItsValueInTheJson() {
        WindowDriver driver;
        driver.editPipelineFile({Edit::set("/properties/activities/0/policy/timeout", "soon")});
        driver.open();
        const JsonEditor* editor = selectInJson(driver, "name");
        driver.click("validateButton");
        driver.clickRow("problems", "Copy people");
        QVERIFY(editor->exactText().mid(editor->textCursor().position()).startsWith("\"soon\""));
    }
};

PENSTOCK_TEST(JsonViewTest)

} // namespace penstock::test

#include "json_view_test.moc"
