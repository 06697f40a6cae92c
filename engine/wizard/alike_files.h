#pragma once

#include "engine/api/copy_wizard.h"
#include "engine/detect/loose_place.h"

namespace penstock {

/// Such as `*.xlsx` or `*.csv.gz`.
QString wildcardFor(const QString& path);

/// What the names of an item's files start with, or else the name of their folder.
QString sharedNameOf(const CopyItem& item);

/// Makes `place`, as detected in the item's first file, suit its other files too. The item is told what does not.
void suitAlikeFiles(LoosePlace& place, CopyItem& item, const DetectionOptions& options, std::stop_token stop);

} // namespace penstock
