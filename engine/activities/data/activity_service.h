#pragma once

#include "engine/activity_types/activity_type.h"

namespace penstock {

/// Absent if it cannot be resolved, or is of another connector.
std::optional<Connection> serviceOf(const Resolver& resolver, const Activity& activity, const Connector& needed,
                                    Problems& problems);
Connection serviceOfWork(const Work& work, const Connector& needed);

} // namespace penstock
