#pragma once

#include <atomic>
#include <cstdint>

namespace penstock {

/// One copy's share of the memory that all copies in the process may hold in batches. The owner serialises calls.
class MemoryShare {
    static constexpr std::int64_t kPerUnit = 12 << 20;
    static constexpr std::int64_t kPerProcess = 128 << 20;
    /// Reading ahead stops short of the whole, so that it never keeps another copy from starting a slice.
    static constexpr std::int64_t kForReadingAhead = 96 << 20;

public:
    /// What a worker is reckoned to hold while it reads and converts.
    static constexpr std::int64_t kWorkingBytes = 4 << 20;
    /// More would only wait for memory, each with a heap of its own.
    static constexpr std::int64_t kMostWorkers = 12;

    explicit MemoryShare(int integrationUnits) : limit_(kPerUnit * integrationUnits) {}
    MemoryShare(const MemoryShare&) = delete;
    MemoryShare& operator=(const MemoryShare&) = delete;
    ~MemoryShare() { add(-held_); }

    /// Whatever the budget. Negative to give memory back.
    void add(std::int64_t bytes) {
        held_ += bytes;
        heldByAll_ += bytes;
    }

    /// For a copy that has nothing else to work on.
    bool tryAdd(std::int64_t bytes) { return tryAddBelow(kPerProcess, bytes); }
    bool tryAddAhead(std::int64_t bytes) { return held_ < limit_ && tryAddBelow(kForReadingAhead, bytes); }

private:
    bool tryAddBelow(std::int64_t limit, std::int64_t bytes) {
        for (std::int64_t all = heldByAll_; all < limit;) {
            if (heldByAll_.compare_exchange_weak(all, all + bytes)) {
                held_ += bytes;
                return true;
            }
        }
        return false;
    }

    static inline std::atomic<std::int64_t> heldByAll_ = 0;

    std::int64_t limit_;
    std::int64_t held_ = 0;
};

} // namespace penstock
