#include "engine/services/common/http_login.h"

#include "engine/connectors/common_fields.h"
#include "engine/http/service_principal.h"
#include "engine/stores/remote/remote_connector.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const Field kWebLogin{.key = "/authenticationType",
                      .kind = FieldKind::Choice,
                      .label = QT_TRANSLATE_NOOP("Field", "Authentication type"),
                      .fallback = "Anonymous",
                      .choices = {{"Anonymous", QT_TRANSLATE_NOOP("Field", "Anonymous")},
                                  {"Basic", QT_TRANSLATE_NOOP("Field", "Basic")},
                                  {"AadServicePrincipal", QT_TRANSLATE_NOOP("Field", "Service principal")},
                                  {"OAuth2ClientCredential", QT_TRANSLATE_NOOP("Field", "OAuth 2 client credential")},
                                  {.value = "ManagedServiceIdentity", .isListed = false}}};
constexpr Condition kByBasic{&kWebLogin, "Basic"};
constexpr Condition kByEntra{&kWebLogin, "AadServicePrincipal"};
constexpr Condition kByOAuth{&kWebLogin, "OAuth2ClientCredential"};

const Field kWebUser{.key = "/userName", .label = QT_TRANSLATE_NOOP("Field", "User name"), .shownWhen = kByBasic};
/// As a web table's connection may spell it.
const Field kWebUserInLowerCase{.key = "/username", .support = Support::Unlisted};
const Field kWebPassword{.key = "/password",
                         .kind = FieldKind::Secret,
                         .label = QT_TRANSLATE_NOOP("Field", "Password"),
                         .shownWhen = kByBasic};
const Field kEntraResource{
    .key = "/aadResourceId",
    .label = QT_TRANSLATE_NOOP("Field", "Resource"),
    .help = QT_TRANSLATE_NOOP("Field", "What a token is for, such as https://management.azure.com/."),
    .shownWhen = kByEntra};
const Field kTokenEndpoint{.key = "/tokenEndpoint",
                           .label = QT_TRANSLATE_NOOP("Field", "Token endpoint"),
                           .required = true,
                           .shownWhen = kByOAuth};
const Field kOAuthClient{
    .key = "/clientId", .label = QT_TRANSLATE_NOOP("Field", "Client ID"), .required = true, .shownWhen = kByOAuth};
const Field kOAuthSecret{.key = "/clientSecret",
                         .kind = FieldKind::Secret,
                         .label = QT_TRANSLATE_NOOP("Field", "Client secret"),
                         .shownWhen = kByOAuth};
const Field kOAuthScope{.key = "/scope", .label = QT_TRANSLATE_NOOP("Field", "Scope"), .shownWhen = kByOAuth};
const Field kOAuthResource{.key = "/resource", .label = QT_TRANSLATE_NOOP("Field", "Resource"), .shownWhen = kByOAuth};
/// Each value may be a secret.
const Field kLoginHeaders{.key = "/authHeaders", .kind = FieldKind::Custom, .support = Support::Unlisted};
const std::array kOtherWebLoginMembers{unlistedField("/credential"),
                                       missingField("/aadServicePrincipalCredentialType", "ServicePrincipalKey")};

} // namespace

const Field kServiceUrl{.key = "/url", .label = QT_TRANSLATE_NOOP("Field", "URL"), .required = true};

Fields httpLoginFields() {
    return Fields{&kServiceUrl, &kWebLogin, &kWebUser, &kWebUserInLowerCase, &kWebPassword} +
           servicePrincipalFields(kByEntra) +
           Fields{&kEntraResource, &kTokenEndpoint, &kOAuthClient,  &kOAuthSecret,
                  &kOAuthScope,    &kOAuthResource, &kLoginHeaders, &kVerifiesServer} +
           fieldsIn(kOtherWebLoginMembers);
}

Problems checkHttpLogin(const Connection& connection) {
    const Settings& settings = connection.settings;
    Problems problems = checkServerVerification(connection);
    for (const Field* url : {&kServiceUrl, &kTokenEndpoint})
        append(problems, checkWebUrl(connection, *url));
    const QString login = settings.text(kWebLogin);
    if (login == "ManagedServiceIdentity" || (login == "AadServicePrincipal" && !namesServicePrincipal(connection)))
        problems.push_back(needsLogin(connection, Tr::tr("Name a service principal")));
    else if ((login == "Basic" && !settings.has(kWebPassword)) ||
             (login == "OAuth2ClientCredential" && !settings.has(kOAuthSecret)))
        problems.push_back(needsLogin(connection, Tr::tr("Name a secret for its password")));
    else if (login == "AadServicePrincipal")
        append(problems, checkServicePrincipal(connection));
    return problems;
}

ServiceAccess httpAccessOf(const Connection& connection, const std::stop_token& stop) {
    const Login login(connection, stop);
    ServiceAccess access{.url = login.text({&kServiceUrl}).trimmed(),
                         .headers = headersIn(connection.settings.raw(kLoginHeaders), stop),
                         .verifiesServer = connection.settings.boolean(kVerifiesServer)};
    const QString type = connection.settings.text(kWebLogin);
    if (type == "Basic") {
        const Field* user = login.isStated({&kWebUser}) ? &kWebUser : &kWebUserInLowerCase;
        access.headers.push_back(basicAuthorization(login.text({user}), login.text({&kWebPassword})));
    } else if (type == "AadServicePrincipal") {
        access.token = entraToken(servicePrincipalOf(login), login.text({&kEntraResource}));
    } else if (type == "OAuth2ClientCredential") {
        const std::vector<NamedValue> form{{"grant_type", "client_credentials"},
                                           {"client_id", login.text({&kOAuthClient})},
                                           {"client_secret", login.text({&kOAuthSecret})},
                                           {"scope", login.text({&kOAuthScope})},
                                           {"resource", login.text({&kOAuthResource})}};
        access.token = std::make_shared<AccessToken>(
            [form, endpoint = QUrl(login.text({&kTokenEndpoint}))](const HttpClient& client) {
                return textAt(requestToken(client, endpoint, form), "/access_token");
            });
    }
    return access;
}

Field requestTimeoutField(const char* usual) {
    return {.key = "/httpRequestTimeout",
            .kind = FieldKind::Duration,
            .label = QT_TRANSLATE_NOOP("Field", "Request timeout"),
            .help = QT_TRANSLATE_NOOP("Field", "How long to wait for each response, as HH:MM:SS."),
            .fallback = usual,
            .minimum = 1,
            .advanced = true,
            .zeroIsUnset = true};
}

/// A base address often has no resource of its own.
QString WebServiceConnector::test(const Connection& connection, CopyContext& context) const {
    const ServiceClient client(httpAccessOf(connection, context.stop()), context.stop());
    const HttpResponse response = client.exchange({.url = client.urlOf({})});
    if (response.status != 404 && response.status != 405)
        requireDone(response);
    return Tr::tr("%1 answers.").arg(hostAndPort(response.url));
}

} // namespace penstock
