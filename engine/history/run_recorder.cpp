#include "engine/history/run_recorder.h"

#include "engine/history/activity_details.h"
#include "engine/history/history_database.h"
#include "engine/support/error.h"

#include <mutex>

namespace penstock {
namespace {

void saveRunRow(HistoryDatabase& database, const RunRecord& run) {
    database.execute("INSERT OR REPLACE INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                     {run.id, run.workspace, run.pipeline, statusName(run.status), storedTime(run.started),
                      storedTime(run.ended), QDateTime::currentMSecsSinceEpoch(), encodeDetails(run)});
}

void saveActivityRow(HistoryDatabase& database, const QString& runId, int position, const ActivityRun& activity) {
    database.execute("INSERT OR REPLACE INTO activity_runs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     {runId, position, activity.id, activity.name, activity.type, statusName(activity.status),
                      activity.attempt, storedTime(activity.started), storedTime(activity.ended),
                      encodeDetails(activity)});
}

} // namespace

RunRecorder::RunRecorder(const QString& runId) : alive_(runLockPath(runId)), cancelRequest_(cancelRequestPath(runId)) {}

RunRecorder::~RunRecorder() {
    QFile::remove(cancelRequest_);
}

bool RunRecorder::isCancelRequested() const {
    return QFile::exists(cancelRequest_);
}

std::optional<Failure> RunRecorder::save(const RunRecord& run) {
    // SQLite makes a writer that finds the file busy sleep, which is slow for the many runs of one process.
    static std::mutex turn;
    try {
        const std::scoped_lock lock(turn);
        if (!database_)
            database_ = std::make_unique<HistoryDatabase>();
        database_->inTransaction([&] {
            saveRunRow(*database_, run);
            for (int position = 0; position < std::ssize(run.activities); ++position)
                if (!settled_.contains(run.activities[position].id))
                    saveActivityRow(*database_, run.id, position, run.activities[position]);
        });
    } catch (const std::exception&) {
        return currentFailure();
    }
    for (const ActivityRun& activity : run.activities)
        if (isFinished(activity.status))
            settled_.insert(activity.id);
    return std::nullopt;
}

} // namespace penstock
