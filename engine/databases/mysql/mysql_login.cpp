#include "engine/databases/mysql/mysql_login.h"

#include "engine/connectors/common_fields.h"
#include "engine/connectors/login.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const Field kMySqlPort = portField("3306");
const Field kMySqlTls{
    .key = "/sslMode",
    .kind = FieldKind::Choice,
    .label = QT_TRANSLATE_NOOP("Field", "SSL mode"),
    .help = QT_TRANSLATE_NOOP("Field", "Only the last two check whom the password goes to. Data Factory's default is "
                                       "Prefer."),
    .fallback = "4",
    .choices = {{"0", QT_TRANSLATE_NOOP("Field", "Disable")},
                {"1", QT_TRANSLATE_NOOP("Field", "Prefer")},
                {"2", QT_TRANSLATE_NOOP("Field", "Require")},
                {"3", QT_TRANSLATE_NOOP("Field", "Verify the authority")},
                {"4", QT_TRANSLATE_NOOP("Field", "Verify the authority and the host name")}}};
const Field kMySqlClientCertificate{.key = "/sslCert",
                                    .kind = FieldKind::LocalFile,
                                    .label = QT_TRANSLATE_NOOP("Field", "Client certificate"),
                                    .help = QT_TRANSLATE_NOOP("Field", "A PEM file."),
                                    .advanced = true};
const Field kMySqlClientKey{.key = "/sslKey",
                            .kind = FieldKind::LocalFile,
                            .label = QT_TRANSLATE_NOOP("Field", "Client key"),
                            .help = QT_TRANSLATE_NOOP("Field", "A PEM file."),
                            .advanced = true};

const char* const kZeroDates = QT_TRANSLATE_NOOP("Field", "A zero date is no date, unless a mapping reads it as text.");
const std::array kUnobeyedMySqlMembers{
    unlistedField("/driverVersion"),
    noEffectField("/useSystemTrustStore",
                  QT_TRANSLATE_NOOP("Field", "This system's authorities count, unless a Root certificate is named."),
                  "1"),
    noEffectField("/commandTimeout", QT_TRANSLATE_NOOP("Field", "Each activity's own timeouts apply."), "0"),
    noEffectField("/allowZeroDateTime", kZeroDates, "false"),
    noEffectField("/convertZeroDateTime", kZeroDates, "false"),
    noEffectField("/treatTinyAsBoolean", QT_TRANSLATE_NOOP("Field", "A mapping can read tinyint(1) as a number."),
                  "true"),
    noEffectField("/guidFormat", QT_TRANSLATE_NOOP("Field", "A mapping can read a column as a Guid."), "Default")};

const LoginOption kMySqlHostOption{&kLoginServer, {"Server", "Host", "Data Source", "Address"}};
const LoginOption kMySqlPortOption{&kMySqlPort, {"Port"}};
const LoginOption kMySqlDatabaseOption{&kLoginDatabase, {"Database", "Initial Catalog"}};
const LoginOption kMySqlUserOption{&kLoginUser, {"UID", "User", "User ID", "Username"}};
const LoginOption kMySqlPasswordOption{&kLoginPassword, {"PWD", "Password"}};
const LoginOption kMySqlTlsOption{&kMySqlTls, {"SSLMode"}};
const LoginOption kMySqlRootOption{&kRootCertificate, {"SSLCA"}};
const LoginOption kMySqlCertificateOption{&kMySqlClientCertificate, {"SSLCert"}};
const LoginOption kMySqlKeyOption{&kMySqlClientKey, {"SSLKey"}};
const LoginOption kMySqlTimeoutOption{&kLoginTimeout, {"Connection Timeout", "Connect Timeout"}};

/// Absent if a mode is stated that does not exist.
std::optional<MySqlTls> mySqlTlsOf(const Login& login) {
    static const std::vector<QStringList> names{
        {"disabled", "none"}, {"preferred"}, {"required"}, {"verifyca"}, {"verifyidentity", "verifyfull"}};
    const QString mode = login.text(kMySqlTlsOption).toLower().remove('_').remove('-');
    for (std::size_t index = 0; index < names.size(); ++index)
        if (names[index].contains(mode) || mode == QString::number(index))
            return static_cast<MySqlTls>(index);
    return std::nullopt;
}

QString mySqlLoginFault(const Login& login) {
    if (login.address(kMySqlHostOption).first.isEmpty())
        return Tr::tr("The connection string names no Server.");
    return mySqlTlsOf(login) ? QString()
                             : Tr::tr("SSLMode must be Disabled, Preferred, Required, Verify_CA or Verify_Identity.");
}

} // namespace

Fields mySqlLoginFields() {
    Fields fields{&kConnectBy, &kConnectionString};
    for (const Field* field : {&kLoginServer, &kMySqlPort, &kLoginDatabase, &kLoginUser})
        fields.push_back(shownOnlyWhen(kByFields, *field));
    return fields + Fields{&kLoginPassword,  &kMySqlTls,     &kRootCertificate,    &kMySqlClientCertificate,
                           &kMySqlClientKey, &kLoginTimeout, &kEncryptedCredential} +
           fieldsIn(kUnobeyedMySqlMembers);
}

Problems checkMySqlLogin(const Connection& connection) {
    const Login login(connection);
    Problems problems =
        login.check(std::vector{kMySqlHostOption, kMySqlPortOption, kMySqlDatabaseOption, kMySqlUserOption,
                                kMySqlPasswordOption, kMySqlTlsOption, kMySqlRootOption, kMySqlCertificateOption,
                                kMySqlKeyOption, kMySqlTimeoutOption, LoginOption{nullptr, {"UseSystemTrustStore"}}});
    if (const QString fault = login.hasPlainString() ? mySqlLoginFault(login) : QString(); !fault.isEmpty())
        problems.push_back(connection.settings.error(kConnectionString, fault));
    if (mySqlTlsOf(login).value_or(MySqlTls::VerifyCa) < MySqlTls::VerifyCa && !mySqlRemoteHost(connection).isEmpty())
        problems.push_back(connection.settings.warning(kMySqlTls, unverifiedServerWarning()));
    return problems;
}

QString mySqlRemoteHost(const Connection& connection) {
    const Login login(connection);
    return login.remoteHost(login.address(kMySqlHostOption).first);
}

MySqlLogin readMySqlLogin(const Connection& connection, const std::stop_token& stop) {
    const Login login(connection, stop);
    if (const QString fault = mySqlLoginFault(login); !fault.isEmpty())
        throw EngineError({.code = "InvalidDefinition", .cause = fault, .item = connection.name});
    const auto [host, port] = login.address(kMySqlHostOption);
    return {.server = {connection.name, host, port.isEmpty() ? login.text(kMySqlPortOption) : port},
            .standsInForAnotherProduct = standsInForAnotherProduct(connection),
            .database = login.text(kMySqlDatabaseOption),
            .user = login.text(kMySqlUserOption),
            .password = login.text(kMySqlPasswordOption),
            .tls = *mySqlTlsOf(login),
            .rootCertificate = login.file(kMySqlRootOption),
            .clientCertificate = login.file(kMySqlCertificateOption),
            .clientKey = login.file(kMySqlKeyOption),
            .timeoutSeconds = login.text(kMySqlTimeoutOption).toUInt()};
}

} // namespace penstock
