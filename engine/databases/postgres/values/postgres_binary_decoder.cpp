#include "engine/databases/postgres/values/postgres_decoder.h"
#include "engine/databases/postgres/values/postgres_types.h"
#include "engine/values/kernel.h"
#include "engine/values/number_text.h"

#include <QtEndian>

namespace penstock {
namespace {

/// `Verdict convert(Wire, Out&)` gets the big-endian number that a cell is.
template <typename Wire, typename Out, typename Convert>
Converter bigEndianKernel(const DataType& type, Convert convert) {
    return fixedWidthKernel<std::string_view, Out>({.to = type}, [convert](std::string_view cell, Out& value) {
        return cell.size() == sizeof(Wire) ? convert(qFromBigEndian<Wire>(cell.data()), value) : Verdict::Malformed;
    });
}

template <typename Wire, typename Out = Wire>
Converter bigEndianNumbers(const DataType& type) {
    return bigEndianKernel<Wire, Out>(type, [](Wire number, Out& value) {
        value = number;
        return Verdict::Exact;
    });
}

Verdict readPgTimestamp(qint64 microseconds, std::int64_t& ticks) {
    if (microseconds < kFirstTick / kTicksPerMicrosecond - kPgEpochMicroseconds ||
        microseconds > kLastTick / kTicksPerMicrosecond - kPgEpochMicroseconds)
        return Verdict::NoSuchDate;
    ticks = (microseconds + kPgEpochMicroseconds) * kTicksPerMicrosecond;
    return Verdict::Exact;
}

/// Four words (the number of digits, the weight of the first, the sign and the scale to show), then the digits.
Verdict readPgNumeric(std::string_view cell, const DataType& type, Int128& unscaled) {
    constexpr int kHeaderWords = 4;
    const auto word = [&](int index) { return qFromBigEndian<quint16>(cell.data() + 2 * index); };
    const int count = static_cast<int>(cell.size() / 2) - kHeaderWords;
    if (count < 0)
        return Verdict::Malformed;
    if ((word(2) & ~kPgNumericNegative) != 0)
        return Verdict::NotFinite;
    const bool isNegative = word(2) == kPgNumericNegative;
    const int exponent = kPgNumericDigits * (static_cast<qint16>(word(1)) + 1 - count);

    // The quick way, for 16 digits that need no rounding.
    if (const int shift = exponent + type.scale; count <= 4 && shift > -kPgNumericDigits && shift <= 22) {
        std::uint64_t digits = 0;
        for (int index = 0; index < count; ++index)
            digits = digits * kPgNumericBase + word(kHeaderWords + index);
        if (const auto divisor = static_cast<std::uint64_t>(kPowersOfTen[std::max(-shift, 0)]); digits % divisor == 0) {
            const Int128 size = digits / divisor * kPowersOfTen[std::max(shift, 0)];
            unscaled = isNegative ? -size : size;
            return size < kPowersOfTen[type.precision] ? Verdict::Exact : Verdict::OutOfRange;
        }
    }
    thread_local ExactNumber number;
    number.negative = isNegative;
    number.digits.resize(count * kPgNumericDigits);
    for (int index = 0; index < count; ++index)
        writePadded(&number.digits[index * kPgNumericDigits], word(kHeaderWords + index) % kPgNumericBase,
                    kPgNumericDigits);
    const std::size_t kept = number.digits.find_last_not_of('0') + 1;
    number.exponent = exponent + static_cast<std::int64_t>(number.digits.size() - kept);
    number.digits.resize(kept);
    number.digits.erase(0, number.digits.find_first_not_of('0'));
    return toDecimal(number, type.precision, type.scale, unscaled);
}

Verdict readPgInterval(std::string_view cell, std::int64_t& ticks) {
    if (cell.size() != 16)
        return Verdict::Malformed;
    return pgIntervalTicks(qFromBigEndian<qint32>(cell.data() + 12), qFromBigEndian<qint32>(cell.data() + 8),
                           qFromBigEndian<qint64>(cell.data()), ticks);
}

Verdict readPgUuid(std::string_view cell, GuidBytes& guid) {
    if (cell.size() != guid.size())
        return Verdict::Malformed;
    std::memcpy(guid.data(), cell.data(), guid.size());
    return Verdict::Exact;
}

Converter pgBinaryDecoder(PgKind kind, const DataType& type) {
    switch (kind) {
    case PgKind::Boolean:
        return bigEndianNumbers<quint8, bool>(type);
    case PgKind::Int2:
        return bigEndianNumbers<qint16>(type);
    case PgKind::Int4:
        return bigEndianNumbers<qint32>(type);
    case PgKind::Int8:
        return bigEndianNumbers<qint64>(type);
    case PgKind::Float4:
        return bigEndianNumbers<float>(type);
    case PgKind::Float8:
        return bigEndianNumbers<double>(type);
    case PgKind::Money:
        return bigEndianNumbers<qint64, Int128>(type);
    case PgKind::Numeric:
        if (type.kind != Interim::Decimal)
            return {};
        return fixedWidthKernel<std::string_view, Int128>(
            {.to = type}, [type](std::string_view cell, Int128& value) { return readPgNumeric(cell, type, value); });
    case PgKind::Date:
        return bigEndianKernel<qint32, std::int32_t>(type, [](qint32 days, std::int32_t& day) {
            if (days < kFirstDay - kPgEpochDay || days > kLastDay - kPgEpochDay)
                return Verdict::NoSuchDate;
            day = days + kPgEpochDay;
            return Verdict::Exact;
        });
    case PgKind::Time:
        return bigEndianKernel<qint64, std::int64_t>(type, [](qint64 microseconds, std::int64_t& ticks) {
            if (microseconds < 0 || microseconds >= kTicksPerDay / kTicksPerMicrosecond)
                return Verdict::OutOfRange;
            ticks = microseconds * kTicksPerMicrosecond;
            return Verdict::Exact;
        });
    case PgKind::Timestamp:
        return bigEndianKernel<qint64, std::int64_t>(
            type, [](qint64 microseconds, std::int64_t& ticks) { return readPgTimestamp(microseconds, ticks); });
    case PgKind::TimestampTz:
        return bigEndianKernel<qint64, OffsetTicks>(type, [](qint64 microseconds, OffsetTicks& value) {
            return readPgTimestamp(microseconds, value.utcTicks);
        });
    case PgKind::Interval:
        return fixedWidthKernel<std::string_view, std::int64_t>({.to = type}, &readPgInterval);
    case PgKind::Uuid:
        return fixedWidthKernel<std::string_view, GuidBytes>({.to = type}, &readPgUuid);
    default:
        return {};
    }
}

} // namespace

std::optional<WireColumn> pgBinaryColumn(const Column& column) {
    const PgKind kind = parsePgType(column.physicalType).kind;
    if (kind == PgKind::Text || kind == PgKind::Bytea)
        return plainWireColumn(column);
    Converter decode = pgBinaryDecoder(kind, column.type);
    return decode ? std::optional(WireColumn{column, withPgRemedy(std::move(decode), column)}) : std::nullopt;
}

} // namespace penstock
