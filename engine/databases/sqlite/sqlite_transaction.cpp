#include "engine/databases/sqlite/sqlite_transaction.h"

#include "engine/databases/database_file.h"
#include "engine/databases/sql_text.h"
#include "engine/databases/sqlite/sqlite_inserter.h"
#include "engine/databases/sqlite/sqlite_recovery.h"
#include "engine/databases/sqlite/sqlite_schema.h"
#include "engine/databases/sqlite/sqlite_script.h"
#include "engine/databases/sqlite/sqlite_session.h"
#include "engine/databases/sqlite/sqlite_types.h"
#include "engine/support/new_id.h"

#include <QFileInfo>

namespace penstock {
namespace {

class SqliteTransaction : public SqlTransaction {
public:
    SqliteTransaction(const SqliteFile& file, const SqlDialect& dialect, CopyContext& context)
        : guard_(file.path, "Sqlite", recoverSqliteFile),
          session_(file, SqliteDatabase::Mode::Create, context),
          database_(session_.database()),
          dialect_(dialect),
          context_(context) {
        if (QFileInfo(file.path).size() == 0)
            database_.run("PRAGMA page_size = 32768");
        // With a weaker lock, another program's reader would keep every changed page in memory.
        database_.run("BEGIN EXCLUSIVE");
        database_.run("PRAGMA cache_size = -32768");
    }

    /// Whether the file was removed during the wait for its lock, by a failed copy that had created it.
    bool hasLostFile() const {
        int hasMoved = 0;
        sqlite3_file_control(database_.handle(), "main", SQLITE_FCNTL_HAS_MOVED, &hasMoved);
        return hasMoved != 0;
    }

    SqlSession& session() override { return session_; }
    void setDeadline(Deadline deadline) override { database_.setDeadline(deadline); }
    void runScript(const QString& script) override { runSqliteScript(database_, script); }

    void runScript(const SqlScript& script) override {
        const bool stepsAside = managesTransactions(script);
        if (stepsAside)
            database_.run("ROLLBACK");
        runSqliteScript(database_, script, context_);
        if (stepsAside)
            database_.run("BEGIN");
    }

    std::int64_t execute(const QString& sql) override {
        runSqliteChange(database_, database_.prepare(sql).get(), target_);
        return sqlite3_changes64(database_.handle());
    }

    QStringList firstRow(const QString& sql) override {
        const SqliteStatement statement = database_.prepare(sql);
        return database_.step(statement.get()) ? sqliteRowText(statement.get()) : QStringList();
    }

    std::optional<ValuesRejected> attempt(const std::function<void()>& work) override {
        if (!savepoint_)
            savepoint_.emplace(database_);
        return savepoint_->attempt(work);
    }

    void createTable(const NewTable& table) override { execute(dialect_.createTable(table)); }
    /// The transaction holds the whole database from its start.
    void lockTable(const TableName&) override {}

    std::unique_ptr<TableWriter> inserterFor(const TableLoad& load) override {
        const SqliteTable table = findSqliteTable(database_, load.table.name).value();
        return makeSqliteInserter({.quotedTable = sqliteQuotedTable(table.name),
                                   .table = table.name,
                                   .columns = namesOf(load.columns),
                                   .isCareful = !insertsPlainly(database_, table),
                                   .isView = table.isView,
                                   .mayReplace = mayReplaceRows(database_, table)},
                                  database_, context_);
    }

    QString create(const ScratchTable& table) override {
        const QStringList names = table.valueNames();
        QStringList definitions{"n INTEGER PRIMARY KEY"};
        for (qsizetype index = 0; index < names.size(); ++index) {
            const Column& column = table.columns[index];
            definitions << QString("%1 %2 COLLATE %3")
                               .arg(names[index], affinityName(affinityOf(column.physicalType)),
                                    doubleQuoted(collationOf(database_, table.model.name, column.name)));
        }
        const QString name = "temp." + doubleQuoted(table.name);
        database_.run(QString("CREATE TABLE %1 (%2)").arg(name, definitions.join(", ")));
        database_.run("PRAGMA temp.cache_size = -32768");
        return name;
    }

    std::unique_ptr<TableWriter> inserterFor(const ScratchTable& table, const QString& created) override {
        return makeSqliteInserter(
            {.quotedTable = created, .table = table.name, .columns = table.valueNames(), .numbersRows = true},
            database_, context_);
    }

    void prepareLookups(const TableName& name, const QStringList& keys) override {
        const SqliteTable table = findSqliteTable(database_, name.name).value();
        target_ = table.name;
        setStatisticsAside();
        if (table.isView || table.isVirtual || hasIndexFor(database_, table, keys))
            return;
        QStringList columns;
        for (const QString& key : keys)
            columns << doubleQuoted(key);
        lookupIndex_ = sqliteQuotedTable("penstock_" + newId());
        database_.run(
            QString("CREATE INDEX %1 ON %2 (%3)").arg(lookupIndex_, doubleQuoted(table.name), columns.join(", ")));
    }

    void commit() override {
        if (!lookupIndex_.isEmpty())
            database_.run("DROP INDEX " + lookupIndex_);
        if (hasStatisticsAside_)
            database_.run("INSERT INTO main.sqlite_stat1 SELECT * FROM temp.penstock_statistics");
        database_.becomeUninterruptible();
        database_.run("COMMIT");
        guard_.noteCommit();
    }

private:
    /// If ANALYZE saw the table while it was tiny, SQLite would scan it for every batch, however large it has grown.
    void setStatisticsAside() {
        hasStatisticsAside_ = findSqliteTable(database_, "sqlite_stat1").has_value();
        if (!hasStatisticsAside_)
            return;
        const QString ofTarget = "FROM main.sqlite_stat1 WHERE tbl = ? COLLATE NOCASE";
        database_.rows("CREATE TABLE temp.penstock_statistics AS SELECT * " + ofTarget, {target_});
        database_.rows("DELETE " + ofTarget, {target_});
        // Reloads the schema, and the statistics with it.
        database_.run("PRAGMA writable_schema = RESET");
    }

    DatabaseFileGuard guard_;
    SqliteSession session_;
    SqliteDatabase& database_;
    const SqlDialect& dialect_;
    CopyContext& context_;
    std::optional<SqliteSavepoint> savepoint_;
    /// The table that an upsert changes.
    QString target_;
    QString lookupIndex_;
    bool hasStatisticsAside_ = false;
};

} // namespace

std::unique_ptr<SqlTransaction> beginSqliteTransaction(const SqliteFile& file, const SqlDialect& dialect,
                                                       CopyContext& context) {
    for (;; context.throwIfStopped())
        if (auto transaction = std::make_unique<SqliteTransaction>(file, dialect, context); !transaction->hasLostFile())
            return transaction;
}

} // namespace penstock
