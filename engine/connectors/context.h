#pragma once

#include "engine/api/run_record.h"

#include <atomic>
#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <stop_token>

namespace penstock {

class Forecaster;

enum class Stage { List, Read, Convert, Write };
enum class FileEvent { ReadStarted, ReadFinished, WriteStarted, WriteFinished };

struct FileFacts {
    QString path;
    std::int64_t size = 0;
    QDateTime modified;

    /// To the second, since a listing and a question about one file may differ below that.
    bool describes(std::int64_t otherSize, const QDateTime& otherTime) const {
        return size == otherSize && std::abs(modified.msecsTo(otherTime)) < 1000;
    }
};

/// What the parts of one attempt at a copy, or of one preview, share. Every member may be called from any thread.
class CopyContext {
public:
    using FileObserver = std::function<void(FileEvent, const FileFacts&)>;

    explicit CopyContext(std::stop_token stop, QString activityRunId = {}, std::shared_ptr<Forecaster> forecaster = {});

    const QString& activityRunId() const { return activityRunId_; }
    /// Null unless it is a rehearsal, in which stores and tables tell it what they would change.
    const std::shared_ptr<Forecaster>& forecaster() const { return forecaster_; }

    /// Requested on cancel and timeout, and when another part of the copy has failed.
    std::stop_token stop() const { return stopSource_.get_token(); }
    void requestStop() { stopSource_.request_stop(); }
    /// Throws Stopped. Call it at least every few hundred milliseconds of work.
    void throwIfStopped() const;

    /// No query may then be made only for statistics or advice.
    void disableMetrics() { disablesMetrics_ = true; }
    bool disablesMetrics() const { return disablesMetrics_; }

    /// A repeat of an earlier warning is dropped.
    void warn(const QString& message);
    /// For one that each of many files may draw. Past a dozen, `ofTheRest` stands for all, so that others find room.
    void warnOfFile(const QString& message, const QString& ofTheRest);
    QStringList warnings() const;
    /// For the monitor, which keeps the first entries.
    void log(const QString& text);
    /// Adds the warnings and the log.
    void reportTo(ActivityRun& run) const;

    /// Changes the counters under a lock: once per batch, never per row.
    void update(const std::function<void(CopyProgress&)>& change);
    void addBytesRead(std::int64_t bytes);
    void addBytesWritten(std::int64_t bytes);
    void addTime(Stage stage, std::chrono::steady_clock::duration time);
    /// Counts values that lost something as they were read.
    void addLossyValues(std::int64_t count, const QString& warning);
    CopyProgress progress() const;
    double elapsedSeconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
    }

    /// Counts finished files, and tells the session log.
    void noteFile(FileEvent event, const FileFacts& file);
    /// Set it only while no other thread is using the context.
    void observeFiles(FileObserver observer) { fileObserver_ = std::move(observer); }

    /// Only the first are described.
    void noteSkippedRow(const std::function<Failure()>& described);
    std::vector<Failure> firstSkippedRows() const;

private:
    std::stop_source stopSource_;
    std::stop_callback<std::function<void()>> forwardStop_;
    QString activityRunId_;
    std::shared_ptr<Forecaster> forecaster_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    FileObserver fileObserver_;
    std::atomic<bool> disablesMetrics_ = false;

    mutable std::mutex mutex_;
    CopyProgress progress_;
    QStringList warnings_;
    std::map<QString, int> filesWarnedOf_;
    std::vector<LogEntry> log_;
    std::vector<Failure> skippedRows_;
};

/// Adds its own lifetime to a stage's working time.
class StageTimer {
public:
    StageTimer(CopyContext& context, Stage stage) : context_(context), stage_(stage) {}
    ~StageTimer() { context_.addTime(stage_, std::chrono::steady_clock::now() - started_); }
    Q_DISABLE_COPY_MOVE(StageTimer)

private:
    CopyContext& context_;
    Stage stage_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
};

} // namespace penstock
