#pragma once

#include "engine/databases/sqlite/sqlite_database.h"
#include "engine/platform/write_behind.h"

namespace penstock {

/// Starts a database's new pages for the disk during a load that only appends, so that its commit is short. It gives up
/// once SQLite reads pages back, as it does for a large index: those would be written twice. It must not outlive the
/// transaction.
class SqliteGrowth {
public:
    explicit SqliteGrowth(const SqliteDatabase& database);

    /// Call it after each batch.
    void follow();

private:
    int pagesRead() const;

    const SqliteDatabase& database_;
    std::int64_t sizeAtStart_;
    int pagesReadAtStart_;
    std::optional<WriteBehind> behind_;
};

} // namespace penstock
