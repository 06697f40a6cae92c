#include "engine/stores/binary/group_publisher.h"

namespace penstock {
namespace {

constexpr std::size_t kLargestGroup = 2000;
constexpr std::chrono::milliseconds kLongestGathering(200);

} // namespace

GroupPublisher::GroupPublisher(std::function<void(std::span<const StagedJob>)> flush,
                               std::function<void(const StagedJob&)> publish)
    : flush_(std::move(flush)), publish_(std::move(publish)), thread_(std::bind_front(&GroupPublisher::follow, this)) {}

void GroupPublisher::add(StagedJob job) {
    // Alone, this object's thread would fall behind the workers, and leave them idle while it waits for the disk.
    publishNext();
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return gathered_.size() < kLargestGroup; });
    gathered_.push_back(std::move(job));
    if (gathered_.size() == 1 || gathered_.size() == kLargestGroup)
        changed_.notify_all();
}

void GroupPublisher::follow(const std::stop_token& isLast) {
    for (std::vector<StagedJob> group = nextGroup(isLast); !group.empty(); group = nextGroup(isLast)) {
        flush_(group);
        {
            const std::scoped_lock lock(mutex_);
            std::ranges::move(group, std::back_inserter(flushed_));
        }
        while (publishNext()) {
        }
    }
}

bool GroupPublisher::publishNext() {
    std::unique_lock lock(mutex_);
    if (flushed_.empty())
        return false;
    const StagedJob job = std::move(flushed_.front());
    flushed_.pop_front();
    lock.unlock();
    publish_(job);
    return true;
}

std::vector<StagedJob> GroupPublisher::nextGroup(const std::stop_token& isLast) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, isLast, [&] { return !gathered_.empty(); });
    changed_.wait_for(lock, isLast, kLongestGathering, [&] { return gathered_.size() == kLargestGroup; });
    changed_.notify_all();
    return std::exchange(gathered_, {});
}

} // namespace penstock
