#pragma once

#include "engine/databases/duckdb/duckdb_constraints.h"
#include "engine/databases/server/server_transaction.h"

namespace penstock {

/// Puts each range of rows in a temporary table, refuses those at fault, and inserts the rest with one statement.
std::unique_ptr<TableWriter> makeDuckDbWriter(DuckDbConnection& connection, BulkTarget target,
                                              DuckDbConstraints constraints);

} // namespace penstock
