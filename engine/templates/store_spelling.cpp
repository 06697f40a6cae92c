#include "engine/templates/store_spelling.h"

#include "model/definitions/links.h"
#include "model/expression/expression.h"

#include <QRegularExpression>

namespace penstock {
namespace {

constexpr StoreSpelling postgresSpelling(const char* type, const char* table) {
    return {.connection = type, .table = table, .sides = type, .query = "query"};
}

constexpr StoreSpelling mySqlSpelling(const char* type, const char* table) {
    return {.connection = type, .table = table, .sides = type, .query = "query", .speaksMySql = true};
}

constexpr std::array kStoreSpellings{
    StoreSpelling{"Sqlite", "SqliteTable", "Sqlite"},
    StoreSpelling{"DuckDb", "DuckDbTable", "DuckDb"},
    postgresSpelling("PostgreSqlV2", "PostgreSqlV2Table"),
    postgresSpelling("PostgreSql", "PostgreSqlTable"),
    postgresSpelling("AzurePostgreSql", "AzurePostgreSqlTable"),
    mySqlSpelling("MySql", "MySqlTable"),
    mySqlSpelling("AzureMySql", "AzureMySqlTable"),
    mySqlSpelling("MariaDB", "MariaDBTable"),
    mySqlSpelling("AzureMariaDB", "AzureMariaDBTable"),
    StoreSpelling{"AzureSqlDatabase", "AzureSqlTable", "AzureSql"},
    StoreSpelling{"AzureSqlMI", "AzureSqlMITable", "SqlMI"},
    StoreSpelling{"AzureSqlDW", "AzureSqlDWTable", "SqlDW"},
    StoreSpelling{"SqlServer", "SqlServerTable", "SqlServer"},
    StoreSpelling{.connection = "FileServer"},
    StoreSpelling{.connection = "AzureFileStorage"},
    StoreSpelling{.connection = "Sftp"},
    StoreSpelling{.connection = "AzureBlobStorage", .container = "container"},
    StoreSpelling{.connection = "AzureBlobFS", .container = "fileSystem"},
};

Json datasetOn(const QString& connection, const QString& type, const QStringList& parameters, Json typeProperties) {
    Json declared = Json::object();
    for (const QString& name : parameters)
        declared[name.toStdString()] = {{"type", "string"}};
    return {{"type", type},
            {"linkedServiceName", referenceTo(DocumentKind::Connection, connection)},
            {"parameters", std::move(declared)},
            {"typeProperties", std::move(typeProperties)}};
}

} // namespace

const StoreSpelling* spellingOf(const QString& connectionType) {
    for (const StoreSpelling& spelling : kStoreSpellings)
        if (connectionType.compare(spelling.connection, Qt::CaseInsensitive) == 0)
            return &spelling;
    return nullptr;
}

QString withSqlOf(const StoreSpelling& store, QString pattern) {
    static const QRegularExpression escaped(R"(\{\{escaped:(.*?)\}\})");
    // The pattern is JSON, so each pair of backslashes is one.
    const QString text = store.speaksMySql ? R"(replace(\1, '\\', '\\\\'))" : R"(\1)";
    return pattern.replace(escaped, "replace(" + text + ", '''', '''''')")
        .replace("{{query}}", store.query)
        .replace("{{varchar}}", store.speaksMySql ? "char" : "varchar");
}

SideJson tableSide(const StoreSpelling& store, const QString& connection) {
    return {datasetOn(connection, store.table, {"table"}, {{"tableName", wrappedExpression("@dataset().table")}}),
            {{"type", store.sides + QString("Source")}},
            {{"type", store.sides + QString("Sink")}, {"tableOption", "autoCreate"}}};
}

SideJson fileSide(const StoreSpelling& store, const QString& connection, const QString& format, bool namesFile) {
    const auto typed = [&](const char* suffix) { return Json{{"type", store.connection + QString(suffix)}}; };
    Json location = typed("Location");
    location["folderPath"] =
        wrappedExpression(store.container ? "@join(skip(split(dataset().folder, '/'), 1), '/')" : "@dataset().folder");
    if (store.container)
        location[store.container] = wrappedExpression("@first(split(dataset().folder, '/'))");
    if (namesFile)
        location["fileName"] = wrappedExpression("@dataset().file");
    Json settings{{"location", std::move(location)}};
    if (format == "DelimitedText")
        settings.update({{"firstRowAsHeader", true}, {"escapeChar", "\""}});
    return {datasetOn(connection, format, namesFile ? QStringList{"folder", "file"} : QStringList{"folder"}, settings),
            {{"type", format + "Source"}, {"storeSettings", typed("ReadSettings")}},
            {{"type", format + "Sink"}, {"storeSettings", typed("WriteSettings")}}};
}

} // namespace penstock
