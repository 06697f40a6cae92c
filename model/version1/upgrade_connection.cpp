#include "model/support/tr.h"
#include "model/version1/spelling.h"
#include "model/version1/upgrade_parts.h"

#include <QHash>
#include <QRegularExpression>

namespace penstock {
namespace {

QString upgradedConnectionType(const QString& type) {
    static const QHash<QString, QString> renamed{{"OnPremisesPostgreSql", "PostgreSqlV2"},
                                                 {"AzureStorageSas", "AzureStorage"},
                                                 {"AwsAccessKey", "AmazonS3"},
                                                 {"Http", "HttpServer"},
                                                 {"DocumentDb", "CosmosDb"}};
    const QString prefix = "OnPremises";
    return renamed.value(type, type.startsWith(prefix) ? type.mid(prefix.size()) : type);
}

/// Version 1 wrote the port of MySQL and PostgreSQL after the server.
void upgradeServerFields(const Settings& stated, bool isMySql, Json& settings, Problems& problems) {
    static const QRegularExpression withPort(R"(^([^:]+):(\d{1,5})$)");
    const auto match = withPort.match(textAt(settings, "/server"));
    if (match.hasMatch())
        settings["server"] = match.captured(1);
    if (!settings.contains("port"))
        settings["port"] = match.hasMatch() ? match.captured(2).toInt() : (isMySql ? 3306 : 5432);
    renameMember(settings, "userName", "username");
    if (!textAt(takeMember(settings, "schema"), {}).isEmpty())
        problems.push_back({Severity::Warning, stated.location().below("/schema"),
                            Tr::tr("The connection's schema is not used. Name it with each table.")});
    if (!isMySql)
        return;
    settings["driverVersion"] = "v2";
    if (textAt(settings, "/authenticationType") == "Basic")
        settings.erase("authenticationType");
}

} // namespace

Json upgradeConnection(const Settings& properties, Problems& problems) {
    const Settings declared = respelledConnection(properties);
    const Settings stated = declared.below("/typeProperties");
    Json json = declared.json();
    for (const Field* field : bookkeepingFields())
        if (const std::string member = field->key + 1; member != "description")
            json.erase(member);
    const QString declaredType = textAt(json, "/type");
    const QString type = upgradedConnectionType(declaredType);
    json["type"] = type;
    if (!stated.json().is_object())
        return json;

    // Only its company makes a connection one of version 1, so it may well have parameters.
    Json settings = upgradeValues(stated, kPipelineWindow,
                                  json.contains("parameters") ? AtSign::StartsExpression : AtSign::IsText, problems);
    if (const QString gateway = textAt(takeMember(settings, "gatewayName"), {}); !gateway.isEmpty())
        json["connectVia"] = referenceTo(DocumentKind::IntegrationRuntime, gateway);
    if (!textAt(takeMember(settings, "encryptedCredential"), {}).isEmpty())
        problems.push_back({Severity::Warning, stated.location().below("/encryptedCredential"),
                            Tr::tr("Only the version 1 gateway can read encryptedCredential. Give the connection a "
                                   "user name and a password.")});
    if (declaredType == "OnPremisesMySql" || declaredType == "OnPremisesPostgreSql")
        upgradeServerFields(stated, type == "MySql", settings, problems);
    else if (type == "SqlServer" || type == "Odbc")
        renameMember(settings, "username", "userName");
    else if (type == "FileServer")
        renameMember(settings, "userid", "userId");
    json["typeProperties"] = std::move(settings);
    return json;
}

} // namespace penstock
