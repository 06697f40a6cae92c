#include "tests/gui/form_driver.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"
#include "ui/preview/preview_pane.h"

#include <QTableView>
#include <QTest>

namespace penstock::test {

class PreviewPaneTest : public QObject {
    Q_OBJECT

    inline static const QString kSource = "/properties/activities/0/typeProperties/source";

    static Preview oneRowOf(const QStringList& texts) {
        Preview preview;
        preview.rows.resize(1);
        for (const QString& text : texts) {
            preview.columns.emplace_back().name = "note";
            preview.rows.front().push_back({.text = text});
        }
        return preview;
    }

private Q_SLOTS:
    void namesAFileOnlyIfItReadNoOther() {
        FormDriver driver;
        writeFile(driver.path("in/people2.csv"), "id,name\n4,Barbara\n");
        driver.open();
        driver.showTab("Source");
        PENSTOCK_AWAIT(driver.text("previewExtent"), "3 rows of people.csv · 2 columns");
        driver.click("filePathType.wildcard");
        driver.type("storeSettings.wildcardFileName", "*.csv");
        PENSTOCK_AWAIT(driver.text("previewExtent"), "4 rows · 2 columns");
    }

    void givesAQueryNoName() {
        FormDriver driver;
        sqliteRows(driver.path("out.db"), "create table people (id integer)");
        driver.editPipelineFile(
            {Edit::set(FormDriver::kCopy + "/inputs/0/referenceName", "people_table"),
             Edit::set(kSource, json("{`type`: `SqliteSource`, `sqlReaderQuery`: `select id from people`}"))});
        driver.open();
        driver.showTab("Source");
        PENSTOCK_AWAIT(driver.text("previewExtent"), "No rows · 1 column");
    }

    void cutsTextOnlyWhereTheColumnsOverflow() {
        PreviewPane pane;
        pane.resize(1200, 400);
        pane.show();
        const auto* table = pane.findChild<QTableView*>("previewTable");
        const QString text(60, 'x');
        pane.showPreview(oneRowOf({text, "1"}));
        QCOMPARE_GT(table->columnWidth(0), 240);

        pane.showPreview(oneRowOf({QString(200, 'W'), "1"}));
        QCOMPARE_GT(table->columnWidth(0), 600);
        QCOMPARE_LT(table->columnWidth(0), pane.width());

        pane.showPreview(oneRowOf(QStringList(8, text)));
        QCOMPARE(table->columnWidth(0), 240);
    }
};

PENSTOCK_TEST(PreviewPaneTest)

} // namespace penstock::test

#include "preview_pane_test.moc"
