#include "engine/databases/odbc/odbc_encoder.h"

#include "engine/databases/odbc/driver/odbc_api.h"
#include "engine/databases/postgres/values/postgres_rows.h"
#include "engine/databases/server/cell_sieve.h"
#include "engine/databases/sql_parameters.h"
#include "engine/values/kernel.h"
#include "model/support/tr.h"
#include "model/values/date_text.h"

#include <arrow/record_batch.h>
#include <arrow/util/byte_size.h>

#include <QStringDecoder>

#include <charconv>
#include <ranges>

namespace penstock {
namespace {

constexpr std::int64_t kMostSlotBytes = 4 << 20;
constexpr std::int64_t kMostArrayRows = 2000;
/// The least limits of the products' ordinary types, in characters or bytes.
constexpr std::int64_t kLongestShortValue = 2000;

CellForm boundFormOf(Interim kind) {
    switch (kind) {
    case Interim::String:
        return CellForm::Text;
    case Interim::ByteArray:
        return CellForm::Bytes;
    case Interim::Boolean:
        return CellForm::Bit;
    case Interim::Single:
        return CellForm::Single;
    case Interim::Double:
        return CellForm::Double;
    default:
        return CellForm::Digits;
    }
}

/// One column. Its cells are text or bytes, unless its form has a fixed width.
struct OdbcValues {
    DataType type;
    CellForm form = CellForm::Text;
    std::shared_ptr<arrow::Array> cells;

    bool varies() const { return form == CellForm::Digits || form == CellForm::Text || form == CellForm::Bytes; }

    /// With room for a terminator.
    std::int64_t slotWidth(std::int64_t row) const {
        if (!varies())
            return form == CellForm::Bit ? 1 : cells->type()->byte_width();
        return (std::ssize(Cells<std::string_view>(*cells)[row]) + 1) * (form == CellForm::Text ? 2 : 1);
    }

    /// Returns the number of bytes.
    std::int64_t write(std::int64_t row, char* slot) const {
        const auto put = [&](const auto value) {
            std::memcpy(slot, &value, sizeof value);
            return static_cast<std::int64_t>(sizeof value);
        };
        if (form == CellForm::Bit)
            return put(Cells<bool>(*cells)[row]);
        if (!varies())
            return form == CellForm::Single ? put(Cells<float>(*cells)[row]) : put(Cells<double>(*cells)[row]);
        const std::string_view value = Cells<std::string_view>(*cells)[row];
        if (form != CellForm::Text)
            return std::ranges::copy(value, slot).out - slot;
        QStringDecoder decoder(QStringDecoder::Utf8,
                               QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom);
        return reinterpret_cast<char*>(decoder.appendToBuffer(reinterpret_cast<QChar*>(slot), value)) - slot;
    }
};

class OdbcRows : public SqlRows {
public:
    std::int64_t byteSize() const override { return valueBytes; }

    std::vector<OdbcValues> columns;
};

OdbcValues odbcValuesOf(const DataType& type, const std::shared_ptr<arrow::Array>& values) {
    const CellForm form = boundFormOf(type.kind);
    return {type, form, form == CellForm::Digits ? spelledForSql(values, type) : values};
}

/// Times and offsets go as text, since ODBC's own types for them hold neither a fraction nor a zone.
ParameterArray describeParameter(const DataType& type, std::int64_t longest, const OdbcProduct& product) {
    constexpr int kDateLength = 10;
    constexpr int kDateTimeLength = 19;
    constexpr int kWidestInteger = 20;
    const bool isLong = longest > kLongestShortValue;
    // T-SQL's long types are deprecated, and a size of 0 means (max). FreeTDS takes that only for text.
    const bool isMax = isLong && product.speaksTsql && type.kind == Interim::String;
    const std::int64_t size = isMax ? 0 : longest;
    const bool hasLongType = isLong && !isMax;
    const auto typed = [&](int sqlType, std::int64_t typeSize = 0, int digits = 0) {
        return ParameterArray{boundFormOf(type.kind), static_cast<std::int16_t>(sqlType), typeSize, digits};
    };
    if (type.kind == Interim::ByteArray)
        return typed(hasLongType ? SQL_LONGVARBINARY : SQL_VARBINARY, size);
    if (type.kind == Interim::String)
        return typed(hasLongType ? SQL_WLONGVARCHAR : SQL_WVARCHAR, size);
    if (product.bindsAsText)
        return typed(SQL_VARCHAR, kLongestDateText);
    switch (type.kind) {
    case Interim::Boolean:
        return typed(SQL_BIT, 1);
    case Interim::Single:
        return typed(SQL_REAL);
    case Interim::Double:
        return typed(SQL_DOUBLE);
    case Interim::Decimal:
        return typed(SQL_DECIMAL, type.precision, type.scale);
    case Interim::UInt64:
        return typed(SQL_DECIMAL, kWidestInteger);
    case Interim::UInt32:
    case Interim::Int64:
        return typed(SQL_BIGINT);
    case Interim::Date:
        return typed(SQL_TYPE_DATE, kDateLength);
    case Interim::DateTime:
        return typed(SQL_TYPE_TIMESTAMP, kDateTimeLength + (type.fractionDigits > 0 ? 1 + type.fractionDigits : 0),
                     type.fractionDigits);
    default:
        return isInteger(type.kind) ? typed(SQL_INTEGER) : typed(SQL_VARCHAR, kLongestDateText);
    }
}

/// FreeTDS would turn it into a `datetime`, which starts in 1753.
bool hasEarlyDate(const OdbcValues& column, RowRange range) {
    if (column.type.kind != Interim::Date && column.type.kind != Interim::DateTime)
        return false;
    const Cells<std::string_view> cells(*column.cells);
    return std::ranges::any_of(std::views::iota(range.begin, range.end),
                               [&](std::int64_t row) { return column.cells->IsValid(row) && cells[row] < "1753"; });
}

ParameterArray parameterArrayOf(const OdbcValues& column, RowRange range, std::int64_t width,
                                const OdbcProduct& product) {
    ParameterArray array = describeParameter(column.type, width / (column.form == CellForm::Text ? 2 : 1), product);
    if (product.speaksTsql && hasEarlyDate(column, range))
        array = {CellForm::Digits, SQL_VARCHAR, kLongestDateText};
    array.width = width;
    array.slots.resize(range.size() * width);
    for (std::int64_t row = range.begin; row < range.end; ++row)
        array.lengths.push_back(column.cells->IsNull(row)
                                    ? SQL_NULL_DATA
                                    : column.write(row, array.slots.data() + (row - range.begin) * width));
    return array;
}

ParameterArray rowNumbers(std::int64_t first, std::int64_t count, const OdbcProduct& product) {
    constexpr int kDigits = 18;
    ParameterArray array = describeParameter({Interim::Decimal, kDigits, 0}, 0, product);
    array.width = kDigits + 1;
    array.slots.resize(count * array.width);
    for (std::int64_t row = 0; row < count; ++row) {
        char* const slot = array.slots.data() + row * array.width;
        array.lengths.push_back(std::to_chars(slot, slot + kDigits, first + row).ptr - slot);
    }
    return array;
}

class OdbcEncoder : public SqlEncoder {
public:
    OdbcEncoder(Columns columns, const OdbcProduct& product) : columns_(std::move(columns)), product_(product) {}

    std::vector<RefusedRow> check(const arrow::RecordBatch& rows) const override {
        CellSieve sieve(rows);
        for (std::size_t index = 0; index < columns_.size(); ++index) {
            if (!product_.holdsNonFinite)
                sieve.requireFinite(index, columns_[index]);
            sieve.requireLength(index, columns_[index]);
        }
        return sieve.inRowOrder();
    }

    std::unique_ptr<SqlRows> encode(const arrow::RecordBatch& rows) const override {
        return encodeOdbcRows(columns_, rows);
    }

private:
    Columns columns_;
    const OdbcProduct& product_;
};

class OdbcPostgresEncoder : public SqlEncoder {
public:
    explicit OdbcPostgresEncoder(const Columns& columns)
        : columns_(columns), native_(makePgEncoder(columns, PgFlavor::PostgreSql)) {}

    std::vector<RefusedRow> check(const arrow::RecordBatch& rows) const override { return native_->check(rows); }
    std::vector<RefusedRow> findRounded(const arrow::RecordBatch& rows) const override {
        return native_->findRounded(rows);
    }

    std::unique_ptr<SqlRows> encode(const arrow::RecordBatch& rows) const override {
        std::unique_ptr<SqlRows> encoded = encodeOdbcRows(columns_, rows);
        // The server does not take 24 hours for a day.
        for (auto&& [column, values] : std::views::zip(static_cast<OdbcRows&>(*encoded).columns, rows.columns()))
            if (column.type.kind == Interim::TimeSpan)
                column.cells = pgSpeller(column.type, PgKind::Interval)(values).values;
        return encoded;
    }

private:
    Columns columns_;
    std::unique_ptr<SqlEncoder> native_;
};

} // namespace

std::unique_ptr<SqlEncoder> makeOdbcEncoder(const Columns& columns, const OdbcProduct& product) {
    if (product.isPostgres)
        return std::make_unique<OdbcPostgresEncoder>(columns);
    return std::make_unique<OdbcEncoder>(columns, product);
}

std::unique_ptr<SqlRows> encodeOdbcRows(const Columns& columns, const arrow::RecordBatch& rows) {
    auto encoded = std::make_unique<OdbcRows>();
    encoded->count = rows.num_rows();
    for (std::size_t index = 0; index < columns.size(); ++index) {
        encoded->columns.push_back(odbcValuesOf(columns[index].type, rows.column(static_cast<int>(index))));
        encoded->valueBytes += unwrap(arrow::util::ReferencedBufferSize(*encoded->columns.back().cells));
    }
    return encoded;
}

ParameterArrays odbcParameterArrays(const SqlRows& rows, RowRange range, std::optional<std::int64_t> firstNumber,
                                    const OdbcProduct& product) {
    const std::vector<OdbcValues>& columns = static_cast<const OdbcRows&>(rows).columns;
    std::vector<std::int64_t> widths(columns.size());
    std::vector<std::int64_t> wider(columns.size());
    RowRange taken{range.begin, range.begin};
    for (; taken.end < range.end && taken.size() < kMostArrayRows; ++taken.end) {
        std::int64_t rowWidth = 0;
        for (std::size_t index = 0; index < columns.size(); ++index) {
            wider[index] = std::max(widths[index], columns[index].slotWidth(taken.end));
            rowWidth += wider[index];
        }
        if (taken.size() > 0 && rowWidth * (taken.size() + 1) > kMostSlotBytes)
            break;
        widths.swap(wider);
    }
    ParameterArrays arrays;
    if (firstNumber)
        arrays.push_back(rowNumbers(*firstNumber, taken.size(), product));
    for (std::size_t index = 0; index < columns.size(); ++index)
        arrays.push_back(parameterArrayOf(columns[index], taken, widths[index], product));
    return arrays;
}

ParameterArray odbcParameter(const SqlParameter& parameter, const OdbcProduct& product) {
    const QString text = parameter.text.value_or(QString());
    if (product.isPostgres && text.contains(QChar()))
        throw EngineError({.code = "UserErrorInvalidParameterValue",
                           .cause = Tr::tr("%1 cannot hold the character NUL in text.").arg(product.name),
                           .item = Tr::tr("The parameter %1").arg(parameter.name)});
    const OdbcValues value = odbcValuesOf(exactTypeOf(parameter), typedValueOf(parameter));
    return parameterArrayOf(value, {0, 1}, value.slotWidth(0), product);
}

} // namespace penstock
