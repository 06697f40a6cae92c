#pragma once

#include "engine/api/copy_wizard.h"

namespace penstock {

/// Null if it has none.
const Column* watermarkOf(const CopyItem& item);
/// False without a watermark. SQLite calls even a row id nullable, so a key is trusted.
bool watermarkMayBeNull(const CopyItem& item);
/// A sentence, or nothing if the wish can be granted.
QString refusalOf(const Snapshot& snapshot, const CopyWish& wish);

} // namespace penstock
