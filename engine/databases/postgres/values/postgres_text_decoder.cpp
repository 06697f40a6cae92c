#include "engine/databases/postgres/values/postgres_decoder.h"
#include "engine/databases/postgres/values/postgres_types.h"
#include "engine/values/kernel.h"
#include "model/support/tr.h"
#include "model/values/date_text.h"

#include <arrow/array/array_binary.h>

namespace penstock {
namespace {

std::int64_t takePgCount(TextCursor& cursor) {
    const std::string_view digits = cursor.takeDigits();
    std::int64_t count = 0;
    std::from_chars(digits.begin(), digits.end(), count);
    return count;
}

/// Gives -1 or 1.
int takePgSign(TextCursor& cursor) {
    cursor.take('+');
    return cursor.take('-') ? -1 : 1;
}

/// `h[:mm[:ss[.ffffff]]]`, in microseconds.
Int128 takePgClock(TextCursor& cursor) {
    Int128 seconds = takePgCount(cursor);
    for (int part = 0; part < 2; ++part)
        seconds = seconds * 60 + (cursor.take(':') ? takePgCount(cursor) : 0);
    std::int64_t fraction = 0;
    if (cursor.take('.'))
        readFraction(cursor.takeDigits(), fraction);
    return (seconds * kTicksPerSecond + fraction) / kTicksPerMicrosecond;
}

/// In the session's zone, where the first and last instants lie in the years 1 BC and 10000, and offsets have seconds.
Verdict readPgInstant(std::string_view text, OffsetTicks& value) {
    TextCursor cursor(text);
    std::array<int, 3> date{};
    for (int& part : date) {
        part = cursor.takeNumber(1, 6).value_or(0);
        if (!cursor.take('-') && !cursor.take(' '))
            return Verdict::NoSuchDate;
    }
    Int128 microseconds = takePgClock(cursor);
    const int sign = takePgSign(cursor);
    microseconds -= sign * takePgClock(cursor);
    const int year = cursor.take(" BC") ? 1 - date[0] : date[0];
    if (!cursor.atEnd() || year < 0 || year > 10'000)
        return Verdict::NoSuchDate;
    const std::chrono::sys_days day(std::chrono::year(year) / date[1] / date[2]);
    value.utcTicks =
        day.time_since_epoch().count() * kTicksPerDay + static_cast<std::int64_t>(microseconds) * kTicksPerMicrosecond;
    return value.utcTicks < kFirstTick || value.utcTicks > kLastTick ? Verdict::NoSuchDate : Verdict::Exact;
}

/// Such as `1 year 2 mons -3 days +04:05:06.5`.
Verdict readPgIntervalText(std::string_view text, std::int64_t& ticks) {
    std::int64_t months = 0;
    std::int64_t days = 0;
    Int128 microseconds = 0;
    for (TextCursor cursor(text); !cursor.atEnd(); cursor.take(' ')) {
        const int sign = takePgSign(cursor);
        if (cursor.digitsAhead() == 0)
            return Verdict::OutOfRange;
        if (cursor.rest().substr(cursor.digitsAhead()).starts_with(':')) {
            microseconds = sign * takePgClock(cursor);
            continue;
        }
        const std::int64_t count = sign * takePgCount(cursor);
        if (cursor.take(" year"))
            months += 12 * count;
        else if (cursor.take(" mon"))
            months += count;
        else if (cursor.take(" day"))
            days = count;
        else
            return Verdict::Malformed;
        cursor.take('s');
    }
    return pgIntervalTicks(months, days, microseconds, ticks);
}

/// Whatever the server's currency format, its digits are those of the smallest unit.
Verdict readPgMoney(std::string_view text, Int128& unscaled) {
    for (const char character : text)
        if (isAsciiDigit(character))
            unscaled = unscaled * 10 + (character - '0');
    if (text.find_first_of("-(") != std::string_view::npos)
        unscaled = -unscaled;
    return Verdict::Exact;
}

Converted readPgHex(const std::shared_ptr<arrow::Array>& cells) {
    const Conversion conversion{.to = {Interim::ByteArray}};
    const std::int64_t room = static_cast<const arrow::BinaryArray&>(*cells).total_values_length() / 2;
    return writeVariableWidth<std::string_view>(*cells, conversion, room, [](std::string_view text, char*& out) {
        const auto digit = [&](std::size_t index) { return (text[index] & 0xF) + (text[index] > '9' ? 9 : 0); };
        // Redshift writes no prefix.
        for (std::size_t index = text.starts_with("\\x") ? 2 : 0; index + 1 < text.size(); index += 2)
            *out++ = static_cast<char>(digit(index) * 16 + digit(index + 1));
        return Verdict::Exact;
    });
}

Converter pgTextDecoder(PgKind kind, const Column& column) {
    const Conversion conversion{.to = column.type};
    switch (kind) {
    case PgKind::Boolean:
        return fixedWidthKernel<std::string_view, bool>(conversion, [](std::string_view text, bool& value) {
            value = text.starts_with('t');
            return Verdict::Exact;
        });
    case PgKind::Money:
        return fixedWidthKernel<std::string_view, Int128>(conversion, &readPgMoney);
    case PgKind::Bytea:
    case PgKind::Varbyte:
        return readPgHex;
    case PgKind::TimestampTz:
        return fixedWidthKernel<std::string_view, OffsetTicks>(conversion, &readPgInstant);
    case PgKind::Interval:
        return fixedWidthKernel<std::string_view, std::int64_t>(conversion, &readPgIntervalText);
    default:
        return plainWireColumn(column).decode;
    }
}

/// Empty where the interim type holds every value.
QString whyPgValueFails(const DataType& type) {
    switch (type.kind) {
    case Interim::Decimal:
        return Tr::tr("It is NaN, infinite, or outside the range of %1.").arg(displayName(type));
    case Interim::Date:
    case Interim::DateTime:
    case Interim::DateTimeOffset:
        return Tr::tr("It is infinity, or outside the years 1 to 9999.");
    case Interim::Time:
    case Interim::TimeSpan:
        return Tr::tr("It is outside the range of %1.").arg(displayName(type));
    default:
        return {};
    }
}

} // namespace

WireColumn pgTextColumn(const Column& column) {
    const PgType type = parsePgType(column.physicalType);
    WireColumn wire{column, withPgRemedy(pgTextDecoder(type.kind, column), column), true};
    if (type.kind != PgKind::Numeric && (type.kind == PgKind::Money || whyPgValueFails(column.type).isEmpty()))
        return wire;
    wire.decoderAs = [type](const DataType& wanted) {
        const bool isFloat = wanted.kind == Interim::Double || wanted.kind == Interim::Single;
        const bool isUnbounded = !type.size || type.interim().kind != Interim::Decimal;
        const bool suitsNumber = isFloat || (wanted.kind == Interim::Decimal && isUnbounded);
        const Column asWanted{.type = wanted};
        return wanted.kind == Interim::String || (type.kind == PgKind::Numeric && suitsNumber)
                   ? withPgRemedy(plainWireColumn(asWanted).decode, asWanted)
                   : Converter();
    };
    return wire;
}

Converter withPgRemedy(Converter decode, const Column& column) {
    const QString reason = whyPgValueFails(column.type);
    if (reason.isEmpty())
        return decode;
    const QString cause = reason + ' ' + Tr::tr("To copy it, give the source column the type String in the mapping.");
    return [decode = std::move(decode), cause](const std::shared_ptr<arrow::Array>& cells) {
        Converted converted = decode(cells);
        for (CellFailure& failure : converted.failures)
            failure.cause = cause;
        return converted;
    };
}

Verdict pgIntervalTicks(std::int64_t months, std::int64_t days, Int128 microseconds, std::int64_t& ticks) {
    const Int128 exact = (Int128{months} * 30 + days) * kTicksPerDay + microseconds * kTicksPerMicrosecond;
    return std::max(narrowInteger(exact, ticks), lossyIf(months != 0));
}

} // namespace penstock
