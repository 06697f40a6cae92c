#pragma once

#include "engine/copy/binary/file_transfer.h"

#include <condition_variable>

#include <thread>

namespace penstock {

struct StagedJob {
    const FileJob* job = nullptr;
    std::vector<WrittenFile> files;
};

/// Gathers staged jobs for a moment, so that they share one wait for the disk, and then publishes each.
/// Destroying it does both for those that are left.
class GroupPublisher {
public:
    /// Neither may throw. One group is published while the next is flushed.
    GroupPublisher(std::function<void(std::span<const StagedJob>)> flush,
                   std::function<void(const StagedJob&)> publish);

    /// From any thread. It waits while a whole group is ready and not yet taken.
    void add(StagedJob job);

private:
    void follow(const std::stop_token& isLast);
    std::vector<StagedJob> nextGroup(const std::stop_token& isLast);

    std::function<void(std::span<const StagedJob>)> flush_;
    std::function<void(const StagedJob&)> publish_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::vector<StagedJob> gathered_;

    /// Last, so that it is joined before the rest is destroyed.
    std::jthread thread_;
};

} // namespace penstock
