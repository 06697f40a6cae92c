#include "engine/databases/mysql/mysql_statement.h"

#include "engine/databases/mysql/mysql_types.h"
#include "engine/databases/server/cell_sieve.h"
#include "engine/databases/sql_parameters.h"
#include "engine/values/kernel.h"

#include <mysqld_error.h>

namespace penstock {
namespace {

/// In the session's zone, which is UTC, and with no more digits than the server keeps.
QByteArray mySqlMomentText(const SqlParameter& parameter) {
    const bool isSpan = parameter.type == Interim::TimeSpan;
    const DataType type{.kind = isSpan ? Interim::TimeSpan : Interim::DateTime, .fractionDigits = 6};
    const auto value = makeConverter({parameter.type}, type, {}).value()(typedValueOf(parameter)).values;
    return cellText(*spelledForSql(value, type), 0, {}).value_or(QString()).toUtf8();
}

/// The bytes that a parameter is bound to, and their type.
std::pair<QByteArray, enum_field_types> mySqlBoundValue(const SqlParameter& parameter) {
    const auto bytesOf = [](auto value) { return QByteArray(reinterpret_cast<const char*>(&value), sizeof value); };
    if (!parameter.text)
        return {{}, MYSQL_TYPE_NULL};
    const QString& text = *parameter.text;
    switch (parameter.type) {
    case Interim::Boolean:
        return {bytesOf(qint64{text.compare("true", Qt::CaseInsensitive) == 0}), MYSQL_TYPE_LONGLONG};
    case Interim::Single:
    case Interim::Double:
        return {bytesOf(text.toDouble()), MYSQL_TYPE_DOUBLE};
    case Interim::UInt64:
    case Interim::Decimal:
        return {text.toUtf8(), MYSQL_TYPE_NEWDECIMAL};
    case Interim::ByteArray:
        return {QByteArray::fromBase64(text.toLatin1()), MYSQL_TYPE_BLOB};
    case Interim::DateTime:
    case Interim::DateTimeOffset:
    case Interim::TimeSpan:
        return {mySqlMomentText(parameter), MYSQL_TYPE_STRING};
    default:
        if (isInteger(parameter.type))
            return {bytesOf(text.toLongLong()), MYSQL_TYPE_LONGLONG};
        return {text.toUtf8(), MYSQL_TYPE_STRING};
    }
}

/// A BIT value comes as big-endian bytes.
template <typename Value>
Converter mySqlBitDecoder(const DataType& type) {
    return fixedWidthKernel<std::string_view, Value>({type, type}, [](std::string_view cell, Value& value) {
        for (const unsigned char byte : cell)
            value = static_cast<Value>(std::uint64_t{value} << 8 | byte);
        return Verdict::Exact;
    });
}

WireColumn mySqlWireColumn(const MYSQL_FIELD& field) {
    Column column = mySqlColumn(QString::fromUtf8(field.name, field.name_length), mySqlTypeOf(field));
    const Interim kind = column.type.kind;
    if (field.type == MYSQL_TYPE_BIT)
        return {column, kind == Interim::Boolean ? mySqlBitDecoder<std::uint8_t>(column.type)
                                                 : mySqlBitDecoder<std::uint64_t>(column.type)};
    if (kind == Interim::Single || kind == Interim::Double)
        return {column, nativeDecoder(column.type)};
    // A tinyint(1) may hold 7, and a date may be 0000-00-00.
    const WireColumn wire = plainWireColumn(column);
    return kind == Interim::Boolean || kind == Interim::Date || kind == Interim::DateTime ? withRoomForNumbers(wire)
                                                                                          : wire;
}

} // namespace

MySqlStatement::MySqlStatement(MySqlConnection& connection, const MySqlCall& call)
    : connection_(connection), handle_(mysql_stmt_init(connection.handle()), mysql_stmt_close) {
    if (!handle_)
        throw std::bad_alloc();
    connection_.during([&] { start(call); });
}

MySqlStatement::~MySqlStatement() {
    // The library would read all rows that are left.
    if (isRunning_)
        connection_.abort();
}

void MySqlStatement::start(const MySqlCall& call) {
    const QByteArray sql = call.statement.text.toUtf8();
    const bool isPrepared =
        !call.statement.runsToEnd && mysql_stmt_prepare(handle_.get(), sql.constData(), sql.size()) == 0;
    if (call.statement.runsToEnd || mysql_stmt_errno(handle_.get()) == ER_UNSUPPORTED_PS) {
        rowsChanged_ = connection_.execute(call.statement.text);
        return;
    }
    requireSuccess(isPrepared);
    QByteArrayList values;
    std::vector<MYSQL_BIND> binds;
    for (const SqlParameter& parameter : call.parameters) {
        auto [bytes, type] = mySqlBoundValue(parameter);
        MYSQL_BIND& bind = binds.emplace_back();
        bind.buffer_type = type;
        bind.buffer_length = bytes.size();
        bind.buffer = values.emplace_back(std::move(bytes)).data();
    }
    if (!binds.empty() && binds.size() == mysql_stmt_param_count(handle_.get()))
        requireSuccess(mysql_stmt_bind_param(handle_.get(), binds.data()) == 0);
    requireSuccess(mysql_stmt_execute(handle_.get()) == 0);
    isRunning_ = true;
}

void MySqlStatement::requireSuccess(bool hasSucceeded) {
    if (hasSucceeded)
        return;
    isRunning_ = false;
    // An error in the middle of a result is reported only on the connection.
    connection_.requireSuccess(mysql_stmt_errno(handle_.get()) != 0);
    connection_.fail(mysql_stmt_errno(handle_.get()), mysql_stmt_sqlstate(handle_.get()),
                     QString::fromUtf8(mysql_stmt_error(handle_.get())));
}

bool MySqlStatement::nextRows() {
    connection_.during([&] {
        while (fetchRow()) {
        }
        while (isRunning_ && !hasRowsLeft_) {
            if (!std::exchange(isAtFirstResult_, false)) {
                const int status = mysql_stmt_more_results(handle_.get()) ? mysql_stmt_next_result(handle_.get()) : -1;
                requireSuccess(status <= 0);
                isRunning_ = status == 0;
            }
            if (isRunning_ && mysql_stmt_field_count(handle_.get()) > 0)
                bindResult();
            else if (isRunning_)
                rowsChanged_ += static_cast<std::int64_t>(mysql_stmt_affected_rows(handle_.get()));
        }
    });
    return hasRowsLeft_;
}

void MySqlStatement::bindResult() {
    constexpr std::size_t kFirstSlotBytes = 128;
    const std::span fields(mariadb_stmt_fetch_fields(handle_.get()), mysql_stmt_field_count(handle_.get()));
    slots_.assign(fields.size(), {std::string(kFirstSlotBytes, '\0')});
    binds_.assign(fields.size(), {});
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const enum_field_types type = fields[index].type;
        MYSQL_BIND& bind = binds_[index];
        bind.buffer_type = type == MYSQL_TYPE_FLOAT || type == MYSQL_TYPE_DOUBLE ? type : MYSQL_TYPE_STRING;
        bind.buffer = slots_[index].bytes.data();
        bind.buffer_length = kFirstSlotBytes;
        bind.length = &slots_[index].length;
        bind.is_null = &slots_[index].isNull;
    }
    requireSuccess(mysql_stmt_bind_result(handle_.get(), binds_.data()) == 0);
    hasRowsLeft_ = true;
}

std::vector<WireColumn> MySqlStatement::columns() const {
    std::vector<WireColumn> columns;
    for (const MYSQL_FIELD& field : std::span(mariadb_stmt_fetch_fields(handle_.get()), slots_.size()))
        columns.push_back(mySqlWireColumn(field));
    return columns;
}

bool MySqlStatement::fetchRow() {
    if (!hasRowsLeft_)
        return false;
    const int status = mysql_stmt_fetch(handle_.get());
    hasRowsLeft_ = status == 0 || status == MYSQL_DATA_TRUNCATED;
    requireSuccess(hasRowsLeft_ || status == MYSQL_NO_DATA);
    if (status == MYSQL_DATA_TRUNCATED)
        rereadLongValues();
    return hasRowsLeft_;
}

void MySqlStatement::rereadLongValues() {
    for (unsigned index = 0; index < slots_.size(); ++index) {
        Slot& slot = slots_[index];
        if (slot.isNull || slot.length <= slot.bytes.size())
            continue;
        slot.bytes.resize(slot.length + slot.length / 4);
        binds_[index].buffer = slot.bytes.data();
        binds_[index].buffer_length = slot.bytes.size();
        requireSuccess(mysql_stmt_fetch_column(handle_.get(), &binds_[index], index, 0) == 0);
    }
    requireSuccess(mysql_stmt_bind_result(handle_.get(), binds_.data()) == 0);
}

bool MySqlStatement::fetch(WireRows& rows) {
    connection_.during([&] {
        while (!rows.isFull() && fetchRow()) {
            for (const Slot& slot : slots_)
                slot.isNull ? rows.addNull() : rows.addCell({slot.bytes.data(), slot.length});
            rows.endRow();
        }
    });
    return hasRowsLeft_;
}

} // namespace penstock
