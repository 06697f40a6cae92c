#pragma once

#include "engine/api/run_record.h"

namespace penstock {

/// One try at an activity. Retry, timeout, cancel and redaction are the caller's work.
class Attempt {
public:
    virtual ~Attempt() = default;

    /// Blocks. Throws on failure, and within a second once the attempt's token is stopped.
    virtual void run() = 0;
    /// Sets the progress and skipped rows, and adds warnings. Called from another thread while `run` is at work.
    virtual void report(ActivityRun& /*run*/) const {}
    /// ADF's output JSON. `run` is the last report, with the attempt's status and error.
    virtual Json output(const ActivityRun& run) const = 0;
};

/// How an activity, a list of them or a pipeline ended.
struct Ending {
    RunStatus status = RunStatus::Succeeded;
    /// For a failure: the activity that decided it, and its error.
    QString activity;
    std::optional<Failure> error;

    /// The error, as one of whatever holds that activity.
    std::optional<Failure> errorFromOutside() const;
    void throwUnlessSucceeded() const;
};

/// An error that was thrown outside any activity is a failure too.
Ending endingOf(const Outcome<Ending>& outcome);

} // namespace penstock
