#pragma once

#include "engine/connectors/connector.h"
#include "engine/http/service_client.h"

namespace penstock {

/// The connection of an Azure Function activity. It has no datasets.
const Connector& functionAppConnector();
ServiceAccess functionAppAccessOf(const Connection& connection, const std::stop_token& stop);

} // namespace penstock
