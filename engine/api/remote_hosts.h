#pragma once

#include "model/definitions/snapshot.h"

#include <QStringList>

namespace penstock {

/// The hosts that a run would call, sorted: child pipelines count, and pinned and inactive activities do not.
/// After them comes a phrase for each activity whose host only an expression decides. It connects to nothing.
/// The snapshot's assumed parameters are those that the run starts with.
QStringList remoteHostsOf(const Snapshot& snapshot, const QString& pipeline);

/// The procedure, or the query that does more than select, that a preview of this copy or Lookup would run. Empty if
/// there is none. `location` is as for `hostsReachedAt`.
QString riskyStatementAt(const Snapshot& snapshot, const Location& location);

} // namespace penstock
