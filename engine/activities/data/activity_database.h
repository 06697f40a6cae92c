#pragma once

#include "engine/activity_types/activity_type.h"

/// The database that a Script or a stored procedure runs on.
namespace penstock {

/// `linkedServiceName`, and the spellings of Fabric and Synapse.
Fields activityDatabaseFields();

/// Reports a connection to anything else, and is then absent.
std::optional<Connection> databaseOf(const Resolver& resolver, const Activity& activity, Problems& problems);
/// Throws the first error.
Connection databaseOfWork(const Work& work);

} // namespace penstock
