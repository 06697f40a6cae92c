#include "engine/platform/process_lock.h"

#include "engine/platform/abandoned_locks.h"

#include <QFileInfo>

#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace penstock {
namespace {

/// The last holder may have removed the file between our opening and our locking it.
bool isStillLinked(const QFile& file) {
    struct stat facts{};
    return ::fstat(file.handle(), &facts) == 0 && facts.st_nlink > 0;
}

} // namespace

ProcessLock::ProcessLock(const QString& path) : file_(path) {
    const FolderGate gate(QFileInfo(path).path(), LOCK_SH);
    isHeld_ =
        file_.open(QIODevice::ReadWrite) && ::flock(file_.handle(), LOCK_EX | LOCK_NB) == 0 && isStillLinked(file_);
}

ProcessLock::~ProcessLock() {
    if (isHeld_)
        ::unlink(QFile::encodeName(file_.fileName()).constData());
}

} // namespace penstock
