#pragma once

#include "engine/connectors/context.h"
#include "engine/databases/sql_transaction.h"

namespace penstock {

/// Sends encoded rows by a server's bulk path.
class BulkLoader {
public:
    virtual ~BulkLoader() = default;
    /// Throws ValuesRejected if any row is at fault; what it had loaded is then undone by a savepoint.
    /// With `firstNumber`, each row gets its running number in a first column.
    virtual void load(const SqlRows& rows, RowRange range, std::optional<std::int64_t> firstNumber) = 0;
};

struct BulkTarget {
    /// As SQL.
    QString table;
    /// Under the names that they have in that table, and without the running number `n`.
    Columns columns;
    /// A scratch table, whose loads have a `firstNumber`.
    bool isNumbered = false;
};

/// What the transactions of servers share: finding the rows at fault in a bulk load, and the rules for scripts.
class ServerTransaction : public SqlTransaction {
public:
    ServerTransaction(const SqlDialect& dialect, CopyContext& context) : dialect_(dialect), context_(context) {}

    void runScript(const QString& script) override;
    void runScript(const SqlScript& script) override;
    std::optional<ValuesRejected> attempt(const std::function<void()>& work) override;
    std::unique_ptr<TableWriter> inserterFor(const TableLoad& load) override;
    std::unique_ptr<TableWriter> inserterFor(const ScratchTable& table, const QString& created) override;
    QString lastingChanges() const override { return lastingChanges_.join(' '); }

protected:
    /// The statements that start the transaction and handle a savepoint. `release` may be empty.
    struct Control {
        QString begin = "START TRANSACTION";
        QString save = "SAVEPOINT penstock";
        QString undo = "ROLLBACK TO SAVEPOINT penstock";
        QString release = "RELEASE SAVEPOINT penstock";
    };

    virtual Control control() const { return {}; }
    /// Ends the transaction, in which nothing has happened, and starts it again.
    virtual void stepAside() { execute("ROLLBACK"); }
    virtual void stepBack() { execute(control().begin); }
    virtual std::unique_ptr<BulkLoader> loaderFor(const BulkTarget& target) = 0;
    /// Runs its statements or its procedure, and gives each result to `readResult`, whose unread rows it then drops.
    /// Returns the number of rows changed. A failure's `position` is the line in the block, if known.
    virtual std::int64_t runBlock(const ScriptBlock& block, Deadline deadline) = 0;
    /// Whether it starts or ends transactions, or cannot run inside one. The default looks at each first word.
    virtual bool needsOwnTransactions(const QString& script) const;
    /// Whether a script that ran outside the transaction has left one of its own open.
    virtual bool isInTransaction() = 0;
    /// Puts back the settings that loading relies on, which a pre-copy script may have changed.
    virtual void restoreSessionAfter(const QString& /*script*/) {}

    void noteLastingChange(const QString& sentence);
    void noteProcedureCommitted();
    /// For `prepareLookups`. Returns whether an index starts with one of the keys.
    bool warnOfUnindexedKeys(const TableName& table, const QStringList& keys);

    /// The request by which `runBlock` makes the part of a result.
    static SqlRead requestOf(const ScriptBlock& block);
    static BulkTarget targetOf(const ScratchTable& table, const QString& created);
    /// For a server that would shorten them.
    static void requireWholeNames(const NewTable& table, qsizetype mostBytes);

    const SqlDialect& dialect_;
    CopyContext& context_;

private:
    void runLocated(const ScriptBlock& block);

    QStringList lastingChanges_;
};

} // namespace penstock
