#pragma once

#include "engine/support/error.h"

#include <future>
#include <stop_token>
#include <thread>

namespace penstock {

/// For a call that nothing can interrupt, such as a login. If `throwIfDue` throws, the work is left to end alone, so it
/// must own all that it touches.
template <typename Work>
auto awaitOnOwnThread(Work work, const std::function<void()>& throwIfDue) {
    std::packaged_task<decltype(work())()> task(std::move(work));
    auto result = task.get_future();
    std::thread(std::move(task)).detach();
    while (result.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready)
        throwIfDue();
    return result.get();
}

template <typename Work>
auto awaitOnOwnThread(Work work, const std::stop_token& stop) {
    return awaitOnOwnThread(std::move(work), [&] {
        if (stop.stop_requested())
            throw Stopped();
    });
}

} // namespace penstock
