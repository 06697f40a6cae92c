#include "engine/databases/duckdb/duckdb_recovery.h"

#include "engine/databases/duckdb/duckdb_connection.h"
#include "engine/platform/lock_holder.h"

#include <QDir>

namespace penstock {
namespace {

bool holdsNothing(DuckDbConnection& connection) {
    QStringList objects{"SELECT 1 FROM duckdb_sequences() WHERE database_name = current_database()"};
    for (const char* kind : {"tables", "views", "schemas", "types", "functions"})
        objects << QString("SELECT 1 FROM duckdb_%1() WHERE database_name = current_database() AND NOT internal")
                       .arg(QLatin1StringView(kind));
    return connection.rows(objects.join(" UNION ALL ") + " LIMIT 1").empty();
}

void removeIfUnused(const QString& path) {
    // A kill can leave less than the three headers that every database starts with.
    constexpr qint64 kHeaderBytes = qint64{3} * 4096;
    std::optional<DuckDbConnection> connection;
    if (QFileInfo(path).size() >= kHeaderBytes)
        connection.emplace(DuckDbFile{path}, DuckDbAccess::Read, std::stop_token());
    if (connection ? holdsNothing(*connection) : !lockHolderOf(path)) {
        QFile::remove(path + ".wal");
        QFile::remove(path);
    }
}

} // namespace

bool recoverDuckDbFile(const JournalEntry& entry) {
    try {
        if (entry.created.contains(entry.database) && QFileInfo(entry.database).isFile())
            removeIfUnused(entry.database);
    } catch (const EngineError& error) {
        // What is not a database is somebody else's.
        return error.failure.code == "UserErrorInvalidData";
    }
    for (const QString& folder : entry.created)
        QDir().rmdir(folder);
    return true;
}

} // namespace penstock
