#include "engine/databases/server/server_transaction.h"

#include "engine/databases/script_failures.h"
#include "engine/databases/sql_text.h"
#include "model/support/tr.h"

#include <map>
#include <ranges>

namespace penstock {
namespace {

/// Loads as many rows at once as succeed. After a rejection it narrows down to the row, and then widens again.
class NarrowingWriter : public TableWriter {
public:
    NarrowingWriter(std::unique_ptr<BulkLoader> loader, QStringList names, bool isNumbered, bool skipsRows,
                    SqlTransaction& transaction)
        : loader_(std::move(loader)),
          names_(std::move(names)),
          nextNumber_(isNumbered ? std::optional<std::int64_t>(0) : std::nullopt),
          skipsRows_(skipsRows),
          transaction_(transaction) {}

    void write(const SqlRows& rows, RowRange range, const RefuseRow& refuse) override {
        std::vector<std::int64_t> orphans;
        for (std::int64_t first = range.begin, width = range.size(); first < range.end;) {
            const RowRange tried{first, first + std::min(width, range.end - first)};
            const auto rejected = transaction_.attempt([&] { loader_->load(rows, tried, nextNumber_); });
            if (!rejected) {
                width = tried.size() * 2;
                first = passOver(tried);
                continue;
            }
            const std::optional<std::int64_t> row = tried.size() == 1 ? 0 : rejected->rowInLoad;
            if (row == 0 || rejected->endsTransaction || (row && !skipsRows_)) {
                if (rejected->mayPassLater && skipsRows_ && !rejected->endsTransaction && !nextNumber_)
                    orphans.push_back(first);
                else
                    rejected->refuseRow(first + row.value_or(0), names_, refuse, row ? 1 : tried.size());
                first = passOver({first, first + 1});
            } else {
                width = std::min(row.value_or(tried.size() / 2), tried.size() - 1);
            }
        }
        retry(rows, std::move(orphans), refuse);
    }

private:
    /// A row may refer to a later one of its batch. Those that one load would have taken must not be skipped.
    void retry(const SqlRows& rows, std::vector<std::int64_t> orphans, const RefuseRow& refuse) {
        std::map<std::int64_t, ValuesRejected> refused;
        for (std::size_t before = 0; std::exchange(before, orphans.size()) != orphans.size();) {
            refused.clear();
            for (const std::int64_t row : std::views::reverse(orphans)) {
                const auto rejected = transaction_.attempt([&] { loader_->load(rows, {row, row + 1}, std::nullopt); });
                if (rejected && rejected->endsTransaction)
                    rejected->refuseRow(row, names_, refuse);
                if (rejected)
                    refused.emplace(row, *rejected);
            }
            orphans = std::ranges::to<std::vector>(std::views::keys(refused));
        }
        for (const auto& [row, rejected] : refused)
            rejected.refuseRow(row, names_, refuse);
    }

    std::int64_t passOver(RowRange range) {
        if (nextNumber_)
            *nextNumber_ += range.size();
        return range.end;
    }

    std::unique_ptr<BulkLoader> loader_;
    QStringList names_;
    std::optional<std::int64_t> nextNumber_;
    bool skipsRows_;
    SqlTransaction& transaction_;
};

} // namespace

void ServerTransaction::runScript(const QString& script) {
    // The activity's own timeout is what limits it.
    constexpr std::chrono::years kNoLimit(100);
    if (needsOwnTransactions(script))
        throw EngineError({.code = kSqlOperationFailed,
                           .cause = Tr::tr("The pre-copy script shares the copy's transaction, so it cannot start or "
                                           "end one. Run it in a Script activity instead.")});
    try {
        runBlock({.text = script, .timeout = kNoLimit, .readResult = [](std::unique_ptr<Part>) {}},
                 std::chrono::steady_clock::now() + kNoLimit);
    } catch (const EngineError& error) {
        Failure failure{.code = error.failure.code, .cause = error.failure.cause};
        if (failure.code == kSqlTableNotFound)
            failure.cause += ' ' + tableComesLaterHint();
        failure.cause = preCopyScriptFailed(error.failure.position, failure.cause);
        throw EngineError(failure);
    }
    setDeadline(Deadline::max());
    restoreSessionAfter(script);
}

void ServerTransaction::runScript(const SqlScript& script) {
    const bool stepsAside =
        std::ranges::any_of(script, [&](const ScriptBlock& block) { return needsOwnTransactions(block.text); });
    if (stepsAside)
        stepAside();
    try {
        for (const ScriptBlock& block : script)
            runLocated(block);
        if (stepsAside && isInTransaction())
            throw scriptLeftTransactionOpen();
    } catch (const std::exception&) {
        Failure failure = currentFailure();
        failure.aftermath = stepsAside ? Tr::tr("What the script had committed stays.") : lastingChanges();
        if (failure.aftermath.isEmpty())
            failure.aftermath = Tr::tr("The database was not changed.");
        throw EngineError(failure);
    }
    if (stepsAside)
        stepBack();
}

void ServerTransaction::runLocated(const ScriptBlock& block) {
    std::int64_t rowsChanged = 0;
    try {
        try {
            rowsChanged = runBlock(block, std::chrono::steady_clock::now() + block.timeout);
        } catch (const DeadlinePassed&) {
            throw EngineError(scriptTimedOut());
        }
    } catch (EngineError& error) {
        error.failure.item = block.item;
        throw;
    }
    setDeadline(Deadline::max());
    block.finish(rowsChanged);
}

std::optional<ValuesRejected> ServerTransaction::attempt(const std::function<void()>& work) {
    const Control statements = control();
    std::optional<ValuesRejected> rejection;
    execute(statements.save);
    try {
        work();
    } catch (const ValuesRejected& rejected) {
        if (rejected.endsTransaction)
            return rejected;
        rejection = rejected;
        execute(statements.undo);
    }
    if (!statements.release.isEmpty())
        execute(statements.release);
    return rejection;
}

std::unique_ptr<TableWriter> ServerTransaction::inserterFor(const TableLoad& load) {
    return std::make_unique<NarrowingWriter>(loaderFor({dialect_.quotedTable(load.table), load.columns}),
                                             namesOf(load.columns), false, load.skipsRows, *this);
}

std::unique_ptr<TableWriter> ServerTransaction::inserterFor(const ScratchTable& table, const QString& created) {
    return std::make_unique<NarrowingWriter>(loaderFor(targetOf(table, created)), table.valueNames(), true, true,
                                             *this);
}

BulkTarget ServerTransaction::targetOf(const ScratchTable& table, const QString& created) {
    const QStringList names = table.valueNames();
    BulkTarget target{created, table.columns, true};
    for (qsizetype index = 0; index < names.size(); ++index) {
        Column& column = target.columns[index];
        column.name = names[index];
        column.isIdentity = false;
    }
    return target;
}

void ServerTransaction::requireWholeNames(const NewTable& table, qsizetype mostBytes) {
    for (const QString& name : namesOf(table.columns) << table.name.name << table.name.schema)
        if (name.toUtf8().size() > mostBytes)
            throw EngineError({.code = "InvalidDefinition",
                               .cause = Tr::tr("The name %1 is longer than the %2 bytes that the database keeps.")
                                            .arg(name, QString::number(mostBytes)),
                               .item = table.name.text()});
}

bool ServerTransaction::needsOwnTransactions(const QString& script) const {
    const SqlSyntax& syntax = dialect_.abilities.syntax;
    return std::ranges::any_of(splitStatements(script, syntax), [&](const SqlStatement& statement) {
        const SqlToken first = sqlTokens(statement.text, syntax).front();
        return first.isOneOf({"BEGIN", "START", "COMMIT", "END", "ROLLBACK", "ABORT", "VACUUM"});
    });
}

void ServerTransaction::noteLastingChange(const QString& sentence) {
    if (!lastingChanges_.contains(sentence))
        lastingChanges_ << sentence;
}

void ServerTransaction::noteProcedureCommitted() {
    noteLastingChange(Tr::tr("What the procedure had committed stays."));
}

bool ServerTransaction::warnOfUnindexedKeys(const TableName& table, const QStringList& keys) {
    constexpr std::int64_t kLargeTableRows = 100'000;
    if (std::ranges::any_of(session().indexedColumns(table),
                            [&](const QString& first) { return keys.contains(first); }))
        return true;
    if (!context_.disablesMetrics() && session().estimateRows(table) > kLargeTableRows)
        context_.warn(Tr::tr("%1 has no index on %2, so each batch of the upsert reads all of it.")
                          .arg(table.text(), keys.join(", ")));
    return false;
}

SqlRead ServerTransaction::requestOf(const ScriptBlock& block) {
    return {.query = block.text,
            .procedure = block.procedure,
            .parameters = block.parameters,
            .timeout = block.timeout,
            .timedOut = scriptTimedOut()};
}

} // namespace penstock
