#pragma once

#include "model/workspace/workspace.h"

namespace penstock {

/// Null while none is in use.
Document* environmentInUse(const Workspace& workspace);

/// Whether an environment is in use, and the problem is an error that only running its activity would meet.
bool isMendedByPin(const Workspace& workspace, const QString& pipeline, const Problem& problem);

/// As succeeded with an empty output, in the environment in use.
void pinActivity(const Workspace& workspace, const QString& pipeline, const QString& activity);

} // namespace penstock
