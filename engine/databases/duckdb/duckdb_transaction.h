#pragma once

#include "engine/connectors/context.h"
#include "engine/databases/duckdb/duckdb_instance.h"
#include "engine/databases/sql_transaction.h"

namespace penstock {

/// Creates the file if it is missing, and removes it again unless the transaction commits.
std::unique_ptr<SqlTransaction> beginDuckDbTransaction(const DuckDbFile& file, const SqlDialect& dialect,
                                                       CopyContext& context);

} // namespace penstock
