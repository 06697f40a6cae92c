#pragma once

#include "engine/state/journal.h"

namespace penstock {

/// The name of a folder that is removed with this object, or after a kill by the next start. Its user creates it.
class ScratchFolder {
public:
    explicit ScratchFolder(const QString& parent);
    ~ScratchFolder();
    Q_DISABLE_COPY_MOVE(ScratchFolder)

    const QString& path() const { return entry_.stagingFolder; }

private:
    JournalEntry entry_;
    Journal journal_;
};

} // namespace penstock
