#pragma once

#include "engine/api/inspect.h"
#include "engine/databases/sql_dialect.h"
#include "engine/databases/sql_script.h"
#include "engine/databases/table_rules.h"

#include <chrono>

namespace penstock {

/// Codes of a Failure. The first is for what the database itself words, such as a syntax error.
inline const QString kSqlOperationFailed = "SqlOperationFailed";
inline const QString kSqlFailedToConnect = "SqlFailedToConnect";
inline const QString kSqlConnectionLost = "SqlConnectionLost";
inline const QString kSqlTimedOut = "SqlOperationTimedOut";
/// SQL Server's number, which Data Factory's logs show for any database.
inline const QString kSqlRepeatedKey = "2627";

using Deadline = std::chrono::steady_clock::time_point;

/// The database was still at work when its deadline came. Whoever set that words the error.
class DeadlinePassed : public std::exception {
public:
    const char* what() const noexcept override { return "deadline passed"; }
};

/// The database refused a statement because of the values in it. `failure.column` is the table's, if known.
class ValuesRejected : public EngineError {
public:
    ValuesRejected(Failure failure, bool endsTransaction)
        : EngineError(std::move(failure)), endsTransaction(endsTransaction) {}

    /// Hands the row to `refuse`. With no transaction left to go on with, it throws RowEndsCopy instead, and only then
    /// may the row be any of several `candidates`.
    void refuseRow(std::int64_t row, const QStringList& columns, const RefuseRow& refuse,
                   std::int64_t candidates = 1) const;

    bool endsTransaction;
    /// Which of the rows of a bulk load it was, from 0, if the database says.
    std::optional<std::int64_t> rowInLoad;
    /// A foreign key refused it, which a later row of the same table could yet satisfy.
    bool mayPassLater = false;
};

enum class Isolation { Default, ReadUncommitted, ReadCommitted, RepeatableRead, Serializable, Snapshot };

/// As SQL, and empty for the default. `snapshot` is the level that stands for that one.
QString isolationName(Isolation level, Isolation snapshot = Isolation::Snapshot);

/// The transaction in which a source reads.
struct ReadScope {
    /// A stronger level may take its place. A weaker one may not.
    Isolation isolation = Isolation::Default;
    /// Further sessions will read other slices of the same rows.
    bool isPartitioned = false;
    /// What `beginReading` gave in the first of them, which is still open. Empty in that one.
    QString snapshot;
    /// It calls a procedure, or runs statements other than one SELECT.
    bool mayWrite = false;
};

/// One of a table, a query and a procedure.
struct SqlRead {
    TableName table;
    /// Used instead of the others, unless empty.
    QString query;
    /// Used instead of the table, unless its name is empty. Its first result is read.
    TableName procedure;
    SqlParameters parameters;
    /// The most time that the database may spend on it.
    std::chrono::milliseconds timeout{};
    Failure timedOut;
    /// The copy writes to the database that it reads. If that could block it or change what is read, `read` takes in
    /// all rows first.
    bool sharesDatabase = false;
    /// Otherwise a value that its interim type would round is an unreadable row.
    bool allowsLoss = true;

    /// For messages.
    QString item() const;
};

/// For a query or procedure that ran without giving a result.
EngineError givesNoRows();
EngineError noSuchTable(const TableName& table);

/// What to add to a syntax error on a stand-in.
QString untranslatedSqlHint();

/// Rows of a short result as text. NULL is a null string.
using TextRows = std::vector<QStringList>;

/// Empty if there is none.
inline QStringList firstOf(const TextRows& rows) {
    return rows.empty() ? QStringList() : rows.front();
}

/// The most rows in one slice of a result.
constexpr std::int64_t kSqlSliceRows = 8192;
/// The first slice is short, which is enough for a preview and for guessing types.
constexpr std::int64_t kSqlFirstSliceRows = 1000;

struct PhysicalPartition {
    QString label;
    /// Reads all its rows and no others, with the columns of the whole table in their order.
    QString query;
    /// What `?AdfTabularPartitionName` stands for in a user's query, as SQL. Empty where SQL cannot name it.
    QString sqlName;
};

/// One connection, used by one thread at a time. Every call ends within a second of its context's stop.
/// Names of tables are found as the database finds a quoted name. A missing table is `kSqlTableNotFound`.
class SqlSession {
public:
    virtual ~SqlSession() = default;

    /// The product and its version.
    virtual QString product() = 0;
    virtual std::vector<DatabaseObject> objects() = 0;
    /// Those that can be written. Absent if there is no such table.
    virtual std::optional<Columns> columnsOf(const TableName& table) = 0;
    /// Those of the type of a table parameter. Absent if there is no such type.
    virtual std::optional<Columns> columnsOfType(const TableName& /*type*/) { return std::nullopt; }
    virtual std::vector<ProcedureParameter> parametersOf(const TableName& /*procedure*/) { return {}; }
    /// The first column of each index, that of the primary key first.
    virtual QStringList indexedColumns(const TableName& table) = 0;
    /// Of a table that exists.
    virtual TableRules rulesOf(const TableName& table) = 0;
    /// Empty for a table that has none.
    virtual std::vector<PhysicalPartition> partitionsOf(const TableName& /*table*/) { return {}; }
    /// Cheaply, from the database's statistics if it keeps any. Absent for a view or a missing table.
    virtual std::optional<std::int64_t> estimateRows(const TableName& /*table*/) { return std::nullopt; }

    /// Before any `read`. Returns what lets another session see the same state, or nothing if none can.
    virtual QString beginReading(const ReadScope& /*scope*/) { return {}; }
    /// Results stream, and the columns of a table have `isKey` set. The part must not outlive the session. Destroying
    /// it early cancels the statement; after its last row, the session can read again. Throws DeadlinePassed, and
    /// NotOnlyReading for a query that the database only runs as a script.
    virtual std::unique_ptr<Part> read(const SqlRead& request) = 0;
    /// Whether reading has changed anything so far. True where the database cannot say.
    virtual bool hasWritten() { return true; }
    /// Commits what reading did. A session that is destroyed without it leaves the database as it was.
    virtual void endReading() {}
};

} // namespace penstock
