#include "engine/formats/excel/xlsx_encoder.h"
#include "tests/containers/workbook_bytes.h"
#include "tests/fuzz/reading.h"

#include <format>

namespace penstock::fuzz {
namespace {

using test::biffRecord;
using test::biffText;
using test::littleEndian;

const Words kFormatWords{"yyyy", "mm", "d", "h", "ss", "[h]", "00", "0", ";", "\\", "[Red]", "AM/PM", "General", "["};

double randomSerial(Trial& trial) {
    return trial.oneIn(2) ? static_cast<double>(trial.number()) / trial.pick({1, 24, 86'400'000})
                          : trial.pick({0.0, 59.0, 60.5, 61.0, 2958465.9999999999, 2958466.0, -0.5, 1e-7, 1e21, 1e308});
}

Reading readWorkbook(const std::string& file, const SheetTable& table) {
    return readAll([&](CopyContext& context) {
        return openSheet(openWorkbook(fileOf(file), context), table, fileOf(file), context);
    });
}

/// Detection and the part both index by a row's first and last cell.
bool checkWorkbook(Trial& trial, const std::string& file) {
    const CopyContext context({});
    const bool isRefused =
        refusalOf([&] {
            const auto workbook = openWorkbook(fileOf(file), context);
            const auto reader = workbook->read(trial.below(workbook->sheets().size()));
            for (int last = -1; const std::optional<SheetRow> row = reader->next(); last = row->index) {
                require(row->index > last && !row->cells.empty(), "rows go from top to bottom");
                require(std::ranges::is_sorted(row->cells, {}, &SheetCell::column) && row->cells.front().column >= 0 &&
                            row->cells.back().column < kMostSheetColumns,
                        "cells go from left to right inside the sheet");
            }
        }).has_value();
    readWorkbook(file, {.range = parseSheetRange(trial.pick({"", "", "B2", "B1:D9"})),
                        .hasHeader = trial.oneIn(2),
                        .mendsHeader = !trial.oneIn(4),
                        .skipsTitles = trial.oneIn(2),
                        .skipsTotals = trial.oneIn(2)});
    return !isRefused;
}

void requireXlsxRoundTrip(Trial& trial) {
    const std::size_t width = 1 + trial.below(4);
    Rows rows = randomRows(trial, width);
    // A sheet leaves out an empty row, and an empty cell is NULL.
    for (Row& row : rows) {
        row.front() = 'a' + row.front().value_or("");
        std::ranges::replace(row, std::optional(std::string()), std::optional<std::string>());
    }
    const SheetTable table{.hasHeader = true};
    requireSameRows(readWorkbook(written(*xlsxEncoder(table), rows, width).value(), table).rows, rows,
                    "written rows read back");
}

/// The elements of a sheet. An odd one has elements and places where they do not belong, but is well-formed.
class SheetMaker {
public:
    explicit SheetMaker(Trial& trial) : trial_(trial), isOdd_(trial.oneIn(2)) {}

    std::string rows() {
        std::string xml;
        for (std::size_t left = trial_.below(6); left > 0; --left)
            xml += strays() ? cell() : row();
        return xml;
    }

    std::string text() {
        static const Words words{"a", " ", "é", "&lt;", "_x000D_", "_xD83D_", "_x005F_", "_x", "&#10;", "1"};
        const std::string plain = "<t>" + trial_.phrase(words, 4) + "</t>";
        return trial_.oneIn(3) ? std::format("<r>{0}</r><rPh>{0}</rPh><r>{0}</r>", plain) : plain;
    }

private:
    bool strays() { return isOdd_ && trial_.oneIn(12); }

    std::string row() {
        row_ += 1 + static_cast<int>(trial_.below(3));
        column_ = -1;
        std::string xml = strays()          ? std::format("<row r='{}'>", trial_.number())
                          : trial_.oneIn(3) ? "<row>"
                                            : std::format("<row r='{}'>", row_);
        for (std::size_t left = trial_.below(6); left > 0; --left)
            xml += strays() ? row() : cell();
        return xml + "</row>";
    }

    std::string cell() {
        column_ += trial_.oneIn(4) ? 3 : 1;
        const std::string place = strays() ? trial_.pick({"A1", "XFE1", "A0", "1", "ZZZZZZZZ1", "Z-1"})
                                           : CellPlace{row_, column_}.name().toStdString();
        const std::string type = trial_.pick({"n", "n", "", "s", "inlineStr", "str", "b", "d", "e"});
        std::string value = type == "s" ? std::to_string(trial_.below(4)) : std::format("{}", randomSerial(trial_));
        if (strays())
            value = trial_.pick({"", " ", "nan", "-inf", "1e999", "4", "-1", "12345678901234567890", "0x1"});
        value = type == "inlineStr" ? "<is>" + text() + "</is>" : "<v>" + value + "</v>";
        if (trial_.oneIn(10))
            value = trial_.oneIn(2) ? "<f>1</f>" + value : "<f>1</f>";
        if (strays())
            value += trial_.oneIn(2) ? row() : trial_.pick({"<sheetData/>", "<c/>", "<row/>"});
        return std::format("<c r='{}' t='{}' s='{}'>{}</c>", trial_.oneIn(4) ? "" : place, type, trial_.below(7),
                           value);
    }

    Trial& trial_;
    bool isOdd_;
    int row_ = 0;
    int column_ = -1;
};

std::uint16_t randomHalf(Trial& trial, std::size_t usuallyBelow) {
    return static_cast<std::uint16_t>(trial.oneIn(60) ? trial.number() : trial.below(usuallyBelow));
}

std::string randomBiffCell(Trial& trial) {
    const std::string place = littleEndian(randomHalf(trial, 6), randomHalf(trial, 6), randomHalf(trial, 7));
    const std::string number =
        littleEndian(trial.oneIn(8) ? trial.bits() : std::bit_cast<std::uint64_t>(randomSerial(trial)));
    const std::string packedNumber = littleEndian(static_cast<std::uint32_t>(trial.number()));
    const std::string text = biffText(trial.phrase(awkwardWords(), 3));
    const std::string result = littleEndian(randomHalf(trial, 4), randomHalf(trial, 50), std::uint32_t{0xFFFF'0000});
    return trial.pick({biffRecord(Biff::Number, place + number), biffRecord(Biff::Rk, place + packedNumber),
                       biffRecord(Biff::MulRk, place + packedNumber + place.substr(4) + packedNumber + "xx"),
                       biffRecord(Biff::SharedLabel, place + littleEndian(std::uint32_t{randomHalf(trial, 3)})),
                       biffRecord(Biff::Label, place + text), biffRecord(Biff::BoolOrError, place + packedNumber),
                       biffRecord(Biff::Formula, place + number),
                       biffRecord(Biff::Formula, place + result) + biffRecord(Biff::FormulaString, text),
                       biffRecord(Biff::Begin, "") + biffRecord(Biff::End, "")});
}

/// One plain text, one with fonts and reading aids, and one that goes on in wide characters in a further record.
std::string sharedBiffStrings() {
    const std::string rich =
        littleEndian(std::uint16_t{1}, std::uint8_t{12}, std::uint16_t{1}, std::uint32_t{2}) + "xFONTaa";
    const std::string first =
        littleEndian(std::uint32_t{3}, std::uint32_t{3}) + biffText("plain") + rich + biffText("ab");
    return biffRecord(Biff::SharedStrings, first.substr(0, first.size() - 1)) +
           biffRecord(Biff::Continue, littleEndian(std::uint8_t{1}, std::uint16_t{0x6771}));
}

const Words kSectorWords{littleEndian(0),  littleEndian(1),         littleEndian(2),    littleEndian(-1),
                         littleEndian(-2), littleEndian(INT32_MAX), littleEndian(4096), "\x0C"};

} // namespace

bool fuzzXlsx(Trial& trial) {
    static const Words words{"<row>",  "</row>", "<c>", "</c>",        "<c/>", "<si/>",
                             " t='s'", "../",    "%2F", "-2147483648", "9"};
    if (trial.oneIn(8))
        requireXlsxRoundTrip(trial);
    SheetMaker maker(trial);
    test::XlsxContent content{maker.rows()};
    for (int count = 0; count < 4; ++count)
        content.strings += "<si>" + maker.text() + "</si>";
    content.styles = std::format("<numFmts><numFmt numFmtId='164' formatCode='{}'/></numFmts><cellXfs>",
                                 trial.phrase(kFormatWords, 5));
    for (const int format : {0, 164, 14, 21, 22, 46})
        content.styles += std::format("<xf numFmtId='{}'/>", format);
    content.styles += "</cellXfs>";
    content.book += trial.pick({"", "<workbookPr date1904='1'/>", "<sheet name='_x0041_' state='hidden' id='sheet'/>"});

    test::Entries parts = test::xlsxParts(content);
    std::string& chosen = std::next(parts.begin(), static_cast<std::ptrdiff_t>(trial.below(parts.size())))->second;
    chosen = trial.mutatedOnceIn(4, chosen, words);
    for (const auto& [name, xml] : parts)
        trial.show(name.c_str(), xml);
    return checkWorkbook(trial, trial.mutatedOnceIn(8, test::archived(parts), kSectorWords));
}

bool fuzzXls(Trial& trial) {
    std::string globals =
        biffRecord(Biff::Date1904, littleEndian(randomHalf(trial, 2))) + sharedBiffStrings() +
        biffRecord(Biff::Format, littleEndian(std::uint16_t{164}) + biffText(trial.phrase(kFormatWords, 5)));
    for (const std::uint16_t format : {0, 164, 14, 21, 22, 46})
        globals += biffRecord(Biff::Style, littleEndian(std::uint16_t{0}, format));
    std::string cells;
    for (std::size_t left = trial.below(20); left > 0; --left)
        cells += randomBiffCell(trial);
    std::string stream = trial.mutatedOnceIn(3, test::biffWorkbook(globals, cells), kSectorWords);
    // A stream of 4,096 bytes or more lies in other sectors than a smaller one.
    stream.append(trial.pick({1, 4096}), '\0');
    std::string file = test::compoundFile(stream);
    // Most of the container is padding, so its words are changed where they stand.
    for (std::size_t left = trial.pick({0, 0, 1, 4}); left > 0; --left) {
        const std::string& word = trial.pick(kSectorWords);
        file.replace(trial.pick<std::size_t>({0, 512, 640, 1024, file.size() - 512}) + 4 * trial.below(32), word.size(),
                     word);
    }
    file = trial.mutatedOnceIn(10, file, kSectorWords);
    trial.show("stream", stream);
    return checkWorkbook(trial, file);
}

} // namespace penstock::fuzz
