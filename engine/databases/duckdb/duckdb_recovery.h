#pragma once

#include "engine/state/journal.h"

namespace penstock {

inline const QString kDuckDbType = "DuckDb";

/// Removes what an unfinished copy created for `entry.database`, unless something has been committed there. DuckDB
/// itself forgets an unfinished transaction. False if the database is in use. Never waits for another process.
bool recoverDuckDbFile(const JournalEntry& entry);

} // namespace penstock
