#include "engine/copy/binary/group_publisher.h"

namespace penstock {
namespace {

/// A flush takes about as long whatever it covers, so groups grow while the last one waits for the disk.
constexpr std::size_t kLargestGroup = 8000;
constexpr std::chrono::milliseconds kLongestGathering(25);

} // namespace

GroupPublisher::GroupPublisher(std::function<void(std::span<const StagedJob>)> flush,
                               std::function<void(const StagedJob&)> publish)
    : flush_(std::move(flush)), publish_(std::move(publish)), thread_(std::bind_front(&GroupPublisher::follow, this)) {}

void GroupPublisher::add(StagedJob job) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return gathered_.size() < kLargestGroup; });
    gathered_.push_back(std::move(job));
    if (gathered_.size() == 1 || gathered_.size() == kLargestGroup)
        changed_.notify_all();
}

void GroupPublisher::follow(const std::stop_token& isLast) {
    std::jthread publishing;
    for (std::vector<StagedJob> group = nextGroup(isLast); !group.empty(); group = nextGroup(isLast)) {
        flush_(group);
        if (publishing.joinable())
            publishing.join();
        publishing = std::jthread([this, flushed = std::move(group)] { std::ranges::for_each(flushed, publish_); });
    }
}

std::vector<StagedJob> GroupPublisher::nextGroup(const std::stop_token& isLast) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, isLast, [&] { return !gathered_.empty(); });
    changed_.wait_for(lock, isLast, kLongestGathering, [&] { return gathered_.size() == kLargestGroup; });
    changed_.notify_all();
    return std::exchange(gathered_, {});
}

} // namespace penstock
