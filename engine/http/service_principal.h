#pragma once

#include "engine/connectors/login.h"
#include "engine/http/entra_login.h"

namespace penstock {

/// An application's login at Microsoft Entra ID. Relative to a connection. Forms show them while the condition holds.
Fields servicePrincipalFields(const Condition& shownWhen = {});

bool namesServicePrincipal(const Connection& connection);
Problems checkServicePrincipal(const Connection& connection);
ServicePrincipal servicePrincipalOf(const Login& login);

} // namespace penstock
