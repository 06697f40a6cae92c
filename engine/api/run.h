#pragma once

#include "engine/api/run_record.h"
#include "model/definitions/snapshot.h"

#include <chrono>
#include <memory>

namespace penstock {

struct RunOptions {
    /// By name. Text is read as the parameter's type.
    Json parameters = Json::object();
    /// A breakpoint: only this activity, and what must run before it, run.
    QString until;
    /// The id of a run that did not succeed. What it finished is not done again, and its parameters are the defaults.
    QString resumes;
    /// With `resumes`, of any run that has ended: this activity, and all that follows it, runs again.
    QString rerunsFrom;
    /// It reads the real sources, changes nothing, and gives each activity a forecast.
    bool rehearses = false;
    /// Empty for a new one.
    QString runId;
    /// Empty for a run by hand.
    QString triggerName;
    QString triggerType;
};

/// A pipeline running on the engine's threads. Every member may be called from any thread.
/// Destroying it cancels the run and waits for it.
class Run {
public:
    /// Gives the run, or the problems that stop it. It may wait for the keyring.
    /// It runs under the snapshot's environment.
    static std::expected<std::shared_ptr<Run>, Problems> start(Snapshot snapshot, const QString& pipeline,
                                                               const RunOptions& options = {});

    virtual ~Run() = default;

    /// Brings a copy of the state up to date, at the cost of what has changed. It never waits on I/O.
    /// A run is finished once it is in the history, and the pipelines that it did not wait for have ended too.
    virtual void refresh(RunRecord& known) const = 0;
    RunRecord record() const;
    /// Returns at once. The run ends within a second, and leaves unfinished destinations as they were.
    virtual void cancel() = 0;
    /// Whether the run finished within the time.
    virtual bool waitFor(std::chrono::milliseconds time) = 0;
};

/// Call once per process, before any run: opens the log. Finishing or removing what a killed process left
/// half-published is done here too, so the window calls it on a worker thread.
void startEngine();

} // namespace penstock
