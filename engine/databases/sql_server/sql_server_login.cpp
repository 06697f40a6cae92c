#include "engine/databases/sql_server/sql_server_login.h"

#include "engine/connectors/common_fields.h"
#include "engine/connectors/login.h"
#include "engine/databases/odbc/odbc_drivers.h"
#include "model/support/tr.h"

#include <QRegularExpression>

namespace penstock {
namespace {

const Field kSqlServerHost{
    .key = "/server",
    .label = QT_TRANSLATE_NOOP("Field", "Server name"),
    .help = QT_TRANSLATE_NOOP("Field", "A host, followed by a comma and a port or by a backslash and an instance."),
    .required = true};
const Field kFabricEndpoint{.key = "/endpoint",
                            .label = QT_TRANSLATE_NOOP("Field", "SQL connection string"),
                            .help = QT_TRANSLATE_NOOP("Field", "The host name that the item's settings show."),
                            .required = true};
const Field kFabricItem{.key = "/artifactId",
                        .label = QT_TRANSLATE_NOOP("Field", "Item ID"),
                        .help = QT_TRANSLATE_NOOP("Field", "It names the database, unless a Database name is given.")};
const Field kSqlAuthentication{
    .key = "/authenticationType",
    .kind = FieldKind::Choice,
    .label = QT_TRANSLATE_NOOP("Field", "Authentication type"),
    .help = QT_TRANSLATE_NOOP("Field", "All but SQL and Windows need Microsoft's ODBC driver."),
    .fallback = "SQL",
    .choices = {{"SQL", QT_TRANSLATE_NOOP("Field", "SQL authentication")},
                {"Windows", QT_TRANSLATE_NOOP("Field", "Windows authentication")},
                {"ServicePrincipal", QT_TRANSLATE_NOOP("Field", "Service principal"), "/servicePrincipalId"},
                {"SystemAssignedManagedIdentity", QT_TRANSLATE_NOOP("Field", "System-assigned managed identity")},
                {"UserAssignedManagedIdentity", QT_TRANSLATE_NOOP("Field", "User-assigned managed identity")}}};
const Field kSqlUser{.key = "/userName",
                     .label = QT_TRANSLATE_NOOP("Field", "User name"),
                     .help = QT_TRANSLATE_NOOP("Field", "For Windows, with its domain and a backslash before it. For a "
                                                        "user-assigned identity, its client ID.")};
const Field kSqlPrincipalId{.key = "/servicePrincipalId", .label = QT_TRANSLATE_NOOP("Field", "Service principal ID")};
const Field kSqlPrincipalKey{.key = "/servicePrincipalKey",
                             .kind = FieldKind::Secret,
                             .label = QT_TRANSLATE_NOOP("Field", "Service principal key")};
const Field kSqlPrincipalCredential{
    .key = "/servicePrincipalCredential", .kind = FieldKind::Secret, .support = Support::Unlisted};
const Field kSqlEncrypt{.key = "/encrypt",
                        .kind = FieldKind::Choice,
                        .label = QT_TRANSLATE_NOOP("Field", "Encrypt"),
                        .help = QT_TRANSLATE_NOOP("Field", "Optional does not check whom the password goes to."),
                        .fallback = "mandatory",
                        .choices = {{"optional", QT_TRANSLATE_NOOP("Field", "Optional")},
                                    {"mandatory", QT_TRANSLATE_NOOP("Field", "Mandatory")},
                                    {"strict", QT_TRANSLATE_NOOP("Field", "Strict")},
                                    {.value = "false", .isListed = false},
                                    {.value = "true", .isListed = false}}};
const Field kSqlCertificateName{.key = "/hostNameInCertificate",
                                .label = QT_TRANSLATE_NOOP("Field", "Host name in certificate"),
                                .help = QT_TRANSLATE_NOOP("Field", "Empty means the server name."),
                                .advanced = true};
const Field kSqlIntent{.key = "/applicationIntent",
                       .kind = FieldKind::Choice,
                       .label = QT_TRANSLATE_NOOP("Field", "Application intent"),
                       .help = QT_TRANSLATE_NOOP("Field", "ReadOnly lets the server pass the session to a replica."),
                       .fallback = "ReadWrite",
                       .choices = {{"ReadWrite"}, {"ReadOnly"}},
                       .advanced = true};
const Field kSqlTimeout = [] {
    Field timeout = kLoginTimeout;
    timeout.key = "/connectTimeout";
    timeout.help = QT_TRANSLATE_NOOP("Field", "In seconds.");
    timeout.fallback = "30";
    timeout.zeroIsUnset = true;
    return timeout;
}();

Fields otherSqlServerMembers() {
    const char* const ownConnections = QT_TRANSLATE_NOOP("Field", "Each activity opens its own connections.");
    static const auto fields = [&] {
        std::vector<Field> all{
            unlistedField("/tenant"),
            unlistedField("/workspaceId"),
            noEffectField("/commandTimeout", QT_TRANSLATE_NOOP("Field", "Each activity's own timeouts apply."), "0"),
            noEffectField("/packetSize", QT_TRANSLATE_NOOP("Field", "The driver chooses it.")),
            noEffectField("/credential", QT_TRANSLATE_NOOP("Field", "Give the identity's client ID as the User name.")),
            missingField("/servicePrincipalCredentialType", "ServicePrincipalKey"),
            missingField("/azureCloudType", "AzurePublic"),
            missingField("/integratedSecurity", "false"),
            missingField("/alwaysEncryptedSettings")};
        for (const char* key :
             {"/pooling", "/maxPoolSize", "/minPoolSize", "/loadBalanceTimeout", "/connectRetryCount",
              "/connectRetryInterval", "/multipleActiveResultSets", "/multiSubnetFailover", "/failoverPartner"})
            all.push_back(noEffectField(key, ownConnections));
        return all;
    }();
    return fieldsIn(fields);
}

const LoginOption kSqlHostOption{&kSqlServerHost, {"Data Source", "Server", "Address", "Addr", "Network Address"}};
const LoginOption kSqlDatabaseOption{&kLoginDatabase, {"Initial Catalog", "Database"}};
const LoginOption kSqlUserOption{&kSqlUser, {"User ID", "UID", "User"}};
const LoginOption kSqlPasswordOption{&kLoginPassword, {"Password", "PWD"}};
const LoginOption kSqlEncryptOption{&kSqlEncrypt, {"Encrypt"}};
const LoginOption kSqlTrustOption{&kTrustsServer, {"TrustServerCertificate"}};
const LoginOption kSqlCertificateNameOption{&kSqlCertificateName, {"HostNameInCertificate"}};
const LoginOption kSqlIntentOption{&kSqlIntent, {"ApplicationIntent"}};
const LoginOption kSqlTimeoutOption{&kSqlTimeout, {"Connection Timeout", "Connect Timeout", "Timeout"}};
const LoginOption kSqlMethodOption{nullptr, {"Authentication"}};
/// They ask for what Penstock does anyway.
const LoginOption kSqlHarmlessKeys{nullptr,
                                   {"Integrated Security", "Trusted_Connection", "Persist Security Info",
                                    "MultipleActiveResultSets", "Pooling", "Application Name"}};

/// `tcp:host,1433` or `host\instance`.
SqlServerLogin placeOfSqlServer(const Login& login) {
    static const QRegularExpression spelled(R"(\A(?:tcp:)?\s*(.*?)(?:\\([^,]*))?(?:\s*,\s*(\d+))?\z)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QString stated =
        login.text(login.isStated({&kFabricEndpoint}) ? LoginOption{&kFabricEndpoint} : kSqlHostOption);
    const QRegularExpressionMatch match = spelled.match(stated.trimmed());
    const QString host = match.captured(1) == "." || match.captured(1) == "(local)" ? "localhost" : match.captured(1);
    if (match.hasCaptured(2) && !match.hasCaptured(3))
        return {.server = {.host = host}, .instance = match.captured(2)};
    return {.server = {.host = host, .port = match.hasCaptured(3) ? match.captured(3) : "1433"}};
}

SqlServerTls sqlServerTlsOf(const Login& login) {
    const QString mode = login.text(kSqlEncryptOption).toLower();
    if (mode == "optional" || mode == "false" || mode == "no")
        return SqlServerTls::Optional;
    return mode == "strict" ? SqlServerTls::Strict : SqlServerTls::Mandatory;
}

QString entraMethodOf(const Login& login) {
    const QString type = login.text({&kSqlAuthentication});
    if (type == "ServicePrincipal")
        return "ActiveDirectoryServicePrincipal";
    const QString stated = login.text(kSqlMethodOption).remove(' ');
    if (type.endsWith("ManagedIdentity") || stated.endsWith("ManagedIdentity", Qt::CaseInsensitive))
        return "ActiveDirectoryMsi";
    return stated.startsWith("ActiveDirectory", Qt::CaseInsensitive) ? stated : QString();
}

QString needsEntraLogin() {
    return Tr::tr("Fabric takes only a Microsoft Entra login. Name a service principal, or map the connection to a "
                  "local one in an environment.");
}

} // namespace

Fields sqlServerLoginFields(bool isFabric) {
    Field type = kSqlAuthentication;
    if (isFabric) {
        type.choices.erase(type.choices.begin(), type.choices.begin() + 2);
        type.fallback = type.choices.front().value;
        type.help = QT_TRANSLATE_NOOP("Field", "Each needs Microsoft's ODBC driver.");
    }
    const Condition byPrincipal{.field = keptField(type), .value = "ServicePrincipal", .onlyHides = true};
    const Fields place = isFabric ? Fields{&kFabricEndpoint, &kFabricItem, &kLoginDatabase}
                                  : Fields{&kConnectBy, &kConnectionString, shownOnlyWhen(kByFields, kSqlServerHost),
                                           shownOnlyWhen(kByFields, kLoginDatabase)};
    const Fields user{byPrincipal.field, &kSqlUser, listedIf(!isFabric, kLoginPassword),
                      shownOnlyWhen(byPrincipal, kSqlPrincipalId), shownOnlyWhen(byPrincipal, kSqlPrincipalKey)};
    Fields tls;
    for (const Field* field : {&kSqlEncrypt, &kTrustsServer, &kSqlCertificateName, &kRootCertificate})
        tls.push_back(listedIf(!isFabric, *field));
    return place + user + tls +
           Fields{&kSqlIntent, &kSqlTimeout, &kOdbcDriver, &kSqlPrincipalCredential, &kEncryptedCredential} +
           otherSqlServerMembers();
}

Problems checkSqlServerLogin(const Connection& connection, bool isFabric) {
    const Login login(connection);
    const Settings& settings = connection.settings;
    Problems problems = login.check(std::vector{
        kSqlHostOption, kSqlDatabaseOption, kSqlUserOption, kSqlPasswordOption, kSqlEncryptOption, kSqlTrustOption,
        kSqlCertificateNameOption, kSqlIntentOption, kSqlTimeoutOption, kSqlMethodOption, kSqlHarmlessKeys});
    if (login.hasPlainString() && placeOfSqlServer(login).server.host.isEmpty())
        problems.push_back(settings.error(kConnectionString, Tr::tr("The connection string names no Data Source.")));
    if (isFabric && entraMethodOf(login).isEmpty())
        problems.push_back(asUnbound(settings.error(kSqlPrincipalId, needsEntraLogin())));
    if (!entraMethodOf(login).isEmpty() && settings.isSet(kRootCertificate))
        problems.push_back(settings.warning(
            kRootCertificate, Tr::tr("Microsoft's ODBC driver trusts only the authorities of this system.")));
    if ((sqlServerTlsOf(login) == SqlServerTls::Optional || login.flag(kSqlTrustOption)) &&
        !sqlServerRemoteHost(connection).isEmpty())
        problems.push_back(settings.warning(kSqlEncrypt, unverifiedServerWarning()));
    return problems;
}

QString sqlServerRemoteHost(const Connection& connection) {
    const Login login(connection);
    return login.remoteHost(placeOfSqlServer(login).server.host);
}

SqlServerLogin readSqlServerLogin(const Connection& connection, bool isFabric, const std::stop_token& stop) {
    static const QRegularExpression plainName(R"(\A[\w.:$*-]*\z)");
    const Login login(connection, stop);
    const auto refuse = [&](const QString& cause) {
        return EngineError({.code = "InvalidDefinition", .cause = cause, .item = connection.name});
    };
    SqlServerLogin read = placeOfSqlServer(login);
    read.server.name = connection.name;
    read.nameInCertificate = login.text(kSqlCertificateNameOption);
    if (read.server.host.isEmpty() || !(read.server.host + read.instance + read.nameInCertificate).contains(plainName))
        throw refuse(Tr::tr("The server name must be a host, with a port after a comma or an instance after a "
                            "backslash."));
    read.database = login.text(login.isStated(kSqlDatabaseOption) ? kSqlDatabaseOption : LoginOption{&kFabricItem});
    read.entraMethod = entraMethodOf(login);
    const bool isPrincipal = login.isStated({&kSqlPrincipalId}) && read.entraMethod.endsWith("ServicePrincipal");
    const Field& key = login.isStated({&kSqlPrincipalKey}) ? kSqlPrincipalKey : kSqlPrincipalCredential;
    read.user = login.text(isPrincipal ? LoginOption{&kSqlPrincipalId} : kSqlUserOption);
    read.password = login.text(isPrincipal ? LoginOption{&key} : kSqlPasswordOption);
    // Without a user, FreeTDS would try the Kerberos ticket of whoever runs Penstock.
    if (read.entraMethod.isEmpty() && (isFabric || read.user.isEmpty()))
        throw refuse(isFabric ? needsEntraLogin()
                              : Tr::tr("The connection names no user. Penstock uses a managed identity only where the "
                                       "Authentication type says so."));
    read.tls = sqlServerTlsOf(login);
    read.trustsServer = login.flag(kSqlTrustOption) && read.tls != SqlServerTls::Strict;
    read.rootCertificate = login.file({&kRootCertificate});
    read.odbcDriver = login.text({&kOdbcDriver});
    read.isReadOnly = login.text(kSqlIntentOption).compare("ReadOnly", Qt::CaseInsensitive) == 0;
    read.timeoutSeconds = login.text(kSqlTimeoutOption).toInt();
    return read;
}

QString microsoftOdbcKeys(const SqlServerLogin& login) {
    const QString after = login.instance.isEmpty() ? ',' + login.server.port : '\\' + login.instance;
    static const QStringList modes{"no", "yes", "strict"};
    return odbcKeys({{"Server", "tcp:" + login.server.host + after},
                     {"Database", login.database},
                     {"Authentication", login.entraMethod},
                     {"UID", login.user},
                     {"PWD", login.password},
                     {"Encrypt", modes[std::to_underlying(login.tls)]},
                     {"TrustServerCertificate", login.trustsServer ? "yes" : "no"},
                     {"HostnameInCertificate", login.nameInCertificate},
                     {"ApplicationIntent", login.isReadOnly ? "ReadOnly" : ""},
                     // A session that is silently opened again has lost its temporary tables.
                     {"ConnectRetryCount", "0"},
                     // Long bytes would go as an `image`, which the warehouses lack.
                     {"LongAsMax", "yes"},
                     {"APP", "Penstock"}});
}

} // namespace penstock
