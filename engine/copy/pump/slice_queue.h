#pragma once

#include "engine/connectors/memory_budget.h"
#include "engine/copy/pump/prepared_batch.h"

#include <condition_variable>
#include <deque>
#include <list>

namespace penstock {

/// One slice on its way to the writer. The task that ends a part has no batches.
struct SliceTask {
    std::shared_ptr<MappedPart> part;
    std::size_t partIndex = 0;
    /// Its place among all tasks, and the unit of the source that it belongs to.
    std::int64_t number = 0;
    std::size_t unit = 0;
    bool startsPart = false;
    bool endsPart = false;

private:
    friend class SliceQueue;
    std::deque<PreparedBatch> ready_;
    std::exception_ptr error_;
    bool isDone_ = false;
    /// When it last had something new for the writer, on the queue's own clock.
    std::int64_t readySince_ = 0;
};

/// Hands the batches of many workers to one writer in source order, within the memory budget.
/// Once begun, the slice that the writer needs next never waits for memory, and a copy that waits to begin one holds
/// none. So a full budget cannot deadlock.
/// Members that wait throw Stopped.
class SliceQueue {
public:
    /// If it `interleaves`, the slices are all of one part, and the writer takes their batches as they come. Each then
    /// holds one batch at most, so that none waits for another to end.
    SliceQueue(std::stop_token stop, bool interleaves, int integrationUnits)
        : stop_(std::move(stop)), interleaves_(interleaves), memory_(integrationUnits) {}

    // For workers
    /// Reserves the memory that the next task works in, until it is finished.
    void waitToAdd(int workers);
    /// The task lives until the writer has taken all its batches.
    SliceTask& add(SliceTask task);
    void push(SliceTask& task, PreparedBatch batch);
    /// An error reaches the writer after all that came before it, so the first bad row is the one reported.
    void finish(SliceTask& task, std::exception_ptr error = {});
    void close();

    // For the writer
    /// Null once the queue is closed and empty.
    SliceTask* first();
    /// The next batch of the first task's part. Absent when a task has ended, which is then removed.
    std::optional<PreparedBatch> take();
    std::size_t unitThatEnded() const { return unitThatEnded_; }

private:
    template <typename Condition>
    void wait(std::unique_lock<std::mutex>& lock, Condition condition);

    std::list<SliceTask>::iterator nextToWrite();

    std::stop_token stop_;
    bool interleaves_;
    std::int64_t clock_ = 0;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::list<SliceTask> tasks_;
    MemoryShare memory_;
    /// Of the batch that the writer took last.
    std::int64_t takenBytes_ = 0;
    std::size_t unitThatEnded_ = 0;
    bool isClosed_ = false;
};

} // namespace penstock
