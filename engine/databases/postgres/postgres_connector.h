#pragma once

#include "engine/connectors/connector.h"

namespace penstock {

/// `PostgreSqlV2`, `PostgreSql`, `AzurePostgreSql` and `AmazonRedshift`.
std::vector<const Connector*> postgresConnectors();

} // namespace penstock
