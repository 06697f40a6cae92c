#include "engine/templates/store_spelling.h"

#include "model/expression/expression.h"
#include "model/workspace/links.h"

namespace penstock {
namespace {

constexpr std::array kStoreSpellings{
    StoreSpelling{"Sqlite", "SqliteTable", "Sqlite"},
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
