#pragma once

#include "engine/connectors/context.h"
#include "engine/databases/sql_transaction.h"

#include <sqlite3.h>

namespace penstock {

struct SqliteFinalizer {
    void operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }
};
using SqliteStatement = std::unique_ptr<sqlite3_stmt, SqliteFinalizer>;

struct SqliteFile {
    /// Absolute.
    QString path;
    /// How long to wait for another program's lock.
    std::chrono::milliseconds lockTimeout{};
    /// It stands in for another product, whose SQL it may not understand.
    bool isStandIn = false;
};

/// A connection that obeys a stop and a deadline, and throws its errors. Closing it rolls back.
class SqliteDatabase {
public:
    enum class Mode { Read, Write, Create };

    SqliteDatabase(SqliteFile file, Mode mode, std::stop_token stop);
    Q_DISABLE_COPY_MOVE(SqliteDatabase)

    sqlite3* handle() const { return handle_.get(); }
    const QString& path() const { return file_.path; }
    bool isInTransaction() const { return sqlite3_get_autocommit(handle()) == 0; }

    SqliteStatement prepare(const QString& sql);
    /// Takes the first statement off `sql`. Null if only white space and comments are left.
    SqliteStatement prepareNext(std::string_view& sql);
    /// True for a row. At the end, and on failure, the statement is reset.
    bool step(sqlite3_stmt* statement);
    /// Every value as text. `parameters` are bound in order.
    std::vector<QStringList> rows(const QString& sql, const QStringList& parameters = {});
    void run(const QString& sql) { rows(sql); }

    void setDeadline(Deadline deadline) { deadline_ = deadline; }
    /// An interrupted COMMIT could report failure after it has taken effect.
    void becomeUninterruptible();

    /// Throws for the connection's last error.
    [[noreturn]] void fail() const;

private:
    struct Closer {
        void operator()(sqlite3* handle) const { sqlite3_close_v2(handle); }
    };

    bool shouldInterrupt() const;
    bool waitForLock(int attempts);

    SqliteFile file_;
    std::stop_token stop_;
    Deadline deadline_ = Deadline::max();
    Deadline lockDeadline_;
    std::unique_ptr<sqlite3, Closer> handle_;
    std::optional<std::stop_callback<std::function<void()>>> interrupter_;
};

QStringList sqliteRowText(sqlite3_stmt* statement);

} // namespace penstock
