#include "engine/formats/excel/excel_format.h"

#include "engine/formats/excel/xlsx_encoder.h"
#include "engine/formats/header_names.h"
#include "model/expression/expression.h"
#include "model/support/tr.h"

#include <QRegularExpression>

namespace penstock {
namespace {

const Field kSheetMode{
    .key = "/worksheetMode",
    .kind = FieldKind::Mode,
    .label = QT_TRANSLATE_NOOP("Field", "Worksheet mode"),
    .choices = {{"name", QT_TRANSLATE_NOOP("Field", "Name")}, {"index", QT_TRANSLATE_NOOP("Field", "Index")}}};
const Field kSheetName{.key = "/sheetName",
                       .label = QT_TRANSLATE_NOOP("Field", "Sheet name"),
                       .help = QT_TRANSLATE_NOOP("Field", "The default reads the first sheet, and writes Sheet1."),
                       .shownWhen = {&kSheetMode, "name"}};
const Field kSheetIndex{.key = "/sheetIndex",
                        .kind = FieldKind::Integer,
                        .label = QT_TRANSLATE_NOOP("Field", "Sheet index"),
                        .help = QT_TRANSLATE_NOOP("Field", "The first sheet is 0."),
                        .shownWhen = {&kSheetMode, "index"}};
const Field kSheetRange{
    .key = "/range",
    .label = QT_TRANSLATE_NOOP("Field", "Range"),
    .help = QT_TRANSLATE_NOOP("Field",
                              "B2 reads from that cell on, and B2:F9 that block. The default is the whole sheet.")};
const Field kSheetHasHeader{.key = "/firstRowAsHeader",
                            .kind = FieldKind::Boolean,
                            .label = QT_TRANSLATE_NOOP("Field", "First row as header"),
                            .fallback = "false"};
const Field kSheetSkipsTitles{
    .key = "/penstock/skipTitles",
    .kind = FieldKind::Boolean,
    .label = QT_TRANSLATE_NOOP("Field", "Skip titles"),
    .help = QT_TRANSLATE_NOOP(
        "Field",
        "Finds the header in each file, below any rows that hold only a title or a note. Data Factory does not."),
    .fallback = "false",
    .shownWhen = {&kSheetHasHeader, "true"}};
const Field kSheetSkipsTotals{
    .key = "/penstock/skipTotals",
    .kind = FieldKind::Boolean,
    .label = QT_TRANSLATE_NOOP("Field", "Skip totals"),
    .help = QT_TRANSLATE_NOOP(
        "Field",
        "Leaves out a last row that is labelled Total or the like, and is plainly not data. Data Factory does not."),
    .fallback = "false"};
const Field kSheetNullValue{.key = "/nullValue",
                            .label = QT_TRANSLATE_NOOP("Field", "Null value"),
                            .help = QT_TRANSLATE_NOOP("Field", "The text that stands for NULL, as an empty cell does."),
                            .advanced = true};

bool isWritableSheetName(const QString& name) {
    static const QRegularExpression allowed(R"(\A(?!')[^\\/?*:\[\]]{0,31}(?<!')\z)");
    return name.contains(allowed);
}

class ExcelFormat : public Format {
public:
    const DatasetKind& kind() const override {
        static const DatasetKind excel{.type = "Excel",
                                       .label = Tr::tr("Excel"),
                                       .shortLabel = Tr::tr("Excel"),
                                       .extensions = {"xlsx", "xls", "xlsm"},
                                       .isDetectable = true,
                                       .hasSheets = true,
                                       .fields = Fields{&kSheetMode, &kSheetName, &kSheetIndex, &kSheetRange,
                                                        &kSheetHasHeader, &kSheetSkipsTitles, &kSheetSkipsTotals,
                                                        &kSheetNullValue, &kMendsHeader} +
                                                 packingFields(),
                                       .newTypeProperties = {{"firstRowAsHeader", true}},
                                       .newSource = {{"type", "ExcelSource"}},
                                       .newSink = {{"type", "ExcelSink"}}};
        return excel;
    }

    Problems checkDataset(const Settings& dataset) const override {
        if (dataset.isSet(kSheetRange) && !isExpression(dataset.raw(kSheetRange)) && !sheetTableOf(dataset).range)
            return {dataset.error(kSheetRange, Tr::tr("A range is a cell such as B2, or a block such as B2:F9."))};
        return {};
    }

    Problems checkCopySide(const Endpoint& endpoint, const QStringList& /*columns*/) const override {
        const Settings& dataset = endpoint.dataset;
        const SheetTable table = sheetTableOf(dataset);
        Problems problems;
        if (endpoint.role == Role::Source) {
            if (!dataset.has(kSheetName) && !dataset.has(kSheetIndex))
                problems.push_back(dataset.warning(
                    kSheetName, Tr::tr("The first sheet is read. Data Factory needs its name or index.")));
            return problems;
        }
        problems.push_back(
            {Severity::Warning, endpoint.activity.location(), Tr::tr("Data Factory cannot write Excel files.")});
        if (dataset.isSet(kSheetRange) || table.sheetIndex > 0)
            problems.push_back(dataset.error(table.sheetIndex > 0 ? kSheetIndex : kSheetRange,
                                             Tr::tr("A destination is a new workbook of one sheet, written from A1.")));
        if (!isExpression(dataset.raw(kSheetName)) && !isWritableSheetName(table.sheetName))
            problems.push_back(dataset.error(kSheetName, Tr::tr("A sheet's name has at most 31 characters, none of \\ "
                                                                "/ ? * : [ ], and no apostrophe at either end.")));
        return problems;
    }

    std::int64_t estimateSlices(std::int64_t fileSize) const override { return fileSize / (128 << 10) + 1; }

    std::unique_ptr<Part> open(const Endpoint& endpoint, SourceFile file, CopyContext& context) const override {
        return openSheet(openWorkbook(file, context), sheetTableOf(endpoint.dataset), file, context);
    }

    std::unique_ptr<Encoder> encoder(const Endpoint& endpoint, CopyContext& /*context*/) const override {
        return xlsxEncoder(sheetTableOf(endpoint.dataset));
    }
};

} // namespace

const Format& excelFormat() {
    static const ExcelFormat format;
    return format;
}

SheetTable sheetTableOf(const Settings& dataset) {
    return {.sheetName = dataset.text(kSheetName),
            .sheetIndex = static_cast<std::size_t>(dataset.integer(kSheetIndex).value_or(0)),
            .range = parseSheetRange(dataset.text(kSheetRange)),
            .hasHeader = dataset.boolean(kSheetHasHeader),
            .mendsHeader = dataset.boolean(kMendsHeader),
            .nullValue = dataset.text(kSheetNullValue).toStdString(),
            .skipsTitles = dataset.boolean(kSheetSkipsTitles),
            .skipsTotals = dataset.boolean(kSheetSkipsTotals)};
}

} // namespace penstock
