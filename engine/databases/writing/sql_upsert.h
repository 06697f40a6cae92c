#pragma once

#include "engine/connectors/context.h"
#include "engine/databases/sql_transaction.h"

namespace penstock {

struct Upsert {
    TableLoad load;
    /// Indexes into the columns. No row has a NULL there.
    std::vector<std::size_t> keys;
    /// Where the interim tables go. Absent for temporary ones.
    std::optional<QString> interimSchema;
    /// If so, the last row with a key wins. Otherwise a repeated key fails the copy.
    bool sourceIsOrdered = true;
    /// The most rows to merge at once.
    std::optional<std::int64_t> batchSize;
};

/// Loads each batch into a scratch table and merges it from there, together with others if the table can refuse
/// none of their rows. The table needs no unique index on the keys.
std::unique_ptr<TableWriter> makeUpserter(Upsert upsert, const SqlDialect& dialect, SqlTransaction& transaction,
                                          CopyContext& context);

} // namespace penstock
