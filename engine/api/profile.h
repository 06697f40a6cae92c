#pragma once

#include "engine/api/failure.h"
#include "model/definitions/snapshot.h"
#include "model/types/data_type.h"

#include <stop_token>

namespace penstock {

struct HistogramBar {
    /// A range of numbers or dates, or one of the most frequent values.
    QString label;
    double share = 0;
};

struct ColumnProfile {
    Column column;
    std::int64_t nulls = 0;
    std::int64_t distinct = 0;
    bool isDistinctEstimated = false;
    /// Absent if all values are NULL. Text that is all numbers is ordered as numbers.
    std::optional<QString> minimum;
    std::optional<QString> maximum;
    /// From a random sample of the values.
    std::vector<HistogramBar> histogram;
};

struct Profile {
    static constexpr std::int64_t kSampledRows = 10'000;

    std::int64_t rows = 0;
    /// They are not among `rows`.
    std::int64_t unreadableRows = 0;
    bool isWhole = false;
    std::vector<ColumnProfile> columns;
};

enum class ProfileExtent { Sample, Everything };

/// Of a dataset, or of what the Copy or Lookup at the place reads. It blocks, like a preview.
Outcome<Profile> profileAt(const Snapshot& snapshot, const Location& location, ProfileExtent extent,
                           std::stop_token stop);

} // namespace penstock
