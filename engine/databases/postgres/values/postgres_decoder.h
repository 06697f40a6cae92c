#pragma once

#include "engine/databases/server/fetched_part.h"
#include "model/values/verdict.h"

namespace penstock {

/// For cells as the server spells them. A mapping may ask for a number or moment as String, and so get any value.
WireColumn pgTextColumn(const Column& column);

/// For the cells of a binary COPY. Absent for a type that has to travel as text.
std::optional<WireColumn> pgBinaryColumn(const Column& column);

/// Says of each failure which values the column's interim type lacks, and how to copy them.
Converter withPgRemedy(Converter decode, const Column& column);

/// The server takes a month for 30 days when it compares intervals, so that is what a TimeSpan gets, as a loss.
Verdict pgIntervalTicks(std::int64_t months, std::int64_t days, __int128 microseconds, std::int64_t& ticks);

} // namespace penstock
