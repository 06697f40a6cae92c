#pragma once

#include "engine/connectors/context.h"
#include "engine/databases/sql_session.h"

namespace penstock {

struct PartitionedRead {
    /// The request for all rows.
    SqlRead whole;
    std::vector<PlannedSlice> slices;
    /// The table's primary key, for messages.
    QStringList keys;
    /// One for each slice that is read at once. They outlive the part.
    std::vector<SqlSession*> sessions;
};

/// Each slice is one query, run on whichever session is free.
std::unique_ptr<Part> makePartitionedPart(PartitionedRead read, CopyContext& context);

/// `session.read`, with a missed deadline worded.
std::unique_ptr<Part> readWithin(SqlSession& session, const SqlRead& request);

} // namespace penstock
