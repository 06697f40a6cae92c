#include "engine/formats/excel/sheet_part.h"

#include "engine/formats/excel/titles_and_totals.h"
#include "engine/formats/header_names.h"
#include "engine/support/error.h"
#include "engine/values/storage.h"
#include "model/support/tr.h"

#include <arrow/array/builder_binary.h>
#include <arrow/record_batch.h>

namespace penstock {
namespace {

constexpr std::size_t kSheetSliceBytes = 1 << 20;
/// Below a header, a cell beside the table is an error wherever it is met, so the sheet need not be read twice.
constexpr int kRowsMeasuredWithHeader = 1000;

/// Planning has to parse the rows anyway, so a slice carries them.
struct SheetSlice : arrow::Buffer {
    SheetSlice() : Buffer(nullptr, 0) {}
    std::vector<SheetRow> rows;
};

class SheetPart : public Part {
public:
    SheetPart(std::shared_ptr<Workbook> workbook, SheetTable table, const SourceFile& file, CopyContext& context)
        : workbook_(std::move(workbook)),
          table_(std::move(table)),
          range_(table_.range.value_or(SheetRange())),
          sheet_(indexOfSheet(*workbook_, table_, file.item)),
          fileSize_(file.size),
          context_(context),
          info_{.item = file.item, .relativePath = file.relativePath, .hasNames = table_.hasHeader} {
        if (table_.skipsTitles && table_.hasHeader)
            skipTitles();
        measure();
        reader_ = workbook_->read(sheet_);
        if (const std::optional<SheetRow> header = table_.hasHeader ? nextRowIn(range_, *reader_) : std::nullopt)
            nameColumns(*header);
        for (int column = firstColumn_; !table_.hasHeader && column <= lastColumn_; ++column)
            info_.columns.push_back({.name = QString("Prop_%1").arg(column - firstColumn_)});
        if (table_.skipsTotals)
            ahead_ = nextRowIn(range_, *reader_);
    }

    const PartInfo& info() const override { return info_; }

    Columns select(const std::vector<ColumnRequest>& requests) override {
        requests_ = requests;
        Columns columns;
        for (const ColumnRequest& request : requests)
            columns.push_back(info_.columns[request.index]);
        schema_ = storageSchema(columns);
        return columns;
    }

    std::optional<Slice> nextSlice() override {
        if (!reader_)
            return std::nullopt;
        const auto slice = std::make_shared<SheetSlice>();
        for (std::size_t bytes = 0; reader_ && bytes < kSheetSliceBytes;) {
            std::optional<SheetRow> row = nextRowOfData();
            if (!row) {
                reader_.reset();
                break;
            }
            bytes += info_.columns.size() * sizeof(std::int32_t);
            for (const SheetCell& cell : row->cells) {
                bytes += sizeof cell + cell.text.size();
                if (cell.column < firstColumn_ || cell.column > lastColumn_)
                    refuseBlankHeader(cell.column);
            }
            slice->rows.push_back(*std::move(row));
        }
        const auto end = reader_ ? static_cast<std::int64_t>(reader_->fraction() * fileSize_) : fileSize_;
        context_.addBytesRead(end - slicedUpTo_);
        return Slice{.begin = std::exchange(slicedUpTo_, end), .end = end, .bytes = slice};
    }

    std::unique_ptr<BatchReader> read(const Slice& slice) override {
        Batch batch{.work = slice.end - slice.begin};
        std::vector<arrow::StringBuilder> builders(requests_.size());
        std::vector<const SheetCell*> cells(info_.columns.size());
        for (const SheetRow& row : static_cast<const SheetSlice&>(*slice.bytes).rows) {
            std::ranges::fill(cells, nullptr);
            for (const SheetCell& cell : row.cells)
                cells[cell.column - firstColumn_] = &cell;
            if (std::optional<UnreadableRow> unreadable = faultOf(row, cells)) {
                batch.unreadable.push_back(*std::move(unreadable));
                continue;
            }
            for (std::size_t index = 0; index < requests_.size(); ++index)
                append(builders[index], cells[requests_[index].index], requests_[index].decimalPoint);
            batch.positions.push_back(row.index + 1);
        }
        arrow::ArrayVector arrays;
        for (arrow::StringBuilder& builder : builders)
            arrays.push_back(unwrap(builder.Finish()));
        batch.rows = arrow::RecordBatch::Make(schema_, std::ssize(batch.positions), std::move(arrays));
        return std::make_unique<OneBatch>(std::move(batch));
    }

private:
    void skipTitles() {
        const std::vector<SheetRow> rows = firstRowsIn(range_, *workbook_->read(sheet_));
        if (const std::size_t titles = countSheetTitles(rows); titles > 0) {
            range_.first.row = rows[titles].index;
            context_.log(Tr::tr("The header of %1 is in row %2, below titles.")
                             .arg(info_.item, QString::number(range_.first.row + 1)));
        }
    }

    std::optional<SheetRow> nextRowOfData() {
        if (!table_.skipsTotals)
            return nextRowIn(range_, *reader_);
        std::optional<SheetRow> row = std::exchange(ahead_, std::nullopt);
        if (!row)
            return row;
        ahead_ = nextRowIn(range_, *reader_);
        if (ahead_)
            totals_.add(*row);
        else if (leavesOutAsTotals(*row))
            row.reset();
        return row;
    }

    bool leavesOutAsTotals(const SheetRow& last) const {
        const Totals totals = totals_.judge(last);
        if (totals == Totals::Perhaps)
            warnOfPossibleTotals(info_.item, context_);
        else if (totals == Totals::Yes)
            context_.warnOfFile(Tr::tr("In %1, row %2 of the sheet %3 holds totals, and is left out.")
                                    .arg(info_.item, QString::number(last.index + 1), workbook_->sheets()[sheet_].name),
                                Tr::tr("More files end in a row of totals, which is left out."));
        return totals == Totals::Yes;
    }

    void measure() {
        if (table_.range)
            firstColumn_ = range_.first.column;
        if (range_.last) {
            lastColumn_ = range_.last->column;
            return;
        }
        const std::unique_ptr<SheetReader> reader = workbook_->read(sheet_);
        std::optional<SheetRow> row;
        for (int rows = 0; (!table_.hasHeader || rows < kRowsMeasuredWithHeader) && (row = nextRowIn(range_, *reader));
             ++rows) {
            firstColumn_ = std::min(firstColumn_, row->cells.front().column);
            lastColumn_ = std::max(lastColumn_, row->cells.back().column);
        }
    }

    void nameColumns(const SheetRow& header) {
        headerRow_ = header.index;
        totals_.add(header);
        QStringList names(lastColumn_ - firstColumn_ + 1);
        for (const SheetCell& cell : header.cells)
            names[cell.column - firstColumn_] = QString::fromStdString(cell.text);
        for (const QString& name : table_.mendsHeader ? mendedNames(names) : names) {
            if (name.trimmed().isEmpty())
                refuseBlankHeader(firstColumn_ + static_cast<int>(info_.columns.size()));
            info_.columns.push_back({.name = name});
        }
    }

    [[noreturn]] void refuseBlankHeader(int column) const {
        QString cause = Tr::tr("In the sheet %1, the header cell %2 is blank. Name that column, or set the dataset's "
                               "Range to the table's own cells, such as %3 if this row is a title.")
                            .arg(workbook_->sheets()[sheet_].name, CellPlace{headerRow_, column}.name(),
                                 CellPlace{headerRow_ + 1, firstColumn_}.name());
        if (!table_.skipsTitles)
            cause += ' ' + Tr::tr("Or turn on Skip titles (penstock.skipTitles), which finds the header in each file.");
        throw EngineError({.code = "ExcelInvalidHeader", .cause = cause, .item = info_.item});
    }

    std::optional<UnreadableRow> faultOf(const SheetRow& row, const std::vector<const SheetCell*>& cells) const {
        for (const ColumnRequest& request : requests_) {
            const SheetCell* const cell = cells[request.index];
            if (!cell || cell->kind != SheetCell::Kind::FormulaWithoutResult)
                continue;
            UnreadableRow unreadable{{.code = "UserErrorInvalidDataValue",
                                      .cause = Tr::tr("The formula in %1 was saved without its result. Open the "
                                                      "workbook in a spreadsheet and save it again.")
                                                   .arg(CellPlace{row.index, cell->column}.name()),
                                      .position = row.index + 1,
                                      .column = info_.columns[request.index].name}};
            for (const SheetCell* each : cells)
                unreadable.values << (each ? QString::fromStdString(each->text) : QString());
            return unreadable;
        }
        return std::nullopt;
    }

    void append(arrow::StringBuilder& values, const SheetCell* cell, char decimalPoint) const {
        if (!cell || cell->text == table_.nullValue)
            return check(values.AppendNull());
        check(decimalPoint == '.' ? values.Append(cell->text) : values.Append(cell->spelledWith(decimalPoint)));
    }

    std::shared_ptr<Workbook> workbook_;
    SheetTable table_;
    SheetRange range_;
    std::size_t sheet_;
    std::int64_t fileSize_;
    CopyContext& context_;
    PartInfo info_;
    int firstColumn_ = kMostSheetColumns;
    int lastColumn_ = -1;
    int headerRow_ = 0;
    std::unique_ptr<SheetReader> reader_;
    /// Where totals are skipped, a row is given out only once it is known not to be the last.
    std::optional<SheetRow> ahead_;
    TotalsFinder totals_;
    std::vector<ColumnRequest> requests_;
    std::shared_ptr<arrow::Schema> schema_;
    std::int64_t slicedUpTo_ = 0;
};

} // namespace

/// A workbook has no two sheets whose names differ only in letter case.
std::size_t indexOfSheet(const Workbook& workbook, const SheetTable& table, const QString& item) {
    QStringList names;
    std::ranges::transform(workbook.sheets(), std::back_inserter(names), &SheetEntry::name);
    const bool isNamed = !table.sheetName.isEmpty();
    const std::size_t index = isNamed ? names.indexOf(table.sheetName, 0, Qt::CaseInsensitive) : table.sheetIndex;
    if (index < workbook.sheets().size())
        return index;
    QString cause = (isNamed ? Tr::tr("It has no sheet called %1. Its sheets are: %2.")
                             : Tr::tr("It has no sheet with the index %1. From 0, its sheets are: %2."))
                        .arg(isNamed ? table.sheetName : QString::number(index), names.join(", "));
    if (isNamed)
        cause += ' ' + Tr::tr("If the name differs from file to file, give the dataset a Sheet index instead.");
    throw EngineError({.code = "ExcelInvalidSheet", .cause = cause, .item = item});
}

std::unique_ptr<Part> openSheet(std::shared_ptr<Workbook> workbook, SheetTable table, const SourceFile& file,
                                CopyContext& context) {
    return std::make_unique<SheetPart>(std::move(workbook), std::move(table), file, context);
}

} // namespace penstock
