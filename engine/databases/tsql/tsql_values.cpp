#include "engine/databases/tsql/tsql_values.h"

#include "engine/databases/server/cell_sieve.h"
#include "engine/databases/tsql/tsql_types.h"
#include "engine/support/error.h"
#include "engine/values/storage.h"
#include "model/support/tr.h"
#include "model/values/digits.h"

#include <arrow/util/byte_size.h>

namespace penstock {
namespace {

constexpr std::int64_t kDatetimeUnitsPerSecond = 300;
constexpr std::int64_t kTicksPerMillisecond = 1000 * kTicksPerMicrosecond;

constexpr std::int64_t startOfDay(const CivilDate& date) {
    return *dayOfCivilDate(date) * kTicksPerDay;
}

/// Of valid UTF-8 text.
std::int64_t utf16UnitsOf(std::string_view text) {
    std::int64_t units = 0;
    for (const unsigned char byte : text)
        units += ((byte & 0xC0) != 0x80 ? 1 : 0) + (byte >= 0xF0 ? 1 : 0);
    return units;
}

void requireLength(CellSieve& sieve, std::size_t index, const Column& column) {
    const bool isText = column.type.kind == Interim::String;
    const auto fits = [&](std::string_view value) {
        return std::ssize(value) <= *column.length || (isText && utf16UnitsOf(value) <= *column.length);
    };
    sieve.require<std::string_view>(index, fits, Tr::tr("It is too long for %1.").arg(column.physicalType));
}

void requireRange(CellSieve& sieve, std::size_t index, const Column& column) {
    constexpr std::int64_t kWidestOffset = 14 * 60;
    const QString name = parseTsqlType(column.physicalType).value_or(TsqlType()).name;
    const QString cause = Tr::tr("It is out of range for %1.").arg(column.physicalType);
    sieve.requireFinite(index, column);
    if (name == "money")
        sieve.requireWithin<Int128>(index, INT64_MIN, INT64_MAX, cause);
    else if (name == "smallmoney")
        sieve.requireWithin<Int128>(index, INT32_MIN, INT32_MAX, cause);
    else if (name == "datetime")
        sieve.requireWithin(index, startOfDay({1753, 1, 1}), kLastTick - kTicksPerMillisecond, cause);
    else if (name == "smalldatetime")
        sieve.requireWithin(index, startOfDay({1900, 1, 1}), startOfDay({2079, 6, 7}) - 31 * kTicksPerSecond, cause);
    else if (column.type.kind == Interim::DateTimeOffset)
        sieve.require<OffsetTicks>(
            index,
            [](const OffsetTicks& value) {
                const std::int64_t local = value.utcTicks + value.offsetMinutes * kTicksPerMinute;
                return std::abs(value.offsetMinutes) <= kWidestOffset && local >= kFirstTick && local <= kLastTick;
            },
            cause);
}

} // namespace

std::int64_t datetimeUnitsOf(std::int64_t ticks) {
    return (ticks * kDatetimeUnitsPerSecond + kTicksPerSecond / 2) / kTicksPerSecond;
}

std::int64_t ticksOfDatetimeUnits(std::int64_t units) {
    return (units * 1000 + kDatetimeUnitsPerSecond / 2) / kDatetimeUnitsPerSecond * kTicksPerMillisecond;
}

std::vector<RefusedRow> TsqlEncoder::check(const arrow::RecordBatch& rows) const {
    CellSieve sieve(rows);
    for (std::size_t index = 0; index < columns_.size(); ++index) {
        const Column& column = columns_[index];
        if (column.length && (column.type.kind == Interim::String || column.type.kind == Interim::ByteArray))
            requireLength(sieve, index, column);
        else
            requireRange(sieve, index, column);
    }
    return sieve.inRowOrder();
}

std::unique_ptr<SqlRows> TsqlEncoder::encode(const arrow::RecordBatch& rows) const {
    auto encoded = std::make_unique<TsqlRows>();
    encoded->batch = rows.Slice(0);
    encoded->count = rows.num_rows();
    encoded->valueBytes = unwrap(arrow::util::ReferencedBufferSize(rows));
    return encoded;
}

std::vector<RefusedRow> TsqlEncoder::findRounded(const arrow::RecordBatch& rows) const {
    CellSieve sieve(rows);
    // A slice identifier, which is never rounded, may be missing at the end.
    for (std::size_t index = 0; index < columns_.size(); ++index) {
        const QString& type = columns_[index].physicalType;
        if (type == "datetime")
            sieve.require<std::int64_t>(
                index,
                [](std::int64_t ticks) {
                    return ticksOfDatetimeUnits(datetimeUnitsOf(timeOfTicks(ticks))) == timeOfTicks(ticks);
                },
                Tr::tr("datetime rounds it to 1/300 of a second."));
        else if (type == "smalldatetime")
            sieve.require<std::int64_t>(
                index, [](std::int64_t ticks) { return ticks % kTicksPerMinute == 0; },
                Tr::tr("smalldatetime rounds it to a minute."));
    }
    return sieve.inRowOrder();
}

} // namespace penstock
