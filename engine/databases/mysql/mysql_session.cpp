#include "engine/databases/mysql/mysql_session.h"

#include "engine/databases/mysql/mysql_types.h"
#include "engine/databases/server/procedure_arguments.h"

namespace penstock {
namespace {

const QString kUsersDatabases = " NOT IN ('mysql', 'sys', 'information_schema', 'performance_schema')";

/// `prefix` starts the names of the catalog's two columns, as in `table_schema` and `table_name`.
QString whereNamed(const TableName& name, const QString& prefix = "table") {
    return QString(" WHERE %1_schema = %2 AND %1_name = %3")
        .arg(prefix, name.schema.isEmpty() ? "DATABASE()" : mySqlString(name.schema), mySqlString(name.name));
}

} // namespace

QString MySqlSession::product() {
    const QString version = QString::fromUtf8(mysql_get_server_info(connection_.handle()));
    return (version.contains("MariaDB") ? "MariaDB " : "MySQL ") + version.section('-', 0, 0);
}

/// Those of the connection's own database have no schema, so that their names stay right on a copy of it.
std::vector<DatabaseObject> MySqlSession::objects() {
    using Kind = DatabaseObject::Kind;
    const bool hasDatabase = !connection_.login().database.isEmpty();
    const QString among = hasDatabase ? " = DATABASE()" : kUsersDatabases;
    std::vector<DatabaseObject> objects;
    const auto add = [&](Kind kind, const QString& query) {
        for (const QStringList& row : connection_.rows(query))
            objects.push_back({row.value(2) == "VIEW" ? Kind::View : kind,
                               hasDatabase && kind != Kind::Schema ? QString() : row[0], row.value(1)});
    };
    add(Kind::Schema, "SELECT schema_name FROM information_schema.schemata WHERE schema_name" + kUsersDatabases);
    add(Kind::Table,
        "SELECT table_schema, table_name, table_type FROM information_schema.tables WHERE table_schema" + among);
    add(Kind::Procedure, "SELECT routine_schema, routine_name FROM information_schema.routines WHERE routine_type = "
                         "'PROCEDURE' AND routine_schema" +
                             among);
    return objects;
}

std::optional<Columns> MySqlSession::columnsOf(const TableName& table) {
    const TextRows rows = connection_.rows(
        "SELECT column_name, column_type, is_nullable, column_key, column_default IS NOT NULL, extra FROM "
        "information_schema.columns" +
        whereNamed(table) + " ORDER BY ordinal_position");
    Columns columns;
    for (const QStringList& row : rows) {
        if (row[5].contains(" GENERATED") && !row[5].startsWith("DEFAULT"))
            continue;
        Column& column = columns.emplace_back(mySqlColumn(row[0], row[1]));
        column.nullable = row[2] == "YES";
        column.isKey = row[3] == "PRI";
        column.isIdentity = row[5].contains("auto_increment");
        column.hasDefault = column.isIdentity || row[4] == "1";
    }
    return rows.empty() ? std::nullopt : std::optional(columns);
}

TextRows MySqlSession::declaredParameters(const TableName& procedure) {
    return connection_.rows("SELECT parameter_name, dtd_identifier, parameter_mode FROM information_schema.parameters" +
                            whereNamed(procedure, "specific") +
                            " AND routine_type = 'PROCEDURE' ORDER BY ordinal_position");
}

std::vector<ProcedureParameter> MySqlSession::parametersOf(const TableName& procedure) {
    std::vector<ProcedureParameter> parameters;
    for (const QStringList& row : declaredParameters(procedure))
        if (row[2] != "OUT")
            parameters.push_back({row[0], mySqlColumn({}, row[1]).type.kind});
    return parameters;
}

MySqlCall MySqlSession::callOf(const TableName& procedure, const SqlParameters& parameters) {
    std::vector<ProcedureParameter> declared;
    for (const QStringList& row : declaredParameters(procedure))
        declared.push_back({row[0]});
    const QString markers = QStringList(std::ssize(declared), "?").join(", ");
    return {{"CALL " + dialect_.quotedTable(procedure) + '(' + markers + ')'},
            inDeclaredOrder(parameters, declared, procedure)};
}

QStringList MySqlSession::indexedColumns(const TableName& table) {
    QStringList names;
    for (const QStringList& row :
         connection_.rows("SELECT column_name FROM information_schema.statistics" + whereNamed(table) +
                          " AND seq_in_index = 1 ORDER BY index_name <> 'PRIMARY', non_unique, index_name"))
        names << row[0];
    return names;
}

TableRules MySqlSession::rulesOf(const TableName& table) {
    const QString where = whereNamed(table);
    TextRows rows{{"loose"}};
    for (const QString& query :
         {"SELECT IF(non_unique, 'index', 'unique'), index_name, IF(sub_part IS NULL, column_name, NULL) FROM "
          "information_schema.statistics" +
              where + " ORDER BY index_name, seq_in_index",
          "SELECT 'foreign', constraint_name, column_name, NULLIF(referenced_table_schema, DATABASE()), "
          "referenced_table_name, referenced_column_name FROM information_schema.key_column_usage" +
              where + " AND referenced_table_name IS NOT NULL ORDER BY constraint_name, ordinal_position",
          "SELECT 'other' FROM information_schema.table_constraints" + where + " AND constraint_type = 'CHECK'",
          "SELECT 'other' FROM (SELECT event_object_schema AS table_schema, event_object_table AS table_name FROM "
          "information_schema.triggers) t" +
              where})
        rows.append_range(connection_.rows(query));
    return tableRulesIn(rows);
}

std::vector<PhysicalPartition> MySqlSession::partitionsOf(const TableName& table) {
    std::vector<PhysicalPartition> partitions;
    for (const QStringList& row : connection_.rows("SELECT DISTINCT partition_name, partition_ordinal_position FROM "
                                                   "information_schema.partitions" +
                                                   whereNamed(table) + " AND partition_name IS NOT NULL ORDER BY 2"))
        partitions.push_back({row[0],
                              "SELECT * FROM " + dialect_.quotedTable(table) + " PARTITION (" + mySqlName(row[0]) + ')',
                              mySqlName(row[0])});
    return partitions;
}

std::optional<std::int64_t> MySqlSession::estimateRows(const TableName& table) {
    const TextRows rows = connection_.rows("SELECT table_rows FROM information_schema.tables" + whereNamed(table) +
                                           " AND table_rows > 0");
    return rows.empty() ? std::nullopt : std::optional<std::int64_t>(rows[0][0].toLongLong());
}

QString MySqlSession::engineWithoutTransactions(const TableName& table) {
    const TextRows rows =
        connection_.rows("SELECT engine FROM information_schema.tables" + whereNamed(table) +
                         " AND UPPER(engine) IN (SELECT UPPER(engine) FROM information_schema.engines WHERE "
                         "transactions = 'NO')");
    return rows.empty() ? QString() : rows[0][0];
}

QString MySqlSession::beginReading(const ReadScope& scope) {
    if (scope.isolation != Isolation::Default)
        connection_.execute(QString("SET SESSION TRANSACTION ISOLATION LEVEL ") +
                            isolationName(scope.isolation, Isolation::RepeatableRead));
    connection_.execute(QString("START TRANSACTION WITH CONSISTENT SNAPSHOT") + (scope.mayWrite ? "" : ", READ ONLY"));
    return {};
}

bool MySqlSession::hasWritten() {
    const QString counts =
        "SHOW SESSION STATUS WHERE Variable_name REGEXP '^Com_(insert|update|delete|replace|load)' AND Value > 0";
    return !connection_.rows(counts).empty();
}

std::unique_ptr<Part> MySqlSession::read(const SqlRead& request) {
    if (!request.query.isEmpty())
        return readFirstResult(mySqlResults(connection_, mySqlCallsOf(request.query, request.parameters)), request, {},
                               context_);
    if (!request.procedure.name.isEmpty())
        return readFirstResult(mySqlResults(connection_, {callOf(request.procedure, request.parameters)}), request, {},
                               context_);
    const Columns declared = columnsOf(request.table).value_or(Columns());
    return readFirstResult(mySqlResults(connection_, {{{"SELECT * FROM " + dialect_.quotedTable(request.table)}}}),
                           request, declared, context_);
}

} // namespace penstock
