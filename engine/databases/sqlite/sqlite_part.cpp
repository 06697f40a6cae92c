#include "engine/databases/sqlite/sqlite_part.h"

#include "engine/databases/decoded_batch.h"
#include "engine/databases/sql_text.h"
#include "engine/databases/sqlite/sqlite_decoder.h"
#include "engine/databases/sqlite/sqlite_names.h"
#include "engine/databases/sqlite/sqlite_parameters.h"
#include "engine/databases/sqlite/sqlite_schema.h"
#include "model/support/tr.h"
#include "model/types/column_names.h"

#include <arrow/record_batch.h>

namespace penstock {
namespace {

Columns resultColumns(sqlite3_stmt* statement) {
    Columns columns;
    for (int index = 0; index < sqlite3_column_count(statement); ++index)
        columns.push_back(sqliteColumn(QString::fromUtf8(sqlite3_column_name(statement, index)),
                                       QString::fromUtf8(sqlite3_column_decltype(statement, index))));
    return columns;
}

SqliteStatement prepareQuery(SqliteDatabase& database, const SqlRead& request) {
    // Otherwise a misspelt "name" would be read as that very text.
    sqlite3_db_config(database.handle(), SQLITE_DBCONFIG_DQS_DML, 0, nullptr);
    const std::string text = withFlatTableNames(request.query).toStdString();
    std::string_view rest = text;
    SqliteStatement statement = database.prepareNext(rest);
    if (!statement || sqlite3_column_count(statement.get()) == 0 || !sqlite3_stmt_readonly(statement.get()) ||
        database.prepareNext(rest))
        throw NotOnlyReading({.code = kSqlOperationFailed,
                              .cause = Tr::tr("It must be one statement that only reads, such as a SELECT.")});
    std::size_t position = 0;
    bindSqliteParameters(statement.get(), request.parameters, position);
    return statement;
}

/// Empty if columns have taken all its names.
QString rowidNameBeside(const Columns& columns) {
    for (const char* name : {"rowid", "_rowid_", "oid"})
        if (!namesOf(columns).contains(name, Qt::CaseInsensitive))
            return name;
    return {};
}

class SqlitePart : public Part {
public:
    SqlitePart(SqliteDatabase& database, SqlRead request, CopyContext& context, SqliteStatement prepared = {})
        : database_(database), request_(std::move(request)), context_(context) {
        info_.item = request_.item();
        withErrorsLocated([&] { start(std::move(prepared)); });
    }

    const PartInfo& info() const override { return info_; }

    Columns select(const std::vector<ColumnRequest>& requests) override {
        for (const ColumnRequest& request : requests) {
            Column column = info_.columns[request.index];
            const DataType wanted = request.wanted.value_or(column.type);
            const bool mayBeStoredSo = isNumber(wanted.kind) || wanted.kind == Interim::ByteArray;
            const bool isUnknown = column.isUntyped && !guessedType(request.index);
            column.type = isUnknown && mayBeStoredSo ? wanted : deliveredSqliteType(column.type, wanted);
            decoders_.emplace_back(request.index, column.type);
            selected_.push_back(column);
            indexes_.push_back(request.index);
        }
        if (table_ && !cursor_->hasStarted())
            readOnlySelected();
        return selected_;
    }

    std::optional<Slice> nextSlice() override {
        return withErrorsLocated([&] { return cursor_->next(); });
    }

    std::unique_ptr<BatchReader> read(const Slice& slice) override {
        const StoredRows rows(slice, cursor_->width());
        std::vector<std::int64_t> positions(rows.count());
        for (std::int64_t row = 0; row < rows.count(); ++row)
            positions[row] =
                rowid_.isEmpty() ? slice.firstPosition + row : rows.cell(row, info_.columns.size()).integer;
        std::vector<Converted> decoded;
        decoded.reserve(decoders_.size());
        for (const SqliteDecoder& decoder : decoders_)
            decoded.push_back(decoder.decode(rows));
        Batch batch = decodedBatch(selected_, decoded, std::move(positions), [&](std::int64_t row, std::size_t column) {
            return storedText(rows, row, indexes_[column]);
        });
        // A cell counts as the eight bytes of a number.
        context_.addBytesRead(
            slice.bytes->size() -
            rows.count() * static_cast<std::int64_t>(cursor_->width() * (sizeof(SqliteCell) - sizeof(std::int64_t))));
        return std::make_unique<OneBatch>(std::move(batch));
    }

private:
    template <typename Work>
    auto withErrorsLocated(Work work) -> decltype(work()) {
        try {
            return work();
        } catch (const DeadlinePassed&) {
            Failure failure = request_.timedOut;
            failure.item = info_.item;
            throw EngineError(failure);
        } catch (EngineError& error) {
            if (error.failure.code == kSqlOperationFailed)
                error.failure.item = info_.item;
            throw;
        }
    }

    void start(SqliteStatement statement) {
        const Deadline deadline = std::chrono::steady_clock::now() + request_.timeout;
        database_.setDeadline(deadline);
        if (!statement)
            statement = request_.query.isEmpty() ? openTable() : prepareQuery(database_, request_);
        if (!table_)
            info_.columns = resultColumns(statement.get());
        cursor_.emplace(database_, std::move(statement), deadline - std::chrono::steady_clock::now());
        if (request_.sharesDatabase)
            cursor_->takeSnapshot();
        for (std::size_t index = 0; index < info_.columns.size(); ++index)
            if (Column& column = info_.columns[index]; column.isUntyped)
                column.type = guessedType(index).value_or(column.type);
    }

    std::optional<DataType> guessedType(std::size_t column) {
        const std::optional<Slice>& first = cursor_->peek();
        return first ? guessSqliteType({*first, cursor_->width()}, column) : std::nullopt;
    }

    SqliteStatement openTable() {
        table_ = findSqliteTable(database_, request_.table.name);
        if (!table_)
            failForMissingTable();
        const QString name = sqliteQuotedTable(table_->name);
        info_.columns = resultColumns(database_.prepare("SELECT * FROM " + name).get());
        for (const Column& declared : writableColumns(database_, *table_))
            if (const auto column = std::ranges::find(info_.columns, declared.name, &Column::name);
                column != info_.columns.end())
                column->isKey = declared.isKey;
        if (table_->hasRowid && std::ssize(info_.columns) < sqlite3_limit(database_.handle(), SQLITE_LIMIT_COLUMN, -1))
            rowid_ = rowidNameBeside(info_.columns);
        info_.unit = rowid_.isEmpty() ? PositionUnit::Row : PositionUnit::RowId;
        return selectFromTable(valuesOfTable([](std::size_t) { return true; }));
    }

    [[noreturn]] void failForMissingTable() const {
        Columns tables;
        for (const DatabaseObject& table : sqliteTables(database_))
            tables.push_back({.name = table.name});
        throw EngineError(
            {.code = kSqlTableNotFound,
             .cause = tables.empty()
                          ? Tr::tr("There is no such table. %1 has none.").arg(database_.path())
                          : Tr::tr("There is no such table. %1 has: %2.").arg(database_.path(), listOfNames(tables)),
             .item = info_.item});
    }

    /// NULL holds the place of a column that is not needed. The rowid comes last.
    QStringList valuesOfTable(const std::function<bool(std::size_t)>& isNeeded) const {
        QStringList values;
        for (std::size_t index = 0; index < info_.columns.size(); ++index)
            values << (isNeeded(index) ? "t." + doubleQuoted(info_.columns[index].name) : "NULL");
        if (!rowid_.isEmpty())
            values << rowid_;
        return values;
    }

    void readOnlySelected() {
        const QStringList values =
            valuesOfTable([&](std::size_t index) { return std::ranges::contains(indexes_, index); });
        if (!rowid_.isEmpty() && values.size() < sqlite3_limit(database_.handle(), SQLITE_LIMIT_FUNCTION_ARG, -1))
            cursor_->scanInstead(values, sqliteQuotedTable(table_->name), rowid_);
        else
            cursor_->replaceStatement(selectFromTable(values));
    }

    SqliteStatement selectFromTable(const QStringList& values) const {
        return database_.prepare(QString("SELECT %1 FROM %2 t %3")
                                     .arg(values.join(", "), sqliteQuotedTable(table_->name),
                                          rowid_.isEmpty() ? QString() : "ORDER BY " + rowid_));
    }

    SqliteDatabase& database_;
    SqlRead request_;
    CopyContext& context_;
    PartInfo info_;
    /// Absent for a query.
    std::optional<SqliteTable> table_;
    /// Empty where rows are counted instead.
    QString rowid_;
    std::optional<SqliteCursor> cursor_;

    Columns selected_;
    std::vector<std::size_t> indexes_;
    std::vector<SqliteDecoder> decoders_;
};

} // namespace

std::unique_ptr<Part> readSqliteStatement(SqliteDatabase& database, SqliteStatement statement, const SqlRead& request,
                                          CopyContext& context) {
    return std::make_unique<SqlitePart>(database, request, context, std::move(statement));
}

std::unique_ptr<Part> readFromSqlite(SqliteDatabase& database, const SqlRead& request, CopyContext& context) {
    return std::make_unique<SqlitePart>(database, request, context);
}

} // namespace penstock
