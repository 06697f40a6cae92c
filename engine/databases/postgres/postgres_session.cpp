#include "engine/databases/postgres/postgres_session.h"

#include "engine/databases/postgres/postgres_catalog.h"
#include "engine/databases/postgres/postgres_routines.h"
#include "engine/databases/postgres/postgres_statements.h"
#include "model/support/tr.h"

#include <QRegularExpression>

namespace penstock {
namespace {

QString isolationClause(Isolation isolation) {
    return isolation == Isolation::Default ? QString()
                                           : " ISOLATION LEVEL " + isolationName(isolation, Isolation::RepeatableRead);
}

} // namespace

QString PgSession::product() {
    static const QRegularExpression named(R"(.*\b((?:PostgreSQL|Redshift) [^\s,]+))");
    const QString version = connection_.run("SELECT version()").text();
    const QRegularExpressionMatch match = named.match(version);
    return match.hasMatch() ? match.captured(1) : version;
}

std::vector<DatabaseObject> PgSession::objects() {
    return pgObjects(connection_);
}

std::optional<Columns> PgSession::columnsOf(const TableName& table) {
    return pgRelationId(connection_, table).transform([&](const QString& id) { return pgColumnsOf(connection_, id); });
}

std::vector<ProcedureParameter> PgSession::parametersOf(const TableName& procedure) {
    return pgParametersOf(connection_, procedure);
}

QStringList PgSession::indexedColumns(const TableName& table) {
    return pgIndexedColumns(connection_, idOf(table));
}

TableRules PgSession::rulesOf(const TableName& table) {
    return pgRulesOf(connection_, idOf(table));
}

std::vector<PhysicalPartition> PgSession::partitionsOf(const TableName& table) {
    return pgPartitions(connection_, idOf(table));
}

std::optional<std::int64_t> PgSession::estimateRows(const TableName& table) {
    return pgRelationId(connection_, table).and_then([&](const QString& id) { return pgRowEstimate(connection_, id); });
}

QString PgSession::idOf(const TableName& table) {
    if (const std::optional<QString> id = pgRelationId(connection_, table))
        return *id;
    throw EngineError({.code = kSqlTableNotFound,
                       .cause = Tr::tr("There is no such table or view. Letter case counts."),
                       .item = table.text()});
}

QString PgSession::beginReading(const ReadScope& scope) {
    const bool sharesSnapshot = scope.isPartitioned && !connection_.isRedshift();
    Isolation isolation = scope.isolation;
    if (sharesSnapshot && isolation != Isolation::Serializable) {
        const bool isStrictByDefault = isolation == Isolation::Default &&
                                       connection_.run("SHOW default_transaction_isolation").text() == "serializable";
        isolation = isStrictByDefault ? Isolation::Serializable : Isolation::RepeatableRead;
    }
    // A function that writes must fail, or its work would be rolled back without a word.
    connection_.run("BEGIN" + isolationClause(isolation) + (scope.mayWrite ? "" : " READ ONLY"));
    if (!sharesSnapshot)
        return {};
    if (scope.snapshot.isEmpty())
        return connection_.run("SELECT pg_export_snapshot()").text();
    connection_.run("SET TRANSACTION SNAPSHOT " + pgQuotedText(scope.snapshot));
    return scope.snapshot;
}

std::unique_ptr<Part> PgSession::read(const SqlRead& request) {
    const Deadline deadline = std::chrono::steady_clock::now() + request.timeout;
    connection_.setDeadline(deadline);
    PgRowSource source = rowsOf(request);
    connection_.setDeadline(Deadline::max());
    return makeFetchedPart(request, std::move(source.columns), std::move(source.fetcher), deadline, context_);
}

bool PgSession::hasWritten() {
    return connection_.isRedshift() || connection_.run("SELECT txid_current_if_assigned() IS NOT NULL").flag();
}

void PgSession::endReading() {
    connection_.run("COMMIT");
}

Columns PgSession::prepareCall(PgStatement& call) {
    Columns columns = pgDescribe(connection_, call);
    const auto cursor = std::ranges::find(columns, "refcursor", &Column::physicalType);
    if (cursor == columns.end())
        return columns;
    const QString name = connection_.run(call).text(0, static_cast<int>(cursor - columns.begin()));
    if (name.isEmpty())
        throw givesNoRows();
    call = {"FETCH ALL FROM " + dialect_.quotedName(name)};
    return pgDescribe(connection_, call);
}

PgRowSource PgSession::rowsOf(const SqlRead& request) {
    if (!request.query.isEmpty())
        return rowsOfScript(request);
    if (!request.procedure.name.isEmpty()) {
        PgStatement call = pgCall(connection_, dialect_, request.procedure, request.parameters);
        const Columns columns = prepareCall(call);
        if (columns.empty())
            throw givesNoRows();
        return pgRowStream(connection_, call, columns, false);
    }
    // The catalogs of Redshift lack its external tables.
    const Columns declared = connection_.isRedshift() ? columnsOf(request.table).value_or(Columns())
                                                      : pgColumnsOf(connection_, idOf(request.table));
    PgStatement all{"SELECT * FROM " + dialect_.quotedTable(request.table)};
    const Columns columns = pgDescribe(connection_, all);
    PgRowSource source = connection_.isRedshift() ? pgRowStream(connection_, all, columns, false)
                                                  : pgCopyOut(connection_, all.sql, columns, request.sharesDatabase);
    takeKeysFrom(declared, source.columns);
    return source;
}

/// The first statement that gives rows is read. The others run before and after it.
PgRowSource PgSession::rowsOfScript(const SqlRead& request) {
    const SqlSyntax& syntax = dialect_.abilities.syntax;
    std::vector<PgStatement> statements;
    std::size_t position = 0;
    for (const SqlStatement& statement : pgStatementsOf(request.query, syntax))
        statements.push_back(pgBound(statement.text, request.parameters, position, syntax));
    for (auto statement = statements.begin(); statement != statements.end(); ++statement) {
        const Columns columns = pgDescribe(connection_, *statement);
        if (columns.empty()) {
            connection_.run(*statement);
        } else if (statement->values.empty() && !connection_.isRedshift() && onlySelects(request.query, syntax)) {
            return pgCopyOut(connection_, statement->sql, columns, request.sharesDatabase);
        } else {
            return pgRowStream(connection_, *statement, columns, false,
                               [this, rest = std::vector(statement + 1, statements.end())] {
                                   for (const PgStatement& later : rest)
                                       connection_.run(later);
                               });
        }
    }
    throw givesNoRows();
}

} // namespace penstock
