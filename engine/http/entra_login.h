#pragma once

#include "engine/http/oauth.h"

namespace penstock {

/// An application in Microsoft Entra ID.
struct ServicePrincipal {
    QString tenant;
    QString clientId;
    QString secret;
};

/// The public cloud's, unless `AZURE_AUTHORITY_HOST` names another, as it does for Azure's own libraries.
QUrl entraAuthority();

/// A bearer token, by OAuth's client credentials grant. It is remembered as a secret. Throws as the client does.
QString requestAccessToken(const HttpClient& client, const ServicePrincipal& principal, const QString& resource);
std::shared_ptr<AccessToken> entraToken(const ServicePrincipal& principal, const QString& resource);

} // namespace penstock
