#pragma once

#include "model/types/data_type.h"
#include "model/values/calendar.h"

namespace penstock {

/// Redshift speaks the protocol, but has no COPY to or from a client, no savepoints, and the catalogs of version 8.
enum class PgFlavor { PostgreSql, Redshift };

enum class PgKind {
    Boolean,
    Int2,
    Int4,
    Int8,
    Float4,
    Float8,
    Numeric,
    Money,
    /// Any type whose binary form is its text.
    Text,
    Jsonb,
    Bytea,
    /// Redshift's bytea.
    Varbyte,
    Date,
    Time,
    Timestamp,
    TimestampTz,
    Interval,
    Uuid,
    /// It travels as its text.
    Other,
};

struct PgType {
    PgKind kind = PgKind::Other;
    /// A length, a precision, or the digits of a second.
    std::optional<int> size;
    int scale = 0;
    /// In ticks, the least that an interval such as `interval day` keeps. 0 for one that keeps seconds.
    std::int64_t unit = 0;

    /// A numeric that holds numbers which no Decimal does, or rounds as no Decimal does.
    bool exceedsDecimal() const {
        return kind == PgKind::Numeric && (!size || *size > DataType::kMaxPrecision || scale < 0 || scale > *size);
    }
    DataType interim() const;
};

/// In bytes.
constexpr int kPgLongestName = 63;
/// The server counts from 2000-01-01.
constexpr std::int32_t kPgEpochDay = 10'957;
constexpr std::int64_t kPgEpochMicroseconds = kPgEpochDay * (kTicksPerDay / kTicksPerMicrosecond);
/// A numeric's binary form has digits of this base.
constexpr int kPgNumericBase = 10'000;
constexpr int kPgNumericDigits = 4;
constexpr std::uint16_t kPgNumericNegative = 0x4000;

/// As the server's `format_type` spells it, or as DDL may.
PgType parsePgType(const QString& name);

/// As it is read.
Column pgColumn(const QString& name, const QString& typeName);
/// See `SqlDialect::storedAs`.
Column pgStoredAs(const Column& wanted, PgFlavor flavor);

} // namespace penstock
