#include "engine/databases/postgres/values/postgres_rows.h"
#include "engine/values/kernel.h"
#include "model/values/digits.h"

#include <arrow/record_batch.h>

#include <QtEndian>

#include <numeric>

namespace penstock {
namespace {

template <typename Number>
char* putBigEndian(char* out, Number number) {
    qToBigEndian(number, out);
    return out + sizeof number;
}

/// Every value of a column gets as many digits as its largest needs. The server drops the zeros at either end.
struct NumericLayout {
    explicit NumericLayout(const DataType& type)
        : scale(type.scale),
          wholeDigits((type.precision - scale + kPgNumericDigits - 1) / kPgNumericDigits),
          digits(wholeDigits + (scale + kPgNumericDigits - 1) / kPgNumericDigits),
          padding(static_cast<unsigned>(kPowersOfTen[(digits - wholeDigits) * kPgNumericDigits - scale])) {}

    int size() const { return 2 * (4 + digits); }

    void put(char* out, Int128 value) const {
        for (const int word : {digits, wholeDigits - 1, value < 0 ? kPgNumericNegative : 0, scale})
            out = putBigEndian(out, static_cast<qint16>(word));
        const auto size = static_cast<UInt128>(value < 0 ? -value : value);
        if (size >> 64 == 0)
            putDigits(out, static_cast<std::uint64_t>(size));
        else
            putDigits(out, size);
    }

    template <typename Unsigned>
    void putDigits(char* out, Unsigned size) const {
        const unsigned lastBase = kPgNumericBase / padding;
        putBigEndian(out + 2 * (digits - 1), static_cast<quint16>(size % lastBase * padding));
        size /= lastBase;
        for (int index = digits - 2; index >= 0; --index, size /= kPgNumericBase)
            putBigEndian(out + 2 * index, static_cast<quint16>(size % kPgNumericBase));
    }

    int scale;
    int wholeDigits;
    int digits;
    /// What fills the last digit, where the scale is no multiple of four.
    unsigned padding;
};

qint64 pgMicroseconds(std::int64_t ticks) {
    return floorDivide(ticks, kTicksPerMicrosecond) - kPgEpochMicroseconds;
}

/// Calls `visit(In{}, sizeOf, put)` with a column's stored type, the size of a value, and what writes one.
template <typename Visit>
void withBinaryForm(PgKind kind, const DataType& type, Visit visit) {
    const auto asNumber = [&]<typename In>(In in, auto convert) {
        visit(
            in, [](const In&) { return sizeof(decltype(convert(In{}))); },
            [convert](char* out, const In& value) { putBigEndian(out, convert(value)); });
    };
    const auto same = [](auto value) { return value; };
    switch (kind) {
    case PgKind::Boolean:
        return asNumber(bool{}, [](bool value) { return quint8{value}; });
    case PgKind::Int2:
        return asNumber(qint16{}, same);
    case PgKind::Int4:
    case PgKind::Float4:
        return asNumber(qint32{}, same);
    case PgKind::Int8:
    case PgKind::Float8:
        return asNumber(qint64{}, same);
    case PgKind::Money:
        return asNumber(Int128{}, [](Int128 value) { return static_cast<qint64>(value); });
    case PgKind::Date:
        return asNumber(qint32{}, [](qint32 day) { return day - kPgEpochDay; });
    case PgKind::Time:
        return asNumber(qint64{}, [](qint64 ticks) { return ticks / kTicksPerMicrosecond; });
    case PgKind::Timestamp:
        return asNumber(qint64{}, [](qint64 ticks) { return pgMicroseconds(ticks); });
    case PgKind::TimestampTz:
        return asNumber(OffsetTicks{}, [](const OffsetTicks& value) { return pgMicroseconds(value.utcTicks); });
    case PgKind::Numeric: {
        const NumericLayout layout(type);
        return visit(
            Int128{}, [&](Int128) { return layout.size(); }, [&](char* out, Int128 value) { layout.put(out, value); });
    }
    case PgKind::Interval:
        return visit(
            qint64{}, [](qint64) { return 16; },
            [](char* out, qint64 ticks) {
                out = putBigEndian(out, ticks % kTicksPerDay / kTicksPerMicrosecond);
                putBigEndian(putBigEndian(out, static_cast<qint32>(ticks / kTicksPerDay)), qint32{0});
            });
    case PgKind::Uuid:
        return visit(
            GuidBytes{}, [](const GuidBytes& guid) { return guid.size(); },
            [](char* out, const GuidBytes& guid) { std::memcpy(out, guid.data(), guid.size()); });
    default: {
        // jsonb starts with its version.
        const std::string_view prefix = kind == PgKind::Jsonb ? "\1" : "";
        return visit(
            std::string_view(), [&](std::string_view bytes) { return prefix.size() + bytes.size(); },
            [&](char* out, std::string_view bytes) { std::ranges::copy(bytes, std::ranges::copy(prefix, out).out); });
    }
    }
}

/// Cheaper than `Array::IsNull`, which also allows for unions.
class Validity {
public:
    explicit Validity(const arrow::Array& values)
        : bits_(values.null_count() > 0 ? values.null_bitmap_data() : nullptr), first_(values.offset()) {}
    bool operator[](std::int64_t row) const { return !bits_ || arrow::bit_util::GetBit(bits_, first_ + row); }

private:
    const std::uint8_t* bits_;
    std::int64_t first_;
};

} // namespace

bool hasPgBinaryForm(const Column& column) {
    const PgType type = parsePgType(column.physicalType);
    if (type.kind == PgKind::Numeric)
        return column.type.kind == Interim::Decimal;
    return type.kind != PgKind::Other && type.kind != PgKind::Varbyte && column.type.kind == type.interim().kind;
}

// Column by column, so that each loop has one type: first to size the rows, and then to fill them.
std::unique_ptr<PgRows> pgBinaryRows(const arrow::RecordBatch& rows, const Columns& columns,
                                     const std::vector<PgKind>& kinds) {
    const std::int64_t count = rows.num_rows();
    const std::int64_t framing = std::int64_t{sizeof(qint16)} + rows.num_columns() * std::int64_t{sizeof(qint32)};
    const auto forEachColumn = [&](auto visit) {
        for (int index = 0; index < rows.num_columns(); ++index)
            withBinaryForm(kinds[index], columns[index].type, [&]<typename In>(In, auto sizeOf, auto put) {
                visit(Cells<In>(*rows.column(index)), Validity(*rows.column(index)), sizeOf, put);
            });
    };
    auto encoded = std::make_unique<PgRows>();
    encoded->count = count;
    encoded->starts.assign(count + 1, framing);
    encoded->starts.front() = 0;
    std::int64_t* const sizes = encoded->starts.data() + 1;
    forEachColumn([&](const auto cells, const Validity isValid, auto sizeOf, auto) {
        for (std::int64_t row = 0; row < count; ++row)
            sizes[row] += isValid[row] ? static_cast<std::int64_t>(sizeOf(cells[row])) : 0;
    });
    std::partial_sum(sizes, sizes + count, sizes);
    encoded->bytes = allocateBytes(encoded->starts.back());
    encoded->valueBytes = encoded->starts.back() - count * framing;

    std::vector<char*> cursors(count);
    for (std::int64_t row = 0; row < count; ++row)
        cursors[row] = putBigEndian(encoded->bytes->mutable_data_as<char>() + encoded->starts[row],
                                    static_cast<qint16>(rows.num_columns()));
    forEachColumn([count, ends = cursors.data()](const auto cells, const Validity isValid, auto sizeOf, auto put) {
        for (std::int64_t row = 0; row < count; ++row) {
            if (!isValid[row]) {
                ends[row] = putBigEndian(ends[row], qint32{-1});
                continue;
            }
            const auto value = cells[row];
            const auto size = static_cast<qint32>(sizeOf(value));
            char* const out = putBigEndian(ends[row], size);
            put(out, value);
            ends[row] = out + size;
        }
    });
    return encoded;
}

} // namespace penstock
