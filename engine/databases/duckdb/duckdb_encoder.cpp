#include "engine/databases/duckdb/duckdb_encoder.h"

#include "engine/databases/duckdb/duckdb_types.h"
#include "engine/databases/server/cell_sieve.h"
#include "engine/databases/sql_text.h"
#include "engine/formats/columnar/map_values.h"
#include "engine/values/converter.h"
#include "engine/values/number_text.h"
#include "model/support/tr.h"

#include <arrow/record_batch.h>
#include <arrow/util/byte_size.h>

#include <QRegularExpression>

namespace penstock {
namespace {

constexpr std::int64_t kTickNanoseconds = 100;

bool countsNanoseconds(const Column& column) {
    return column.physicalType.endsWith("_NS");
}

std::shared_ptr<arrow::Array> encodeClock(const arrow::Array& values, const Column& column) {
    const bool isFine = countsNanoseconds(column);
    const arrow::TimeUnit::type unit = isFine ? arrow::TimeUnit::NANO : arrow::TimeUnit::MICRO;
    return mapValues<std::int64_t, std::int64_t>(
        values, column.type.kind == Interim::Time ? arrow::time64(unit) : arrow::timestamp(unit),
        [isFine](std::int64_t ticks, std::int64_t) {
            return isFine ? ticks * kTickNanoseconds : floorDivide(ticks, kTicksPerMicrosecond);
        });
}

std::shared_ptr<arrow::Array> encodeSpans(const arrow::Array& values) {
    using Span = arrow::MonthDayNanoIntervalType::MonthDayNanos;
    return mapValues<std::int64_t, Span>(
        values, arrow::month_day_nano_interval(), [](std::int64_t ticks, std::int64_t) {
            return Span{0, static_cast<std::int32_t>(ticks / kTicksPerDay), ticks % kTicksPerDay * kTickNanoseconds};
        });
}

bool isWholeNumber(std::string_view text) {
    ExactNumber number;
    return readExactNumber(text, *invariantCulture(), number) == Verdict::Exact &&
           (number.exponent >= 0 || number.digits.empty());
}

class DuckDbEncoder : public SqlEncoder {
public:
    explicit DuckDbEncoder(Columns columns) : columns_(std::move(columns)) {}

    std::vector<RefusedRow> check(const arrow::RecordBatch& rows) const override {
        constexpr std::int64_t kLastFineTick = std::numeric_limits<std::int64_t>::max() / kTickNanoseconds;
        // DuckDB cannot spell the hours before this midnight, 1677-09-22.
        constexpr std::int64_t kFirstFineTick = -106'751 * kTicksPerDay;
        CellSieve sieve(rows);
        for (std::size_t index = 0; index < columns_.size(); ++index) {
            if (columns_[index].physicalType == "TIMESTAMP_NS")
                sieve.requireWithin(index, kFirstFineTick, kLastFineTick,
                                    Tr::tr("TIMESTAMP_NS holds only the years 1678 to 2261."));
            else if (isDuckDbWideInteger(columns_[index].physicalType))
                sieve.require<std::string_view>(index, isWholeNumber, Tr::tr("It is not a whole number."));
        }
        return sieve.inRowOrder();
    }

    std::unique_ptr<SqlRows> encode(const arrow::RecordBatch& rows) const override {
        arrow::ArrayVector arrays;
        arrow::FieldVector fields;
        for (std::size_t index = 0; index < columns_.size(); ++index) {
            arrays.push_back(encodeForDuckDb(rows.column(static_cast<int>(index)), columns_[index]));
            fields.push_back(arrow::field('c' + std::to_string(index), arrays.back()->type()));
        }
        auto encoded = std::make_unique<DuckDbRows>();
        encoded->batch = arrow::RecordBatch::Make(arrow::schema(std::move(fields)), rows.num_rows(), std::move(arrays));
        encoded->count = rows.num_rows();
        encoded->valueBytes = unwrap(arrow::util::ReferencedBufferSize(*encoded->batch));
        return encoded;
    }

private:
    Columns columns_;
};

} // namespace

std::unique_ptr<SqlEncoder> makeDuckDbEncoder(const Columns& columns) {
    return std::make_unique<DuckDbEncoder>(columns);
}

std::shared_ptr<arrow::RecordBatch> duckDbRowsForParquet(const DuckDbRows& rows, const Columns& columns) {
    using Span = arrow::MonthDayNanoIntervalType::MonthDayNanos;
    std::shared_ptr<arrow::RecordBatch> batch = rows.batch;
    for (int index = 0; index < batch->num_columns(); ++index) {
        if (columns[index].type.kind != Interim::TimeSpan)
            continue;
        const auto microseconds =
            mapValues<Span, std::int64_t>(*batch->column(index), arrow::int64(), [](Span span, std::int64_t) {
                return (span.days * kTicksPerDay + span.nanoseconds / kTickNanoseconds) / kTicksPerMicrosecond;
            });
        batch = unwrap(batch->SetColumn(index, arrow::field(batch->column_name(index), arrow::int64()), microseconds));
    }
    return batch;
}

std::unique_ptr<DuckDbRows> duckDbRowsInParquet(const QString& path, const Columns& columns, std::int64_t count) {
    static const QRegularExpression wildcard(R"(([*?[]))");
    QStringList values;
    for (const Column& column : columns)
        values << QString(column.type.kind == Interim::TimeSpan
                              ? "to_days(c%1 // 86400000000) + to_microseconds(c%1 % 86400000000) AS c%1"
                              : "c%1")
                      .replace("%1", QString::number(values.size()));
    auto rows = std::make_unique<DuckDbRows>();
    rows->count = count;
    rows->query = "SELECT file_row_number AS n, " + values.join(", ") + " FROM read_parquet(" +
                  singleQuoted(QString(path).replace(wildcard, "[\\1]")) +
                  ", file_row_number = true, hive_partitioning = false)";
    return rows;
}

std::shared_ptr<arrow::Array> encodeForDuckDb(const std::shared_ptr<arrow::Array>& values, const Column& column) {
    switch (column.type.kind) {
    case Interim::Time:
    case Interim::DateTime:
        return encodeClock(*values, column);
    case Interim::DateTimeOffset:
        return mapValues<OffsetTicks, std::int64_t>(
            *values, arrow::timestamp(arrow::TimeUnit::MICRO, "UTC"),
            [](const OffsetTicks& value, std::int64_t) { return floorDivide(value.utcTicks, kTicksPerMicrosecond); });
    case Interim::TimeSpan:
        return encodeSpans(*values);
    case Interim::Guid:
        return makeConverter(column.type, {Interim::String}, {}).value()(values).values;
    default:
        return values;
    }
}

} // namespace penstock
