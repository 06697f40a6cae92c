#include "engine/stores/azure/azure_login.h"

#include "engine/connectors/common_fields.h"
#include "engine/http/service_principal.h"
#include "engine/state/secrets.h"
#include "engine/stores/remote/remote_connector.h"
#include "model/support/tr.h"

#include <QHostAddress>
#include <QUrlQuery>

namespace penstock {
namespace {

const Field kAzureLoginMode{.key = "/login",
                            .kind = FieldKind::Mode,
                            .label = QT_TRANSLATE_NOOP("Field", "Authentication type"),
                            .choices = {{"key", QT_TRANSLATE_NOOP("Field", "Account key")},
                                        {"signature", QT_TRANSLATE_NOOP("Field", "Shared access signature")},
                                        {"principal", QT_TRANSLATE_NOOP("Field", "Service principal")},
                                        {"anonymous", QT_TRANSLATE_NOOP("Field", "Anonymous")}}};
constexpr Condition kByKey{&kAzureLoginMode, "key", true};
constexpr Condition kBySignature{&kAzureLoginMode, "signature", true};
constexpr Condition kByPrincipal{&kAzureLoginMode, "principal", true};

const Field kStorageString{
    .key = "/connectionString",
    .kind = FieldKind::ConnectionString,
    .label = QT_TRANSLATE_NOOP("Field", "Connection string"),
    .help = QT_TRANSLATE_NOOP(
        "Field", "Such as AccountName=mine. Leave the key out of it, or keep the whole string as a secret."),
    .shownWhen = kByKey};
const Field kAccountKey{.key = "/accountKey",
                        .kind = FieldKind::Secret,
                        .label = QT_TRANSLATE_NOOP("Field", "Account key"),
                        .shownWhen = kByKey};
const Field kSasUri{
    .key = "/sasUri",
    .kind = FieldKind::ConnectionString,
    .label = QT_TRANSLATE_NOOP("Field", "SAS URL"),
    .help = QT_TRANSLATE_NOOP(
        "Field", "Of the account or a container. Leave the token out of it, or keep the whole as a secret."),
    .shownWhen = kBySignature};
const Field kSasToken{.key = "/sasToken",
                      .kind = FieldKind::Secret,
                      .label = QT_TRANSLATE_NOOP("Field", "SAS token"),
                      .shownWhen = kBySignature};
const Field kServiceEndpoint{.key = "/serviceEndpoint",
                             .label = QT_TRANSLATE_NOOP("Field", "Service endpoint"),
                             .help = QT_TRANSLATE_NOOP("Field", "Such as https://mine.blob.core.windows.net."),
                             .shownWhen = kByPrincipal};
const Field kContainerUri{.key = "/containerUri",
                          .label = QT_TRANSLATE_NOOP("Field", "Container URL"),
                          .help = QT_TRANSLATE_NOOP("Field", "Of a container that anyone may read."),
                          .shownWhen = {&kAzureLoginMode, "anonymous", true}};
const Field kLakeUrl{
    .key = "/url",
    .label = QT_TRANSLATE_NOOP("Field", "URL"),
    .help = QT_TRANSLATE_NOOP("Field", "Such as https://mine.dfs.core.windows.net. A SAS URL takes its place.")};
const Field kFabricWorkspace{
    .key = "/workspaceId", .label = QT_TRANSLATE_NOOP("Field", "Workspace ID"), .required = true};
const Field kFabricLakehouse{
    .key = "/artifactId", .label = QT_TRANSLATE_NOOP("Field", "Lakehouse ID"), .required = true};
const Field kLakehouseFolder{.key = "/rootFolder", .fallback = "Files", .support = Support::Unlisted};
const Field kOneLakeUrl{.key = "/penstock/endpoint",
                        .label = QT_TRANSLATE_NOOP("Field", "OneLake endpoint"),
                        .help = QT_TRANSLATE_NOOP("Field", "For a regional or private one."),
                        .fallback = "https://onelake.dfs.fabric.microsoft.com",
                        .advanced = true};
const std::array kOtherAzureMembers{unlistedField("/authenticationType"), unlistedField("/accountKind"),
                                    unlistedField("/credential")};

const LoginOption kNameOption{nullptr, {"AccountName"}};
const LoginOption kKeyOption{&kAccountKey, {"AccountKey"}};
const LoginOption kTokenOption{&kSasToken, {"SharedAccessSignature"}};
const LoginOption kEndpointOption{nullptr, {"BlobEndpoint"}};
const LoginOption kSuffixOption{nullptr, {"EndpointSuffix"}};
const LoginOption kProtocolOption{nullptr, {"DefaultEndpointsProtocol"}};
const LoginOption kEmulatorOption{nullptr, {"UseDevelopmentStorage"}};
const LoginOption kOtherEndpointsOption{nullptr, {"FileEndpoint", "QueueEndpoint", "TableEndpoint"}};

/// Azurite's own account, which Microsoft publishes.
const QString kEmulatorAccount = "devstoreaccount1";
const QString kEmulatorKey = "Eby8vdM02xNOcqFlqUwJPLlmEtlCDXJ1OUzFT50uSRZ6IFsuFq2UVErCz4I6tq/K1SZFPTOtr/KBHBeksoGMGw==";

const Fields kAddressFields{&kSasUri, &kContainerUri, &kServiceEndpoint, &kLakeUrl};

/// `textOf` reads a field, with or without its secret.
QUrl azureAddressOf(const Login& login, AzureService service, const std::function<QString(const Field&)>& textOf) {
    if (service == AzureService::OneLake)
        return textOf(kOneLakeUrl);
    for (const Field* field : kAddressFields)
        if (login.isStated({field}))
            return textOf(*field);
    if (login.isStated(kEndpointOption))
        return login.text(kEndpointOption);
    if (login.flag(kEmulatorOption))
        return "http://127.0.0.1:10000/" + kEmulatorAccount;
    const auto textOr = [&](const LoginOption& option, const char* usual) {
        return login.isStated(option) ? login.text(option) : usual;
    };
    return !login.isStated(kNameOption) ? QUrl()
                                        : QUrl(textOr(kProtocolOption, "https") + "://" + login.text(kNameOption) +
                                               ".blob." + textOr(kSuffixOption, "core.windows.net"));
}

/// An emulator has the account as the first name in its path. The service has it first in its host.
AzureAccount accountAt(const QUrl& address) {
    AzureAccount account;
    arrow::fs::AzureOptions& options = account.options;
    QStringList names = address.path().split('/', Qt::SkipEmptyParts);
    QString authority = hostAndPort(address);
    if (!address.host().contains('.') || !QHostAddress(address.host()).isNull()) {
        options.account_name = names.value(0).toStdString();
        names = names.mid(1);
    } else {
        options.account_name = authority.section('.', 0, 0).toStdString();
        authority = '.' + authority.section('.', 1);
    }
    options.blob_storage_authority = QString(authority).replace(".dfs.", ".blob.").toStdString();
    options.dfs_storage_authority = authority.replace(".blob.", ".dfs.").toStdString();
    options.blob_storage_scheme = options.dfs_storage_scheme = address.scheme().toStdString();
    account.container = names.value(0);
    return account;
}

QString signatureOf(const Login& login, const QUrl& address) {
    QString token = login.isStated(kTokenOption) ? login.text(kTokenOption) : address.query(QUrl::FullyEncoded);
    if (token.startsWith('?'))
        token.remove(0, 1);
    for (const auto encoding : {QUrl::FullyEncoded, QUrl::FullyDecoded})
        if (const QString signature = QUrlQuery(token).queryItemValue("sig", encoding); !signature.isEmpty())
            rememberSecret(signature);
    return token;
}

void logIn(arrow::fs::AzureOptions& options, const Connection& connection, const Login& login, const QUrl& address) {
    if (namesServicePrincipal(connection)) {
        const ServicePrincipal principal = servicePrincipalOf(login);
        return check(options.ConfigureClientSecretCredential(
            principal.tenant.toStdString(), principal.clientId.toStdString(), principal.secret.toStdString()));
    }
    if (const QString token = signatureOf(login, address); !token.isEmpty())
        return check(options.ConfigureSASCredential('?' + token.toStdString()));
    const QString key = login.flag(kEmulatorOption) ? kEmulatorKey : login.text(kKeyOption);
    if (key.isEmpty())
        return check(options.ConfigureAnonymousCredential());
    if (!QByteArray::fromBase64Encoding(key.toUtf8(), QByteArray::AbortOnBase64DecodingErrors))
        throw EngineError(
            {.code = "InvalidDefinition",
             .cause = Tr::tr("The account key is not Base64. Copy it again from the account's access keys."),
             .item = connection.name});
    // Behind a custom domain, requests are signed with a name that the address lacks.
    const std::string inAddress = options.account_name;
    if (login.isStated(kNameOption))
        options.account_name = login.text(kNameOption).toStdString();
    check(options.ConfigureAccountKeyCredential(key.toStdString()));
    options.account_name = inAddress;
}

} // namespace

Fields azureLoginFields(AzureService service) {
    const Fields others = fieldsIn(kOtherAzureMembers) + Fields{&kEncryptedCredential};
    if (service == AzureService::OneLake)
        return Fields{&kFabricWorkspace, &kFabricLakehouse, &kLakehouseFolder} + servicePrincipalFields() +
               Fields{&kOneLakeUrl, listedIf(false, kSasToken)} + others;
    const Fields own = service == AzureService::Blob ? Fields{&kAzureLoginMode, &kStorageString, &kServiceEndpoint}
                                                     : Fields{&kLakeUrl, &kAzureLoginMode};
    return own + Fields{&kAccountKey, &kSasUri, &kSasToken} + servicePrincipalFields(kByPrincipal) +
           Fields{&kContainerUri} + others;
}

Problems checkAzureLogin(const Connection& connection, AzureService service) {
    const Login login(connection);
    Problems problems = login.check(std::vector{kNameOption, kKeyOption, kTokenOption, kEndpointOption, kSuffixOption,
                                                kProtocolOption, kEmulatorOption, kOtherEndpointsOption});
    append(problems, checkServicePrincipal(connection));
    for (const Field* field : kAddressFields + Fields{&kOneLakeUrl})
        append(problems, checkWebUrl(connection, *field));
    const auto isStated = [&](const Field* field) { return connection.settings.has(*field); };
    const bool hasLogin = login.isHidden() || login.isStated(kKeyOption) || login.isStated(kTokenOption) ||
                          login.flag(kEmulatorOption) || isStated(&kSasUri) || isStated(&kContainerUri) ||
                          namesServicePrincipal(connection);
    if (!hasLogin)
        problems.push_back(
            needsLogin(connection, service == AzureService::OneLake
                                       ? Tr::tr("Name a service principal")
                                       : Tr::tr("Name an account key, a signature or a service principal")));
    else if (service != AzureService::OneLake && !isStated(&kStorageString) &&
             std::ranges::none_of(kAddressFields, isStated))
        problems.push_back(connection.settings.error(service == AzureService::Blob ? kStorageString : kLakeUrl,
                                                     Tr::tr("Say where the storage account is.")));
    if (const QString url = login.shownText(kSasUri); url.contains("sig=") && !url.contains("@{"))
        problems.push_back(connection.settings.warning(
            kSasUri, Tr::tr("The SAS URL holds its signature in plain text. Name a secret instead.")));
    return problems;
}

QString azureHostOf(const Connection& connection, AzureService service) {
    const Login login(connection);
    return azureAddressOf(login, service, [&](const Field& field) { return login.shownText(field); }).host();
}

AzureAccount azureAccountOf(const Connection& connection, AzureService service, const std::stop_token& stop) {
    const Login login(connection, stop);
    const QUrl address = azureAddressOf(login, service, [&](const Field& field) { return login.text({&field}); });
    AzureAccount account = isWebUrl(address) ? accountAt(address) : AzureAccount();
    if (account.options.account_name.empty())
        throw EngineError({.code = "InvalidDefinition",
                           .cause = Tr::tr("It names no storage account. Give an address such as "
                                           "https://mine.blob.core.windows.net, or an AccountName."),
                           .item = connection.name});
    logIn(account.options, connection, login, address);
    if (service == AzureService::OneLake)
        account.root = storePath(QStringList{login.text({&kFabricWorkspace}), login.text({&kFabricLakehouse}),
                                             login.text({&kLakehouseFolder})}
                                     .join('/'));
    return account;
}

} // namespace penstock
