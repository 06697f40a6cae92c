#include "engine/http/entra_login.h"

namespace penstock {

QUrl entraAuthority() {
    const QString stated = qEnvironmentVariable("AZURE_AUTHORITY_HOST", "login.microsoftonline.com");
    return stated.contains("://") ? stated : "https://" + stated;
}

QString requestAccessToken(const HttpClient& client, const ServicePrincipal& principal, const QString& resource) {
    const QUrl endpoint = entraAuthority().resolved(
        QUrl::fromEncoded("./" + QUrl::toPercentEncoding(principal.tenant) + "/oauth2/token"));
    return textAt(requestToken(client, endpoint,
                               {{"grant_type", "client_credentials"},
                                {"client_id", principal.clientId},
                                {"client_secret", principal.secret},
                                {"resource", resource}}),
                  "/access_token");
}

std::shared_ptr<AccessToken> entraToken(const ServicePrincipal& principal, const QString& resource) {
    return std::make_shared<AccessToken>(
        [=](const HttpClient& client) { return requestAccessToken(client, principal, resource); });
}

} // namespace penstock
