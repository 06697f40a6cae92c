#include "engine/detect/detect_sheet.h"

#include "engine/detect/table_sample.h"
#include "engine/formats/excel/titles_and_totals.h"
#include "engine/values/converter.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

constexpr std::size_t kSampledSheetCells = 1 << 20;

/// A cover sheet has a line or two of text, and no second column.
std::size_t firstSheetWithTable(Workbook& workbook, CopyContext& context) {
    constexpr int kRowsLookedAt = 20;
    std::vector<std::size_t> filled;
    std::optional<std::size_t> withTable;
    for (std::size_t index = 0; index < workbook.sheets().size(); ++index) {
        const std::unique_ptr<SheetReader> reader = workbook.read(index);
        std::optional<SheetRow> row;
        for (int rows = 0; !workbook.sheets()[index].isHidden && rows < kRowsLookedAt && (row = reader->next());
             ++rows) {
            if (rows == 0)
                filled.push_back(index);
            if (!withTable && row->cells.size() > 1)
                withTable = index;
        }
    }
    const std::size_t chosen = withTable.value_or(filled.empty() ? 0 : filled.front());
    QStringList others;
    for (const std::size_t index : filled)
        if (index != chosen)
            others << workbook.sheets()[index].name;
    if (!others.isEmpty())
        context.warn(Tr::tr("The sheet %1 is read. To read another, name it: %2.")
                         .arg(workbook.sheets()[chosen].name, others.join(", ")));
    return chosen;
}

/// The first rows of a table, and the columns that any of its rows reach.
struct SheetSample {
    std::vector<SheetRow> rows;
    QStringList titles;
    int firstColumn = kMostSheetColumns;
    int lastColumn = 0;
    std::set<int> fractionColumns;
    /// What the table's last row is, if the reading got that far. Sure totals are not among `rows`.
    Totals totals = Totals::No;
    int lastRow = 0;

    SheetSample(SheetReader& reader, const SheetRange& range, bool readsWholeSheet, bool skipsTitles)
        : rows(firstRowsIn(range, reader)) {
        if (rows.empty())
            return;
        const auto header = rows.begin() + static_cast<std::ptrdiff_t>(skipsTitles ? countSheetTitles(rows) : 0);
        for (auto title = rows.begin(); title != header; ++title)
            titles << QString::fromStdString(title->cells.front().text);
        rows.erase(rows.begin(), header);
        for (const SheetRow& row : rows)
            measure(row);
        readOn(reader, range, readsWholeSheet);
        if (totals == Totals::Yes && rows.back().index == lastRow)
            rows.pop_back();
        // As a table, every row is as wide as the sheet.
        rows.resize(std::min(rows.size(), kSampledSheetCells / (lastColumn - firstColumn + 1)));
    }

    void readOn(SheetReader& reader, const SheetRange& range, bool readsWholeSheet) {
        TotalsFinder finder;
        for (const SheetRow& row : std::span(rows).first(rows.size() - 1))
            finder.add(row);
        SheetRow last = rows.back();
        while (std::optional<SheetRow> row = nextRowIn(range, reader)) {
            if (!readsWholeSheet)
                return;
            finder.add(last);
            last = *std::move(row);
            measure(last);
        }
        totals = finder.judge(last);
        lastRow = last.index;
    }

    void measure(const SheetRow& row) {
        firstColumn = std::min(firstColumn, row.cells.front().column);
        lastColumn = std::max(lastColumn, row.cells.back().column);
        for (const SheetCell& cell : row.cells)
            if (cell.kind == SheetCell::Kind::Number && cell.text.contains('.'))
                fractionColumns.insert(cell.column);
    }

    TableSample asTable(const DetectionOptions& options) const {
        std::vector<QStringList> texts;
        for (const SheetRow& row : rows) {
            QStringList& values = texts.emplace_back(lastColumn - firstColumn + 1);
            for (const SheetCell& cell : row.cells)
                values[cell.column - firstColumn] =
                    QString::fromStdString(cell.spelledWith(decimalPointIn(options.culture)));
        }
        std::set<qsizetype> numberColumns;
        for (const int column : fractionColumns)
            numberColumns.insert(column - firstColumn);
        return {std::move(texts), options, {.numberColumns = std::move(numberColumns)}};
    }
};

} // namespace

DetectedLayout detectSheet(const SourceFile& file, const std::optional<SheetTable>& given,
                           const DetectionOptions& options, CopyContext& context) {
    const std::shared_ptr<Workbook> workbook = openWorkbook(file, context);
    const std::size_t sheet =
        given ? indexOfSheet(*workbook, *given, file.item) : firstSheetWithTable(*workbook, context);
    const std::optional<SheetRange> givenRange = given ? given->range : std::nullopt;
    const SheetRange searched = givenRange.value_or(SheetRange());
    const QString name = workbook->sheets()[sheet].name;
    SheetSample sample(*workbook->read(sheet), searched, options.readsWholeFile, true);
    if (sample.rows.empty())
        return {.dataset = {{"sheetName", name}}, .sheetIndex = sheet};
    // Above rows of data, a sparse row is more data.
    if (!sample.titles.isEmpty() && !sample.asTable(options).hasHeader())
        sample = SheetSample(*workbook->read(sheet), searched, options.readsWholeFile, false);

    TableSample table = sample.asTable(options);
    const CellPlace corner{sample.rows.front().index, sample.firstColumn};
    const CellPlace last{searched.last ? searched.last->row : kMostSheetRows - 1, sample.lastColumn};
    const CellPlace lastOfData{sample.totals == Totals::Yes ? sample.lastRow - 1 : last.row, last.column};
    const SheetRange body{{std::min(corner.row + (table.hasHeader() ? 1 : 0), last.row), corner.column}, lastOfData};
    if (options.readsWholeFile)
        table.addMisfits([&](const std::vector<DetectedType>& types) {
            return findMisfits(*openSheet(workbook, {.sheetIndex = sheet, .range = body}, file, context), types,
                               decimalPointIn(options.culture))
                .rows;
        });
    DetectedLayout detected = table.layout(context);
    for (const QString& title : sample.titles)
        warnOfTitle(title, context);
    if (sample.totals == Totals::Yes)
        context.warn(Tr::tr("Row %1 is taken for totals, so Skip totals is turned on.").arg(sample.lastRow + 1));
    else if (sample.totals == Totals::Perhaps)
        warnOfPossibleTotals(file.item, context);

    detected.dataset["sheetName"] = name;
    detected.sheetIndex = sheet;
    // Only a block reaches an unnamed column whose values start far down.
    const bool hasUnnamed = table.hasHeader() && std::ssize(sample.rows.front().cells) <= last.column - corner.column;
    const bool isBlock = searched.last || hasUnnamed;
    // A range passes over titles in Data Factory too, but only as many as this file has.
    const CellPlace start{options.isOneOfMany ? searched.first.row : corner.row, corner.column};
    const bool hasTitles = !sample.titles.isEmpty();
    if (isBlock || givenRange || (hasTitles && !options.isOneOfMany))
        detected.dataset["range"] = SheetRange{start, isBlock ? std::optional(last) : std::nullopt}.name();
    if (hasTitles && options.isOneOfMany)
        detected.dataset["penstock"]["skipTitles"] = true;
    if (sample.totals == Totals::Yes)
        detected.dataset["penstock"]["skipTotals"] = true;
    return detected;
}

} // namespace penstock
