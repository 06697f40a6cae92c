#pragma once

#include "engine/connectors/connector.h"

namespace penstock {

/// The side's `maxConcurrentConnections`, or `otherwise` if that is lower.
int withinConnectionLimit(const Endpoint& endpoint, int otherwise);

} // namespace penstock
