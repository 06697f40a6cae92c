#include "engine/platform/write_behind.h"

#include <fcntl.h>

#include <functional>
#include <utility>

namespace penstock {

void WriteBehind::advanceTo(std::int64_t end) {
    // Only whole stretches go on, since a page that is still being filled would be written twice.
    constexpr std::int64_t kStretchBytes = 4 << 20;
    end -= end % kStretchBytes;
    if (end <= end_)
        return;
    if (!thread_.joinable())
        thread_ = std::jthread(std::bind_front(&WriteBehind::follow, this));
    {
        const std::scoped_lock lock(mutex_);
        end_ = end;
    }
    advanced_.notify_one();
}

void WriteBehind::follow(const std::stop_token& stop) {
    constexpr std::int64_t kCachedBytes = 32 << 20;
    std::int64_t started = start_;
    std::int64_t released = start_;
    for (std::unique_lock lock(mutex_); advanced_.wait(lock, stop, [&] { return end_ > started; }); lock.lock()) {
        const std::int64_t begin = std::exchange(started, end_);
        lock.unlock();
        ::sync_file_range(descriptor_, begin, started - begin, SYNC_FILE_RANGE_WRITE);
        // A large file then reuses the same memory instead of pushing all else out of the disk cache. In a virtual
        // machine, fresh pages can cost more than the writing itself. A page that has not reached the disk stays.
        if (const std::int64_t old = started - kCachedBytes; old > released) {
            ::posix_fadvise(descriptor_, released, old - released, POSIX_FADV_DONTNEED);
            released = old;
        }
    }
}

} // namespace penstock
