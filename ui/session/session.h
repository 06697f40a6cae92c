#pragma once

#include "ui/session/crash_recovery.h"
#include "ui/session/problem_tracker.h"
#include "ui/session/run_tracker.h"
#include "ui/session/trigger_host.h"

namespace penstock {

/// An open workspace and what is known about it. It outlives the widgets that show it.
struct Session {
    Session(std::unique_ptr<Workspace> opened, Clock clock)
        : workspace(std::move(opened)),
          problems(*workspace),
          runs(workspace->root()),
          triggers(std::make_unique<TriggerHost>(*workspace, std::move(clock))),
          recovery(*workspace) {}

    const std::unique_ptr<Workspace> workspace;
    ProblemTracker problems;
    RunTracker runs;
    const std::unique_ptr<TriggerHost> triggers;
    CrashRecovery recovery;
};

} // namespace penstock
