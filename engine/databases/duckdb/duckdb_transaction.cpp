#include "engine/databases/duckdb/duckdb_transaction.h"

#include "engine/databases/database_file.h"
#include "engine/databases/duckdb/duckdb_recovery.h"
#include "engine/databases/duckdb/duckdb_script.h"
#include "engine/databases/duckdb/duckdb_types.h"
#include "engine/databases/duckdb/duckdb_writer.h"
#include "engine/databases/sql_text.h"
#include "engine/support/new_id.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

class DuckDbTransaction : public ServerTransaction {
public:
    DuckDbTransaction(const DuckDbFile& file, const SqlDialect& dialect, CopyContext& context)
        : ServerTransaction(dialect, context),
          guard_(file.path, kDuckDbType, recoverDuckDbFile),
          session_(file, DuckDbAccess::Write, context),
          connection_(session_.connection()),
          memoryBytes_(file.memoryMegabytes << 20) {
        connection_.execute("START TRANSACTION");
    }

    SqlSession& session() override { return session_; }
    void setDeadline(Deadline deadline) override { connection_.setDeadline(deadline); }
    std::int64_t execute(const QString& sql) override { return connection_.execute(sql); }

    QStringList firstRow(const QString& sql) override {
        return firstOf(connection_.rows("SELECT CAST(COLUMNS(*) AS VARCHAR) FROM (" + sql + ") LIMIT 1"));
    }

    /// There are no savepoints. The writers keep out the rows that would be rejected.
    std::optional<ValuesRejected> attempt(const std::function<void()>& work) override {
        try {
            work();
        } catch (const ValuesRejected& rejected) {
            return rejected;
        }
        return std::nullopt;
    }

    void createTable(const NewTable& table) override {
        if (!table.name.schema.isEmpty())
            execute("CREATE SCHEMA IF NOT EXISTS " + session_.dialect().quotedSchema(table.name.schema));
        execute(session_.dialect().createTable(table));
    }

    /// No other writer can have the file open.
    void lockTable(const TableName&) override {}

    std::unique_ptr<TableWriter> inserterFor(const TableLoad& load) override {
        return makeDuckDbWriter(connection_, {session_.dialect().quotedTable(load.table), load.columns},
                                constraintsOf(load.table, load.columns));
    }

    QString create(const ScratchTable& table) override {
        QStringList values{"0::BIGINT AS n"};
        const QStringList names = table.valueNames();
        // A column that is selected from the model brings its collation along.
        for (qsizetype index = 0; index < names.size(); ++index)
            values << doubleQuoted(table.columns[index].name) + " AS " + names[index];
        const QString unique = table.name + '_' + newId().remove('-');
        QString name = table.schema ? session_.dialect().quotedTable({*table.schema, unique}) : "temp.main." + unique;
        execute(QString("CREATE %1 %2 AS SELECT %3 FROM %4 LIMIT 0")
                    .arg(table.schema ? "TABLE" : "TEMP TABLE", name, values.join(", "),
                         session_.dialect().quotedTable(table.model)));
        if (table.schema)
            ordinaryScratchTables_ << name;
        return name;
    }

    std::unique_ptr<TableWriter> inserterFor(const ScratchTable& table, const QString& created) override {
        return makeDuckDbWriter(connection_, targetOf(table, created), constraintsOf(table.model, table.columns));
    }

    /// A join needs no index.
    void prepareLookups(const TableName&, const QStringList& keys) override { upsertKeys_ = keys; }

    std::optional<Gathering> gatheringFor(const TableLoad& load, const QStringList&) override {
        const QString children = "SELECT 1 FROM duckdb_constraints() WHERE lower(referenced_table) = lower($1)";
        if (constraintsOf(load.table, load.columns).hasRulesOfTable() ||
            !connection_.rows(children, duckDbTexts({load.table.name})).empty())
            return std::nullopt;
        // The rows are held three times over: staged, in the join, and as changes.
        return Gathering{.mostBytes = memoryBytes_ / 5};
    }

    void commit() override {
        for (const QString& table : std::as_const(ordinaryScratchTables_))
            execute("DROP TABLE " + table);
        connection_.commit();
        guard_.noteCommit();
    }

protected:
    std::unique_ptr<BulkLoader> loaderFor(const BulkTarget&) override { throw std::logic_error("it has own writers"); }

    std::int64_t runBlock(const ScriptBlock& block, Deadline deadline) override {
        return runDuckDbBlock(session_, block, requestOf(block), deadline, context_);
    }

    bool needsOwnTransactions(const QString& script) const override {
        const auto isCheckpoint = [](const SqlStatement& statement) {
            const std::vector<SqlToken> tokens = sqlTokens(statement.text, kDuckDbSyntax);
            return tokens[tokens.size() > 1 && tokens[0].is("FORCE") ? 1 : 0].is("CHECKPOINT");
        };
        return ServerTransaction::needsOwnTransactions(script) ||
               std::ranges::any_of(splitStatements(script, kDuckDbSyntax), isCheckpoint);
    }

    bool isInTransaction() override {
        const QString number = "SELECT txid_current()";
        const std::int64_t first = execute(number);
        return execute(number) == first;
    }

private:
    DuckDbConstraints constraintsOf(const TableName& name, const Columns& written) {
        std::optional<DuckDbTable> table = findDuckDbTable(connection_, name);
        if (!table || !table->estimatedRows)
            throw EngineError({.code = kSqlOperationFailed,
                               .cause = Tr::tr("It is a view, and DuckDB writes only to tables."),
                               .item = name.text()});
        for (const Column& column : written)
            if (column.isIdentity)
                context_.warn(Tr::tr("The column %1 gets its values from the source. DuckDB cannot move its sequence "
                                     "past them, so the sequence may later repeat one.")
                                  .arg(column.name));
        return {*std::move(table), written, upsertKeys_, session_.dialect()};
    }

    DatabaseFileGuard guard_;
    DuckDbSession session_;
    DuckDbConnection& connection_;
    std::int64_t memoryBytes_;
    QStringList upsertKeys_;
    QStringList ordinaryScratchTables_;
};

} // namespace

std::unique_ptr<SqlTransaction> beginDuckDbTransaction(const DuckDbFile& file, const SqlDialect& dialect,
                                                       CopyContext& context) {
    return std::make_unique<DuckDbTransaction>(file, dialect, context);
}

} // namespace penstock
