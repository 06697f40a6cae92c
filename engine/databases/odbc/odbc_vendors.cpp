#include "engine/databases/odbc/odbc_vendors.h"

#include "engine/connectors/common_fields.h"
#include "engine/platform/authorities.h"
#include "model/support/tr.h"

#include <QRegularExpression>
#include <ranges>

namespace penstock {
namespace {

using Keys = std::vector<NamedValue>;

const Field kUsesTls{.key = "/penstock/useTls",
                     .kind = FieldKind::Boolean,
                     .label = QT_TRANSLATE_NOOP("Field", "Use TLS"),
                     .help = QT_TRANSLATE_NOOP("Field", "Has the driver encrypt, and verify the server's certificate."),
                     .fallback = "true"};
const Field kMoreDriverKeys{.key = "/penstock/driverKeys",
                            .label = QT_TRANSLATE_NOOP("Field", "More driver keys"),
                            .help = QT_TRANSLATE_NOOP("Field", "key=value pairs between semicolons, in the driver's "
                                                               "own terms. They take the place of Penstock's."),
                            .advanced = true};
const Field kOdbcUser{.key = "/userName", .label = QT_TRANSLATE_NOOP("Field", "User name")};
const Field kOdbcCredential{.key = "/credential",
                            .kind = FieldKind::Secret,
                            .label = QT_TRANSLATE_NOOP("Field", "Credential"),
                            .help = QT_TRANSLATE_NOOP("Field", "A secret that holds more key=value pairs."),
                            .advanced = true};
const Field kOdbcAuthentication = unlistedField("/authenticationType");

const Field* vendorField(const char* key, const char* label, FieldKind kind = FieldKind::Text) {
    return keptField({.key = key, .kind = kind, .label = label});
}

const LoginOption kVendorServer{&kLoginServer, {"Server", "Host", "DBCName", "ServerNode"}};
const LoginOption kVendorDatabase{&kLoginDatabase, {"Database", "DB"}};
const LoginOption kVendorUser{&kLoginUser, {"User ID", "UID", "User", "Username"}};
const LoginOption kVendorPassword{&kLoginPassword, {"Password", "PWD"}};

LoginOption vendorPort(const char* usual) {
    return {keptField(portField(usual)), {"Port"}};
}

/// Of `host:port`, `tcps://host:port/service` or a descriptor with `(HOST=host)`.
QString hostInServerName(const Login& login) {
    static const QRegularExpression host(
        R"((?|\(\s*HOST\s*=\s*([^)\s]+)|\A(?:\w+:)?(?://)?\[(.+)\]|\A(?:\w+://|//)?([^:/(]+)))",
        QRegularExpression::CaseInsensitiveOption);
    return host.match(login.text(kVendorServer).trimmed()).captured(1);
}

/// The server as it is stated, with the port after it unless it has one.
QString serverAndPort(const Login& login, const LoginOption& port) {
    const auto [host, stated] = login.address(kVendorServer);
    return host + ':' + (stated.isEmpty() ? login.text(port) : stated);
}

Keys ifTls(const Login& login, Keys keys) {
    return login.flag({&kUsesTls}) ? std::move(keys) : Keys();
}

QString authoritiesOf(const Login& login) {
    return login.isStated({&kRootCertificate}) ? login.file({&kRootCertificate}) : systemAuthorities();
}

OdbcVendor genericOdbc() {
    const Field* whole = keptField({.key = kConnectionString.key,
                                    .kind = kConnectionString.kind,
                                    .label = kConnectionString.label,
                                    .help = QT_TRANSLATE_NOOP("Field", "It names a Driver or a DSN, and goes to the "
                                                                       "driver as it is. TLS is the driver's matter."),
                                    .required = true});
    return {.kind = {.type = "Odbc",
                     .label = "ODBC",
                     .description = Tr::tr("Any database whose ODBC driver is installed"),
                     .fields = {whole, &kOdbcUser, &kLoginPassword, &kOdbcCredential},
                     .testedAgainst = Tr::tr("Tested with psqlODBC against PostgreSQL 18.")},
            .family = sqlFamilyNamed("Odbc", "/query"),
            .host = [](const Login& login) {
                const QString host = login.text({nullptr, {"Server", "Servername", "Host", "Hostname"}});
                return host.section(',', 0, 0).remove("tcp:");
            }};
}

OdbcVendor oracleVendor() {
    const LoginOption port = vendorPort("1521");
    const LoginOption service{nullptr, {"ServiceName"}};
    const LoginOption sid{nullptr, {"Sid"}};
    return {{"Oracle", "Oracle"},
            sqlFamilyNamed("Oracle", "/oracleReaderQuery"),
            "Oracle",
            {"Oracle Instant Client ODBC", "oracle|libsqora",
             "https://www.oracle.com/database/technologies/instant-client.html"},
            {{kVendorServer, {}}, {port, {}}, {service, {}}, {sid, {}}, {kVendorUser, "UID"}, {kVendorPassword, "PWD"}},
            [=](const Login& login) -> Keys {
                const QString server = login.text(kVendorServer).trimmed();
                const QString protocol = login.flag({&kUsesTls}) ? "tcps" : "tcp";
                if (server.startsWith('(') || server.contains("://"))
                    return {{"DBQ", server}};
                if (!login.isStated(service) && !login.isStated(sid))
                    return {{"DBQ", protocol + "://" + (server.contains('/') ? server : serverAndPort(login, port))}};
                const QString data =
                    login.isStated(sid) ? "SID=" + login.text(sid) : "SERVICE_NAME=" + login.text(service);
                return {{"DBQ", QString("(DESCRIPTION=(ADDRESS=(PROTOCOL=%1)(HOST=%2)(PORT=%3))(CONNECT_DATA=(%4))"
                                        "(SECURITY=(SSL_SERVER_DN_MATCH=yes)))")
                                    .arg(protocol, server, login.text(port), data)}};
            }};
}

OdbcVendor db2Vendor() {
    const LoginOption port = vendorPort("50000");
    return {{"Db2", "Db2"},
            sqlFamilyNamed("Db2", "/query"),
            "DB2",
            {"IBM Data Server Driver for ODBC and CLI", "db2",
             "https://www.ibm.com/support/pages/db2-odbc-cli-driver-download-and-installation-information"},
            {{kVendorServer, {}},
             {port, {}},
             {kVendorDatabase, "Database"},
             {kVendorUser, "UID"},
             {kVendorPassword, "PWD"}},
            [=](const Login& login) {
                Keys keys = ifTls(login, {{"Security", "SSL"},
                                          {"SSLClientHostnameValidation", "Basic"},
                                          {"SSLServerCertificate", authoritiesOf(login)}});
                keys.insert(keys.end(), {{"Protocol", "TCPIP"},
                                         {"Hostname", login.address(kVendorServer).first},
                                         {"Port", serverAndPort(login, port).section(':', -1)}});
                return keys;
            }};
}

std::vector<OdbcVendor> vendorsWithServers() {
    const LoginOption hanaPort = vendorPort("30015");
    const LoginOption anywherePort = vendorPort("2638");
    const LoginOption cassandraHost{vendorField("/host", QT_TRANSLATE_NOOP("Field", "Host"))};
    return {oracleVendor(),
            db2Vendor(),
            {{"Teradata", "Teradata"},
             sqlFamilyNamed("Teradata", "/query"),
             "Teradata",
             {"ODBC Driver for Teradata", "teradata",
              "https://downloads.teradata.com/download/connectivity/odbc-driver/linux"},
             {{kVendorServer, "DBCName"}, {kVendorUser, "UID"}, {kVendorPassword, "PWD"}},
             [](const Login& login) {
                 Keys keys = ifTls(login, {{"SSLMode", "Verify-Full"}, {"SSLCA", authoritiesOf(login)}});
                 keys.push_back({"CharacterSet", "UTF16"});
                 return keys;
             }},
            {{"Netezza", "Netezza"},
             sqlFamilyNamed("Netezza", "/query"),
             "Netezza",
             {"the Netezza ODBC driver", "netezza|libnzodbc", "https://www.ibm.com/support/fixcentral"},
             {{kVendorServer, "Servername"},
              {vendorPort("5480"), "Port"},
              {kVendorDatabase, "Database"},
              {{vendorField("/uid", kLoginUser.label), kVendorUser.keys}, "Username"},
              {{vendorField("/pwd", kLoginPassword.label, FieldKind::Secret), kVendorPassword.keys}, "Password"}},
             [](const Login& login) {
                 return ifTls(login, {{"SecurityLevel", "onlySecured"}, {"CaCertFile", authoritiesOf(login)}});
             }},
            {{"SapHana", "SAP HANA"},
             sqlFamilyNamed("SapHana", "/query"),
             "HDB",
             {"the SAP HANA client", "HDBODBC|libodbcHDB", "https://tools.hana.ondemand.com/#hanatools"},
             {{kVendorServer, {}}, {hanaPort, {}}, {{&kOdbcUser, kVendorUser.keys}, "UID"}, {kVendorPassword, "PWD"}},
             [=](const Login& login) {
                 Keys keys = ifTls(login, {{"encrypt", "true"},
                                           {"sslValidateCertificate", "true"},
                                           {"sslCryptoProvider", "openssl"},
                                           {"sslTrustStore", authoritiesOf(login)}});
                 keys.push_back({"ServerNode", serverAndPort(login, hanaPort)});
                 return keys;
             }},
            {{"Sybase", "Sybase"},
             sqlFamilyNamed("Sybase", "/query"),
             "SQL Anywhere",
             {"the SAP SQL Anywhere client", "anywhere|libdbodbc", "https://help.sap.com/docs/SAP_SQL_Anywhere"},
             {{kVendorServer, {}},
              {anywherePort, {}},
              {kVendorDatabase, "DatabaseName"},
              {kVendorUser, "UID"},
              {kVendorPassword, "PWD"}},
             [=](const Login& login) {
                 Keys keys = ifTls(login, {{"Encryption", "TLS(trusted_certificates=" + authoritiesOf(login) + ')'}});
                 keys.push_back({"Host", serverAndPort(login, anywherePort)});
                 return keys;
             }},
            {{"Cassandra", "Cassandra"},
             sqlFamilyNamed("Cassandra", "/query"),
             "Cassandra",
             {"the DataStax ODBC driver for Apache Cassandra", "cassandra",
              "https://downloads.datastax.com/#odbc-jdbc-drivers"},
             {{cassandraHost, "Host"}, {vendorPort("9042"), "Port"}, {kVendorUser, "UID"}, {kVendorPassword, "PWD"}},
             [](const Login& login) {
                 Keys keys = ifTls(
                     login,
                     {{"SSLMode", "1"}, {"UseSslIdentityCheck", "1"}, {"SSLTrustedCertsPath", authoritiesOf(login)}});
                 keys.push_back({"AuthMech", login.isStated(kVendorUser) ? "1" : "0"});
                 return keys;
             },
             [=](const Login& login) { return login.text(cassandraHost); }}};
}

OdbcVendor snowflakeVendor(const QString& type, bool isListed) {
    const LoginOption account{vendorField("/accountIdentifier", QT_TRANSLATE_NOOP("Field", "Account name"))};
    const auto host = [=](const Login& login) {
        return login.isStated(account) ? login.text(account) + ".snowflakecomputing.com" : login.text(kVendorServer);
    };
    return {{.type = type, .label = "Snowflake", .isListed = isListed},
            sqlFamilyNamed(type, "/query"),
            "Snowflake",
            {"the Snowflake ODBC driver", "snowflake", "https://www.snowflake.com/en/developers/downloads/odbc/"},
            {{account, {}},
             {{nullptr, kVendorServer.keys}, {}},
             {kVendorDatabase, "Database"},
             {{vendorField("/warehouse", QT_TRANSLATE_NOOP("Field", "Warehouse")), {"Warehouse"}}, "Warehouse"},
             {{vendorField("/role", QT_TRANSLATE_NOOP("Field", "Role")), {"Role"}}, "Role"},
             {{vendorField("/user", kLoginUser.label), kVendorUser.keys}, "UID"},
             {kVendorPassword, "PWD"}},
            [=](const Login& login) { return Keys{{"Server", host(login)}}; },
            host};
}

OdbcVendor bigQueryVendor() {
    const auto secret = [](const char* key, const char* label) {
        return LoginOption{vendorField(key, label, FieldKind::Secret)};
    };
    const LoginOption keyFile = secret("/keyFileContent", QT_TRANSLATE_NOOP("Field", "Service account key"));
    return {{"GoogleBigQueryV2", "Google BigQuery"},
            {"GoogleBigQueryV2Object", "GoogleBigQueryV2Source", "GoogleBigQueryV2Sink", "/query"},
            "BigQuery",
            {"the ODBC driver for BigQuery", "bigquery",
             "https://cloud.google.com/bigquery/docs/reference/odbc-jdbc-drivers"},
            {{{vendorField("/projectId", QT_TRANSLATE_NOOP("Field", "Project ID"))}, "Catalog"},
             {{vendorField("/clientId", QT_TRANSLATE_NOOP("Field", "Client ID"))}, "ClientId"},
             {secret("/clientSecret", QT_TRANSLATE_NOOP("Field", "Client secret")), "ClientSecret"},
             {secret("/refreshToken", QT_TRANSLATE_NOOP("Field", "Refresh token")), "RefreshToken"},
             {keyFile, "KeyFile"}},
            [=](const Login& login) {
                const Json key = parseJson(login.text(keyFile)).value_or(Json());
                return Keys{{"OAuthMechanism", login.isStated(keyFile) ? "0" : "1"},
                            {"Email", textAt(key, "/client_email")}};
            },
            [](const Login&) { return "bigquery.googleapis.com"; }};
}

/// `hasTlsSwitch` is false for a service that is reached only by HTTPS.
OdbcVendor withVendorForm(OdbcVendor vendor, bool hasTlsSwitch) {
    ConnectionKind& kind = vendor.kind;
    kind.description = Tr::tr("Through %1, which you install").arg(vendor.driver.name);
    kind.testedAgainst =
        Tr::tr("The ODBC path is tested with psqlODBC against PostgreSQL 18. It has never met %1.").arg(kind.label);
    const bool takesString =
        std::ranges::any_of(vendor.options, [](const auto& one) { return !one.first.keys.isEmpty(); });
    if (takesString)
        kind.fields = {&kConnectBy, &kConnectionString};
    for (const auto& [option, key] : vendor.options)
        if (option.field)
            kind.fields.push_back(takesString && option.field->kind != FieldKind::Secret
                                      ? shownOnlyWhen(kByFields, *option.field)
                                      : option.field);
    if (hasTlsSwitch)
        kind.fields.push_back(&kUsesTls);
    // Oracle's client keeps its authorities in a wallet.
    if (hasTlsSwitch && kind.type != "Oracle")
        kind.fields.push_back(&kRootCertificate);
    kind.fields = kind.fields + Fields{&kOdbcDriver, &kMoreDriverKeys};
    if (!vendor.host)
        vendor.host = hostInServerName;
    return vendor;
}

Keys keysIn(const QString& text, const Connection& connection) {
    const auto pairs = parseConnectionString(text);
    if (!pairs)
        throw EngineError({.code = "InvalidDefinition",
                           .cause = Tr::tr("Keys for an ODBC driver must be key=value pairs between semicolons."),
                           .item = connection.name});
    return *pairs;
}

} // namespace

std::vector<OdbcVendor> odbcVendors() {
    std::vector<OdbcVendor> vendors{genericOdbc()};
    for (const OdbcVendor& vendor : vendorsWithServers())
        vendors.push_back(withVendorForm(vendor, true));
    for (const OdbcVendor& vendor :
         {snowflakeVendor("SnowflakeV2", true), snowflakeVendor("Snowflake", false), bigQueryVendor()})
        vendors.push_back(withVendorForm(vendor, false));
    for (OdbcVendor& vendor : vendors)
        vendor.kind.fields = vendor.kind.fields + Fields{&kOdbcAuthentication, &kEncryptedCredential};
    return vendors;
}

Problems checkOdbcLogin(const OdbcVendor& vendor, const Connection& connection) {
    static const QStringList kTypes{"", "Basic", "Anonymous", "UserAuthentication", "ServiceAuthentication"};
    const auto options = std::ranges::to<std::vector>(std::views::keys(vendor.options));
    Problems problems = Login(connection).check(options.empty() ? std::nullopt : std::optional(options));
    if (const QString type = connection.settings.text(kOdbcAuthentication); !kTypes.contains(type, Qt::CaseInsensitive))
        problems.push_back(connection.settings.warning(
            kOdbcAuthentication,
            Tr::tr("Penstock has no settings for the authentication type %1. Give the driver's own keys.").arg(type)));
    return problems;
}

QString odbcConnectionString(const OdbcVendor& vendor, const Connection& connection, const std::stop_token& stop) {
    const Login login(connection, stop);
    const bool isGeneric = vendor.driver.name.isEmpty();
    Keys keys = isGeneric ? login.pairs() : vendor.moreKeys(login);
    for (const auto& [option, key] : vendor.options)
        if (!key.isEmpty())
            keys.push_back({key, login.text(option)});
    Keys overriding = keysIn(login.text({isGeneric ? &kOdbcCredential : &kMoreDriverKeys}), connection);
    if (isGeneric)
        overriding.insert(overriding.end(),
                          {{"UID", login.text({&kOdbcUser})}, {"PWD", login.text({&kLoginPassword})}});
    for (const NamedValue& pair : overriding) {
        if (pair.value.isEmpty())
            continue;
        std::erase_if(keys,
                      [&](const NamedValue& each) { return each.name.compare(pair.name, Qt::CaseInsensitive) == 0; });
        keys.push_back(pair);
    }
    for (const auto& [key, value] : keys) {
        if (key.compare("Driver", Qt::CaseInsensitive) == 0)
            requireInstalledDriver(connection, value);
        // One would load a driver that a file names, and the other write the password to a file.
        if (QStringList{"FileDSN", "SaveFile"}.contains(key, Qt::CaseInsensitive))
            throw EngineError({.code = "InvalidDefinition",
                               .cause = Tr::tr("Penstock does not pass on the key %1.").arg(key),
                               .item = connection.name});
    }
    return (isGeneric ? QString() : odbcDriverKey(connection, login.text({&kOdbcDriver}), vendor.driver)) +
           odbcKeys(keys);
}

} // namespace penstock
