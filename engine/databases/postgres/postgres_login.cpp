#include "engine/databases/postgres/postgres_login.h"

#include "engine/connectors/common_fields.h"
#include "engine/connectors/login.h"
#include "engine/http/entra_login.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const Field kPgPort = portField("5432");
const Field kRedshiftPort = portField("5439");
const Field kPgTls{
    .key = "/sslMode",
    .kind = FieldKind::Choice,
    .label = QT_TRANSLATE_NOOP("Field", "SSL mode"),
    .help = QT_TRANSLATE_NOOP("Field", "Only the last two check whom the password goes to. Data Factory's default is "
                                       "Prefer."),
    .fallback = "5",
    .choices = {{"0", QT_TRANSLATE_NOOP("Field", "Disable")},
                {"1", QT_TRANSLATE_NOOP("Field", "Allow")},
                {"2", QT_TRANSLATE_NOOP("Field", "Prefer")},
                {"3", QT_TRANSLATE_NOOP("Field", "Require")},
                {"4", QT_TRANSLATE_NOOP("Field", "Verify the authority")},
                {"5", QT_TRANSLATE_NOOP("Field", "Verify the authority and the host name")}}};

Field pgTlsAt(const char* key, Support support) {
    Field field = kPgTls;
    field.key = key;
    field.support = support;
    return field;
}

/// As the examples in Microsoft's manual spell it.
const Field kPgLowerCaseTls = pgTlsAt("/sslmode", Support::Unlisted);
/// ADF has no such setting for Redshift.
const Field kRedshiftTls = pgTlsAt("/penstock/sslMode", Support::Obeyed);
const Field kPgClientCertificate{.key = "/sslCertificate",
                                 .kind = FieldKind::LocalFile,
                                 .label = QT_TRANSLATE_NOOP("Field", "Client certificate"),
                                 .help = QT_TRANSLATE_NOOP("Field", "A PEM file."),
                                 .advanced = true};
const Field kPgClientKey{.key = "/sslKey",
                         .kind = FieldKind::LocalFile,
                         .label = QT_TRANSLATE_NOOP("Field", "Client key"),
                         .help = QT_TRANSLATE_NOOP("Field", "Empty means that the certificate's file holds it."),
                         .advanced = true};
const Field kPgClientKeyPassword{.key = "/sslPassword",
                                 .kind = FieldKind::Secret,
                                 .label = QT_TRANSLATE_NOOP("Field", "Client key password"),
                                 .advanced = true};
const Field kPgSearchPath{.key = "/schema",
                          .label = QT_TRANSLATE_NOOP("Field", "Schema search path"),
                          .help = QT_TRANSLATE_NOOP("Field", "Schemas between commas. Empty means the server's own."),
                          .advanced = true};
const Field kPgTimeZone{.key = "/timezone",
                        .label = QT_TRANSLATE_NOOP("Field", "Time zone"),
                        .help = QT_TRANSLATE_NOOP("Field", "That of the session's SQL. Empty means the server's own."),
                        .advanced = true};
/// Azure's name for it.
const Field kPgAzureTimeout{
    .key = "/timeout", .kind = FieldKind::Integer, .maximum = 86'400, .support = Support::Unlisted};

const Field kPgBasicOnly{.key = "/authenticationType",
                         .kind = FieldKind::Choice,
                         .label = QT_TRANSLATE_NOOP("Field", "Authentication type"),
                         .fallback = "Basic",
                         .choices = {{"Basic"}},
                         .support = Support::Unlisted};
const Field kPgAuthentication{.key = "/authenticationType",
                              .kind = FieldKind::Choice,
                              .label = QT_TRANSLATE_NOOP("Field", "Authentication type"),
                              .fallback = "Basic",
                              .choices = {{"Basic", QT_TRANSLATE_NOOP("Field", "Basic")},
                                          {"ServicePrincipal", QT_TRANSLATE_NOOP("Field", "Service principal")}}};
constexpr Condition kPgByPrincipal{.field = &kPgAuthentication, .value = "ServicePrincipal"};
const Field kPgTenant{
    .key = "/tenant", .label = QT_TRANSLATE_NOOP("Field", "Tenant"), .required = true, .shownWhen = kPgByPrincipal};
const Field kPgPrincipalId{.key = "/servicePrincipalId",
                           .label = QT_TRANSLATE_NOOP("Field", "Service principal ID"),
                           .required = true,
                           .shownWhen = kPgByPrincipal};
const Field kPgPrincipalKey{.key = "/servicePrincipalKey",
                            .kind = FieldKind::Secret,
                            .label = QT_TRANSLATE_NOOP("Field", "Service principal key"),
                            .required = true,
                            .shownWhen = kPgByPrincipal};
const std::array kPgOtherAzureMembers{
    missingField("/servicePrincipalCredentialType", "ServicePrincipalKey"),
    missingField("/azureCloudType", "AzurePublic"), missingField("/servicePrincipalEmbeddedCert"),
    missingField("/servicePrincipalEmbeddedCertPassword"), missingField("/credential")};

const std::array kPgUnobeyedMembers{
    noEffectField("/pooling", QT_TRANSLATE_NOOP("Field", "Each activity opens its own connections."), "false"),
    noEffectField("/commandTimeout", QT_TRANSLATE_NOOP("Field", "Each activity's own timeouts apply."), "0"),
    noEffectField("/readBufferSize", QT_TRANSLATE_NOOP("Field", "The driver chooses it.")),
    noEffectField("/logParameters", QT_TRANSLATE_NOOP("Field", "Values are never logged."), "false"),
    noEffectField("/encoding", QT_TRANSLATE_NOOP("Field", "The server converts its text to UTF-8."), "UTF8")};

/// The keys are Npgsql's, and those of the ODBC driver behind ADF's first version.
const LoginOption kPgHostOption{&kLoginServer, {"Host", "Server", "HostName"}};
const LoginOption kPgPortOption{&kPgPort, {"Port", "PortNumber"}};
const LoginOption kPgDatabaseOption{&kLoginDatabase, {"Database", "DB"}};
const LoginOption kPgUserOption{&kLoginUser, {"Username", "User ID", "UID", "User", "LogonID"}};
const LoginOption kPgPasswordOption{&kLoginPassword, {"Password", "PWD", "PSW"}};
const LoginOption kPgTlsOption{&kPgTls, {"SSL Mode"}};
const LoginOption kPgEncryptionOption{nullptr, {"EncryptionMethod", "EM"}};
const LoginOption kPgValidationOption{nullptr, {"ValidateServerCertificate", "VSC"}};
const LoginOption kPgTrustOption{&kTrustsServer, {"Trust Server Certificate"}};
const LoginOption kPgRootOption{&kRootCertificate, {"Root Certificate"}};
const LoginOption kPgCertificateOption{&kPgClientCertificate, {"SSL Certificate"}};
const LoginOption kPgKeyOption{&kPgClientKey, {"SSL Key"}};
const LoginOption kPgKeyPasswordOption{&kPgClientKeyPassword, {"SSL Password"}};
const LoginOption kPgSearchPathOption{&kPgSearchPath, {"Search Path"}};
const LoginOption kPgTimeZoneOption{&kPgTimeZone, {"Timezone"}};
const LoginOption kPgTimeoutOption{&kLoginTimeout, {"Timeout", "LoginTimeout"}};
const LoginOption kPgApplicationOption{nullptr, {"Application Name"}};

/// Absent if a mode is stated that does not exist.
std::optional<PgTls> statedPgTls(const Login& login) {
    static const QStringList names{"disable", "allow", "prefer", "require", "verifyca", "verifyfull"};
    for (const LoginOption& option : {kPgTlsOption, LoginOption{&kPgLowerCaseTls}, LoginOption{&kRedshiftTls}}) {
        if (!login.isStated(option))
            continue;
        const QString mode = login.text(option).toLower().remove('-');
        for (qsizetype index = 0; index < names.size(); ++index)
            if (mode == names[index] || mode == QString::number(index))
                return static_cast<PgTls>(index);
        return std::nullopt;
    }
    const QString method = login.text(kPgEncryptionOption);
    const QString validates = login.text(kPgValidationOption);
    if (method == "0")
        return PgTls::Disable;
    if (method == "6" && validates != "1")
        return PgTls::Prefer;
    if (!QStringList{"", "1", "6"}.contains(method))
        return std::nullopt;
    return validates == "0" ? PgTls::Require : PgTls::VerifyFull;
}

std::optional<PgTls> pgTlsOf(const Login& login) {
    const bool trusts = login.flag(kPgTrustOption);
    return statedPgTls(login).transform([&](PgTls tls) { return trusts ? std::min(tls, PgTls::Require) : tls; });
}

/// What the field descriptors cannot see, because a connection string may hold it. Empty if all is well.
QString pgLoginFault(const Login& login) {
    if (login.address(kPgHostOption).first.isEmpty())
        return Tr::tr("The connection string names no Host.");
    if (!pgTlsOf(login))
        return Tr::tr("SSL Mode must be Disable, Allow, Prefer, Require, VerifyCA or VerifyFull, and EncryptionMethod "
                      "0, 1 or 6.");
    return {};
}

QString pgEntraToken(const Login& login, const std::stop_token& stop) {
    return requestAccessToken(HttpClient([](const QUrl&) {}, stop),
                              {login.text({&kPgTenant}), login.text({&kPgPrincipalId}), login.text({&kPgPrincipalKey})},
                              "https://ossrdbms-aad.database.windows.net");
}

} // namespace

PgLoginForm::PgLoginForm(PgService service) : service_(service) {
    if (service == PgService::Redshift) {
        fields_ = {&kLoginServer, &kRedshiftPort,          &kLoginDatabase, &kLoginUser,       &kLoginPassword,
                   &kRedshiftTls, listedIf(false, kPgTls), &kPgBasicOnly,   &kRootCertificate, &kEncryptedCredential};
        return;
    }
    fields_ = {&kConnectBy, &kConnectionString};
    for (const Field* field : {&kLoginServer, &kPgPort, &kLoginDatabase, &kLoginUser})
        fields_.push_back(shownOnlyWhen(kByFields, *field));
    if (service == PgService::Azure)
        fields_ = fields_ +
                  Fields{&kPgAuthentication, shownOnlyWhen({&kPgAuthentication, "Basic"}, kLoginPassword), &kPgTenant,
                         &kPgPrincipalId, &kPgPrincipalKey} +
                  fieldsIn(kPgOtherAzureMembers);
    else
        fields_ = fields_ + Fields{&kPgBasicOnly, &kLoginPassword};
    fields_ = fields_ + Fields{&kPgTls,        &kRootCertificate,     &kTrustsServer,   &kPgClientCertificate,
                               &kPgClientKey,  &kPgClientKeyPassword, &kPgSearchPath,   &kPgTimeZone,
                               &kLoginTimeout, &kPgAzureTimeout,      &kPgLowerCaseTls, &kEncryptedCredential} +
              fieldsIn(kPgUnobeyedMembers);
}

Problems PgLoginForm::check(const Connection& connection) const {
    const Login login(connection);
    Problems problems = login.check(std::vector{
        kPgHostOption, kPgPortOption, kPgDatabaseOption, kPgUserOption, kPgPasswordOption, kPgTlsOption,
        kPgEncryptionOption, kPgValidationOption, kPgTrustOption, kPgRootOption, kPgCertificateOption, kPgKeyOption,
        kPgKeyPasswordOption, kPgSearchPathOption, kPgTimeZoneOption, kPgTimeoutOption, kPgApplicationOption});
    if (login.hasPlainString())
        if (const QString fault = pgLoginFault(login); !fault.isEmpty())
            problems.push_back(connection.settings.error(kConnectionString, fault));
    if (pgTlsOf(login).value_or(PgTls::VerifyFull) < PgTls::VerifyCa && !remoteHostOf(connection).isEmpty())
        problems.push_back(connection.settings.warning(service_ == PgService::Redshift ? kRedshiftTls : kPgTls,
                                                       unverifiedServerWarning()));
    return problems;
}

QString PgLoginForm::remoteHostOf(const Connection& connection) const {
    const Login login(connection);
    return login.remoteHost(login.address(kPgHostOption).first);
}

QString PgLoginForm::databaseOf(const Connection& connection, const std::stop_token& stop) const {
    const PgLogin login = read(connection, stop);
    return QStringList{isThisMachine(login.host) ? QString() : login.host.toLower(), login.port,
                       login.database.isEmpty() ? login.user : login.database}
        .join(' ');
}

PgLogin PgLoginForm::read(const Connection& connection, const std::stop_token& stop) const {
    const Login login(connection, stop);
    if (const QString fault = pgLoginFault(login); !fault.isEmpty())
        throw EngineError({.code = "InvalidDefinition", .cause = fault, .item = connection.name});
    const bool isRedshift = service_ == PgService::Redshift;
    const bool usesPrincipal = connection.settings.text(kPgAuthentication) == kPgByPrincipal.value;
    const auto [host, port] = login.address(kPgHostOption);
    const LoginOption timeout =
        connection.settings.has(kPgAzureTimeout) ? LoginOption{&kPgAzureTimeout} : kPgTimeoutOption;
    return {.flavor = isRedshift ? PgFlavor::Redshift : PgFlavor::PostgreSql,
            .name = connection.name,
            .standsInForAnotherProduct = standsInForAnotherProduct(connection),
            .host = host,
            .port = port.isEmpty() ? login.text(isRedshift ? LoginOption{&kRedshiftPort} : kPgPortOption) : port,
            .database = login.text(kPgDatabaseOption),
            .user = login.text(kPgUserOption),
            .password = usesPrincipal ? pgEntraToken(login, stop) : login.text(kPgPasswordOption),
            .tls = *pgTlsOf(login),
            .rootCertificate = login.file(kPgRootOption),
            .clientCertificate = login.file(kPgCertificateOption),
            .clientKey = login.file(kPgKeyOption),
            .clientKeyPassword = login.text(kPgKeyPasswordOption),
            .applicationName = login.isStated(kPgApplicationOption) ? login.text(kPgApplicationOption) : "Penstock",
            .searchPath = login.text(kPgSearchPathOption),
            .timeZone = login.text(kPgTimeZoneOption),
            .timeout = std::chrono::seconds(login.text(timeout).toInt())};
}

} // namespace penstock
