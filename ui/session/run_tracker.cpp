#include "ui/session/run_tracker.h"

#include "engine/api/history.h"

namespace penstock {
namespace {

constexpr std::chrono::milliseconds kLivePollInterval(200);
constexpr std::chrono::milliseconds kHistoryPollInterval(1500);

/// Destroying a run waits for its threads. The application waits for this pool before it ends.
void releaseOffThread(std::shared_ptr<Run> run) {
    QThreadPool::globalInstance()->start([run = std::move(run)]() mutable { run.reset(); });
}

} // namespace

std::shared_ptr<RunRecord> shareRecord(RunRecord record) {
    return {new RunRecord(std::move(record)),
            [](const RunRecord* unused) { QThreadPool::globalInstance()->start([unused] { delete unused; }); }};
}

RunTracker::RunTracker(QString workspace) : workspace_(std::move(workspace)) {
    liveTimer_.setInterval(kLivePollInterval);
    historyTimer_.setInterval(kHistoryPollInterval);
    historyTimer_.setSingleShot(true);
    connect(&liveTimer_, &QTimer::timeout, this, &RunTracker::pollLiveRuns);
    connect(&historyTimer_, &QTimer::timeout, this, &RunTracker::readHistory);
    readHistory();
}

RunTracker::~RunTracker() {
    for (auto& [pipeline, watched] : byPipeline_) {
        if (watched.run) {
            watched.run->cancel();
            releaseOffThread(std::move(watched.run));
        }
    }
}

QString RunTracker::watch(std::shared_ptr<Run> run) {
    const auto record = shareRecord(run->record());
    Q_ASSERT(!runningPipelines().contains(record->pipeline));
    byPipeline_[record->pipeline] = {std::move(run), record};
    liveTimer_.start();
    // A short run may have ended already.
    pollLiveRuns();
    return record->id;
}

void RunTracker::cancel(const QString& runId) {
    for (const auto& [pipeline, watched] : byPipeline_)
        if (watched.run && watched.record->id == runId)
            return watched.run->cancel();
    cancelJob_.start([workspace = workspace_,
                      runId](std::stop_token) { return requestCancel(workspace, runId).transform(summaryOf); },
                     [this](const Outcome<RunRecord>& asked) {
                         if (!asked)
                             Q_EMIT cancelFailed(describe(asked.error()));
                     });
}

QStringList RunTracker::runningPipelines() const {
    QStringList pipelines;
    for (const auto& [pipeline, watched] : byPipeline_)
        if (watched.run)
            pipelines << pipeline;
    return pipelines;
}

const RunRecord* RunTracker::latestOf(const QString& pipeline) const {
    const auto found = byPipeline_.find(pipeline);
    return found == byPipeline_.end() ? nullptr : found->second.record.get();
}

std::shared_ptr<const RunRecord> RunTracker::ownRun(const QString& id) const {
    for (const auto& [pipeline, watched] : byPipeline_)
        if (watched.record->id == id)
            return watched.record;
    return nullptr;
}

std::vector<RunRecord> RunTracker::runs() const {
    std::vector<RunRecord> runs = history_;
    for (const auto& [pipeline, watched] : byPipeline_) {
        const RunRecord& own = *watched.record;
        std::erase_if(runs, [&](const RunRecord& listed) { return listed.id == own.id; });
        runs.push_back(summaryOf(own));
    }
    std::ranges::stable_sort(runs, std::greater(), &RunRecord::started);
    return runs;
}

void RunTracker::pollLiveRuns() {
    for (auto& [pipeline, watched] : byPipeline_) {
        if (!watched.run)
            continue;
        watched.run->refresh(*watched.record);
        if (isFinished(watched.record->status)) {
            releaseOffThread(std::move(watched.run));
            readHistory();
        }
    }
    if (runningPipelines().isEmpty())
        liveTimer_.stop();
    Q_EMIT changed();
}

void RunTracker::readHistory() {
    historyJob_.start(
        [workspace = workspace_](std::stop_token) { return listRuns(workspace, kListedRuns, CalledRuns::LeftOut); },
        [this](Outcome<std::vector<RunRecord>> listed) {
            historyProblem_ = listed ? QString() : describe(listed.error());
            if (listed)
                history_ = std::move(*listed);
            historyTimer_.start();
            Q_EMIT changed();
        });
}

} // namespace penstock
