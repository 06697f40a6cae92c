#include "engine/detect/misfits.h"

#include "engine/formats/excel/titles_and_totals.h"
#include "engine/values/cells.h"
#include "engine/values/converter.h"
#include "model/values/text_cursor.h"

#include <arrow/record_batch.h>

#include <set>

namespace penstock {
namespace {

/// A converter takes `007` and `+49` for numbers, though they may be codes.
bool mayBeCode(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t-"), text.size()));
    return text.starts_with('+') || (text.size() > 1 && text[0] == '0' && isAsciiDigit(text[1]));
}

class ColumnTester {
public:
    explicit ColumnTester(const DetectedType& found)
        : isNumber_(isNumber(found.type.kind)),
          isEmpty_(found.isEmpty),
          convert_(
              found.type.kind == Interim::String
                  ? Converter()
                  : makeConverter({}, found.type, {.allowDataTruncation = false, .culture = found.culture}).value()) {}

    void addMisfits(const std::shared_ptr<arrow::Array>& values, std::set<std::int64_t>& rows) {
        const Cells<std::string_view> cells(*values);
        for (std::int64_t row = 0; isEmpty_ && row < values->length(); ++row)
            if (cells[row].find_first_not_of(" \t") != std::string_view::npos && failuresLeft_-- > 0)
                rows.insert(row);
        if (!convert_)
            return;
        for (const CellFailure& failure : convert_(values).failures)
            if (failuresLeft_-- > 0)
                rows.insert(failure.row);
        for (std::int64_t row = 0; isNumber_ && row < values->length(); ++row)
            if (mayBeCode(cells[row]) && codesLeft_-- > 0)
                rows.insert(row);
    }

private:
    bool isNumber_;
    bool isEmpty_;
    Converter convert_;
    std::int64_t failuresLeft_ = 100;
    std::int64_t codesLeft_ = 100;
};

QStringList textsOfRow(const arrow::RecordBatch& rows, std::int64_t row) {
    QStringList texts;
    for (const std::shared_ptr<arrow::Array>& values : rows.columns())
        texts << cellText(*values, row, {}).value_or(QString());
    return texts;
}

QStringList lastRowOf(const arrow::RecordBatch& rows) {
    const std::int64_t last = rows.num_rows() - 1;
    QStringList texts;
    for (const std::shared_ptr<arrow::Array>& values : rows.columns()) {
        const Cells<std::string_view> cells(*values);
        texts << (values->IsNull(last) ? QString() : QString::fromUtf8(cells[last].substr(0, kLongestTotalsCell)));
    }
    return texts;
}

} // namespace

Misfits findMisfits(Part& part, const std::vector<DetectedType>& types, char decimalPoint,
                    const std::function<void(const Slice&)>& onSlice) {
    if (part.info().columns.size() != types.size())
        return {};
    std::vector<ColumnRequest> all(types.size());
    for (std::size_t index = 0; index < all.size(); ++index)
        all[index] = {.index = index, .decimalPoint = decimalPoint};
    part.select(all);

    std::vector<ColumnTester> testers(types.begin(), types.end());
    Misfits misfits;
    while (const std::optional<Slice> slice = part.nextSlice()) {
        if (onSlice)
            onSlice(*slice);
        const std::unique_ptr<BatchReader> reader = part.read(*slice);
        while (const std::optional<Batch> batch = reader->next()) {
            misfits.rowsRead += batch->rows->num_rows() + std::ssize(batch->unreadable);
            std::set<std::int64_t> rows;
            for (int column = 0; column < batch->rows->num_columns(); ++column)
                testers[column].addMisfits(batch->rows->column(column), rows);
            for (const std::int64_t row : rows)
                misfits.rows.push_back(textsOfRow(*batch->rows, row));
            if (batch->rows->num_rows() > 0)
                misfits.lastRow = lastRowOf(*batch->rows);
        }
    }
    return misfits;
}

} // namespace penstock
