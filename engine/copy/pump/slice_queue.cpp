#include "engine/copy/pump/slice_queue.h"

#include "engine/support/error.h"

namespace penstock {
namespace {

/// Enough to keep the writer busy. More only push batches out of the processor's cache, and keep more files open.
constexpr std::size_t kTasksPerWorker = 2;

} // namespace

template <typename Condition>
void SliceQueue::wait(std::unique_lock<std::mutex>& lock, Condition condition) {
    // Nothing signals a stop, or memory that another copy gives back.
    constexpr std::chrono::milliseconds kPoll(20);
    while (!stop_.stop_requested())
        if (changed_.wait_for(lock, kPoll, condition))
            return;
    throw Stopped();
}

void SliceQueue::waitToAdd(int workers) {
    std::unique_lock lock(mutex_);
    wait(lock, [&] {
        if (tasks_.empty() || interleaves_)
            return memory_.tryAdd(MemoryShare::kWorkingBytes);
        return tasks_.size() < kTasksPerWorker * (workers + 1) && memory_.tryAddAhead(MemoryShare::kWorkingBytes);
    });
}

SliceTask& SliceQueue::add(SliceTask task) {
    const std::scoped_lock lock(mutex_);
    changed_.notify_all();
    return tasks_.emplace_back(std::move(task));
}

void SliceQueue::push(SliceTask& task, PreparedBatch batch) {
    const std::int64_t bytes = batch.byteSize();
    std::unique_lock lock(mutex_);
    wait(lock, [&] {
        if (interleaves_ && !task.ready_.empty())
            return false;
        if (!interleaves_ && (&task != &tasks_.front() || !task.ready_.empty()))
            return memory_.tryAddAhead(bytes);
        memory_.add(bytes);
        return true;
    });
    task.ready_.push_back(std::move(batch));
    task.readySince_ = ++clock_;
    changed_.notify_all();
}

void SliceQueue::finish(SliceTask& task, std::exception_ptr error) {
    const std::scoped_lock lock(mutex_);
    memory_.add(-MemoryShare::kWorkingBytes);
    // Slices that ended before the failure go first, so that a resumed run keeps them.
    if (error)
        task.readySince_ = ++clock_;
    task.error_ = std::move(error);
    task.isDone_ = true;
    changed_.notify_all();
}

void SliceQueue::close() {
    const std::scoped_lock lock(mutex_);
    isClosed_ = true;
    changed_.notify_all();
}

SliceTask* SliceQueue::first() {
    std::unique_lock lock(mutex_);
    wait(lock, [&] { return !tasks_.empty() || isClosed_; });
    return tasks_.empty() ? nullptr : &tasks_.front();
}

std::list<SliceTask>::iterator SliceQueue::nextToWrite() {
    auto oldest = tasks_.end();
    for (auto task = tasks_.begin(); task != tasks_.end(); ++task) {
        if (task != tasks_.begin() && (!interleaves_ || task->endsPart))
            break;
        if ((!task->ready_.empty() || task->isDone_) &&
            (oldest == tasks_.end() || task->readySince_ < oldest->readySince_))
            oldest = task;
    }
    return oldest;
}

std::optional<PreparedBatch> SliceQueue::take() {
    std::unique_lock lock(mutex_);
    memory_.add(-std::exchange(takenBytes_, 0));
    wait(lock, [&] { return nextToWrite() != tasks_.end(); });
    changed_.notify_all();
    const auto next = nextToWrite();
    SliceTask& task = *next;
    if (task.ready_.empty()) {
        if (task.error_)
            std::rethrow_exception(task.error_);
        unitThatEnded_ = task.unit;
        tasks_.erase(next);
        return std::nullopt;
    }
    std::optional batch(std::move(task.ready_.front()));
    task.ready_.pop_front();
    takenBytes_ = batch->byteSize();
    return batch;
}

} // namespace penstock
