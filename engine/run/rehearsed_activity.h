#pragma once

#include "engine/activity_types/activity_type.h"

namespace penstock {

class Rehearsal;

/// An attempt that changes nothing. Only the types that are known to be harmless are executed at all.
std::unique_ptr<Attempt> rehearse(const ActivityType& type, ActivityCall call, Rehearsal& rehearsal);

/// In place of an activity that could not even start, because of the `doubts` that it depends on.
std::unique_ptr<Attempt> unrehearsed(const QStringList& doubts);

} // namespace penstock
