#pragma once

#include "engine/platform/process_lock.h"

#include <QStringList>

#include <functional>
#include <vector>

namespace penstock {

struct Rename {
    QString from;
    QString to;
};

/// What the next start must finish or remove if this process is killed. Paths are absolute.
struct JournalEntry {
    QString stagingFolder;
    /// Present once publishing has begun.
    std::vector<Rename> renames;

    /// A database file with an open transaction.
    QString database;
    /// What was created for it, innermost first: the file itself, then folders.
    QStringList created;
    /// Its connection type. Empty means SQLite.
    QString product;
};

/// An entry in the state folder, removed again with this object.
class Journal {
public:
    explicit Journal(const JournalEntry& entry);
    ~Journal();
    Q_DISABLE_COPY_MOVE(Journal)

    /// Replaces the entry atomically.
    void write(const JournalEntry& entry);
    /// Leaves the entry for the next start.
    void keep() { isKept_ = true; }
    bool isKept() const { return isKept_; }

private:
    QString path_;
    ProcessLock lock_;
    bool isKept_ = false;
};

/// Passes each entry whose process has ended to `recover`, and removes those for which it returns true.
void recoverJournals(const std::function<bool(const JournalEntry&)>& recover);

} // namespace penstock
