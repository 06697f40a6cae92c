#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <thread>

namespace penstock {

/// Sends a growing file to the disk from a thread of its own, so that the flush at its end is short. It neither waits
/// nor takes note of a failure: the flush does both. The descriptor must outlive it.
class WriteBehind {
public:
    /// What lies before `start` is left alone.
    explicit WriteBehind(int descriptor, std::int64_t start = 0)
        : descriptor_(descriptor), start_(start), end_(start) {}

    /// What lies before `end` is not expected to be written or read again.
    void advanceTo(std::int64_t end);

private:
    void follow(const std::stop_token& stop);

    int descriptor_;
    std::int64_t start_;
    std::mutex mutex_;
    std::condition_variable_any advanced_;
    std::int64_t end_;
    std::jthread thread_;
};

} // namespace penstock
