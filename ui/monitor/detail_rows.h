#pragma once

#include "engine/api/run_record.h"
#include "ui/widgets/cell_table.h"

namespace penstock {

/// Source, position, column, value and cause.
std::vector<TableRow> skippedRowsOf(const ActivityRun& activity);
/// Time and text.
std::vector<TableRow> logRowsOf(const ActivityRun& activity);
/// Column and value, with the one at fault marked.
std::vector<TableRow> cellRowsOf(const Failure& failure);
/// Activity, kind and text, for a rehearsal that has ended and those that it called. It blocks on the history.
Outcome<std::vector<TableRow>> readRehearsalRows(const QString& workspace, const QString& runId);

} // namespace penstock
