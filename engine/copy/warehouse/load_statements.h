#pragma once

#include "engine/copy/warehouse/load_plan.h"
#include "engine/copy/warehouse/source_files.h"
#include "engine/databases/sql_dialect.h"

namespace penstock {

/// What Synapse or Fabric would run to load the files. `columns` have their T-SQL types. Secrets are left out.
QStringList tsqlLoadStatements(const LoadPlan& plan, const SourceFiles& files, const TableName& table,
                               const Columns& columns, bool skipsRows);

} // namespace penstock
