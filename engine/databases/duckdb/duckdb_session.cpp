#include "engine/databases/duckdb/duckdb_session.h"

#include "engine/databases/duckdb/duckdb_catalog.h"
#include "engine/databases/duckdb/duckdb_part.h"
#include "engine/databases/duckdb/duckdb_types.h"
#include "engine/databases/sql_text.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const QString kOwnTableMacros = "FROM duckdb_functions() WHERE database_name = current_database() AND NOT internal AND "
                                "function_type = 'table_macro'";

} // namespace

DuckDbSession::DuckDbSession(const DuckDbFile& file, DuckDbAccess access, CopyContext& context)
    : connection_(file, access, context.stop()), dialect_(file.path), context_(context) {}

QString DuckDbSession::product() {
    return "DuckDB " + connection_.rows("SELECT ltrim(version(), 'v')").front().front();
}

std::vector<DatabaseObject> DuckDbSession::objects() {
    using Kind = DatabaseObject::Kind;
    const QString own = "() WHERE database_name = current_database()";
    const std::vector<std::pair<Kind, QString>> queries{
        {Kind::Schema, "NULL FROM duckdb_schemas" + own},
        {Kind::Table, "table_name FROM duckdb_tables" + own},
        {Kind::View, "view_name FROM duckdb_views" + own + " AND NOT internal"},
        {Kind::Procedure, "function_name " + kOwnTableMacros}};
    std::vector<DatabaseObject> objects;
    for (const auto& [kind, query] : queries)
        for (const QStringList& row : connection_.rows("SELECT DISTINCT schema_name, " + query))
            objects.push_back({kind, row[0], row[1]});
    return objects;
}

std::optional<Columns> DuckDbSession::columnsOf(const TableName& table) {
    return findDuckDbTable(connection_, table).transform(&DuckDbTable::writableColumns);
}

std::vector<ProcedureParameter> DuckDbSession::parametersOf(const TableName& procedure) {
    std::vector<ProcedureParameter> parameters;
    for (const QStringList& row :
         connection_.rows("SELECT unnest(parameters), unnest(parameter_types) FROM (SELECT * " + kOwnTableMacros +
                              " AND lower(schema_name) = lower(coalesce(nullif($1, ''), current_schema()))"
                              " AND lower(function_name) = lower($2) LIMIT 1)",
                          duckDbTexts({procedure.schema, procedure.name})))
        parameters.push_back({row[0], duckDbColumn(row[0], row[1]).type.kind});
    return parameters;
}

QStringList DuckDbSession::indexedColumns(const TableName& table) {
    QStringList names;
    for (const DuckDbIndex& index : findDuckDbTable(connection_, table).value_or(DuckDbTable()).indexes)
        names << unquotedName(index.keys.value(0));
    return names;
}

TableRules DuckDbSession::rulesOf(const TableName& name) {
    const DuckDbTable table = findDuckDbTable(connection_, name).value_or(DuckDbTable());
    TableRules rules{.indexes = static_cast<int>(table.indexes.size()), .hasOthers = !table.checks.empty()};
    for (const DuckDbIndex& index : table.indexes)
        if (index.kind != DuckDbIndex::Kind::Plain)
            std::ranges::transform(index.keys, std::back_inserter(rules.uniqueKeys.emplace_back()), unquotedName);
    for (const DuckDbForeignKey& key : table.foreignKeys)
        rules.foreignKeys.push_back({key.columns, {table.name.schema, key.parent}, key.parentColumns});
    return rules;
}

std::optional<std::int64_t> DuckDbSession::estimateRows(const TableName& table) {
    return findDuckDbTable(connection_, table).value_or(DuckDbTable()).estimatedRows;
}

// DuckDB has one level, snapshot isolation, and no way to share a snapshot. All sessions of a source still see one
// state: its turn keeps this process's writers out, and the file's lock those of any other.
QString DuckDbSession::beginReading(const ReadScope&) {
    connection_.execute("BEGIN TRANSACTION READ ONLY");
    return {};
}

std::unique_ptr<Part> DuckDbSession::read(const SqlRead& request) {
    if (!request.query.isEmpty()) {
        if (!isDuckDbQuery(request.query))
            throw NotOnlyReading({.code = kSqlOperationFailed,
                                  .cause = Tr::tr("A source reads with one query, which changes nothing. Run other "
                                                  "statements in a Script activity."),
                                  .item = request.item()});
        std::size_t position = 0;
        const QString sql = splitStatements(request.query, kDuckDbSyntax).front().text;
        return readDuckDbQuery(connection_, bindForDuckDb(sql, request.parameters, position), {}, request, context_);
    }
    if (!request.procedure.name.isEmpty())
        return readDuckDbQuery(connection_,
                               callDuckDbMacro(dialect_.quotedTable(request.procedure), request.parameters), {},
                               request, context_);
    // DuckDB would otherwise look for a file of that name.
    const std::optional<DuckDbTable> table = findDuckDbTable(connection_, request.table);
    if (!table)
        throw noSuchTable(request.table);
    QStringList keys;
    for (const DuckDbColumn& each : table->columns)
        if (each.column.isKey)
            keys << each.column.name;
    return readDuckDbQuery(connection_, {"SELECT * FROM " + dialect_.quotedTable(table->name)}, keys, request,
                           context_);
}

} // namespace penstock
