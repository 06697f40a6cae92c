#include "engine/platform/local_disk.h"

#include <linux/magic.h>

#include <QFile>

#include <algorithm>
#include <array>
#include <fcntl.h>
#include <sys/statfs.h>
#include <unistd.h>

namespace penstock {
namespace {

bool isOnOwnDisk(int descriptor) {
    constexpr std::array<std::uint32_t, 7> kKinds{EXT4_SUPER_MAGIC, XFS_SUPER_MAGIC,   BTRFS_SUPER_MAGIC,
                                                  F2FS_SUPER_MAGIC, MSDOS_SUPER_MAGIC, OVERLAYFS_SUPER_MAGIC,
                                                  TMPFS_MAGIC};
    struct statfs facts{};
    return ::fstatfs(descriptor, &facts) == 0 &&
           std::ranges::contains(kKinds, static_cast<std::uint32_t>(facts.f_type));
}

} // namespace

bool reachDisk(const QString& path) {
    const int file = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    // EINVAL is the answer of a file system that has no flush.
    const int error = ::fsync(file) == 0 || errno == EINVAL ? 0 : errno;
    ::close(file);
    errno = error;
    return error == 0;
}

LocalDisk::LocalDisk(const QString& folder)
    : folder_(::open(QFile::encodeName(folder).constData(), O_RDONLY | O_CLOEXEC)),
      canFlushAll_(folder_ >= 0 && isOnOwnDisk(folder_)) {}

LocalDisk::~LocalDisk() {
    if (folder_ >= 0)
        ::close(folder_);
}

bool LocalDisk::prefersFlushAll(std::size_t files) const {
    constexpr std::size_t kMostFlushedSingly = 32;
    return canFlushAll_ && files > kMostFlushedSingly;
}

bool LocalDisk::flushAll() {
    // The system reports a failed write to one caller only, and the file may be another's.
    const std::scoped_lock lock(flushing_);
    if (::syncfs(folder_) != 0 && firstError_ == 0)
        firstError_ = errno;
    errno = firstError_;
    return firstError_ == 0;
}

} // namespace penstock
