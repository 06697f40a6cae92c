#pragma once

#include "engine/connectors/connector.h"

namespace penstock {

/// Blob storage, Data Lake Gen2, and the files of a Lakehouse in OneLake.
std::vector<const Connector*> azureStorageConnectors(const Connector& lakehouseTables);

} // namespace penstock
