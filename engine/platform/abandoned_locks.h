#pragma once

#include <QString>

namespace penstock {

/// Holds a folder's own lock. Those who take a lock in the folder share it, so that a file that is open and not yet
/// locked never passes for abandoned.
class FolderGate {
public:
    /// `operation` is for `flock`.
    FolderGate(const QString& folder, int operation);
    ~FolderGate();
    Q_DISABLE_COPY_MOVE(FolderGate)

    bool isHeld() const { return isHeld_; }

private:
    int folder_;
    bool isHeld_;
};

/// Removes the lock files that killed processes left in the state folder.
void removeAbandonedLocks();

} // namespace penstock
