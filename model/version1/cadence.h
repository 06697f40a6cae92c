#pragma once

#include "model/triggers/time_window.h"

namespace penstock {

/// An `availability` or a `scheduler`: it cuts all time into numbered slices.
struct Cadence {
    /// The length of a slice. One of the two is zero.
    std::int64_t minutes = 0;
    std::int64_t months = 0;
    /// Where slice 0 starts, before the offset.
    QDateTime anchor;
    std::chrono::seconds offset{};
    bool isDueAtStart = false;

    TimeWindow slice(std::int64_t number) const;
    /// The slices that overlap the window, both inclusive. An empty window lies in one.
    std::int64_t firstIn(const TimeWindow& window) const;
    std::int64_t lastIn(const TimeWindow& window) const;
    QDateTime dueTimeOf(std::int64_t number) const;
    bool hasSameSlices(const Cadence& other) const;
};

/// Absent after an error.
std::optional<Cadence> readCadence(const Settings& availability, Problems& problems);

} // namespace penstock
