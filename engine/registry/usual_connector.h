#pragma once

#include "engine/connectors/connector.h"

namespace penstock {

/// The one that a dataset's type and location were written for. Null if Penstock has none.
const Connector* usualConnectorFor(const Json& datasetProperties);

} // namespace penstock
