#include "engine/formats/columnar/column_batch.h"

#include "engine/support/error.h"
#include "engine/values/converter.h"
#include "model/support/tr.h"
#include "model/values/digits.h"

#include <arrow/array/builder_primitive.h>
#include <arrow/compute/api_vector.h>
#include <arrow/datum.h>
#include <arrow/record_batch.h>

#include <numeric>
#include <ranges>
#include <set>

namespace penstock {
namespace {

UnreadableRow unreadableRow(const Columns& described, const std::vector<DecodedColumn>& columns, std::int64_t row,
                            std::int64_t position) {
    UnreadableRow unreadable{{.code = "UserErrorInvalidDataValue", .position = position, .unit = PositionUnit::Row}};
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const Column& column = described[index];
        const auto fault = columns[index].faults.find(row);
        if (fault == columns[index].faults.end()) {
            unreadable.values << cellText(*columns[index].values, row, column.type).value_or(QString());
            continue;
        }
        unreadable.values << fault->second.value;
        if (!unreadable.failure.value) {
            unreadable.failure.column = column.name;
            unreadable.failure.value = fault->second.value;
            unreadable.failure.cause = fault->second.cause;
        }
    }
    return unreadable;
}

void setFaultyRowsAside(Batch& batch, const Columns& described, const std::vector<DecodedColumn>& columns) {
    std::set<std::int64_t> faulty;
    for (const DecodedColumn& column : columns)
        for (const auto& [row, fault] : column.faults)
            faulty.insert(row);
    if (faulty.empty())
        return;
    arrow::BooleanBuilder keep;
    std::vector<std::int64_t> positions;
    for (std::int64_t row = 0; row < batch.rows->num_rows(); ++row) {
        check(keep.Append(!faulty.contains(row)));
        if (faulty.contains(row))
            batch.unreadable.push_back(unreadableRow(described, columns, row, batch.positions[row]));
        else
            positions.push_back(batch.positions[row]);
    }
    batch.rows = unwrap(arrow::compute::Filter(batch.rows, unwrap(keep.Finish()))).record_batch();
    batch.positions = std::move(positions);
}

} // namespace

Batch batchOf(const Columns& described, const std::vector<DecodedColumn>& columns, std::int64_t firstPosition,
              std::int64_t rows, CopyContext& context) {
    arrow::ArrayVector arrays;
    for (const auto& [column, decoded] : std::views::zip(described, columns)) {
        arrays.push_back(decoded.values);
        if (decoded.cutValues > 0)
            context.addLossyValues(
                decoded.cutValues,
                Tr::tr("The column %1 has digits below 100 nanoseconds, which are cut.").arg(column.name));
    }
    Batch batch{.rows = arrow::RecordBatch::Make(storageSchema(described), rows, std::move(arrays))};
    batch.positions.resize(rows);
    std::ranges::iota(batch.positions, firstPosition);
    setFaultyRowsAside(batch, described, columns);
    return batch;
}

std::int64_t shareOfRows(std::int64_t amount, std::int64_t done, std::int64_t count, std::int64_t total) {
    return static_cast<std::int64_t>(Int128{amount} * (done + count) / total - Int128{amount} * done / total);
}

std::unique_ptr<BatchReader> rowlessBatch(const Columns& columns, std::int64_t work) {
    return std::make_unique<OneBatch>(
        Batch{.rows = unwrap(arrow::RecordBatch::MakeEmpty(storageSchema(columns))), .work = work});
}

} // namespace penstock
