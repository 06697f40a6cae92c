#include "engine/databases/duckdb/duckdb_script.h"

#include "engine/databases/duckdb/duckdb_part.h"
#include "engine/databases/duckdb/duckdb_types.h"
#include "engine/databases/script_failures.h"
#include "engine/databases/sql_text.h"
#include "engine/values/cells.h"
#include "model/support/tr.h"

#include <arrow/record_batch.h>

namespace penstock {
namespace {

/// Tells whether anyone asked for rows: a query runs only then.
class WatchedPart : public Part {
public:
    WatchedPart(std::unique_ptr<Part> part, bool& hasRun) : part_(std::move(part)), hasRun_(hasRun) {}

    const PartInfo& info() const override { return part_->info(); }
    Columns select(const std::vector<ColumnRequest>& columns) override { return part_->select(columns); }
    std::unique_ptr<BatchReader> read(const Slice& slice) override { return part_->read(slice); }

    std::optional<Slice> nextSlice() override {
        hasRun_ = true;
        return part_->nextSlice();
    }

private:
    std::unique_ptr<Part> part_;
    bool& hasRun_;
};

void refuseOutsideReach(const std::vector<SqlToken>& tokens) {
    const auto startsWith = [&](const char* first, const char* second = nullptr) {
        return tokens.front().is(first) && (!second || (tokens.size() > 1 && tokens[1].is(second)));
    };
    if (startsWith("INSTALL") || startsWith("FORCE", "INSTALL") ||
        (startsWith("UPDATE", "EXTENSIONS") && (tokens.size() == 2 || tokens[2].is("("))))
        throw EngineError({.code = kSqlOperationFailed,
                           .cause = Tr::tr("Penstock downloads no DuckDB extensions. Parquet, JSON and time zones are "
                                           "built in.")});
    // It would open a file that this process may have open already.
    if (startsWith("ATTACH"))
        throw EngineError({.code = kSqlOperationFailed,
                           .cause = Tr::tr("A script cannot use ATTACH. Copy the rows of another database instead.")});
}

class BlockRunner {
public:
    BlockRunner(DuckDbConnection& connection, const ScriptBlock& block, SqlRead request, Deadline deadline,
                CopyContext& context)
        : connection_(connection),
          block_(block),
          request_(std::move(request)),
          deadline_(deadline),
          context_(context) {}

    /// Returns the number of rows changed.
    std::int64_t run(const DuckDbStatement& statement) {
        const std::vector<SqlToken> tokens = sqlTokens(statement.sql, kDuckDbSyntax);
        refuseOutsideReach(tokens);
        if (isDuckDbQuery(statement.sql)) {
            runQuery(statement);
            return 0;
        }
        const bool changesRows =
            tokens.front().isOneOf({"INSERT", "UPDATE", "DELETE", "MERGE", "WITH", "TRUNCATE", "COPY"});
        const std::shared_ptr<DuckDbResult> result = start(statement);
        const std::vector<std::string> names = result->schema()->field_names();
        // What DuckDB answers to a statement that has no rows to give.
        if (names.empty() || (names.size() == 1 && (names[0] == "Count" || names[0] == "Success"))) {
            const std::shared_ptr<arrow::RecordBatch> count = result->next();
            result->drain();
            return changesRows && count && count->column(0)->type_id() == arrow::Type::INT64
                       ? Cells<std::int64_t>(*count->column(0))[0]
                       : 0;
        }
        block_.readResult(readDuckDbResult(connection_, result, requestNow(), context_));
        connection_.setDeadline(deadline_);
        const std::int64_t returned = result->drain();
        return changesRows ? returned : 0;
    }

private:
    void runQuery(const DuckDbStatement& query) {
        bool hasRun = false;
        block_.readResult(
            std::make_unique<WatchedPart>(readDuckDbQuery(connection_, query, {}, requestNow(), context_), hasRun));
        // It may be there for what it does, as a call of error() or nextval() is.
        if (!hasRun)
            start(query)->drain();
    }

    std::unique_ptr<DuckDbResult> start(const DuckDbStatement& statement) {
        connection_.setDeadline(deadline_);
        return connection_.query(statement.sql, statement.values);
    }

    const SqlRead& requestNow() {
        request_.timeout = std::chrono::ceil<std::chrono::milliseconds>(deadline_ - std::chrono::steady_clock::now());
        return request_;
    }

    DuckDbConnection& connection_;
    const ScriptBlock& block_;
    SqlRead request_;
    Deadline deadline_;
    CopyContext& context_;
};

} // namespace

std::int64_t runDuckDbBlock(DuckDbSession& session, const ScriptBlock& block, SqlRead request, Deadline deadline,
                            CopyContext& context) {
    BlockRunner runner(session.connection(), block, std::move(request), deadline, context);
    if (!block.procedure.name.isEmpty())
        return runner.run(callDuckDbMacro(session.dialect().quotedTable(block.procedure), block.parameters));
    std::int64_t rowsChanged = 0;
    std::size_t position = 0;
    for (const SqlStatement& statement : splitStatements(block.text, kDuckDbSyntax)) {
        try {
            rowsChanged += runner.run(bindForDuckDb(statement.text, block.parameters, position));
        } catch (const EngineError& error) {
            Failure failure = error.failure;
            placeAtLine(failure, statement.line);
            throw EngineError(failure);
        }
    }
    return rowsChanged;
}

} // namespace penstock
