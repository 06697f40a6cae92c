#include "engine/history/history_database.h"

#include "engine/support/error.h"
#include "engine/support/new_id.h"
#include "engine/support/state_folder.h"
#include "model/support/tr.h"

#include <QFileInfo>
#include <QLockFile>
#include <QScopeGuard>
#include <QSqlError>
#include <QTimeZone>

namespace penstock {
namespace {

constexpr std::chrono::milliseconds kLongestHistoryWait(3000);

/// Version 2 added `runs.details`, and version 3 the tables of triggers. Times are milliseconds since 1970, in UTC.
/// `details` is JSON.
constexpr std::array kHistorySchema{
    R"(CREATE TABLE IF NOT EXISTS runs (
        id TEXT PRIMARY KEY, workspace TEXT NOT NULL, pipeline TEXT NOT NULL, status TEXT NOT NULL,
        started INTEGER NOT NULL, ended INTEGER, saved INTEGER NOT NULL))",
    "CREATE INDEX IF NOT EXISTS runs_by_workspace ON runs (workspace, started)",
    "CREATE INDEX IF NOT EXISTS unfinished_runs ON runs (id) WHERE ended IS NULL",
    R"(CREATE TABLE IF NOT EXISTS activity_runs (
        run_id TEXT NOT NULL REFERENCES runs (id), position INTEGER NOT NULL,
        id TEXT NOT NULL, name TEXT, type TEXT, status TEXT NOT NULL, attempt INTEGER NOT NULL,
        started INTEGER, ended INTEGER, details TEXT NOT NULL, PRIMARY KEY (run_id, position)))",
    R"(CREATE TABLE IF NOT EXISTS triggers (
           workspace TEXT NOT NULL, name TEXT NOT NULL, turned_on INTEGER, environment TEXT, watched TEXT, problem TEXT,
           PRIMARY KEY (workspace, name)))",
    R"(CREATE TABLE IF NOT EXISTS firings (
           workspace TEXT NOT NULL, name TEXT NOT NULL, opens INTEGER NOT NULL, file TEXT NOT NULL, slot INTEGER NOT NULL,
           closes INTEGER, state TEXT NOT NULL, run_id TEXT, attempts INTEGER NOT NULL, not_before INTEGER, message TEXT,
           PRIMARY KEY (workspace, name, opens, file, slot)))",
    "CREATE INDEX IF NOT EXISTS firings_by_state ON firings (workspace, name, state, opens)",
    R"(CREATE TABLE IF NOT EXISTS watched_files (
           workspace TEXT NOT NULL, name TEXT NOT NULL, path TEXT NOT NULL, version TEXT NOT NULL,
           PRIMARY KEY (workspace, name, path)))"};

[[noreturn]] void historyFailed(const QSqlError& error) {
    const QString reason = error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
    throw EngineError({.code = "HistoryUnavailable",
                       .cause = Tr::tr("The run history cannot be used: %1. If the file is damaged, move it away to "
                                       "start a new one.")
                                    .arg(reason),
                       .item = historyPath()});
}

} // namespace

HistoryDatabase::Registration::Registration() : name(newId()) {}

HistoryDatabase::Registration::~Registration() {
    QSqlDatabase::removeDatabase(name);
}

HistoryDatabase::HistoryDatabase() : database_(QSqlDatabase::addDatabase("QSQLITE", registration_.name)) {
    database_.setDatabaseName(historyPath());
    database_.setConnectOptions(QString("QSQLITE_BUSY_TIMEOUT=%1").arg(kLongestHistoryWait.count()));
    if (!database_.open())
        historyFailed(database_.lastError());
    const int version = schemaVersion();
    if (version > kSchemaVersion)
        throw EngineError(
            {.code = "HistoryTooNew",
             .cause = Tr::tr("A newer Penstock wrote this run history: it has version %1, and this one "
                             "reads up to %2. Update Penstock, or set PENSTOCK_STATE_DIR to another folder.")
                          .arg(version)
                          .arg(kSchemaVersion),
             .item = historyPath()});
    execute("PRAGMA synchronous = NORMAL");
    if (version < kSchemaVersion)
        createSchema();
}

QSqlQuery HistoryDatabase::execute(const QString& sql, const QVariantList& values) {
    QSqlQuery query(database_);
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        historyFailed(query.lastError());
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (!query.exec())
        historyFailed(query.lastError());
    return query;
}

void HistoryDatabase::inTransaction(const std::function<void()>& work) {
    execute("BEGIN IMMEDIATE");
    QScopeGuard rollBack([this] { database_.rollback(); });
    work();
    execute("COMMIT");
    rollBack.dismiss();
}

int HistoryDatabase::schemaVersion() {
    QSqlQuery query = execute("PRAGMA user_version");
    return query.next() ? query.value(0).toInt() : 0;
}

void HistoryDatabase::createSchema() {
    // SQLite does not wait when two connections change the journal mode at once.
    QLockFile turn(historyPath() + ".lock");
    turn.tryLock(kLongestHistoryWait);
    execute("PRAGMA journal_mode = WAL");
    inTransaction([this] {
        for (const char* statement : kHistorySchema)
            execute(statement);
        if (schemaVersion() < 2)
            execute("ALTER TABLE runs ADD COLUMN details TEXT NOT NULL DEFAULT '{}'");
        execute(QString("PRAGMA user_version = %1").arg(kSchemaVersion));
    });
}

QVariant storedTime(const QDateTime& time) {
    return time.isValid() ? QVariant(time.toMSecsSinceEpoch()) : QVariant();
}

QDateTime timeOfStored(const QVariant& stored) {
    return stored.isNull() ? QDateTime() : QDateTime::fromMSecsSinceEpoch(stored.toLongLong(), QTimeZone::UTC);
}

QString historyPath() {
    return stateFolder() + "/history.sqlite";
}

QString workspaceKey(const QString& workspace) {
    const QFileInfo folder(workspace);
    return folder.exists() ? folder.canonicalFilePath() : folder.absoluteFilePath();
}

QString cancelRequestPath(const QString& runId) {
    return runLockPath(runId) + ".cancel";
}

QString runLockPath(const QString& runId) {
    return stateFolder("running") + '/' + QUuid(runId).toString(QUuid::WithoutBraces) + ".lock";
}

} // namespace penstock
