#pragma once

#include "engine/databases/sql_session.h"

namespace penstock {

/// Rows of a batch, from `begin` up to but not including `end`.
struct RowRange {
    std::int64_t begin = 0;
    std::int64_t end = 0;

    std::int64_t size() const { return end - begin; }
};

class TableWriter {
public:
    virtual ~TableWriter() = default;
    /// A refused row leaves nothing behind, and does not disturb the others.
    virtual void write(const SqlRows& rows, RowRange range, const RefuseRow& refuse) = 0;
    /// After the last row, before the commit.
    virtual void finish() {}
};

struct TableLoad {
    TableName table;
    /// Those that batches hold. The others take their defaults.
    Columns columns;
    /// Otherwise the first refused row ends the copy, so nothing needs to be undone to go on.
    bool skipsRows = false;
};

/// A table that is gone when the transaction ends. Its columns are a row number `n`, then `c0`, `c1`…, all nullable.
struct ScratchTable {
    /// Unique within the session only.
    QString name;
    /// `c0`, `c1`… store and compare values as these columns of this table do. The name is empty if there is no table.
    TableName model;
    Columns columns;
    /// For an ordinary table in this schema, which may be empty for the default one. Absent for a temporary table.
    std::optional<QString> schema;

    QStringList valueNames() const;
};

/// A call of a procedure that takes rows.
struct TableCall {
    TableName procedure;
    SqlParameters parameters;
    /// The parameter for the rows, without `@`, and its type with all its columns.
    QString tableParameter;
    TableName tableType;
    Columns typeColumns;
    /// The scratch table with the rows, as SQL, and the type's columns that its `c0`, `c1`… stand for.
    QString scratch;
    QStringList givenColumns;
};

/// How an upsert may merge many batches at once, which visits each part of the table once instead of once a batch.
struct Gathering {
    /// Of the values that wait in the scratch table.
    std::int64_t mostBytes = 0;
    /// In one INSERT … ON CONFLICT of PostgreSQL's. Otherwise as for a single batch.
    bool mergesOnConflict = false;
};

/// A session inside its one transaction. Destroying it without `commit` leaves the database as it was.
class SqlTransaction {
public:
    virtual ~SqlTransaction() = default;

    virtual SqlSession& session() = 0;
    /// Later calls throw DeadlinePassed once it has come.
    virtual void setDeadline(Deadline deadline) = 0;

    /// A user's pre-copy script. It cannot end the transaction.
    virtual void runScript(const QString& script) = 0;
    /// Scripts of an activity of their own. If they start transactions themselves, they run outside this one.
    virtual void runScript(const SqlScript& script) = 0;
    /// Returns the number of rows changed.
    virtual std::int64_t execute(const QString& sql) = 0;
    /// As text, with NULL as empty text. Empty if there is no row.
    virtual QStringList firstRow(const QString& sql) = 0;
    /// Undoes all of `work` if the database rejects its values.
    virtual std::optional<ValuesRejected> attempt(const std::function<void()>& work) = 0;

    /// With its schema, if that is missing.
    virtual void createTable(const NewTable& table) = 0;
    /// Before anything else, if `lockTable` will follow.
    virtual void expectTableLock(const TableName& /*table*/) {}
    /// Keeps other writers out until the end.
    virtual void lockTable(const TableName& table) = 0;
    /// The writer must not outlive the transaction.
    virtual std::unique_ptr<TableWriter> inserterFor(const TableLoad& load) = 0;
    /// Returns its name as SQL.
    virtual QString create(const ScratchTable& table) = 0;
    /// `created` is what `create` returned. It numbers the rows that it is given from 0, counting on from call to call.
    virtual std::unique_ptr<TableWriter> inserterFor(const ScratchTable& table, const QString& created) = 0;
    /// Makes finding a row by these columns quick, or warns that it is not. It leaves no trace after the commit.
    virtual void prepareLookups(const TableName& table, const QStringList& keys) = 0;
    /// After `prepareLookups`. Absent if the table might reject a row that the scratch table has taken: by then its
    /// batch would be gone, and the row could be neither located nor skipped.
    virtual std::optional<Gathering> gatheringFor(const TableLoad& /*load*/, const QStringList& /*keys*/) {
        return std::nullopt;
    }
    /// Only where the dialect `hasTableParameters`. The rows go in the order of their numbers.
    virtual void callWithRows(const TableCall& /*call*/) { throw std::logic_error("no table parameters"); }

    /// If the reply is lost, it finds out what happened, or throws `commitOutcomeUnknown`.
    virtual void commit() = 0;
    /// See `Sink::lastingChanges`.
    virtual QString lastingChanges() const { return {}; }
};

EngineError commitOutcomeUnknown(const QString& cause);

} // namespace penstock
