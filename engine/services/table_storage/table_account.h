#pragma once

#include "engine/connectors/connector.h"
#include "engine/http/service_client.h"

namespace penstock {

Fields tableAccountFields();
Problems checkTableAccount(const Connection& connection);
QString tableHostOf(const Connection& connection);
/// Reads secrets, and makes no request.
ServiceClient tableClientOf(const Connection& connection, const std::stop_token& stop);

} // namespace penstock
