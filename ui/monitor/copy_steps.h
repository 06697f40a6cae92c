#pragma once

#include "engine/api/run_record.h"
#include "ui/widgets/cell_table.h"

/// The parts of a database copy, as the monitor lists them. The activity must have `copy`.
namespace penstock {

/// Each partition's range, state, rows, start and duration.
std::vector<TableRow> sliceRowsOf(const ActivityRun& activity);

/// Staging, if there is any, and then the load: each with a figure. None for a copy into files.
std::vector<TableRow> loadStepsOf(const ActivityRun& activity);

} // namespace penstock
