#include "engine/api/loose_copy.h"
#include "engine/api/preview_file.h"
#include "tests/support/copy_fixture.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QStringEncoder>
#include <QTest>

namespace penstock {
namespace {

using namespace test;

Outcome<Preview> previewOfText(const QByteArray& text, const QString& culture = {}) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("in.csv"), text);
    return previewFile(folder.filePath("in.csv"), {.rows = 10, .culture = culture}, {});
}

QString detectedSchema(const Preview& preview) {
    QStringList columns;
    for (const Column& column : preview.columns)
        columns << column.name + ' ' + displayName(column.type);
    return columns.join(", ");
}

class DetectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savedFormsGiveTheCleanResult_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray clean =
            "zip,city,day,amount\n01234,\"Bern, BE\",2025-01-31,1234.50\n8001,Zürich,2025-02-03,7.25\n";
        QTest::newRow("clean") << clean;
        QTest::newRow("Windows") << "\xEF\xBB\xBF" + QByteArray(clean).replace("\n", "\r\n");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(clean)));
        QTest::newRow("title") << "Sales by city\n\n" + clean;
        QTest::newRow("padded title and empty rows") << "Sales,,,\n,,,\n" + clean + ",,,\n\n";
        QTest::newRow("German") << QByteArray(
            "zip;city;day;amount\n01234;Bern, BE;31.01.2025;1.234,50\n8001;Zürich;03.02.2025;7,25\n");
        QTest::newRow("American, with tabs") << QByteArray(
            "zip\tcity\tday\tamount\n01234\tBern, BE\t1/31/2025\t1,234.50\n8001\tZürich\t2/3/2025\t7.25\n");
    }

    void isNotMisledByValues_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const QByteArray& text, const QString& rows,
                            const QString& warning = {}) { QTest::newRow(name) << text << rows << warning; };
        row("addresses", "ip,secs\n192.168.100.200,1.250\n", "192.168.100.200|1.250");
        row("a quoted comma", "sizes,kg\n\"38,40\",2.125\n", "38.40|2.125");
        row("a borrowed culture", "a;b\n1,5;2.125\n", "1.5|2125", "taken to mark thousands");
        row("a point among semicolons", "id;price\n1;1.234\n2;750\n", "1|1.234 2|750", "thousands or decimals");
        row("one quoted column", "name\n\"Doe, J\"\n\"Roe, K\"\n", "Doe, J Roe, K");
        row("apostrophes", "id,name\n1,'tis'\n2,bob\n", "1|'tis' 2|bob");
        row("single quotes", "id,name\n1,'a,b'\n2,bob\n", "1|a,b 2|bob");
        row("commas among tabs", "n\tlist\n1\ta,b,c\n", "1|a,b,c");
        row("commas among semicolons", "Name;Preis, EUR\nA;1,5\n", "A|1.5");
        row("one column of decimals", "price\n1,5\n3,25\n", "1.50 3.25");
        row("codes with an E", "code\n12E3\n45E10\n", "12E3 45E10");
        row("a short year", "id,day\n1,25/12/45\n", "1|2045-12-25", "1950 to 2049");
        row("a sparse first row", "1,,\n2,b,6\n3,c,7\n", "1|<null>|<null> 2|b|6 3|c|7", "taken for data");
        row("spaces in thousands", "id;n\n1;1 234,50\n", "1|1234.50");
        row("totals", "shop,n\na,\"1,5\"\nb,\"2,25\"\nSumme,\"3,75\"\n", "a|1.50 b|2.25 Summe|3.75",
            "looks like totals");
        row("years as names", "country,2022,2023\nCH,1,2\n", "CH|1|2");
    }

    void isNotMisledByValues() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, warning);
        const Preview preview = previewOfText(text).value();
        QTEST(rowsOf(preview).join(' '), "rows");
        QCOMPARE(preview.warnings.filter(warning).size(), warning.isEmpty() ? 0 : 1);
    }

    void aSavedCopyKeepsLateColumnsAndChecksAMendedHeader() {
        const CopyFixture fixture;
        const QString saved = fixture.path("saved");
        writeFile(fixture.path("a.csv"), "id, v,\n" + QByteArray("1,5,\n").repeated(300'000) + "2,1,late\n");
        QVERIFY(writeWorkspace(workspaceFor({fixture.path("a.csv"), fixture.path("b.csv")}, {}).value(), saved));
        QCOMPARE(runToTheEnd(loadSnapshot(saved).value(), kLooseCopyPipeline).outcome(), "Succeeded");
        QVERIFY(readFile(fixture.path("b.csv")).contains("late"));
        writeFile(fixture.path("a.csv"), "v,id,\n5,1,x\n");
        QCOMPARE(runToTheEnd(loadSnapshot(saved).value(), kLooseCopyPipeline).outcome(), "Succeeded");
        QCOMPARE(readFile(fixture.path("b.csv")).replace('"', ""), "id,v,Prop_2\r\n1,5,x\r\n");
    }

    void saysWhyAColumnIsNotWhatItSeems() {
        const QString warnings =
            previewOfText("price,weight,day\n$1.50,2 kg,45351\n$7,3 kg,45352\n").value().warnings.join('\n');
        for (const char* part : {"price stays text", "weight stays text", "day is read as numbers"})
            QVERIFY2(warnings.contains(part), qPrintable(warnings));
    }

    void savedFormsGiveTheCleanResult() {
        QFETCH(const QByteArray, text);
        const Preview preview = previewOfText(text).value();
        QCOMPARE(detectedSchema(preview), "zip String, city String, day Date, amount Decimal(15,2)");
        QCOMPARE(rowsOf(preview), QStringList({"01234|Bern, BE|2025-01-31|1234.50", "8001|Zürich|2025-02-03|7.25"}));
    }

    void anAmbiguousDateStaysTextUntilACultureIsNamed() {
        const QByteArray text = "id,day\n1,03/04/2025\n";
        const Preview unsettled = previewOfText(text).value();
        QCOMPARE(rowsOf(unsettled), {"1|03/04/2025"});
        QCOMPARE(unsettled.warnings.filter("the day or the month").size(), 1);
        QCOMPARE(rowsOf(previewOfText(text, "en-gb").value()), {"1|2025-04-03"});
        QCOMPARE(rowsOf(previewOfText(text, "en-us").value()), {"1|2025-03-04"});
    }

    void theValueThatKeepsAColumnTextIsNamed() {
        const Preview preview = previewOfText("id,amount,zip\n1,2.50,01234\n2,(1.00),8001\nTotal,1.50,\n").value();
        QCOMPARE(detectedSchema(preview), "id String, amount String, zip String");
        QCOMPARE(preview.warnings.size(), 3);
        QVERIFY(preview.warnings[0].contains("\"Total\""));
        QVERIFY(preview.warnings[1].contains("\"(1.00)\""));
        QVERIFY(preview.warnings[2].contains("looks like totals"));
    }

    void theFirstValueThatIsNoDateIsNamed() {
        const Preview preview =
            previewOfText("iso,us,version\n2025-02-27,1/31/2025,1.2.10\n2025-02-31,2/13/2025,1.2.11\n"
                          "2025-03-01,2/30/2025,1.44.0\n")
                .value();
        QCOMPARE(detectedSchema(preview), "iso String, us String, version String");
        QCOMPARE(preview.warnings.size(), 2);
        QVERIFY(preview.warnings[0].contains("\"2025-02-31\""));
        QVERIFY(preview.warnings[1].contains("\"2/30/2025\""));
    }

    void totalsAtTheEndOfALongTextDrawAWarning() {
        const CopyFixture fixture;
        const QByteArray rows = "shop,city,n\n" + QByteArray("a,b,1\n").repeated(300'000);
        const auto warningsOf = [&](const QByteArray& text) {
            writeFile(fixture.path("a.csv"), text);
            return workspaceFor({fixture.path("a.csv"), fixture.path("b.csv")}, {}).value().notes.join(' ');
        };
        QVERIFY(warningsOf(rows + "Total,,300000\n").contains("looks like totals"));
        QCOMPARE(warningsOf(rows), "");
    }

    void aFolderIsCalledAFolder() {
        const QTemporaryDir folder;
        QVERIFY(describe(previewFile(folder.path(), {}, {}).error()).contains("It is a folder"));
    }

    void warningsOfManyFilesLeaveRoomForOthers() {
        const CopyFixture fixture;
        for (int file = 0; file < 120; ++file)
            writeFile(fixture.path(QString("in/%1.csv").arg(file)), "ID \n1\n");
        const CopyResult result =
            fixture.copy(csvSide("in/"), sqliteSide("a.db", "t").with(R"({"tableOption": "autoCreate"})"),
                         typedMapping({"id Int32"}));
        QCOMPARE(result.message(), "");
        QCOMPARE(result.warnings.filter("letter case").size(), 13);
        QCOMPARE(result.warnings.filter("More files").size(), 1);
    }

    void spacesAfterDelimitersAreNamed() {
        const Preview preview = previewOfText("id, city\n1, Bern\n").value();
        QCOMPARE(rowsOf(preview), {"1| Bern"});
        QCOMPARE(preview.warnings.filter("A space follows").size(), 1);
    }

    void aFirstRowOfDataIsKept() {
        const Preview preview = previewOfText("1,true\n2,false\n").value();
        QCOMPARE(detectedSchema(preview), "Prop_0 Int64, Prop_1 Boolean");
        QCOMPARE(rowsOf(preview), QStringList({"1|True", "2|False"}));
    }

    void aRepeatedNameIsNumbered() {
        QCOMPARE(detectedSchema(previewOfText("id,ID\n1,2\n").value()), "id Int64, ID_2 Int64");
    }

    void anotherEncodingIsNamedAsTheCause() {
        const QString message = describe(previewOfText("city\nBern\nZ\xFCrich\n").error());
        QVERIFY2(message.contains("line 3") && message.contains("not UTF-8"), qPrintable(message));
    }
};

PENSTOCK_TEST(DetectTest)

} // namespace
} // namespace penstock

#include "detect_test.moc"
