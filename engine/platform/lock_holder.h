#pragma once

#include <QString>

#include <optional>

namespace penstock {

/// Another process with a lock on a database file, as `sqlite3 (process 412)`. Absent if the system does not say.
std::optional<QString> lockHolderOf(const QString& database);

} // namespace penstock
