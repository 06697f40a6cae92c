#include "engine/connectors/database_url.h"

#include "engine/state/secrets.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

#include <QFileInfo>
#include <QUrlQuery>

#include <map>

namespace penstock {
namespace {

[[noreturn]] void refuseUrl(const QString& cause) {
    throw EngineError({.code = "InvalidDefinition", .cause = cause});
}

QString connectionPair(const QString& key, const QString& value) {
    return value.isEmpty() ? QString() : key + "=\"" + QString(value).replace('"', "\"\"") + "\";";
}

} // namespace

std::optional<LinkedService> linkedServiceAt(const QString& text) {
    static const std::map<QString, QString> types{
        {"postgresql", "PostgreSqlV2"}, {"postgres", "PostgreSqlV2"}, {"mysql", "MySql"},
        {"mariadb", "MariaDB"},         {"sqlserver", "SqlServer"},   {"mssql", "SqlServer"}};
    const QString kSecret = "password";
    const auto type = types.find(text.section("://", 0, 0).toLower());
    if (!text.contains("://") || type == types.end())
        return std::nullopt;
    const QUrl url(text, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty())
        refuseUrl(Tr::tr("A database's URL has the form %1://user@host:port/database.").arg(type->first));
    const QUrlQuery query(url);
    if (!url.password().isEmpty() || query.hasQueryItem("password"))
        refuseUrl(Tr::tr("Other users can read a command line, so leave the password out of the URL. Put it in %1.")
                      .arg(secretVariable(kSecret)));

    const bool isSqlServer = type->second == "SqlServer";
    const QString port = url.port() < 0 ? QString() : QString::number(url.port());
    QString pairs = connectionPair("Server", url.host() + (isSqlServer && !port.isEmpty() ? ',' + port : QString())) +
                    connectionPair("Port", isSqlServer ? QString() : port) +
                    connectionPair("Database", url.path().mid(1)) + connectionPair("User ID", url.userName());
    const QStringList known = isSqlServer ? QStringList{"encrypt", "trustServerCertificate"} : QStringList{"sslmode"};
    LinkedService service{type->second, Json::object()};
    for (const auto& [key, value] : query.queryItems(QUrl::FullyDecoded)) {
        if (key == "sslrootcert")
            service.typeProperties["penstock"]["rootCertificate"] = QFileInfo(value).absoluteFilePath();
        else if (known.contains(key, Qt::CaseInsensitive))
            pairs += connectionPair(key, value);
        else
            refuseUrl(Tr::tr("The URL has no option %1. It takes: %2, sslrootcert.").arg(key, known.join(", ")));
    }
    service.typeProperties["connectionString"] = pairs;
    if (findSecret(kSecret))
        service.typeProperties["password"] = {{"type", "AzureKeyVaultSecret"}, {"secretName", kSecret}};
    return service;
}

} // namespace penstock
