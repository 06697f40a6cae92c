#pragma once

#include "engine/databases/postgres/postgres_connection.h"

/// Questions to the server's catalogs. Those that Redshift gets use only what version 8 had.
namespace penstock {

std::vector<DatabaseObject> pgObjects(PgConnection& connection);

/// Of a table, a view or a composite type, as text. Absent if there is none.
std::optional<QString> pgRelationId(PgConnection& connection, const TableName& table);

/// Those that can be written. A domain has its base type.
Columns pgColumnsOf(PgConnection& connection, const QString& relationId);
/// Of a statement that was described.
Columns pgResultColumns(PgConnection& connection, const PgResult& description);

QStringList pgIndexedColumns(PgConnection& connection, const QString& relationId);
TableRules pgRulesOf(PgConnection& connection, const QString& relationId);
std::vector<PhysicalPartition> pgPartitions(PgConnection& connection, const QString& relationId);
std::optional<std::int64_t> pgRowEstimate(PgConnection& connection, const QString& relationId);

} // namespace penstock
