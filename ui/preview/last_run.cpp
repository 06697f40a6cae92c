#include "ui/preview/last_run.h"

#include "engine/api/history.h"
#include "engine/api/secrets.h"
#include "model/workspace/document.h"
#include "ui/session/run_tracker.h"

namespace penstock {

LastRun::LastRun(const Document& pipeline, const RunTracker& runs, QObject* parent)
    : QObject(parent), pipeline_(pipeline), runs_(runs) {
    connect(&runs, &RunTracker::changed, this, &LastRun::follow);
    follow();
}

const ActivityRun* LastRun::find(const QString& activity) const {
    const auto found = std::ranges::find(activities_, activity, &ActivityRun::name);
    return found == activities_.end() ? nullptr : &*found;
}

void LastRun::follow() {
    const std::vector<RunRecord> runs = runs_.runs();
    const auto newest = std::ranges::find_if(
        runs, [&](const RunRecord& run) { return run.pipeline == pipeline_.name() && isFinished(run.status); });
    if (newest == runs.end() || std::exchange(id_, newest->id) == newest->id)
        return;
    job_.cancel();
    if (const RunRecord* own = runs_.latestOf(pipeline_.name()); own && own->id == id_ && isFinished(own->status))
        return take(*own);
    job_.start([workspace = runs_.workspace(), id = id_](const std::stop_token&) { return loadRun(workspace, id); },
               [this](const Outcome<RunRecord>& run) {
                   if (run)
                       take(*run);
               });
}

void LastRun::take(const RunRecord& run) {
    parameters_ = Json::object();
    for (const auto& [name, value] : run.parameters.items())
        if (!value.is_null() && !isMasked(value))
            parameters_[name] = value;
    activities_.clear();
    for (const ActivityRun& activity : run.activities)
        if ((activity.status == RunStatus::Succeeded || activity.status == RunStatus::Failed) &&
            activity.iteration.value_or(0) == 0 && !find(activity.name) && !isMasked(activity.output))
            activities_.push_back(activity);
    Q_EMIT changed();
}

} // namespace penstock
