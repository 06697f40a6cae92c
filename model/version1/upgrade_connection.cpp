#include "model/support/tr.h"
#include "model/version1/spelling.h"
#include "model/version1/upgrade_parts.h"

#include <QHash>
#include <QRegularExpression>
#include <QUrl>

namespace penstock {
namespace {

QString upgradedConnectionType(const QString& type) {
    static const QHash<QString, QString> renamed{{"OnPremisesPostgreSql", "PostgreSqlV2"},
                                                 {"OnPremisesMongoDb", "MongoDbV2"},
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

/// Version 2 has the server and the login in one URI.
void upgradeMongoFields(const Settings& stated, Json& settings, Problems& problems) {
    const auto take = [&](const char* member) {
        settings.erase(member);
        const Json& value = jsonAt(stated.json(), QString('/') + member);
        return scalarText(value.is_object() ? jsonAt(value, "/value") : value).value_or(QString());
    };
    const auto encoded = [](const QString& text) { return QString::fromLatin1(QUrl::toPercentEncoding(text)); };
    QString address = take("server").trimmed();
    if (address.count(':') > 1 && !address.startsWith('['))
        address = '[' + address + ']';
    if (const QString port = take("port"); !port.isEmpty())
        address += ':' + port;

    const bool isAnonymous = take("authenticationType").compare("Anonymous", Qt::CaseInsensitive) == 0;
    const QString user = take(settings.contains("userName") ? "userName" : "username");
    const QString password = take("password");
    const QString authSource = take("authSource");
    renameMember(settings, "databaseName", "database");
    QStringList options;
    if (!isAnonymous && !user.isEmpty()) {
        address.prepend(encoded(user) + ':' + encoded(password) + '@');
        options << "authSource=" + encoded(authSource.isEmpty() ? textAt(settings, "/database") : authSource);
        if (password.isEmpty())
            problems.push_back(asUnbound(
                {Severity::Error, stated.location().below("/password"),
                 Tr::tr("This password must be given as text. To keep it secret, use the type MongoDbV2, and name a "
                        "secret for its connection string.")}));
    }
    if (take("enableSsl").compare("true", Qt::CaseInsensitive) == 0)
        options << "tls=true";
    settings["connectionString"] =
        QString("mongodb://" + address + (options.isEmpty() ? "" : "/?") + options.join('&'));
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
    else if (declaredType == "OnPremisesMongoDb")
        upgradeMongoFields(stated, settings, problems);
    else if (QStringList{"SqlServer", "Odbc", "SapHana", "SapBw"}.contains(type))
        renameMember(settings, "username", "userName");
    else if (type == "FileServer")
        renameMember(settings, "userid", "userId");
    json["typeProperties"] = std::move(settings);
    return json;
}

} // namespace penstock
