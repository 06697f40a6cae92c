#pragma once

#include "engine/platform/process_lock.h"
#include "model/support/json.h"

#include <functional>
#include <mutex>

namespace penstock {

/// Records in the state folder that outlive a kill, as lines of JSON. One process at a time holds them.
/// Every member may be called from any thread.
class AppendLog {
public:
    explicit AppendLog(const QString& path);

    /// If not, another process has it, and no other member may be called.
    bool isHeld() const { return lock_.isHeld(); }
    /// A line that a kill cut short is left out.
    void read(const std::function<void(const Json&)>& take);
    void append(const Json& record);
    void remove();

private:
    ProcessLock lock_;
    std::mutex mutex_;
    QFile file_;
};

} // namespace penstock
