#pragma once

#include "engine/detect/loose_place.h"

namespace penstock {

/// The column that a warning of detection leaves as text, if it does.
QString textColumnNamedIn(const QString& warning, const std::vector<ColumnMapping>& mappings);

} // namespace penstock
