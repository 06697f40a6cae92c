#pragma once

#include "engine/activity_types/attempt.h"
#include "engine/registry/resolve.h"

namespace penstock {

class Frame;

/// What one attempt at an activity works from.
struct ActivityCall {
    /// With its override applied and its expressions evaluated. It passes its type's checks, and holds no branches.
    Activity activity;
    /// As the pipeline has it, but for the override.
    Activity declared;
    Resolver resolver;
    Frame* frame = nullptr;
    QString activityRunId;
    /// For secure output: warnings quote no value.
    bool hidesValues = false;
    /// The same for all its attempts, and in the runs that resume this one.
    QString lineage;
    /// The run that it started in the run that this one resumes.
    QString earlierChildRunId;
    /// Requested on cancel and timeout.
    std::stop_token stop;
    /// Null unless it is rehearsed.
    std::shared_ptr<Forecaster> forecaster;

    const Settings& settings() const { return activity.settings; }
};

using Prepare = std::function<std::unique_ptr<Attempt>(ActivityCall)>;

/// One value of an activity's `type`.
struct ActivityType {
    ActivityKind kind;
    /// Rules beyond the fields, if there are any. It touches no store. Validation calls it with the expressions in
    /// place, and drops what it says of those; a run calls it again once they are evaluated.
    Problems (*check)(const Resolver& resolver, const Activity& activity) = nullptr;
    Prepare prepare;
    /// A member of `typeProperties` that the attempt evaluates itself.
    const char* lateMember = nullptr;
    /// For a type that runs another pipeline. Gives null where there is none, or only a run can tell.
    const Definition* (*called)(const Resolver& resolver, const Activity& activity, Problems& problems) = nullptr;
    /// Where it names that pipeline.
    Settings (*calledName)(const Activity& activity) = nullptr;
};

/// An attempt that has no progress to report. Its warnings go to `context`.
struct Work : ActivityCall {
    explicit Work(ActivityCall call) : ActivityCall(std::move(call)), context(stop, activityRunId, forecaster) {}

    CopyContext context;
    /// What it holds when the work throws is the failed activity's output.
    Json output = Json::object();
};

Prepare plainAttempt(void (*run)(Work& work));

/// The General tab's fields, the type's fields and its own rules.
Problems checkSettings(const ActivityType& type, const Resolver& resolver, const Activity& activity);

/// In the palette's order. A new type adds its line in `engine/activities/registry.cpp`.
const std::vector<ActivityType>& activityTypes();
/// Ignores letter case. Null for a type that Penstock lacks.
const ActivityType* findActivityType(const QString& name);

} // namespace penstock
