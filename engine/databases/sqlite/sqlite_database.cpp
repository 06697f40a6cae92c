#include "engine/databases/sqlite/sqlite_database.h"

#include "engine/databases/database_file.h"
#include "model/support/tr.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <thread>

namespace penstock {
namespace {

constexpr int kInstructionsBetweenChecks = 10'000;
constexpr std::chrono::milliseconds kLockPoll(20);

/// The statistics put every allocation of every connection behind one mutex. This only works before SQLite's first use.
[[maybe_unused]] const int kMemoryStatisticsOff = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);

Failure cannotOpen(const QString& path, const QString& message) {
    const QFileInfo file(path);
    if (file.isDir())
        return {.code = "UserErrorFailedFileOperation", .cause = Tr::tr("It is a folder, not a SQLite database.")};
    return {.code = "UserErrorFailedFileOperation",
            .cause = Tr::tr("SQLite cannot open it, or a file beside it: %1.").arg(message)};
}

} // namespace

SqliteDatabase::SqliteDatabase(SqliteFile file, Mode mode, std::stop_token stop)
    : file_(std::move(file)), stop_(std::move(stop)) {
    if (mode != Mode::Create && !QFileInfo::exists(path()))
        throw EngineError({.code = kFileNotFound, .cause = Tr::tr("There is no such database."), .item = path()});
    // Even a reader opens for writing: it may have to roll back a crash, or to remove the files of WAL mode.
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_EXRESCODE |
                      (mode == Mode::Create ? SQLITE_OPEN_CREATE : 0);
    if (sqlite3_open_v2(path().toUtf8().constData(), std::out_ptr(handle_), flags, nullptr) != SQLITE_OK)
        fail();
    sqlite3_busy_handler(
        handle(),
        [](void* self, int attempts) -> int { return static_cast<SqliteDatabase*>(self)->waitForLock(attempts); },
        this);
    sqlite3_progress_handler(
        handle(), kInstructionsBetweenChecks,
        [](void* self) -> int { return static_cast<SqliteDatabase*>(self)->shouldInterrupt(); }, this);
    // One instruction can take long: counting a table's rows is one.
    interrupter_.emplace(stop_, [this] { sqlite3_interrupt(handle()); });
    if (mode == Mode::Read)
        run("PRAGMA query_only = ON");
}

SqliteStatement SqliteDatabase::prepare(const QString& sql) {
    const std::string text = sql.toStdString();
    std::string_view rest = text;
    return prepareNext(rest);
}

SqliteStatement SqliteDatabase::prepareNext(std::string_view& sql) {
    if (sql.contains('\0'))
        throw EngineError({.code = kSqlOperationFailed, .cause = Tr::tr("SQL cannot hold a NUL character.")});
    SqliteStatement statement;
    while (!statement && !sql.empty()) {
        const char* tail = nullptr;
        sqlite3_stmt* prepared = nullptr;
        if (sqlite3_prepare_v2(handle(), sql.data(), static_cast<int>(sql.size()), &prepared, &tail) != SQLITE_OK)
            fail();
        statement.reset(prepared);
        sql.remove_prefix(tail - sql.data());
    }
    return statement;
}

bool SqliteDatabase::step(sqlite3_stmt* statement) {
    const int result = sqlite3_step(statement);
    if (result == SQLITE_ROW)
        return true;
    const auto reset = qScopeGuard([&] { sqlite3_reset(statement); });
    if (result != SQLITE_DONE)
        fail();
    return false;
}

std::vector<QStringList> SqliteDatabase::rows(const QString& sql, const QStringList& parameters) {
    const SqliteStatement statement = prepare(sql);
    for (int index = 0; index < parameters.size(); ++index)
        sqlite3_bind_text(statement.get(), index + 1, parameters[index].toUtf8().constData(), -1, SQLITE_TRANSIENT);
    std::vector<QStringList> rows;
    while (step(statement.get()))
        rows.push_back(sqliteRowText(statement.get()));
    return rows;
}

void SqliteDatabase::becomeUninterruptible() {
    interrupter_.reset();
    sqlite3_progress_handler(handle(), 0, nullptr, nullptr);
}

void SqliteDatabase::fail() const {
    const int code = sqlite3_extended_errcode(handle());
    const int kind = code & 0xff;
    if (stop_.stop_requested())
        throw Stopped();
    if (kind == SQLITE_INTERRUPT)
        throw DeadlinePassed();

    const QString message = QString::fromUtf8(sqlite3_errmsg(handle()));
    Failure failure{.code = "UserErrorFailedFileOperation", .cause = Tr::tr("SQLite says: %1.").arg(message)};
    switch (kind) {
    case SQLITE_BUSY:
        failure = databaseIsLocked(path());
        break;
    case SQLITE_NOTADB:
        failure = {.code = "UserErrorInvalidData", .cause = Tr::tr("It is not a SQLite database, or it is encrypted.")};
        break;
    case SQLITE_CANTOPEN:
        failure = cannotOpen(
            path(), sqlite3_system_errno(handle()) != 0 ? qt_error_string(sqlite3_system_errno(handle())) : message);
        break;
    case SQLITE_READONLY:
        failure.cause = Tr::tr("You may not write to the database, or to its folder.");
        break;
    case SQLITE_ERROR:
        if (file_.isStandIn)
            failure.cause += ' ' + Tr::tr("Penstock translates no SQL. If this was written for another database, give "
                                          "the activity SQLite's own with an override in the environment.");
        [[fallthrough]];
    case SQLITE_AUTH:
    case SQLITE_CONSTRAINT:
    case SQLITE_MISMATCH:
    case SQLITE_TOOBIG:
        failure.code = kSqlOperationFailed;
        break;
    default:
        break;
    }
    failure.item = path();
    throw EngineError(failure);
}

bool SqliteDatabase::shouldInterrupt() const {
    return stop_.stop_requested() || std::chrono::steady_clock::now() > deadline_;
}

bool SqliteDatabase::waitForLock(int attempts) {
    const Deadline now = std::chrono::steady_clock::now();
    if (attempts == 0)
        lockDeadline_ = now + file_.lockTimeout;
    if (stop_.stop_requested() || now >= lockDeadline_)
        return false;
    std::this_thread::sleep_for(kLockPoll);
    return true;
}

QStringList sqliteRowText(sqlite3_stmt* statement) {
    QStringList values;
    for (int column = 0; column < sqlite3_column_count(statement); ++column)
        values << QString::fromUtf8(reinterpret_cast<const char*>(sqlite3_column_text(statement, column)));
    return values;
}

} // namespace penstock
