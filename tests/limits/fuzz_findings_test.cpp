#include "model/definitions/edit.h"
#include "model/expression/expression.h"
#include "model/values/date_pattern.h"
#include "tests/containers/avro_bytes.h"
#include "tests/containers/workbook_bytes.h"
#include "tests/support/copy_fixture.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {
namespace {

QStringList rowsOfBytes(Side (*side)(const QString&), const std::string& bytes) {
    const CopyFixture fixture;
    writeFile(fixture.path("in"), QByteArray::fromStdString(bytes));
    return fixture.rowsRead(side("in"));
}

class FuzzFindingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ignoresALogicalTypeAroundAUnionOrAnotherOne() {
        const char* const aroundUnion = R"({"type": ["null", "bytes"], "logicalType": "decimal", "precision": 9})";
        QCOMPARE(rowsOfBytes(avroSide, avroFile(aroundUnion, {{1, avroNumber(1) + avroSized("abc")}})),
                 QStringList({"value", "YWJj"}));
        const char* const aroundDecimal =
            R"({"logicalType": "uuid", "type": {"type": "fixed", "name": "F", "size": 16, )"
            R"("logicalType": "decimal", "precision": 9}})";
        QCOMPARE(rowsOfBytes(avroSide, avroFile(aroundDecimal, {{1, std::string(15, '\0') + '\7'}})),
                 QStringList({"value", "7"}));
    }

    void refusesCellsAndRowsOutOfPlace() {
        const std::string far = "<c r='Z1'><v>1</v></c>";
        const std::string near = "<c><v>1</v></c>";
        const std::array sheets{far + "<row>" + near + "</row>", "<row>" + far + "<row>" + near + "</row></row>",
                                "<row>" + near + "</row>" + near, std::string("<row><c><v>1</v><row/></c></row>"),
                                "<row r='-2147483648'>" + near + "</row>"};
        for (const std::string& rows : sheets)
            QCOMPARE(rowsOfBytes(excelSide, archived(xlsxParts({rows}))),
                     QStringList{"in: The workbook is damaged or cut off."});
    }

    void refusesAnXlsCellBeyondTheLastColumn() {
        const std::string place = littleEndian(std::uint16_t{0}, std::uint16_t{60'000}, std::uint16_t{0});
        QCOMPARE(rowsOfBytes(excelSide, compoundFile(biffWorkbook({}, biffRecord(Biff::Label, place + biffText("a"))))),
                 QStringList{"in: The workbook is damaged or cut off."});
    }

    void keepsAByteOrderMarkInACellWithEscapes() {
        const CopyFixture fixture;
        const std::string rows = "<row><c t='str'><v>a</v></c></row><row><c t='str'><v>\uFEFF_x0041_</v></c></row>";
        writeFile(fixture.path("in"), QByteArray::fromStdString(archived(xlsxParts({rows}))));
        QCOMPARE(fixture.copy(excelSide("in"), csvSide("out.csv")).message(), "");
        QCOMPARE(readFile(fixture.path("out.csv")), "a\r\n\"\uFEFFA\"\r\n");
    }

    void countsALineEndOnceWhereTheRowDelimiterCutsIt() {
        const CopyFixture fixture;
        writeFile(fixture.path("in.csv"), "a,b\r\n1,2\r\n3,4\r\n5\r\n");
        const Side source = csvSide("in.csv").withDataset(R"({"rowDelimiter": "\r"})");
        QCOMPARE(fixture.copy(source, csvSide("out.csv")).error.value().position, 4);
    }

    void takesNoByteOrderMarkForIndentation() {
        QCOMPARE(spliced(QString(QChar::ByteOrderMark) + "{\n}", Edit::set("/a", 1)).mid(1), "{\n\"a\": 1\n}");
    }

    void keepsWholeNumbersInsideTheirRange() {
        QVERIFY(!evaluate("@int(json('18446744073709551615'))", {}));
        QVERIFY(evaluate("@rand(-9223372036854775808, 9223372036854775807)", {}).has_value());
    }

    void limitsThePatternOfAColumnToo() {
        QVERIFY(DatePattern::compile(QString(1000, 'y'), invariantCulture()).has_value());
        QVERIFY(!DatePattern::compile(QString(1001, 'y'), invariantCulture()));
    }
};

PENSTOCK_TEST(FuzzFindingsTest)

} // namespace
} // namespace penstock::test

#include "fuzz_findings_test.moc"
