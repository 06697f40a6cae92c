#pragma once

#include "model/definitions/snapshot.h"

#include <set>

namespace penstock {

/// The datasets, connections and data flows that pinned or deactivated activities lead to, and that neither another
/// activity nor a trigger needs. They are those of `upgraded`, which is `declared` without version 1.
std::set<const Definition*> idleDefinitionsOf(const Snapshot& declared, const Snapshot& upgraded);

} // namespace penstock
