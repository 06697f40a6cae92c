#pragma once

#include "model/fields/field.h"

namespace penstock {

/// Relative to a copy's sink.
extern const Field kAllowCopyCommand;
extern const Field kCopyDefaults;
extern const Field kCopyOptions;
extern const Field kAllowPolyBase;
extern const Field kRejectType;
extern const Field kRejectValue;
extern const Field kRejectSample;
extern const Field kUseTypeDefault;
/// Relative to one of the defaults.
extern const Field kDefaultColumn;
extern const Field kDefaultValue;
Fields warehouseSinkFields();

} // namespace penstock
