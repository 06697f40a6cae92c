#pragma once

#include "engine/connectors/sink.h"
#include "engine/values/cells.h"

#include <arrow/record_batch.h>

namespace penstock {

/// Collects the cells of a batch that a database could not hold.
class CellSieve {
public:
    explicit CellSieve(const arrow::RecordBatch& rows) : rows_(rows) {}

    template <typename Value, typename Passes>
    void require(std::size_t column, const Passes& passes, const QString& cause) {
        const std::shared_ptr<arrow::Array> values = rows_.column(static_cast<int>(column));
        const Cells<Value> cells(*values);
        for (std::int64_t row = 0; row < values->length(); ++row)
            if (!passes(cells[row]) && values->IsValid(row))
                found_.push_back({.row = row, .column = column, .cause = cause});
    }

    template <typename Value>
    void requireWithin(std::size_t column, Value least, Value most, const QString& cause) {
        require<Value>(column, [&](Value value) { return value >= least && value <= most; }, cause);
    }

    /// Both pass over a column of another kind. Text is measured in characters.
    void requireFinite(std::size_t index, const Column& column);
    void requireLength(std::size_t index, const Column& column);

    std::vector<RefusedRow> inRowOrder();

private:
    const arrow::RecordBatch& rows_;
    std::vector<RefusedRow> found_;
};

/// Time spans as `[-]h:mm:ss[.f]` with any number of hours, which is how SQL spells HOUR TO SECOND, and any other
/// value in its invariant spelling.
std::shared_ptr<arrow::Array> spelledForSql(const std::shared_ptr<arrow::Array>& values, const DataType& type);

} // namespace penstock
