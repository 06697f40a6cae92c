#pragma once

#include "engine/values/converter.h"

namespace penstock {

/// Puts a value, in the invariant spelling, in the place of each NULL. Throws if the column cannot hold it exactly.
Converter makeNullFiller(const Column& column, const QString& text, const QString& item);

} // namespace penstock
