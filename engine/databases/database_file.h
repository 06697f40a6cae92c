#pragma once

#include "engine/connectors/connector.h"
#include "engine/state/journal.h"
#include "engine/support/error.h"

/// What the databases that live in one file share.
namespace penstock {

/// Relative to the connection.
extern const Field kDatabasePath;
extern const Field kLockTimeout;

QString databasePathOf(const Connection& connection);

/// Names the process that holds the lock, if the system tells.
Failure databaseIsLocked(const QString& path);

/// Guards a database file from before it is opened until after it is closed. Unless it is told of a commit, it
/// recovers the file when destroyed; after a kill, the next start does.
class DatabaseFileGuard {
public:
    /// False if the database is in use, or cannot be mended now.
    using Recover = bool (*)(const JournalEntry&);

    /// Creates missing folders. `product` tells the next start whose `recover` to call.
    DatabaseFileGuard(const QString& path, const QString& product, Recover recover);
    ~DatabaseFileGuard();
    Q_DISABLE_COPY_MOVE(DatabaseFileGuard)

    void noteCommit() { isCommitted_ = true; }

private:
    JournalEntry entry_;
    Journal journal_;
    Recover recover_;
    bool isCommitted_ = false;
};

} // namespace penstock
