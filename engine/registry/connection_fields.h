#pragma once

#include "engine/connectors/connector.h"

namespace penstock {

/// As `checkFields`, but who logs in may be kept in a Key Vault, and a blank connection string only needs binding.
Problems checkConnectionFields(const Settings& connection, const Fields& fields);

/// A Fabric dataset or activity may pick another database of its SQL Server connection.
std::optional<Connection> inDatabaseOf(const Settings& owner, std::optional<Connection> connection, Problems& problems);

} // namespace penstock
