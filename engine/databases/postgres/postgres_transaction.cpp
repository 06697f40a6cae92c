#include "engine/databases/postgres/postgres_transaction.h"

#include "engine/databases/postgres/postgres_commit.h"
#include "engine/databases/postgres/postgres_constraints.h"
#include "engine/databases/postgres/postgres_loader.h"
#include "engine/databases/postgres/postgres_routines.h"
#include "engine/databases/postgres/postgres_session.h"
#include "engine/databases/postgres/postgres_statements.h"
#include "engine/databases/postgres/postgres_upsert.h"
#include "model/support/tr.h"

#include <QUuid>

namespace penstock {
namespace {

class PgTransaction : public ServerTransaction {
public:
    PgTransaction(PgLogin login, const SqlDialect& dialect, CopyContext& context)
        : ServerTransaction(dialect, context),
          session_(std::move(login), dialect, context),
          connection_(session_.connection()),
          usesSavepoints_(!connection_.isRedshift()) {
        connection_.run("BEGIN");
    }

    SqlSession& session() override { return session_; }
    void setDeadline(Deadline deadline) override { connection_.setDeadline(deadline); }

    std::int64_t execute(const QString& sql) override {
        const std::int64_t before = connection_.rowsChanged();
        connection_.run(sql);
        return connection_.rowsChanged() - before;
    }

    QStringList firstRow(const QString& sql) override { return firstOf(connection_.run(sql).textRows()); }

    std::optional<ValuesRejected> attempt(const std::function<void()>& work) override {
        if (usesSavepoints_)
            connection_.prepend("SAVEPOINT penstock");
        std::optional<ValuesRejected> rejection;
        try {
            work();
        } catch (const ValuesRejected& rejected) {
            rejection = rejected;
            rejection->endsTransaction = !usesSavepoints_;
            if (rejection->failure.column.isEmpty())
                rejection->failure.column =
                    constraints_.columnOf.value(connection_.lastError().diagnostic(PG_DIAG_CONSTRAINT_NAME));
        }
        if (usesSavepoints_)
            connection_.prepend(rejection ? "ROLLBACK TO penstock; RELEASE penstock" : "RELEASE penstock");
        return rejection;
    }

    void createTable(const NewTable& table) override {
        requireWholeNames(table, connection_.isRedshift() ? 127 : kPgLongestName);
        const PgStatement findSchema{"SELECT 1 FROM pg_namespace WHERE nspname = $1", {{table.name.schema}}};
        const auto hasSchema = [&] { return table.name.schema.isEmpty() || connection_.run(findSchema).rows() > 0; };
        if (!hasSchema())
            createUnless("CREATE SCHEMA " + dialect_.quotedName(table.name.schema), hasSchema);
        createUnless(dialect_.createTable(table), [&] {
            const auto isSame = [](const Column& one, const Column& other) {
                return one.name == other.name && one.type == other.type;
            };
            return std::ranges::equal(session_.columnsOf(table.name).value_or(Columns()), table.columns, isSame);
        });
    }

    /// A script that ran before the lock would not see the rows of the writer that it had waited for.
    void expectTableLock(const TableName& table) override {
        if (!connection_.isRedshift() && session_.columnsOf(table))
            lockTable(table);
    }

    void lockTable(const TableName& table) override {
        execute("LOCK TABLE " + dialect_.quotedTable(table) +
                (connection_.isRedshift() ? "" : " IN SHARE ROW EXCLUSIVE MODE"));
    }

    using ServerTransaction::inserterFor;
    std::unique_ptr<TableWriter> inserterFor(const TableLoad& load) override {
        if (!connection_.isRedshift()) {
            constraints_ = enforcePgConstraints(connection_, session_.idOf(load.table), false);
            // More than 64 savepoints in a transaction slow down every other session of the server.
            usesSavepoints_ = load.skipsRows || !constraints_.namesEveryLine;
        }
        return ServerTransaction::inserterFor(load);
    }

    QString create(const ScratchTable& table) override {
        QStringList definitions{"n bigint"};
        for (std::size_t index = 0; index < table.columns.size(); ++index)
            definitions << QString("c%1 ").arg(index) + table.columns[index].physicalType;
        const QString unique = table.name + '_' + QUuid::createUuid().toString(QUuid::Id128);
        QString name = dialect_.quotedTable({table.schema.value_or(QString()), unique});
        const QString kind = !table.schema ? "TEMP " : connection_.isRedshift() ? "" : "UNLOGGED ";
        execute("CREATE " + kind + "TABLE " + name + " (" + definitions.join(", ") + ')');
        cleanup_.prepend("DROP TABLE " + name);
        return name;
    }

    /// It builds no index, since dropping that again would wait for every reader of the table.
    void prepareLookups(const TableName& table, const QStringList& keys) override {
        if (connection_.isRedshift())
            return;
        constraints_ = enforcePgConstraints(connection_, session_.idOf(table), true);
        // The planner takes the interim table for a row or two, and would scan the table once for each row.
        if (!warnOfUnindexedKeys(table, keys))
            execute("SET LOCAL enable_nestloop = off; SET LOCAL jit = off");
    }

    std::optional<Gathering> gatheringFor(const TableLoad& load, const QStringList& keys) override {
        constexpr std::int64_t kMostBytes = 256 << 20;
        if (connection_.isRedshift() ||
            !takesAnyRowOnConflict(connection_, session_.idOf(load.table), namesOf(load.columns), keys))
            return std::nullopt;
        return Gathering{.mostBytes = kMostBytes, .mergesOnConflict = true};
    }

    void callWithRows(const TableCall& call) override {
        if (!rowsCall_) {
            QStringList values;
            for (const Column& column : call.typeColumns) {
                const qsizetype index = call.givenColumns.indexOf(column.name);
                values << (index < 0 ? "NULL" : QString("c%1").arg(index));
            }
            // CALL takes no subquery, so a function gathers the rows.
            const QString type = dialect_.quotedTable(call.tableType);
            const QString gather = "pg_temp.penstock_rows()";
            execute("CREATE FUNCTION " + gather + " RETURNS " + type + "[] LANGUAGE sql AS " +
                    pgQuotedText("SELECT ARRAY(SELECT ROW(" + values.join(", ") + ")::" + type + " FROM " +
                                 call.scratch + " ORDER BY n)"));
            cleanup_.prepend("DROP FUNCTION " + gather);
            rowsCall_ =
                pgCall(connection_, dialect_, call.procedure, call.parameters, NamedValue{call.tableParameter, gather});
        }
        connection_.run(*rowsCall_);
    }

    void commit() override {
        for (const QString& statement : std::exchange(cleanup_, {}))
            connection_.prepend(statement);
        commitPgTransaction(connection_, context_.stop());
    }

private:
    Control control() const override { return {.begin = "BEGIN"}; }
    bool isInTransaction() override { return connection_.isInTransaction(); }

    bool needsOwnTransactions(const QString& script) const override {
        return pgNeedsOwnTransactions(script, dialect_.abilities.syntax);
    }

    std::unique_ptr<BulkLoader> loaderFor(const BulkTarget& target) override {
        if (target.isNumbered || constraints_.takesCopy)
            return makePgLoader(connection_, target, dialect_, context_);
        const ScratchTable landing{.name = "penstock_landing", .columns = target.columns};
        const QString name = create(landing);
        const QString select = "SELECT " + landing.valueNames().join(", ") + " FROM " + name + " ORDER BY n";
        return makePgLoader(connection_, targetOf(landing, name), dialect_, context_,
                            dialect_.insertFrom(target.table, target.columns, select) + "; DELETE FROM " + name);
    }

    void restoreSessionAfter(const QString&) override { connection_.setSpellings(); }

    std::int64_t runBlock(const ScriptBlock& block, Deadline deadline) override {
        const std::int64_t before = connection_.rowsChanged();
        connection_.setDeadline(deadline);
        if (!block.procedure.name.isEmpty())
            runProcedure(block, deadline);
        const SqlSyntax& syntax = dialect_.abilities.syntax;
        std::size_t position = 0;
        for (const SqlStatement& statement : pgStatementsOf(block.text, syntax)) {
            try {
                PgStatement bound = pgBound(statement.text, block.parameters, position, syntax);
                const Columns columns = pgDescribe(connection_, bound);
                runStatement(bound, columns, block, deadline);
            } catch (EngineError& error) {
                error.failure.position = statement.line;
                error.failure.unit = PositionUnit::Line;
                throw;
            }
            if (!dialect_.caveatOfScript(statement.text).isEmpty())
                noteLastingChange(Tr::tr("Redshift committed the script up to its TRUNCATE."));
        }
        return connection_.rowsChanged() - before;
    }

    void runStatement(const PgStatement& statement, const Columns& columns, const ScriptBlock& block,
                      Deadline deadline) {
        PgRowSource source = pgRowStream(connection_, statement, columns, true);
        if (!columns.empty())
            block.readResult(makeFetchedPart(requestOf(block), std::move(source.columns), std::move(source.fetcher),
                                             deadline, context_));
        connection_.setDeadline(deadline);
        connection_.finish();
    }

    /// A procedure that commits is refused inside a transaction, and nothing tells that beforehand.
    void runProcedure(const ScriptBlock& block, Deadline deadline) {
        const auto call = [&] {
            PgStatement statement = pgCall(connection_, dialect_, block.procedure, block.parameters);
            const Columns columns = session_.prepareCall(statement);
            runStatement(statement, columns, block, deadline);
        };
        try {
            call();
        } catch (const EngineError&) {
            if (connection_.lastState() != "2D000")
                throw;
            execute("ROLLBACK");
            noteProcedureCommitted();
            call();
            execute("BEGIN");
        }
    }

    /// Copies that run side by side may each find the same thing missing. The later one waits for the other's commit,
    /// and is then refused.
    void createUnless(const QString& statement, const std::function<bool()>& isThere) {
        if (usesSavepoints_)
            connection_.prepend("SAVEPOINT penstock");
        try {
            execute(statement);
        } catch (const EngineError&) {
            if (!usesSavepoints_ || !QStringList{"23505", "42P06", "42P07"}.contains(connection_.lastState()))
                throw;
            execute("ROLLBACK TO penstock");
            if (!isThere())
                throw;
        }
        if (usesSavepoints_)
            connection_.prepend("RELEASE penstock");
    }

    PgSession session_;
    PgConnection& connection_;
    bool usesSavepoints_;
    PgConstraints constraints_;
    std::optional<PgStatement> rowsCall_;
    /// What goes before the commit.
    QStringList cleanup_;
};

} // namespace

std::unique_ptr<SqlTransaction> beginPgTransaction(PgLogin login, const SqlDialect& dialect, CopyContext& context) {
    return std::make_unique<PgTransaction>(std::move(login), dialect, context);
}

} // namespace penstock
