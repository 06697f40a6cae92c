#pragma once

#include "model/fields/field.h"

namespace penstock {

/// Relative to a copy's `typeProperties`.
extern const Field kEnableStaging;
extern const Field kStagingConnection;
extern const Field kStagingPath;
extern const Field kStagingCompression;

Fields stagingFields();

} // namespace penstock
