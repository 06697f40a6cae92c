#pragma once

#include "engine/api/run_record.h"
#include "model/pipeline/activities.h"

namespace penstock {

/// The General tab as typed settings. They mean the same for every type of activity.
struct ActivityPolicy {
    /// Present for an inactive activity: the ending that its dependants see.
    std::optional<RunStatus> inactiveAs;
    /// For each attempt.
    std::chrono::milliseconds timeout;
    std::int64_t retries = 0;
    std::chrono::seconds retryInterval;
    bool secureInput = false;
    bool secureOutput = false;
};

ActivityPolicy readPolicy(const Activity& activity);

/// What Penstock obeys but ADF would refuse.
Problems checkPolicy(const Activity& activity);
/// Only what decides its dependants.
Problems checkInactivePolicy(const Activity& activity);

} // namespace penstock
