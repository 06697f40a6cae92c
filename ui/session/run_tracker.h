#pragma once

#include "engine/api/run.h"
#include "ui/support/background_job.h"

#include <QTimer>

#include <map>

namespace penstock {

/// The runs of one workspace: those that this window started, watched live, and those in the history.
/// A pipeline has at most one live run here. Destroying the tracker cancels them without waiting.
class RunTracker : public QObject {
    Q_OBJECT

public:
    static constexpr int kListedRuns = 200;

    explicit RunTracker(QString workspace);
    ~RunTracker() override;

    const QString& workspace() const { return workspace_; }

    /// Takes a run that has just started, and returns its id. Its pipeline must have no other live run here.
    QString watch(std::shared_ptr<Run> run);
    /// It may belong to another process.
    void cancel(const QString& runId);
    QStringList runningPipelines() const;

    /// The pipeline's latest run in this window, with its activities, or null.
    const RunRecord* latestOf(const QString& pipeline) const;
    /// The same by id. It changes in place, just before each `changed`.
    std::shared_ptr<const RunRecord> ownRun(const QString& id) const;
    /// Newest first, without their activities or the runs that they called.
    std::vector<RunRecord> runs() const;
    /// Why the history cannot be read, or empty text.
    const QString& historyProblem() const { return historyProblem_; }

Q_SIGNALS:
    /// A few times a second while a run is live, and each time the history has been read.
    void changed();
    void cancelFailed(const QString& reason);

private:
    struct Watched {
        /// Null once it has finished.
        std::shared_ptr<Run> run;
        std::shared_ptr<RunRecord> record;
    };

    void pollLiveRuns();
    void readHistory();

    QString workspace_;
    std::map<QString, Watched> byPipeline_;
    std::vector<RunRecord> history_;
    QString historyProblem_;
    QTimer liveTimer_;
    QTimer historyTimer_;
    BackgroundJob historyJob_;
    BackgroundJob cancelJob_;
};

/// A long run's record takes a while to free, so that is left to another thread.
std::shared_ptr<RunRecord> shareRecord(RunRecord record);

} // namespace penstock
