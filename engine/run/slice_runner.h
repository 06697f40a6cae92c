#pragma once

#include "engine/activity_types/attempt.h"
#include "model/version1/backfill.h"

#include <stop_token>

namespace penstock {

class PipelineRun;

/// Runs the upgraded activities of a version 1 pipeline once for each of their slices. In the record, each window is
/// an entry of the type `Slice` that holds the activities that ran for it. A failed slice holds back only those that
/// need it. Blocks.
Ending runSlices(PipelineRun& pipeline, const Schedule& schedule, const Backfill& backfill, std::stop_token stop);

} // namespace penstock
