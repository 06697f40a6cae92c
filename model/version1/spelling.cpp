#include "model/version1/spelling.h"

#include <QHash>

namespace penstock {
namespace {

std::string usualKey(const std::string& spelled) {
    static const QStringList known{"typeProperties", "linkedServiceName", "scriptPath",      "scriptLinkedService",
                                   "folderPath",     "fileName",          "tableName",       "connectionString",
                                   "sqlReaderQuery", "columnMappings",    "partitionedBy",   "isPaused",
                                   "anchorDateTime", "gatewayName",       "columnDelimiter", "keyspace"};
    QString key = QString::fromStdString(spelled);
    if (const qsizetype index = known.indexOf(key, 0, Qt::CaseInsensitive); index >= 0)
        return known[index].toStdString();
    return key.replace(0, 1, key.left(1).toLower()).toStdString();
}

bool holdsUsersNames(const std::string& key) {
    constexpr std::array<std::string_view, 10> kHolders{
        "storedProcedureParameters", "defines",    "extendedProperties", "columnMappings",    "jsonPathDefinition",
        "globalParameters",          "parameters", "procedures",         "webServiceOutputs", "webServiceInputs"};
    return std::ranges::contains(kHolders, key);
}

Json usualObject(const Settings& properties) {
    return properties.json().is_object() ? withUsualKeys(properties.json()) : Json::object();
}

} // namespace

Json withUsualKeys(const Json& json) {
    if (!json.is_structured())
        return json;
    Json result(json.type());
    for (const auto& [spelled, value] : json.items()) {
        if (json.is_array()) {
            result.push_back(withUsualKeys(value));
            continue;
        }
        const std::string key = usualKey(spelled);
        Json& member = result[json.contains(key) ? spelled : key] = value;
        if (!holdsUsersNames(key))
            member = withUsualKeys(value);
        else if (key == "storedProcedureParameters" && value.is_object())
            for (Json& parameter : member)
                parameter = withUsualKeys(parameter);
    }
    return result;
}

Settings respelledPipeline(const Settings& properties) {
    Json json = usualObject(properties);
    if (!jsonAt(json, "/activities").is_array())
        return properties.withJson(std::move(json));
    for (Json& activity : json["activities"]) {
        renameMember(activity, "transformation", "typeProperties");
        if (const QString type = textAt(activity, "/type"); type == "CopyActivity")
            activity["type"] = "Copy";
        else if (type == "StoredProcedureActivity")
            activity["type"] = "SqlServerStoredProcedure";
    }
    return properties.withJson(std::move(json));
}

Settings respelledDataset(const Settings& properties) {
    static const QHash<QString, QString> typeByLocation{{"AzureBlobLocation", "AzureBlob"},
                                                        {"AzureSqlTableLocation", "AzureSqlTable"},
                                                        {"OnPremisesSqlServerTableLocation", "SqlServerTable"},
                                                        {"OnPremisesFileSystemLocation", "FileShare"}};
    Json json = usualObject(properties);
    if (jsonAt(json, "/location").is_object()) {
        Json location = takeMember(json, "location");
        const QString type = textAt(takeMember(location, "type"), {});
        json["type"] = typeByLocation.value(type, type);
        json["linkedServiceName"] = takeMember(location, "linkedServiceName");
        json["typeProperties"] = std::move(location);
    }
    if (jsonAt(json, "/availability/waitOnExternal").is_object()) {
        const Json wait = takeMember(json["availability"], "waitOnExternal");
        json.merge_patch({{"external", true}, {"policy", {{"externalData", wait}}}});
    }
    return properties.withJson(std::move(json));
}

Settings respelledConnection(const Settings& properties) {
    static const QHash<QString, QString> renamed{
        {"AzureSql", "AzureSqlDatabase"}, {"OnPremisesSql", "OnPremisesSqlServer"}, {"HDInsightBYOC", "HDInsight"}};
    const QString suffix = "LinkedService";
    Json json = usualObject(properties);
    const QString type = textAt(json, "/type");
    if (!type.endsWith(suffix) || json.contains("typeProperties"))
        return properties.withJson(std::move(json));
    json.erase("type");
    const QString stem = type.chopped(suffix.size());
    Json later{{"type", renamed.value(stem, stem)}};
    for (const char* member : {"description", "hubName"})
        if (json.contains(member))
            later[member] = takeMember(json, member);
    later["typeProperties"] = std::move(json);
    return properties.withJson(std::move(later));
}

Settings propertiesOf(const Definition& definition) {
    return {*definition.json, definition.location("/properties")};
}

Json takeMember(Json& object, const std::string& name) {
    if (!object.contains(name))
        return nullptr;
    Json value = std::move(object[name]);
    object.erase(name);
    return value;
}

void renameMember(Json& object, const std::string& from, const std::string& to) {
    if (!object.contains(from) || object.contains(to))
        return;
    Json value = takeMember(object, from);
    object[to] = std::move(value);
}

} // namespace penstock
