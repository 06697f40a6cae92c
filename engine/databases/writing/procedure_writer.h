#pragma once

#include "engine/connectors/context.h"
#include "engine/databases/sql_transaction.h"

namespace penstock {

/// Gathers rows in a scratch table by the bulk path, and makes `call` whenever that holds a batch. The batches have
/// exactly their size, wherever the source's own batches and files end.
std::unique_ptr<TableWriter> makeProcedureWriter(TableCall call, const Columns& columns,
                                                 std::optional<std::int64_t> batchSize, const SqlDialect& dialect,
                                                 SqlTransaction& transaction, CopyContext& context);

} // namespace penstock
