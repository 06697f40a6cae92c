#pragma once

#include "engine/databases/settings/source_settings.h"
#include "engine/databases/sql_connector.h"

namespace penstock {

/// The rows that a SQL source asks for, whether this process reads them or the workers of a cluster do.
struct SqlSelection {
    /// It may connect, to learn the dialect. Throws if the source names nothing to read.
    SqlSelection(const SqlConnector& connector, const Endpoint& source, CopyContext& context);

    bool isTable() const { return settings.query.isEmpty() && settings.procedure.name.isEmpty(); }
    /// See `ReadScope::mayWrite`.
    bool mayWrite() const;
    /// As far as it is known before reading.
    SourcePlan plan() const;
    /// A dynamic range has `count` of them at most.
    SlicePlan slices(int count, SqlSession& session) const;
    /// Empty unless a table is read.
    QStringList primaryKey(SqlSession& session) const;

    std::shared_ptr<const SqlDialect> dialect;
    SqlSourceSettings settings;
    /// The request for all rows.
    SqlRead whole;
};

/// Of a partitioned source, before its limit on connections.
int parallelQueriesOf(const Endpoint& source);

} // namespace penstock
