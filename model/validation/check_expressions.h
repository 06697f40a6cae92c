#pragma once

#include "model/definitions/snapshot.h"
#include "model/fields/settings.h"

namespace penstock {

/// The syntax of every expression in a part of a definition, and whether what each one reads is there.
Problems checkExpressions(const Snapshot& snapshot, const Definition& definition, const Settings& part);

} // namespace penstock
