#pragma once

#include "engine/registry/resolve.h"

namespace penstock {

/// `given` holds the values that a reference passes to `target`.
Problems checkUnsetParameters(const Definition& target, const Settings& given);

/// The file store that `reference` names for a log. Absent if it names none. `folder` is checked too.
std::optional<Connection> logStoreOf(const Resolver& resolver, const Settings& settings, const Field& reference,
                                     const Field& folder, Problems& problems);

} // namespace penstock
