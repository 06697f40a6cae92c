#include "engine/connectors/context.h"

#include "engine/support/error.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

constexpr qsizetype kMostWarnings = 100;
constexpr int kMostFilesWarnedOf = 12;
constexpr std::size_t kMostLogEntries = 200;
constexpr std::size_t kMostSkippedRowsKept = 200;

double toSeconds(std::chrono::steady_clock::duration time) {
    return std::chrono::duration<double>(time).count();
}

} // namespace

CopyContext::CopyContext(std::stop_token stop, QString activityRunId, std::shared_ptr<Forecaster> forecaster)
    : forwardStop_(std::move(stop), [this] { requestStop(); }),
      activityRunId_(std::move(activityRunId)),
      forecaster_(std::move(forecaster)) {}

void CopyContext::throwIfStopped() const {
    if (stopSource_.stop_requested())
        throw Stopped();
}

void CopyContext::warn(const QString& message) {
    const std::scoped_lock lock(mutex_);
    if (warnings_.size() < kMostWarnings && !warnings_.contains(message))
        warnings_ << message;
}

void CopyContext::warnOfFile(const QString& message, const QString& ofTheRest) {
    std::unique_lock lock(mutex_);
    if (warnings_.contains(message))
        return;
    const int files = ++filesWarnedOf_[ofTheRest];
    lock.unlock();
    warn(files <= kMostFilesWarnedOf ? message : ofTheRest);
}

QStringList CopyContext::warnings() const {
    const std::scoped_lock lock(mutex_);
    return warnings_;
}

void CopyContext::log(const QString& text) {
    const std::scoped_lock lock(mutex_);
    if (log_.size() <= kMostLogEntries)
        log_.push_back({QDateTime::currentMSecsSinceEpoch(),
                        log_.size() < kMostLogEntries
                            ? text
                            : Tr::tr("Later entries are left out. A session log can hold them all.")});
}

void CopyContext::reportTo(ActivityRun& run) const {
    const std::scoped_lock lock(mutex_);
    run.warnings << warnings_;
    run.log.append_range(log_);
}

void CopyContext::update(const std::function<void(CopyProgress&)>& change) {
    const std::scoped_lock lock(mutex_);
    change(progress_);
}

void CopyContext::addBytesRead(std::int64_t bytes) {
    update([&](CopyProgress& progress) { progress.bytesRead += bytes; });
}

void CopyContext::addBytesWritten(std::int64_t bytes) {
    update([&](CopyProgress& progress) { progress.bytesWritten += bytes; });
}

void CopyContext::addTime(Stage stage, std::chrono::steady_clock::duration time) {
    static constexpr std::array kCounters{&CopyProgress::listSeconds, &CopyProgress::readSeconds,
                                          &CopyProgress::convertSeconds, &CopyProgress::writeSeconds};
    update([&](CopyProgress& progress) { progress.*kCounters[static_cast<std::size_t>(stage)] += toSeconds(time); });
}

void CopyContext::addLossyValues(std::int64_t count, const QString& warning) {
    update([&](CopyProgress& progress) { progress.lossyValues += count; });
    warn(warning);
}

CopyProgress CopyContext::progress() const {
    const std::scoped_lock lock(mutex_);
    CopyProgress progress = progress_;
    progress.elapsedSeconds = elapsedSeconds();
    return progress;
}

void CopyContext::noteFile(FileEvent event, const FileFacts& file) {
    if (event == FileEvent::ReadFinished || event == FileEvent::WriteFinished) {
        update([&](CopyProgress& progress) {
            auto& count = event == FileEvent::ReadFinished ? progress.filesRead : progress.filesWritten;
            count = count.value_or(0) + 1;
        });
        if (event == FileEvent::ReadFinished || !forecaster_)
            log((event == FileEvent::ReadFinished ? Tr::tr("Read %1.") : Tr::tr("Wrote %1.")).arg(file.path));
    }
    if (fileObserver_)
        fileObserver_(event, file);
}

void CopyContext::noteSkippedRow(const std::function<Failure()>& described) {
    const std::scoped_lock lock(mutex_);
    ++progress_.rowsSkipped;
    if (skippedRows_.size() < kMostSkippedRowsKept)
        skippedRows_.push_back(described());
}

std::vector<Failure> CopyContext::firstSkippedRows() const {
    const std::scoped_lock lock(mutex_);
    return skippedRows_;
}

} // namespace penstock
