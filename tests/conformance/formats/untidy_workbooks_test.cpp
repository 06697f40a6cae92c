#include "engine/api/detect.h"
#include "engine/api/loose_copy.h"
#include "model/definitions/definition_file.h"
#include "tests/support/databases/database_suite.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {
namespace {

/// `program` calls `save(path, sheet, rows)`.
void saveWorkbooks(const CopyFixture& fixture, const QString& program) {
    writeFile(fixture.path("in/~$1.xlsx"), "Excel's lock");
    pythonRows(fixture.path(), "import openpyxl\n"
                               "def save(path, sheet, rows):\n"
                               "    book = openpyxl.Workbook()\n"
                               "    book.active.title = sheet\n"
                               "    for row in rows: book.active.append(row)\n"
                               "    book.save(path)\n" +
                                   program);
}

/// The header is in row 3, 4 and 1. Only January has totals.
void saveUntidyMonths(const CopyFixture& fixture) {
    saveWorkbooks(fixture, "header = ['id', 'who', 'n']\n"
                           "save('in/1.xlsx', 'January', [['Sales'], [], header, [1, 'a', 5], [2, 'b', 6], [], "
                           "['Total', None, 11]])\n"
                           "save('in/2.xlsx', 'February', [['Sales'], ['By Anna'], [], header, [3, 'c', 7]])\n"
                           "save('in/3.xlsx', 'March', [header, [4, 'd', 8], [5, None, 9]])\n");
}

/// The `typeProperties` of the source dataset after Detect, which is saved.
Json afterDetecting(const CopyFixture& fixture) {
    const QString path = fixture.workspace() + "/dataset/source.json";
    QString text = QString::fromUtf8(readFile(path));
    const DatasetFindings findings = detectDataset(loadSnapshot(fixture.workspace()).value(), "source", {}).value();
    for (const Edit& edit : findings.edits)
        text = spliced(text, edit);
    writeFile(path, text.toUtf8());
    return Json::parse(text.toStdString()).at("properties").at("typeProperties");
}

class UntidyWorkbooksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void skipsTheTitlesAndTotalsOfEachFile() {
        const CopyFixture fixture;
        saveUntidyMonths(fixture);
        const Side months = excelSide("in/").withDataset(R"({"penstock": {"skipTitles": true, "skipTotals": true}})");
        const CopyResult result = fixture.copy(months, parquetSide("all.parquet"));
        QCOMPARE(result.message(), "");
        QCOMPARE(duckdbRows("FROM '" + fixture.path("all.parquet") + '\''),
                 QStringList({"1|a|5", "2|b|6", "3|c|7", "4|d|8", "5|<null>|9"}));
        QCOMPARE(result.warnings.filter("is left out"),
                 QStringList{"In in/1.xlsx, row 7 of the sheet January holds totals, and is left out."});
    }

    void skipsNothingUnlessAsked() {
        const CopyFixture fixture;
        saveUntidyMonths(fixture);
        const Side january = excelSide("in/1.xlsx");
        PENSTOCK_VERIFY_CONTAINS(fixture.rowsRead(january).first(), "penstock.skipTitles");
        QCOMPARE(fixture.rowsRead(january.withDataset(R"({"range": "A3"})")).last(), "Total|<null>|11");
        PENSTOCK_VERIFY_CONTAINS(fixture.rowsRead(january.withDataset(R"({"sheetName": "May"})")).first(),
                                 "Sheet index");
        PENSTOCK_VERIFY_CONTAINS(fixture.rowsRead(excelSide("in/~$1.xlsx")).first(), "not an .xlsx");
    }

    void judgesTheLastRow_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<int>("copied");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const QString& rows, int copied, const QString& warning = {}) {
            QTest::newRow(name) << rows << copied << warning;
        };
        const QString orders = "['id', 'who', 'n'], [1, 'a', 5], [2, 'b', '6'], [4, 'c', 7.5], ";
        const QString firms = "['firm', 'n'], ['a', 5], ['b', 6], ";
        row("a label for the key", orders + "['SUMME:', None, 1]", 3, "is left out");
        row("a label of two words", orders + "['Total général', None, 1]", 3, "is left out");
        row("a label after the key", orders + "[None, 'Grand total', 1]", 3, "is left out");
        row("a formula without a result", orders + "['Total', None, '=SUM(C2:C4)']", 3, "is left out");
        row("more words and a sum", orders + "['Total May', None, 18.5]", 3, "is left out");
        row("a label and a sum", firms + "['Total', 11]", 2, "is left out");
        row("a sum alone", orders + "[None, None, 18.5]", 4, "looks like totals");
        row("a firm called Total", firms + "['Total', 4]", 3, "looks like totals");
        row("a firm with a longer name", firms + "['Total Wine', 4]", 3);
        row("a firm whose key is a sum", "['id', 'firm'], [1, 'a'], [2, 'b'], [3, 'Total Wine']", 3,
            "looks like totals");
        row("Total with a key that is a sum", "['id', 'firm'], [1, 'a'], [2, 'b'], [3, 'Total']", 3,
            "looks like totals");
        row("a firm whose number is a sum", firms + "['Total Wine', 11]", 3, "looks like totals");
        row("other text", orders + "['Total', 'd', 18.5]", 4);
        row("not the last", orders + "['Total', None, 18.5], [5, 'd', 1]", 5);
        row("counting to three", "['id', 'who'], [1, 'a'], [2, 'b'], [3, None]", 3);
    }

    void judgesTheLastRow() {
        QFETCH(const QString, rows);
        QFETCH(const int, copied);
        QFETCH(const QString, warning);
        const CopyFixture fixture;
        saveWorkbooks(fixture, "save('a.xlsx', 'One', [" + rows + "])");
        const CopyResult result = fixture.copy(excelSide("a.xlsx").withDataset(R"({"penstock": {"skipTotals": true}})"),
                                               parquetSide("a.parquet"));
        QCOMPARE(result.message(), "");
        QCOMPARE(duckdbRows("SELECT count(*) FROM '" + fixture.path("a.parquet") + '\''),
                 QStringList{QString::number(copied)});
        const QStringList warnings = result.warnings.filter("a.xlsx");
        QCOMPARE(warnings.size(), warning.isEmpty() ? 0 : 1);
        QCOMPARE(warnings.filter(warning), warnings);
    }

    void detectsTypesWithoutTheTotals() {
        const CopyFixture fixture;
        saveUntidyMonths(fixture);
        QCOMPARE(loosePreviewOf(fixture.path("in/1.xlsx")),
                 QStringList({"id Int64, who String, n Int64", "1|a|5", "2|b|6"}));
    }

    void detectsTotalsFarDownAndInOneFileOfAnArchive() {
        const CopyFixture fixture;
        saveWorkbooks(fixture, "import zipfile\n"
                               "rows = [['id', 'who', 'n']] + [[n, 'a', 2] for n in range(2500)]\n"
                               "save('a.xlsx', 'One', [['Sales']] + rows)\n"
                               "save('b.xlsx', 'One', rows + [['Total', None, 5000]])\n"
                               "with zipfile.ZipFile('all.zip', 'w') as archive:\n"
                               "    for name in ('a.xlsx', 'b.xlsx', 'in/~$1.xlsx'): archive.write(name)\n");
        const QString saved = fixture.path("saved");
        QVERIFY(
            writeWorkspace(workspaceFor({fixture.path("all.zip"), fixture.path("all.parquet")}, {}).value(), saved));
        QCOMPARE(runToTheEnd(loadSnapshot(saved).value(), kLooseCopyPipeline).outcome(), "Succeeded");
        QCOMPARE(duckdbRows("SELECT count(*), max(id), sum(n) FROM '" + fixture.path("all.parquet") + '\''),
                 QStringList{"5000|2499|10000"});
    }

    void detectKeepsAFolderReadable() {
        const CopyFixture fixture;
        saveUntidyMonths(fixture);
        fixture.define(excelSide("in/").withDataset(R"({"sheetIndex": null, "penstock": {"mendHeader": true}})"),
                       parquetSide("all.parquet"));
        const Json settings = afterDetecting(fixture);
        QVERIFY(!settings.contains("sheetName") && !settings.contains("range"));
        QCOMPARE(jsonText(jsonAt(settings, "/sheetIndex")), "0");
        QCOMPARE(jsonAt(settings, "/penstock"), json("{`mendHeader`: true, `skipTitles`: true, `skipTotals`: true}"));
        QCOMPARE(fixture.run().message(), "");
        QCOMPARE(duckdbRows("SELECT count(*) FROM '" + fixture.path("all.parquet") + '\''), QStringList{"5"});
    }

    void oneFileGetsARangeThatOnlyAnUnnamedColumnCloses() {
        const CopyFixture fixture;
        saveWorkbooks(fixture, "save('spaces.xlsx', 'One', [['Sales'], ['id ', 'who', 'n'], [1, 'a', 5]])\n"
                               "save('unnamed.xlsx', 'One', [['Sales'], ['id', 'who', 'n'], [1, 'a', 5, 'x']])\n");
        fixture.define(excelSide("spaces.xlsx"), parquetSide("a.parquet"));
        QCOMPARE(textAt(afterDetecting(fixture), "/range"), "A2");
        fixture.define(excelSide("unnamed.xlsx"), parquetSide("a.parquet"));
        QCOMPARE(textAt(afterDetecting(fixture), "/range"), "A2:D1048576");
        QCOMPARE(fixture.run().message(), "");
    }

    void detectNamesTheSheetOfOneFile() {
        const CopyFixture fixture;
        saveUntidyMonths(fixture);
        fixture.define(excelSide("in/3.xlsx").withDataset(R"({"sheetIndex": null})"), parquetSide("all.parquet"));
        const Json settings = afterDetecting(fixture);
        QCOMPARE(textAt(settings, "/sheetName"), "March");
        QVERIFY(!settings.contains("sheetIndex") && !settings.contains("penstock"));
    }
};

PENSTOCK_TEST(UntidyWorkbooksTest)

} // namespace
} // namespace penstock::test

#include "untidy_workbooks_test.moc"
