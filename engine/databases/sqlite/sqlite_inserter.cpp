#include "engine/databases/sqlite/sqlite_inserter.h"

#include "engine/databases/sql_text.h"
#include "engine/databases/sqlite/sqlite_encoder.h"
#include "engine/databases/sqlite/sqlite_growth.h"
#include "model/support/tr.h"

#include <QScopeGuard>

namespace penstock {
namespace {

/// Longer statements measure no faster.
constexpr int kRowsPerInsert = 50;

void bindCell(sqlite3_stmt* statement, int parameter, const SqliteCell& cell, int& results) {
    switch (cell.kind) {
    case SqliteCell::Kind::Null:
        results |= sqlite3_bind_null(statement, parameter);
        break;
    case SqliteCell::Kind::Integer:
        results |= sqlite3_bind_int64(statement, parameter, cell.integer);
        break;
    case SqliteCell::Kind::Real:
        results |= sqlite3_bind_double(statement, parameter, cell.real);
        break;
    case SqliteCell::Kind::Text:
        results |= sqlite3_bind_text(statement, parameter, cell.bytes, cell.size, SQLITE_STATIC);
        break;
    case SqliteCell::Kind::Blob:
        results |= sqlite3_bind_blob(statement, parameter, cell.bytes, cell.size, SQLITE_STATIC);
        break;
    }
}

class SqliteInserter : public TableWriter {
public:
    SqliteInserter(SqliteInsert insert, SqliteDatabase& database, CopyContext& context)
        : insert_(std::move(insert)),
          database_(database),
          context_(context),
          savepoint_(database),
          growth_(std::in_place, database) {
        const int parameters = static_cast<int>(insert_.columns.size()) + (insert_.numbersRows ? 1 : 0);
        const int mostRows = sqlite3_limit(database.handle(), SQLITE_LIMIT_VARIABLE_NUMBER, -1) / parameters;
        rowsPerStatement_ = insert_.isCareful ? 1 : std::clamp(mostRows, 1, kRowsPerInsert);
        oneRow_ = prepare(1, parameters);
        manyRows_ = prepare(rowsPerStatement_, parameters);
        if (insert_.mayReplace)
            rowsBefore_ = rowsInTable();
    }

    void write(const SqlRows& batch, RowRange range, const RefuseRow& refuse) override {
        const auto& rows = static_cast<const SqliteRows&>(batch);
        numberOfRowZero_ = rowsGiven_ - range.begin;
        rowsGiven_ += range.size();
        if (growth_)
            growth_->follow();
        for (std::int64_t first = range.begin; first < range.end; first += rowsPerStatement_) {
            const RowRange group{first, std::min(first + rowsPerStatement_, range.end)};
            if (group.size() > 1 && group.size() == rowsPerStatement_ && insertGroup(rows, group))
                continue;
            for (std::int64_t row = group.begin; row < group.end; ++row)
                if (const auto rejected = insertRow(rows, row)) {
                    ++refusedRows_;
                    rejected->refuseRow(row, insert_.columns, refuse);
                }
        }
    }

    void finish() override {
        growth_.reset();
        if (ignoredRows_ > 0)
            context_.warn(
                Tr::tr("Rows that count as copied, but that a trigger or ON CONFLICT clause of %1 ignored: %2.")
                    .arg(insert_.table, QString::number(ignoredRows_)));
        if (!insert_.mayReplace)
            return;
        if (const std::int64_t lost = rowsBefore_ + rowsGiven_ - refusedRows_ - ignoredRows_ - rowsInTable(); lost > 0)
            context_.warn(Tr::tr("Rows that an ON CONFLICT REPLACE clause of %1 replaced with later ones: %2.")
                              .arg(insert_.table, QString::number(lost)));
    }

private:
    std::int64_t rowsInTable() {
        return database_.rows("SELECT count(*) FROM " + insert_.quotedTable)[0][0].toLongLong();
    }

    SqliteStatement prepare(int rows, int parameters) {
        QStringList names = insert_.numbersRows ? QStringList{"n"} : QStringList();
        for (const QString& column : insert_.columns)
            names << doubleQuoted(column);
        const QString row = '(' + QStringList(parameters, "?").join(',') + ')';
        return database_.prepare(QString("INSERT INTO %1 (%2) VALUES %3")
                                     .arg(insert_.quotedTable, names.join(", "), QStringList(rows, row).join(',')));
    }

    void run(sqlite3_stmt* statement, const SqliteRows& rows, RowRange range) {
        const std::int64_t width = insert_.columns.size();
        const SqliteCell* cell = rows.cells.data() + range.begin * width;
        int parameter = 0;
        int results = SQLITE_OK;
        for (std::int64_t row = range.begin; row < range.end; ++row) {
            if (insert_.numbersRows)
                sqlite3_bind_int64(statement, ++parameter, numberOfRowZero_ + row);
            for (const SqliteCell* const end = cell + width; cell != end; ++cell)
                bindCell(statement, ++parameter, *cell, results);
        }
        if (results != SQLITE_OK)
            throw ValuesRejected({.code = RefusedRow().code, .cause = Tr::tr("A value is too large for SQLite.")},
                                 false);
        runSqliteChange(database_, statement, insert_.table);
    }

    /// SQLite undoes the whole of a statement that fails.
    bool insertGroup(const SqliteRows& rows, RowRange group) {
        try {
            run(manyRows_.get(), rows, group);
            return true;
        } catch (const ValuesRejected& rejected) {
            if (rejected.endsTransaction)
                throw;
            return false;
        }
    }

    std::optional<ValuesRejected> insertRow(const SqliteRows& rows, std::int64_t row) {
        if (insert_.isCareful)
            return savepoint_.attempt([&] {
                run(oneRow_.get(), rows, {row, row + 1});
                ignoredRows_ += !insert_.isView && sqlite3_changes(database_.handle()) == 0 ? 1 : 0;
            });
        try {
            run(oneRow_.get(), rows, {row, row + 1});
            return std::nullopt;
        } catch (const ValuesRejected& rejected) {
            return rejected;
        }
    }

    SqliteInsert insert_;
    SqliteDatabase& database_;
    CopyContext& context_;
    SqliteSavepoint savepoint_;
    std::optional<SqliteGrowth> growth_;
    int rowsPerStatement_ = 1;
    SqliteStatement oneRow_;
    SqliteStatement manyRows_;
    std::int64_t rowsGiven_ = 0;
    std::int64_t numberOfRowZero_ = 0;
    std::int64_t ignoredRows_ = 0;
    std::int64_t refusedRows_ = 0;
    std::int64_t rowsBefore_ = 0;
};

} // namespace

std::unique_ptr<TableWriter> makeSqliteInserter(SqliteInsert insert, SqliteDatabase& database, CopyContext& context) {
    return std::make_unique<SqliteInserter>(std::move(insert), database, context);
}

void runSqliteChange(SqliteDatabase& database, sqlite3_stmt* statement, const QString& table) {
    const auto reset = qScopeGuard([&] { sqlite3_reset(statement); });
    if (sqlite3_step(statement) == SQLITE_DONE)
        return;
    const int code = sqlite3_extended_errcode(database.handle());
    // A plain error at this stage comes from a function in a CHECK, an index or a trigger.
    if (!std::ranges::contains(std::array{SQLITE_CONSTRAINT, SQLITE_MISMATCH, SQLITE_TOOBIG, SQLITE_ERROR},
                               code & 0xff))
        database.fail();

    const QString message = QString::fromUtf8(sqlite3_errmsg(database.handle()));
    const bool repeatsKey = code == SQLITE_CONSTRAINT_PRIMARYKEY || code == SQLITE_CONSTRAINT_UNIQUE;
    const bool endsTransaction = !database.isInTransaction();
    Failure failure{.code = repeatsKey ? kSqlRepeatedKey : RefusedRow().code,
                    .cause = (endsTransaction ? Tr::tr("The table refused a row and rolled back the whole copy: %1.")
                                              : Tr::tr("The table refused the row: %1."))
                                 .arg(message),
                    .item = table};
    if (const QString named = message.section(": ", 1);
        named.startsWith(table + '.') && !named.contains(", " + table + '.'))
        failure.column = named.mid(table.size() + 1);
    throw ValuesRejected(failure, endsTransaction);
}

SqliteSavepoint::SqliteSavepoint(SqliteDatabase& database)
    : database_(database),
      begin_(database.prepare("SAVEPOINT attempt")),
      undo_(database.prepare("ROLLBACK TO attempt")),
      release_(database.prepare("RELEASE attempt")) {}

std::optional<ValuesRejected> SqliteSavepoint::attempt(const std::function<void()>& work) {
    std::optional<ValuesRejected> outcome;
    database_.step(begin_.get());
    try {
        work();
    } catch (const ValuesRejected& rejected) {
        if (rejected.endsTransaction)
            return rejected;
        outcome = rejected;
        database_.step(undo_.get());
    }
    database_.step(release_.get());
    return outcome;
}

} // namespace penstock
