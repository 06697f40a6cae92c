#pragma once

#include "engine/databases/sql_dialect.h"

/// The limits of T-SQL's types that an interim type does not state.
namespace penstock {

/// A `datetime` counts three-hundredths of a second. Both take and give a time of day, and round as the server does.
std::int64_t datetimeUnitsOf(std::int64_t ticks);
std::int64_t ticksOfDatetimeUnits(std::int64_t units);

/// Each driver lays the values out as it sends them.
struct TsqlRows : SqlRows {
    std::int64_t byteSize() const override { return valueBytes; }

    std::shared_ptr<arrow::RecordBatch> batch;
};

/// Columns are judged by their `physicalType`.
class TsqlEncoder : public SqlEncoder {
public:
    explicit TsqlEncoder(Columns columns) : columns_(std::move(columns)) {}

    std::vector<RefusedRow> check(const arrow::RecordBatch& rows) const override;
    std::vector<RefusedRow> findRounded(const arrow::RecordBatch& rows) const override;
    std::unique_ptr<SqlRows> encode(const arrow::RecordBatch& rows) const override;

private:
    Columns columns_;
};

} // namespace penstock
