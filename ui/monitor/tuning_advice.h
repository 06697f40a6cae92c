#pragma once

#include "engine/api/run_record.h"
#include "model/definitions/edit.h"

namespace penstock {

struct TuningAdvice {
    QString text;
    /// Empty if no setting mends it.
    QString fixLabel;
    /// Relative to the activity.
    Edits fix;
};

/// What follows from the stage that limits a copy. The activity must have `copy`.
std::vector<TuningAdvice> adviceFor(const ActivityRun& activity, int cores);

} // namespace penstock
