#pragma once

#include "engine/activity_types/activity_type.h"

/// The activities that read or change data, other than Copy.
namespace penstock {

ActivityType lookupType();
ActivityType getMetadataType();
ActivityType deleteType();
ActivityType validationType();
ActivityType scriptType();
ActivityType explorerCommandType();
ActivityType storedProcedureType();
ActivityType sqlPoolProcedureType();

} // namespace penstock
