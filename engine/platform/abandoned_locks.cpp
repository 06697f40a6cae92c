#include "engine/platform/abandoned_locks.h"

#include "engine/support/state_folder.h"

#include <QDir>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace penstock {

FolderGate::FolderGate(const QString& folder, int operation)
    : folder_(::open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)),
      isHeld_(folder_ >= 0 && ::flock(folder_, operation) == 0) {}

FolderGate::~FolderGate() {
    if (folder_ >= 0)
        ::close(folder_);
}

void removeAbandonedLocks() {
    const QDir state(stateFolder());
    for (const char* name : {"checkpoints", "journals", "running", "tables", "uploads"}) {
        const QDir folder(state.filePath(name));
        const FolderGate gate(folder.path(), LOCK_EX | LOCK_NB);
        if (!gate.isHeld())
            continue;
        for (const QString& lock : folder.entryList({"*.lock", "*.turn"}, QDir::Files))
            if (QFile file(folder.filePath(lock));
                file.open(QIODevice::ReadOnly) && ::flock(file.handle(), LOCK_EX | LOCK_NB) == 0)
                file.remove();
    }
}

} // namespace penstock
