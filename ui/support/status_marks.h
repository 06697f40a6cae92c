#pragma once

#include "engine/api/run_record.h"
#include "model/support/problem.h"
#include "ui/support/mark.h"

namespace penstock {

/// Each status has a shape of its own, so colour is never the only sign.
Mark markOf(RunStatus status);
Mark markOf(Severity severity);
/// That of the worst problem, or none.
Mark markOf(const Problems& problems);

QString statusLabel(RunStatus status);
/// `2 errors · 1 warning`.
QString problemCountText(const Problems& problems);

} // namespace penstock
