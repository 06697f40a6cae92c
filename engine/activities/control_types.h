#pragma once

#include "engine/activity_types/activity_type.h"

namespace penstock {

ActivityType copyType();
ActivityType forEachType();
ActivityType untilType();
ActivityType filterType();
ActivityType ifType();
ActivityType switchType();
ActivityType setVariableType();
ActivityType appendVariableType();
ActivityType waitType();
ActivityType failType();

/// For a value that decides a branch. `Settings::boolean` would take anything else for false.
bool conditionValue(const Json& value, const Field& field);

} // namespace penstock
