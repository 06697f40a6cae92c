#include "engine/databases/sqlite/sqlite_growth.h"

#include "engine/platform/open_files.h"

#include <QFileInfo>

namespace penstock {

SqliteGrowth::SqliteGrowth(const SqliteDatabase& database)
    : database_(database), sizeAtStart_(QFileInfo(database.path()).size()), pagesReadAtStart_(pagesRead()) {}

void SqliteGrowth::follow() {
    // The way down to a table's last page, and the free list, take a few.
    constexpr int kMostPagesRead = 100;
    if (pagesRead() - pagesReadAtStart_ > kMostPagesRead)
        return behind_.reset();
    // Until its cache is full, SQLite writes nothing.
    const std::int64_t size = QFileInfo(database_.path()).size();
    if (size == sizeAtStart_)
        return;
    // SQLite closes no descriptor of a file while a connection of this process holds a lock on it.
    if (!behind_)
        if (const std::optional<int> descriptor = openDescriptorOf(database_.path()))
            behind_.emplace(*descriptor, sizeAtStart_);
    if (behind_)
        behind_->advanceTo(size);
}

int SqliteGrowth::pagesRead() const {
    int misses = 0;
    int unused = 0;
    sqlite3_db_status(database_.handle(), SQLITE_DBSTATUS_CACHE_MISS, &misses, &unused, 0);
    return misses;
}

} // namespace penstock
