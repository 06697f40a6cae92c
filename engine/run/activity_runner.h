#pragma once

#include "engine/activity_types/attempt.h"
#include "model/pipeline/activities.h"

#include <functional>
#include <stop_token>

namespace penstock {

/// An activity that is ready to run: its expressions are evaluated once, for all its attempts.
struct ReadyActivity {
    Activity evaluated;
    QStringList warnings;
    std::function<std::unique_ptr<Attempt>(const QString& activityRunId, std::stop_token)> prepare;
    bool isRetried = true;
};

/// The wait after a failed attempt, which counts from 1.
using RetryPause = std::function<std::chrono::seconds(int attempt)>;

/// What the activities of one list share. Its functions are called from several threads at once.
struct RunScope {
    std::stop_token cancelled;
    /// Throws if the activity cannot start.
    std::function<ReadyActivity(const Activity&)> ready;
    /// Receives each new state of an activity run, with what is secure already removed.
    std::function<void(const ActivityRun&)> publish;
    /// Receives the last state, with the real output, for later expressions.
    std::function<void(const ActivityRun&)> remember = [](const ActivityRun&) {};
    /// If it is set, it takes the place of the policy's retry interval.
    RetryPause retryPause;
};

/// Runs an active activity of any type under its policy: timeout, retry and secure input and output.
/// `queued` is its record so far. Blocks, and ends as Succeeded, Failed or Cancelled.
Ending runActivity(const Activity& activity, ActivityRun queued, const RunScope& scope);

} // namespace penstock
