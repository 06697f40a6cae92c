#pragma once

#include <QString>

#include <cstddef>
#include <mutex>

namespace penstock {

/// Waits until a file or folder would outlast a power cut. If that fails, `errno` says why.
bool reachDisk(const QString& path);

/// The file system that holds a folder.
class LocalDisk {
public:
    explicit LocalDisk(const QString& folder);
    ~LocalDisk();
    Q_DISABLE_COPY_MOVE(LocalDisk)

    /// Whether `flushAll` is as sure as `reachDisk`. A network or FUSE file system may not pass it on.
    bool canFlushAll() const { return canFlushAll_; }
    /// Whether `flushAll` is the better way for so many files. It also waits for what other programs have written.
    bool prefersFlushAll(std::size_t files) const;
    /// Fails, with `errno`, if any write has failed since this was made. From any thread.
    bool flushAll();

private:
    int folder_;
    bool canFlushAll_;
    std::mutex flushing_;
    int firstError_ = 0;
};

} // namespace penstock
