#include "engine/databases/postgres/values/postgres_types.h"

#include <QRegularExpression>

#include <map>

namespace penstock {
namespace {

constexpr int kPgFractionDigits = 6;

PgKind pgKindNamed(const QString& name) {
    static const std::map<PgKind, QStringList> names{
        {PgKind::Boolean, {"boolean", "bool"}},
        {PgKind::Int2, {"smallint", "int2", "smallserial", "serial2"}},
        {PgKind::Int4, {"integer", "int", "int4", "serial", "serial4"}},
        {PgKind::Int8, {"bigint", "int8", "bigserial", "serial8"}},
        {PgKind::Float4, {"real", "float4"}},
        {PgKind::Float8, {"double precision", "float8", "float"}},
        {PgKind::Numeric, {"numeric", "decimal", "dec"}},
        {PgKind::Money, {"money"}},
        {PgKind::Text, {"text", "character varying", "varchar", "character", "char", "bpchar", "name", "json"}},
        {PgKind::Jsonb, {"jsonb"}},
        {PgKind::Bytea, {"bytea"}},
        {PgKind::Varbyte, {"varbyte", "varbinary", "binary varying"}},
        {PgKind::Date, {"date"}},
        {PgKind::Time, {"time", "time without time zone"}},
        {PgKind::Timestamp, {"timestamp", "timestamp without time zone"}},
        {PgKind::TimestampTz, {"timestamptz", "timestamp with time zone"}},
        {PgKind::Interval, {"interval"}},
        {PgKind::Uuid, {"uuid"}}};
    for (const auto& [kind, spellings] : names)
        if (spellings.contains(name))
            return kind;
    return PgKind::Other;
}

QString withFraction(const QString& name, const DataType& type) {
    return type.fractionDigits < kPgFractionDigits ? QString("%1(%2)").arg(name).arg(type.fractionDigits) : name;
}

/// Whether a new column can keep its source's type, which would otherwise become text.
bool isBuiltInTextual(const QString& sourceType) {
    static const QRegularExpression builtIn(
        R"(\A(jsonb?|inet|cidr|macaddr8?|tsvector|(int[48]|num|ts|tstz|date)(multi)?range|numeric(\(\d+,-?\d+\))?|)"
        R"((smallint|integer|bigint|real|double precision|numeric|boolean|text|uuid|date|jsonb?)\[\])\z)");
    return sourceType.contains(builtIn);
}

QString usualPgType(const Column& wanted) {
    constexpr int kLongestVarchar = 10'485'760;
    const DataType& type = wanted.type;
    switch (type.kind) {
    case Interim::String:
        if (isBuiltInTextual(wanted.sourceType))
            return wanted.sourceType;
        return wanted.length > 0 && wanted.length <= kLongestVarchar ? QString("varchar(%1)").arg(*wanted.length)
                                                                     : "text";
    case Interim::Boolean:
        return "boolean";
    case Interim::SByte:
    case Interim::Byte:
    case Interim::Int16:
        return "smallint";
    case Interim::UInt16:
    case Interim::Int32:
        return "integer";
    case Interim::UInt32:
    case Interim::Int64:
        return "bigint";
    case Interim::UInt64:
        return "numeric(20,0)";
    case Interim::Single:
        return "real";
    case Interim::Double:
        return "double precision";
    case Interim::Decimal:
        return QString("numeric(%1,%2)").arg(type.precision).arg(type.scale);
    case Interim::Date:
        return "date";
    case Interim::Time:
        return withFraction("time", type);
    case Interim::DateTime:
        return withFraction("timestamp", type);
    case Interim::DateTimeOffset:
        return withFraction("timestamptz", type);
    case Interim::TimeSpan:
        return "interval";
    case Interim::Guid:
        return "uuid";
    case Interim::ByteArray:
        return "bytea";
    }
    std::unreachable();
}

/// Its `text` is varchar(256), and its lengths count bytes.
QString usualRedshiftType(Column wanted) {
    constexpr int kLongestVarchar = 65'535;
    constexpr int kMostBytesPerCharacter = 4;
    switch (wanted.type.kind) {
    case Interim::String:
        return QString("varchar(%1)")
            .arg(wanted.length > 0 && wanted.length < kLongestVarchar / kMostBytesPerCharacter
                     ? *wanted.length * kMostBytesPerCharacter
                     : kLongestVarchar);
    case Interim::TimeSpan:
    case Interim::Guid:
        return "varchar(36)";
    case Interim::ByteArray:
        return "varbyte(1024000)";
    default:
        wanted.type.fractionDigits = kPgFractionDigits;
        return usualPgType(wanted);
    }
}

} // namespace

DataType PgType::interim() const {
    const int digits = std::min(size.value_or(kPgFractionDigits), kPgFractionDigits);
    switch (kind) {
    case PgKind::Boolean:
        return {Interim::Boolean};
    case PgKind::Int2:
        return {Interim::Int16};
    case PgKind::Int4:
        return {Interim::Int32};
    case PgKind::Int8:
        return {Interim::Int64};
    case PgKind::Float4:
        return {Interim::Single};
    case PgKind::Float8:
        return {Interim::Double};
    case PgKind::Numeric: {
        if (!size)
            return {Interim::Decimal};
        const int precision = std::max(*size - std::min(scale, 0), scale);
        return precision > DataType::kMaxPrecision ? DataType()
                                                   : DataType{Interim::Decimal, precision, std::max(scale, 0)};
    }
    case PgKind::Money:
        return {Interim::Decimal, 19, 2};
    case PgKind::Bytea:
    case PgKind::Varbyte:
        return {Interim::ByteArray};
    case PgKind::Date:
        return {Interim::Date};
    case PgKind::Time:
        return {.kind = Interim::Time, .fractionDigits = digits};
    case PgKind::Timestamp:
        return {.kind = Interim::DateTime, .fractionDigits = digits};
    case PgKind::TimestampTz:
        return {.kind = Interim::DateTimeOffset, .fractionDigits = digits, .keepsOffset = false};
    case PgKind::Interval:
        return {.kind = Interim::TimeSpan, .fractionDigits = digits};
    case PgKind::Uuid:
        return {Interim::Guid};
    default:
        return {};
    }
}

PgType parsePgType(const QString& name) {
    constexpr int kMostFloat4Bits = 24;
    static const QRegularExpression size(R"(\( *(?:(\d+) *(?:, *(-?\d+) *)?|max *)\))");
    QString bare = name.toLower();
    const QRegularExpressionMatch sized = size.match(bare);
    bare = QString(bare).replace(size, " ").simplified();
    PgType type{.kind = pgKindNamed(bare), .scale = sized.captured(2).toInt()};
    static const std::map<QString, std::int64_t> units{
        {"day", kTicksPerDay}, {"hour", kTicksPerHour}, {"minute", kTicksPerMinute}, {"second", 0}};
    if (const auto unit = units.find(bare.section(' ', -1)); bare.startsWith("interval ") && unit != units.end())
        type = {.kind = PgKind::Interval, .unit = unit->second};
    if (sized.hasCaptured(1) && type.kind != PgKind::Other)
        type.size = sized.captured(1).toInt();
    else if (bare == "character" || bare == "char" || bare == "\"char\"")
        type.size = 1;
    else if (bare == "name")
        type.size = kPgLongestName;
    if (bare == "float" && type.size && *type.size <= kMostFloat4Bits)
        type.kind = PgKind::Float4;
    return type;
}

Column pgColumn(const QString& name, const QString& typeName) {
    const PgType type = parsePgType(typeName);
    const bool hasLength = type.kind == PgKind::Text || type.kind == PgKind::Varbyte || type.kind == PgKind::Other;
    return {
        .name = name, .type = type.interim(), .physicalType = typeName, .length = hasLength ? type.size : std::nullopt};
}

Column pgStoredAs(const Column& wanted, PgFlavor flavor) {
    const QString usual = flavor == PgFlavor::Redshift ? usualRedshiftType(wanted) : usualPgType(wanted);
    QString declared = wanted.physicalType.isEmpty() ? usual : wanted.physicalType;
    // Redshift's numeric without a size is numeric(18,0).
    if (const PgType stated = parsePgType(declared);
        flavor == PgFlavor::Redshift && stated.kind == PgKind::Numeric && !stated.size)
        declared = wanted.type.kind == Interim::Decimal ? usual : "numeric(18,0)";
    const PgType type = parsePgType(declared);
    Column column = pgColumn(wanted.name, declared);
    // A value that was read as its type's own text, such as infinity, goes back as that.
    const bool isOwnText = wanted.type.kind == Interim::String && parsePgType(wanted.sourceType).kind == type.kind;
    if (isOwnText || (type.exceedsDecimal() && isNumber(wanted.type.kind)))
        column.type = wanted.type;
    return column;
}

} // namespace penstock
