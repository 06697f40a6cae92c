#pragma once

#include "engine/activity_types/activity_type.h"

namespace penstock {

ActivityType webType();
ActivityType webHookType();
ActivityType azureFunctionType();

/// Whether it has one of the two types.
bool isWebCall(const Activity& activity);
/// The hosts that it would call, login included. Empty text stands for one that only a run will know.
QStringList webHostsOf(const Activity& activity);

} // namespace penstock
