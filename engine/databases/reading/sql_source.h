#pragma once

#include "engine/databases/sql_connector.h"

namespace penstock {

std::unique_ptr<Source> openSqlSource(const SqlConnector& connector, const Endpoint& endpoint,
                                      const Endpoint* destination, CopyContext& context);

/// What a copy from this source would run now.
SlicePlan planSqlSlices(const SqlConnector& connector, const Endpoint& endpoint, CopyContext& context);

} // namespace penstock
