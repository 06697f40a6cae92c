#pragma once

#include "engine/connectors/connector.h"

namespace penstock {

/// A SQL source's procedure, or its query if that does more than select. Empty for any other source.
QString writingStatementOf(const Endpoint& source);

} // namespace penstock
