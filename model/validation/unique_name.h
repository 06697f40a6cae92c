#pragma once

#include "model/definitions/snapshot.h"

namespace penstock {

/// An error if several files define the name, in any letter case: a reference to it could mean either.
Problems checkUniqueName(const Snapshot& snapshot, DocumentKind kind, const QString& name);

} // namespace penstock
