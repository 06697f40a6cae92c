#pragma once

#include "engine/connectors/context.h"
#include "engine/databases/duckdb/duckdb_statement.h"

namespace penstock {

/// The rows of a query. It is only described at first, and runs for the columns that are selected. `keys` name the
/// primary key of a table.
std::unique_ptr<Part> readDuckDbQuery(DuckDbConnection& connection, DuckDbStatement query, const QStringList& keys,
                                      const SqlRead& request, CopyContext& context);

/// The rows of any other statement, which is running.
std::unique_ptr<Part> readDuckDbResult(DuckDbConnection& connection, std::shared_ptr<DuckDbResult> result,
                                       const SqlRead& request, CopyContext& context);

} // namespace penstock
