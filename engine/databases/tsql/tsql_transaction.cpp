#include "engine/databases/tsql/tsql_transaction.h"

#include "engine/databases/tsql/tsql_code_pages.h"
#include "engine/databases/tsql/tsql_session.h"
#include "engine/databases/tsql/tsql_statements.h"
#include "engine/databases/tsql/tsql_text.h"
#include "model/support/tr.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <map>

namespace penstock {
namespace {

/// Synapse runs no DDL inside a transaction. There it begins only with the first rows, once all tables are made, and
/// the statements that come before wait for it.
class TsqlTransaction : public ServerTransaction {
public:
    TsqlTransaction(std::unique_ptr<TsqlLink> link, const TsqlDialect& dialect, CopyContext& context)
        : ServerTransaction(dialect, context),
          tsql_(dialect),
          session_(std::move(link), dialect.flavour, context),
          link_(session_.link()) {
        if (tsql_.hasDdlInTransactions())
            begin();
    }

    ~TsqlTransaction() override {
        if (tsql_.hasDdlInTransactions() || drops_.isEmpty())
            return;
        link_.setDeadline(std::chrono::steady_clock::now() + std::chrono::minutes(1));
        if (!outcomeOf([&] { return link_.execute("IF @@TRANCOUNT > 0 ROLLBACK; " + drops_.join("; ")); }))
            context_.warn(Tr::tr("The interim tables, whose names start with penstock_, could not be dropped."));
    }
    Q_DISABLE_COPY_MOVE(TsqlTransaction)

    SqlSession& session() override { return session_; }
    void setDeadline(Deadline deadline) override { link_.setDeadline(deadline); }

    void runScript(const QString& script) override {
        if (!hasBegun_ && !hasTsqlDdl(script)) {
            waiting_.emplace_back([this, script] { ServerTransaction::runScript(script); });
            return;
        }
        if (!hasBegun_)
            noteLastingChange(Tr::tr("What the pre-copy script did stays."));
        static const QRegularExpression callsOut(R"(\bEXEC(UTE)?\b)", QRegularExpression::CaseInsensitiveOption);
        const auto check = qScopeGuard([&] {
            if (hasBegun_ && script.contains(callsOut) && !outcomeOf([&] { return isInTransaction(); }).value_or(false))
                noteProcedureCommitted();
        });
        ServerTransaction::runScript(script);
    }

    void runScript(const SqlScript& script) override {
        begin();
        ServerTransaction::runScript(script);
    }

    std::int64_t execute(const QString& sql) override {
        if (hasBegun_)
            return link_.execute(sql);
        waiting_.emplace_back([this, sql] { link_.execute(sql); });
        return 0;
    }

    QStringList firstRow(const QString& sql) override {
        begin();
        return firstOf(link_.rows(sql));
    }

    std::optional<ValuesRejected> attempt(const std::function<void()>& work) override {
        begin();
        if (tsql_.hasSavepoints())
            execute(kTsqlSave);
        try {
            work();
        } catch (ValuesRejected& rejected) {
            // Some errors end the transaction, or leave it able only to roll back.
            rejected.endsTransaction = !tsql_.hasSavepoints() || !isInTransaction();
            if (!rejected.endsTransaction)
                execute(kTsqlUndo);
            return rejected;
        }
        return std::nullopt;
    }

    void createTable(const NewTable& table) override {
        link_.execute(tsqlCreateSchema(table.name.schema));
        link_.execute(tsql_.createTable(table));
        if (!hasBegun_)
            noteLastingChange(Tr::tr("The new table stays, without rows."));
    }

    void lockTable(const TableName& table) override {
        const QString lock = tsqlLockTable(table, tsql_.flavour);
        if (lock.isEmpty())
            context_.warn(Tr::tr("A warehouse has no table lock, so the copy takes none."));
        link_.execute(lock);
    }

    QString create(const ScratchTable& table) override {
        QString name = tsqlScratchName(table);
        const TsqlColumns model =
            table.model.name.isEmpty() ? TsqlColumns() : session_.catalog().allColumnsOf(tsqlTable(table.model));
        scratchColumns_[name] = tsqlScratchColumns(table, model);
        link_.execute(tsqlCreateScratch(name, scratchColumns_[name], tsql_.flavour));
        if (table.schema)
            drops_ << "DROP TABLE " + name;
        return name;
    }

    void prepareLookups(const TableName& table, const QStringList& keys) override { warnOfUnindexedKeys(table, keys); }
    void callWithRows(const TableCall& call) override { execute(tsqlCallWithRows(call)); }

    void commit() override {
        begin();
        if (tsql_.hasDdlInTransactions())
            execute(drops_.join("; "));
        if (firstRow(kTsqlTransactionDepth).value(0) != "1")
            throw EngineError({.code = kSqlOperationFailed,
                               .cause = Tr::tr("A procedure or trigger ended the transaction, or left another open."),
                               .aftermath = Tr::tr("What it had committed stays.")});
        try {
            execute("COMMIT");
        } catch (const std::exception&) {
            if (currentFailure().code == kSqlOperationFailed)
                throw;
            throw commitOutcomeUnknown(Tr::tr("The server cannot be asked what became of the transaction."));
        }
    }

private:
    void begin() {
        if (std::exchange(hasBegun_, true))
            return;
        link_.execute(kTsqlBegin);
        for (const std::function<void()>& work : std::exchange(waiting_, {}))
            work();
    }

    Control control() const override { return {.begin = kTsqlBegin}; }
    bool isInTransaction() override { return firstRow(kTsqlTransactionDepth).value(0) != "0"; }

    void restoreSessionAfter(const QString& script) override {
        static const QRegularExpression limitsRows(R"(\bSET\s+ROWCOUNT\b)", QRegularExpression::CaseInsensitiveOption);
        if (hasBegun_ && !isInTransaction())
            throw EngineError(
                {.code = kSqlOperationFailed, .cause = Tr::tr("The pre-copy script ended the copy's transaction.")});
        // Fabric refuses the statement.
        if (script.contains(limitsRows))
            link_.execute("SET ROWCOUNT 0");
    }

    bool needsOwnTransactions(const QString& script) const override {
        return tsqlNeedsOwnTransactions(script) || (hasBegun_ && !tsql_.hasDdlInTransactions() && hasTsqlDdl(script));
    }

    std::unique_ptr<BulkLoader> loaderFor(const BulkTarget& written) override {
        const TsqlCatalog& catalog = session_.catalog();
        const TsqlTarget target = written.isNumbered ? TsqlTarget{written, scratchColumns_.at(written.table)}
                                                     : TsqlTarget{written, catalog.allColumnsOf(written.table),
                                                                  catalog.rulesOf(written.table)};
        return withCodePageCheck(link_.loaderFor(target, tsql_), target);
    }

    std::int64_t runBlock(const ScriptBlock& block, Deadline deadline) override {
        const auto run = [&](const QString& batch) {
            const std::unique_ptr<ResultStream> results = link_.run(batch);
            readEveryResult(*results, requestOf(block), block.readResult, deadline, context_);
            return results->rowsChanged();
        };
        if (!block.procedure.name.isEmpty())
            return run(tsqlCall(block.procedure, block.parameters));
        std::int64_t changed = 0;
        std::size_t position = 0;
        for (const TsqlBatch& batch : splitTsqlBatches(block.text)) {
            const QString sql = withTsqlVariables(batch.text, block.parameters, position);
            try {
                for (int round = 0; round < batch.repeats; ++round)
                    changed += run(sql);
            } catch (EngineError& error) {
                error.failure.position = batch.line + link_.errorLine().value_or(1) - 1;
                throw;
            }
        }
        return changed;
    }

    const TsqlDialect& tsql_;
    TsqlSession session_;
    TsqlLink& link_;
    bool hasBegun_ = false;
    std::vector<std::function<void()>> waiting_;
    std::map<QString, TsqlColumns> scratchColumns_;
    /// Of the interim tables that are not temporary.
    QStringList drops_;
};

} // namespace

std::unique_ptr<SqlTransaction> beginTsqlTransaction(std::unique_ptr<TsqlLink> link, const TsqlDialect& dialect,
                                                     CopyContext& context) {
    return std::make_unique<TsqlTransaction>(std::move(link), dialect, context);
}

} // namespace penstock
