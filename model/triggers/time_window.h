#pragma once

#include "model/fields/settings.h"

namespace penstock {

/// In UTC. It does not hold its end.
struct TimeWindow {
    QDateTime start;
    QDateTime end;
};

/// `2014-06-01T18:00:00Z`
QString windowTimeText(const QDateTime& time);

/// A .NET time span, in which `24:00:00` is 24 days. It may be negative if the field's minimum is.
std::chrono::seconds readTimeSpan(const Settings& settings, const Field& field, Problems& problems);
/// `1.02:00:00`
QString timeSpanText(std::chrono::seconds span);

} // namespace penstock
