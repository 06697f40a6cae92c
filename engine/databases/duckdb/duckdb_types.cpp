#include "engine/databases/duckdb/duckdb_types.h"

#include <QRegularExpression>

namespace penstock {
namespace {

struct DuckDbType {
    QString name;
    DataType type;
    QStringList otherNames;
};

constexpr DataType withDigits(Interim kind, int digits) {
    return {.kind = kind, .fractionDigits = digits, .keepsOffset = kind != Interim::DateTimeOffset};
}

/// The first of each kind is that of a new column.
const std::vector<DuckDbType>& duckDbTypes() {
    constexpr int kMicroseconds = 6;
    constexpr DataType kWidestWhole{Interim::Decimal, DataType::kMaxPrecision, 0};
    static const std::vector<DuckDbType> types{
        {"VARCHAR", {Interim::String}, {"TEXT", "STRING", "CHAR", "NCHAR", "BPCHAR", "NVARCHAR", "CHARACTER VARYING"}},
        {"BOOLEAN", {Interim::Boolean}, {"BOOL", "LOGICAL"}},
        {"TINYINT", {Interim::SByte}, {"INT1"}},
        {"UTINYINT", {Interim::Byte}, {"UINT8"}},
        {"SMALLINT", {Interim::Int16}, {"INT2", "INT16", "SHORT"}},
        {"USMALLINT", {Interim::UInt16}, {"UINT16"}},
        {"INTEGER", {Interim::Int32}, {"INT", "INT4", "INT32", "INTEGRAL", "SIGNED"}},
        {"UINTEGER", {Interim::UInt32}, {"UINT32"}},
        {"BIGINT", {Interim::Int64}, {"INT8", "INT64", "LONG", "OID"}},
        {"UBIGINT", {Interim::UInt64}, {"UINT64"}},
        {"HUGEINT", kWidestWhole, {"INT128"}},
        {"UHUGEINT", kWidestWhole, {"UINT128"}},
        {"BIGNUM", {Interim::String}, {"VARINT"}},
        {"FLOAT", {Interim::Single}, {"REAL", "FLOAT4"}},
        {"DOUBLE", {Interim::Double}, {"FLOAT8", "DOUBLE PRECISION"}},
        {"DATE", {Interim::Date}},
        {"TIME", withDigits(Interim::Time, kMicroseconds), {"TIME WITHOUT TIME ZONE"}},
        {"TIME_NS", {Interim::Time}},
        {"TIMESTAMP",
         withDigits(Interim::DateTime, kMicroseconds),
         {"DATETIME", "TIMESTAMP_US", "TIMESTAMP WITHOUT TIME ZONE"}},
        {"TIMESTAMP_S", withDigits(Interim::DateTime, 0)},
        {"TIMESTAMP_MS", withDigits(Interim::DateTime, 3)},
        {"TIMESTAMP_NS", {Interim::DateTime}},
        {"TIMESTAMP WITH TIME ZONE", withDigits(Interim::DateTimeOffset, kMicroseconds), {"TIMESTAMPTZ"}},
        {"INTERVAL", withDigits(Interim::TimeSpan, kMicroseconds)},
        {"UUID", {Interim::Guid}, {"GUID"}},
        {"BLOB", {Interim::ByteArray}, {"BYTEA", "BINARY", "VARBINARY"}},
        {"JSON", {Interim::String}}};
    return types;
}

bool isNestedType(const QString& type) {
    return type.endsWith(']') || type.startsWith("STRUCT(") || type.startsWith("MAP(") || type.startsWith("UNION(") ||
           type == "VARIANT";
}

/// The nested type with DOUBLE in the place of each exact number. Members with a type's name stand in quotes.
QString withLooseNumbers(const QString& type) {
    static const QRegularExpression exact(
        R"(("[^"]*"|'[^']*')(*SKIP)(*FAIL)|\b(U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER|DECIMAL\(\d+,\d+\))(?=[,)\[]|$))");
    return QString(type).replace(exact, "DOUBLE");
}

/// DuckDB reads a JSON number with a fraction as a double, but the same digits in a string exactly.
QString withQuotedNumbers(const QString& json) {
    // The added number gives the text after the last real one a match of its own.
    const QString number = R"sql('((?:"(?:[^"\\]|\\.)*"|[^"\d-])*)(-?\d[\d.eE+-]*)', '\1"\2"')sql";
    return "regexp_replace(" + json + " || ' 0', " + number + ", 'g')[:-5]";
}

} // namespace

QString duckDbTypeName(const QString& spelled) {
    static const QRegularExpression sized(R"(^([^(]*?) ?(?:\( ?(\w+) ?(?:, ?(\d+) ?)?\) ?(.*))?$)");
    constexpr int kSingleBits = 24;
    const QRegularExpressionMatch parts = sized.match(spelled.simplified().toUpper());
    const QString base = (parts.captured(1) + ' ' + parts.captured(4)).trimmed();
    const bool isSized = parts.hasCaptured(2);
    const int size = parts.captured(2).toInt();
    if (base == "DECIMAL" || base == "NUMERIC" || base == "DEC")
        return isSized ? QString("DECIMAL(%1,%2)").arg(size).arg(parts.captured(3).toInt()) : "DECIMAL(18,3)";
    for (const DuckDbType& known : duckDbTypes()) {
        if (known.name != base && !known.otherNames.contains(base))
            continue;
        if (known.name == "FLOAT" && size > kSingleBits)
            return "DOUBLE";
        if (known.name == "TIMESTAMP" && isSized && (size < 4 || size > known.type.fractionDigits))
            return size == 0 ? "TIMESTAMP_S" : size < 4 ? "TIMESTAMP_MS" : "TIMESTAMP_NS";
        return known.name;
    }
    return spelled;
}

QString duckDbTypeFor(const DataType& type) {
    if (type.kind == Interim::Decimal)
        return QString("DECIMAL(%1,%2)").arg(type.precision).arg(type.scale);
    return std::ranges::find(duckDbTypes(), type.kind, [](const DuckDbType& known) { return known.type.kind; })->name;
}

Column duckDbColumn(const QString& name, const QString& type) {
    Column column{.name = name, .physicalType = type, .isJson = type == "JSON" || isNestedType(type)};
    if (const auto known = std::ranges::find(duckDbTypes(), type, &DuckDbType::name); known != duckDbTypes().end())
        column.type = known->type;
    else if (type.startsWith("DECIMAL(") && !column.isJson)
        column.type = parseDataType(type).value_or(DataType());
    return column;
}

Column duckDbWrittenColumn(const QString& name, const QString& type) {
    Column column = duckDbColumn(name, type);
    if (isDuckDbWideInteger(type))
        column.type = {Interim::String};
    return column;
}

bool isDuckDbWideInteger(const QString& type) {
    return type == "HUGEINT" || type == "UHUGEINT" || type == "BIGNUM";
}

QString duckDbReadSql(const Column& column, const QString& value) {
    if (column.isJson)
        return QString("CAST(CAST(%1 AS JSON) AS VARCHAR)").arg(value);
    if (column.type.kind == Interim::String)
        return QString("CAST(%1 AS VARCHAR)").arg(value);
    // Arrow counts the hours in nanoseconds, which overflow after 292 years.
    if (column.type.kind == Interim::TimeSpan)
        return QString("%1 - to_hours(hour(%1) // 24 * 24) + to_days(CAST(hour(%1) // 24 AS INTEGER))").arg(value);
    return value;
}

QString duckDbStoredSql(const Column& column, const QString& value) {
    const QString& type = column.physicalType;
    if (!isNestedType(type))
        return QString("CAST(%1 AS %2)").arg(value, type);
    return QString("CAST(CAST(%1 AS JSON) AS %2)")
        .arg(type.contains("DECIMAL(") && !type.contains("JSON") ? withQuotedNumbers(value) : value, type);
}

QString duckDbMisfitSql(const Column& column, const QString& value) {
    const QString& type = column.physicalType;
    if (column.type.kind != Interim::String || type == "VARCHAR")
        return {};
    const QString stored = duckDbStoredSql(column, value);
    QString misfit = QString("%1 IS NOT NULL AND TRY(%2) IS NULL").arg(value, stored);
    if (!isNestedType(type))
        return misfit;
    misfit += QString(" AND trim(%1) <> 'null'").arg(value);
    if (const QString loose = withLooseNumbers(type); loose != type)
        misfit += QString(" OR TRY(CAST(CAST(%1 AS JSON) AS %3)) IS DISTINCT FROM TRY(CAST(CAST(%2 AS JSON) AS %3))")
                      .arg(stored, value, loose);
    return misfit;
}

} // namespace penstock
