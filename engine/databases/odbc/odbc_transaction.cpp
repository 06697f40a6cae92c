#include "engine/databases/odbc/odbc_transaction.h"

#include "engine/databases/odbc/odbc_loader.h"
#include "engine/databases/postgres/values/postgres_types.h"
#include "engine/support/new_id.h"
#include "engine/support/sleep.h"
#include "model/support/tr.h"

#include <QRegularExpression>

namespace penstock {
namespace {

/// Bad data, a broken constraint, a view's check option, a trigger's refusal, or a value that would be cut.
bool odbcBlamesValues(const QString& state) {
    return QStringList{"22", "23", "44", "45"}.contains(state.left(2)) ||
           QStringList{"P0001", "01004", "01S07"}.contains(state);
}

ValuesRejected odbcRejection(const OdbcError& error, const OdbcProduct& product) {
    // The detail of some drivers' messages is the whole row, which stays out of ours.
    static const QRegularExpression wholeRow(R"( Failing row contains .*)");
    const bool isDuplicate = error.state == "23505" || error.nativeCode == product.duplicateKeyCode;
    ValuesRejected rejected({.code = isDuplicate ? kSqlRepeatedKey : RefusedRow().code,
                             .cause = QString(error.failure.cause).remove(wholeRow)},
                            false);
    rejected.rowInLoad = error.row;
    rejected.mayPassLater = error.state == "23503";
    return rejected;
}

class OdbcTransaction : public ServerTransaction {
public:
    OdbcTransaction(std::unique_ptr<OdbcSession> session, std::function<std::unique_ptr<OdbcLink>()> connect,
                    CopyContext& context)
        : ServerTransaction(session->dialect(), context),
          session_(std::move(session)),
          connect_(std::move(connect)),
          link_(session_->link()),
          product_(session_->dialect().product) {
        link_.setAutocommit(session_->undoes() == Undoes::Nothing);
        if (session_->undoes() == Undoes::Nothing)
            noteLastingChange(Tr::tr("The database has no transactions, so what was written to it stays."));
    }

    ~OdbcTransaction() override {
        if (session_->undoes() == Undoes::Everything || drops_.isEmpty())
            return;
        const auto dropAll = [&] {
            link_.rollBack();
            dropScratchTables();
            link_.commit();
            return true;
        };
        if (!outcomeOf(dropAll))
            context_.warn(Tr::tr("The interim tables, whose names start with penstock_, could not be dropped."));
    }
    Q_DISABLE_COPY_MOVE(OdbcTransaction)

    SqlSession& session() override { return *session_; }
    void setDeadline(Deadline deadline) override { link_.setDeadline(deadline); }
    std::int64_t execute(const QString& sql) override { return link_.execute(sql); }
    QStringList firstRow(const QString& sql) override { return firstOf(link_.rows(sql)); }

    std::optional<ValuesRejected> attempt(const std::function<void()>& work) override {
        const auto translated = [&] {
            try {
                work();
            } catch (const OdbcError& error) {
                if (!odbcBlamesValues(error.state))
                    throw;
                throw odbcRejection(error, product_);
            }
        };
        if (session_->undoes() != Undoes::Nothing && !product_.savepoint.isEmpty())
            return ServerTransaction::attempt(translated);
        try {
            translated();
        } catch (ValuesRejected& rejected) {
            rejected.endsTransaction = true;
            return rejected;
        }
        return std::nullopt;
    }

    void createTable(const NewTable& table) override {
        if (product_.isPostgres)
            requireWholeNames(table, kPgLongestName);
        const QString& schema = table.name.schema;
        if (!schema.isEmpty() && !product_.createSchema.isEmpty() && !session_->schema().hasSchema(schema))
            define(product_.createSchema.arg(dialect_.quotedName(schema)));
        define(dialect_.createTable(table));
        if (session_->undoes() == Undoes::Rows)
            noteLastingChange(Tr::tr("The new table stays, without rows."));
    }

    void lockTable(const TableName& table) override {
        if (product_.lockTable.isEmpty())
            context_.warn(Tr::tr("%1 has no table lock, so the copy takes none.").arg(product_.name));
        else
            execute(product_.lockTable.arg(dialect_.quotedTable(table)));
    }

    using ServerTransaction::inserterFor;
    std::unique_ptr<TableWriter> inserterFor(const TableLoad& load) override {
        // At the commit it is too late to skip a row.
        if (product_.isPostgres && load.skipsRows)
            execute("SET CONSTRAINTS ALL IMMEDIATE");
        return ServerTransaction::inserterFor(load);
    }

    QString create(const ScratchTable& table) override {
        if (!table.schema && product_.temporaryTable.isEmpty())
            throw EngineError(
                {.code = "InvalidDefinition",
                 .cause = Tr::tr("%1 has no temporary tables for an upsert. Turn off Use TempDB.").arg(product_.name)});
        QStringList values{"CAST(NULL AS " + dialect_.storedAs({.type = {Interim::Int64}}).physicalType + ") AS n"};
        const QStringList names = table.valueNames();
        for (qsizetype index = 0; index < names.size(); ++index)
            values << dialect_.quotedName(table.columns[index].name) + " AS " + names[index];
        const QString query =
            "SELECT " + values.join(", ") + " FROM " + dialect_.quotedTable(table.model) + " WHERE 1 = 0";
        if (table.schema) {
            QString name = dialect_.quotedTable({*table.schema, table.name + '_' + newId().left(8)});
            define("CREATE TABLE " + name + " AS " + query);
            drops_ << "DROP TABLE " + name;
            return name;
        }
        QString name = product_.temporaryPrefix + table.name;
        if (session_->undoes() == Undoes::Rows && product_.temporaryTableCommits && hasRunScript_)
            noteLastingChange(Tr::tr("What the pre-copy script did stays."));
        execute(product_.temporaryTable.arg(name, query));
        return name;
    }

    void prepareLookups(const TableName& table, const QStringList& keys) override { warnOfUnindexedKeys(table, keys); }

    void commit() override {
        if (session_->undoes() == Undoes::Everything)
            dropScratchTables();
        const bool canAsk = !product_.transactionId.isEmpty();
        const QString id = canAsk ? firstRow(product_.transactionId).value(0) : QString();
        context_.throwIfStopped();
        try {
            link_.commit();
        } catch (const std::exception&) {
            if (currentFailure().code == kSqlOperationFailed)
                throw;
            if (!canAsk)
                throw commitOutcomeUnknown(Tr::tr("The server cannot be asked what became of the transaction."));
            if (!id.isEmpty() && !hasCommitted(id))
                throw;
        }
    }

private:
    Control control() const override { return {.save = product_.savepoint, .release = product_.releaseSavepoint}; }
    bool isInTransaction() override { return scriptIsInTransaction_; }
    void stepBack() override { link_.setAutocommit(session_->undoes() == Undoes::Nothing); }

    void restoreSessionAfter(const QString&) override {
        for (const QString& statement : product_.setup)
            execute(statement);
    }

    void stepAside() override {
        link_.rollBack();
        link_.setAutocommit(true);
    }

    bool needsOwnTransactions(const QString& script) const override {
        return std::ranges::any_of(odbcStatementsOf(script, product_), [&](const SqlStatement& statement) {
            return transactionControlOf(statement.text, product_) != TransactionControl::None;
        });
    }

    std::unique_ptr<BulkLoader> loaderFor(const BulkTarget& target) override {
        if (session_->undoes() == Undoes::Nothing)
            context_.warn(noTransactionsCaveat(product_));
        return makeOdbcLoader(link_, target, dialect_, product_);
    }

    std::int64_t runBlock(const ScriptBlock& block, Deadline deadline) override {
        const auto run = [&](OdbcCall call) {
            OdbcResults results(link_, product_, {std::move(call)});
            readEveryResult(results, requestOf(block), block.readResult, deadline, context_);
            return results.rowsChanged();
        };
        hasRunScript_ = true;
        if (!block.procedure.name.isEmpty())
            return run(session_->callOf(block.procedure, block.parameters));
        std::int64_t changed = 0;
        std::size_t position = 0;
        for (const SqlStatement& statement : odbcStatementsOf(block.text, product_)) {
            if (session_->undoes() == Undoes::Rows && isOdbcDdl(statement.text, product_))
                noteLastingChange(Tr::tr("The server committed the script up to its last TRUNCATE or other DDL."));
            try {
                changed += run(session_->callOf(statement.text, block.parameters, position));
            } catch (EngineError& error) {
                error.failure.position = statement.line;
                throw;
            }
            if (const auto control = transactionControlOf(statement.text, product_);
                control != TransactionControl::None)
                scriptIsInTransaction_ = control == TransactionControl::Starts;
        }
        return changed;
    }

    /// Where DDL would commit the transaction, a link of its own runs it.
    void define(const QString& ddl) { session_->undoes() == Undoes::Rows ? connect_()->execute(ddl) : execute(ddl); }

    void dropScratchTables() {
        for (const QString& drop : std::exchange(drops_, {}))
            execute(drop);
    }

    bool hasCommitted(const QString& id) {
        constexpr int kTries = 50;
        for (int tries = 0; tries < kTries; ++tries) {
            const auto status =
                outcomeOf([&] { return connect_()->rows(product_.transactionOutcome, {id}).at(0).at(0); });
            if (status == "committed" || status == "aborted")
                return status == "committed";
            if (!sleepFor(std::chrono::milliseconds(200), context_.stop()))
                break;
        }
        throw commitOutcomeUnknown(Tr::tr("The server did not say what became of the transaction %1.").arg(id));
    }

    std::unique_ptr<OdbcSession> session_;
    std::function<std::unique_ptr<OdbcLink>()> connect_;
    OdbcLink& link_;
    const OdbcProduct& product_;
    bool hasRunScript_ = false;
    bool scriptIsInTransaction_ = false;
    /// Of the interim tables that are not temporary.
    QStringList drops_;
};

} // namespace

std::unique_ptr<SqlTransaction> beginOdbcTransaction(std::unique_ptr<OdbcSession> session,
                                                     std::function<std::unique_ptr<OdbcLink>()> connect,
                                                     CopyContext& context) {
    return std::make_unique<OdbcTransaction>(std::move(session), std::move(connect), context);
}

} // namespace penstock
