#pragma once

#include "ui/launch/launch_request.h"
#include "ui/session/run_tracker.h"

namespace penstock {

class Document;
class Workspace;
class WorkspaceMemory;

/// Starts a run, after asking for its parameters and for leave to reach hosts that no earlier run did.
class Launcher : public QObject {
    Q_OBJECT

public:
    /// Questions appear over `parent`.
    Launcher(Workspace& workspace, RunTracker& runs, WorkspaceMemory& memory, QWidget* parent);

    /// Does nothing while the pipeline runs or another starts.
    void launch(const LaunchRequest& wanted);

Q_SIGNALS:
    void started(const QString& runId);
    void refused(const QString& pipeline, const penstock::Problems& problems);

private:
    struct Request {
        Snapshot snapshot;
        QString pipeline;
        RunOptions options;
    };

    bool askForParameters(Request& request, const Definition& pipeline);
    bool askToReachHosts(const Request& request);
    void start(const Request& request);

    Workspace& workspace_;
    RunTracker& runs_;
    WorkspaceMemory& memory_;
    QWidget* window_;
    BackgroundJob job_;
};

} // namespace penstock
