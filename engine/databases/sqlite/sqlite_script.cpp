#include "engine/databases/sqlite/sqlite_script.h"

#include "engine/databases/script_failures.h"
#include "engine/databases/sql_text.h"
#include "engine/databases/sqlite/sqlite_names.h"
#include "engine/databases/sqlite/sqlite_parameters.h"
#include "engine/databases/sqlite/sqlite_part.h"
#include "model/support/tr.h"

#include <QRegularExpression>
#include <QScopeGuard>

namespace penstock {
namespace {

int authorizeScript(void* wasDenied, int action, const char* name, const char* value, const char*, const char*) {
    const bool setsJournal = action == SQLITE_PRAGMA && value && sqlite3_stricmp(name, "journal_mode") == 0;
    if (action != SQLITE_TRANSACTION && action != SQLITE_SAVEPOINT && action != SQLITE_ATTACH && !setsJournal)
        return SQLITE_OK;
    *static_cast<bool*>(wasDenied) = true;
    return SQLITE_DENY;
}

/// The line of the first word after `offset`.
qsizetype lineOfStatement(const std::string& script, std::size_t offset) {
    static const QRegularExpression gap(R"(\A(?:[\s;]|--[^\n]*|/\*.*?\*/)*+)",
                                        QRegularExpression::DotMatchesEverythingOption);
    const QString before = QString::fromStdString(script.substr(0, offset));
    return 1 + before.count('\n') + gap.match(QString::fromStdString(script.substr(offset))).captured().count('\n');
}

/// Calls `run` for each statement. A failure gets the statement's line, and a hint where there is one.
void forEachStatement(SqliteDatabase& database, const QString& script, const std::function<void(SqliteStatement)>& run,
                      const std::function<void(Failure&, qsizetype line)>& locate) {
    const std::string text = withFlatTableNames(script).toStdString();
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t start = text.size() - rest.size();
        try {
            if (SqliteStatement statement = database.prepareNext(rest))
                run(std::move(statement));
        } catch (const EngineError& error) {
            Failure failure = error.failure;
            if (failure.cause.contains("\"TRUNCATE\"", Qt::CaseInsensitive))
                failure.cause += ' ' + Tr::tr("SQLite empties a table with DELETE FROM.");
            locate(failure, lineOfStatement(text, start));
            throw EngineError(failure);
        }
    }
}

void stepToTheEnd(SqliteDatabase& database, sqlite3_stmt* statement) {
    while (database.step(statement)) {
    }
}

class ScriptRunner {
public:
    ScriptRunner(SqliteDatabase& database, CopyContext& context)
        : database_(database), context_(context), isInOurTransaction_(database.isInTransaction()) {
        sqlite3_db_config(database.handle(), SQLITE_DBCONFIG_DQS_DML, 0, nullptr);
        sqlite3_set_authorizer(database.handle(), authorize, this);
    }
    ~ScriptRunner() { sqlite3_set_authorizer(database_.handle(), nullptr, nullptr); }
    Q_DISABLE_COPY_MOVE(ScriptRunner)

    void run(const ScriptBlock& block) {
        const Deadline deadline = std::chrono::steady_clock::now() + block.timeout;
        const Failure timedOut = scriptTimedOut();
        std::size_t position = 0;
        std::int64_t rowsChanged = 0;
        const auto runStatement = [&](SqliteStatement statement) {
            context_.throwIfStopped();
            database_.setDeadline(deadline);
            bindSqliteParameters(statement.get(), block.parameters, position);
            const std::int64_t changesBefore = sqlite3_total_changes64(database_.handle());
            if (sqlite3_column_count(statement.get()) > 0) {
                const auto left =
                    std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
                block.readResult(readSqliteStatement(database_, std::move(statement),
                                                     {.query = block.text, .timeout = left, .timedOut = timedOut},
                                                     context_));
            } else {
                try {
                    stepToTheEnd(database_, statement.get());
                } catch (const DeadlinePassed&) {
                    throw EngineError(timedOut);
                }
            }
            // The last count stays as it is through statements that change no rows.
            if (sqlite3_total_changes64(database_.handle()) != changesBefore)
                rowsChanged += sqlite3_changes64(database_.handle());
        };
        forEachStatement(database_, block.text, runStatement, [&](Failure& failure, qsizetype line) {
            if (!refusal_.isEmpty())
                failure.cause = refusal_;
            failure.item = block.item;
            placeAtLine(failure, line);
        });
        database_.setDeadline(Deadline::max());
        block.finish(rowsChanged);
    }

private:
    static int authorize(void* self, int action, const char* name, const char*, const char*, const char*) {
        auto& runner = *static_cast<ScriptRunner*>(self);
        // VACUUM attaches a nameless database.
        if (action == SQLITE_ATTACH && (!name || *name))
            runner.refusal_ = Tr::tr("A script cannot use ATTACH. Copy the rows of another database instead.");
        else if (action == SQLITE_TRANSACTION && runner.isInOurTransaction_)
            runner.refusal_ = Tr::tr("A script can only end a transaction that it started with BEGIN.");
        return runner.refusal_.isEmpty() ? SQLITE_OK : SQLITE_DENY;
    }

    SqliteDatabase& database_;
    CopyContext& context_;
    bool isInOurTransaction_;
    QString refusal_;
};

} // namespace

void runSqliteScript(SqliteDatabase& database, const QString& script) {
    bool wasDenied = false;
    sqlite3_set_authorizer(database.handle(), authorizeScript, &wasDenied);
    const auto allowAll = qScopeGuard([&] { sqlite3_set_authorizer(database.handle(), nullptr, nullptr); });
    const auto run = [&](SqliteStatement statement) {
        std::size_t position = 0;
        bindSqliteParameters(statement.get(), {}, position);
        stepToTheEnd(database, statement.get());
    };
    forEachStatement(database, script, run, [&](Failure& failure, qsizetype line) {
        if (wasDenied)
            failure.cause = Tr::tr("The script shares the copy's transaction, so it cannot use BEGIN, COMMIT, "
                                   "ROLLBACK, savepoints or ATTACH, or set the journal mode.");
        else if (failure.cause.contains("no such table"))
            failure.cause += ' ' + tableComesLaterHint();
        failure.cause = preCopyScriptFailed(line, failure.cause);
    });
}

bool managesTransactions(const SqlScript& script) {
    for (const ScriptBlock& block : script) {
        bool startsStatement = true;
        for (const SqlToken& token : sqlTokens(block.text)) {
            if (startsStatement && (token.is("BEGIN") || token.is("VACUUM")))
                return true;
            startsStatement = token.is(";");
        }
    }
    return false;
}

void runSqliteScript(SqliteDatabase& database, const SqlScript& script, CopyContext& context) {
    const bool isAllOrNothing = database.isInTransaction();
    try {
        ScriptRunner runner(database, context);
        for (const ScriptBlock& block : script)
            runner.run(block);
        if (database.isInTransaction() && !isAllOrNothing)
            throw scriptLeftTransactionOpen();
    } catch (const std::exception&) {
        Failure failure = currentFailure();
        failure.aftermath =
            isAllOrNothing ? Tr::tr("The database was not changed.") : Tr::tr("What the script had committed stays.");
        throw EngineError(failure);
    }
}

} // namespace penstock
