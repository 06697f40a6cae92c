#pragma once

#include "engine/state/journal.h"

namespace penstock {

/// Rolls back what an unfinished copy left in `entry.database`, and removes what was created for it unless something
/// has been committed there. False if the database is in use, or cannot be mended now. Never waits.
bool recoverSqliteFile(const JournalEntry& entry);

} // namespace penstock
