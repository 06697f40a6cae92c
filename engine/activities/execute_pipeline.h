#pragma once

#include "engine/activity_types/activity_type.h"

namespace penstock {

ActivityType executePipelineType();
/// Fabric's.
ActivityType invokePipelineType();

/// Where an activity of either type names its pipeline.
Settings calledNameOf(const Activity& activity);
/// Null for any other type, and where there is no such pipeline or only a run can tell.
const Definition* calledPipeline(const Resolver& resolver, const Activity& activity, Problems& problems);

} // namespace penstock
