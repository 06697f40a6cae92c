#pragma once

#include "engine/api/run_record.h"
#include "engine/platform/process_lock.h"

#include <QSet>

#include <memory>

namespace penstock {

class HistoryDatabase;

/// Keeps one run up to date in the history, from one thread. While it lives, others see the run as in progress;
/// a run left unfinished without its recorder reads as Interrupted.
class RunRecorder {
public:
    explicit RunRecorder(const QString& runId);
    ~RunRecorder();
    Q_DISABLE_COPY_MOVE(RunRecorder)

    /// Returns what went wrong, if anything. A later call makes up for a failed one.
    std::optional<Failure> save(const RunRecord& run);
    /// By `requestCancel`, in any process.
    bool isCancelRequested() const;

private:
    ProcessLock alive_;
    QString cancelRequest_;
    std::unique_ptr<HistoryDatabase> database_;
    /// The activity runs that are saved and can change no more.
    QSet<QString> settled_;
};

} // namespace penstock
