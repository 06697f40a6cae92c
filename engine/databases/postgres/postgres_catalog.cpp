#include "engine/databases/postgres/postgres_catalog.h"

namespace penstock {
namespace {

/// The server's currency format decides how many decimals money has.
Columns withMoneyScale(PgConnection& connection, Columns columns) {
    std::optional<int> scale;
    for (Column& column : columns) {
        if (column.physicalType != "money")
            continue;
        if (!scale)
            scale = connection.run("SELECT scale(0::money::numeric)").text().toInt();
        column.type.scale = *scale;
    }
    return columns;
}

} // namespace

std::vector<DatabaseObject> pgObjects(PgConnection& connection) {
    using enum DatabaseObject::Kind;
    const QString schemas = " FROM pg_namespace n ";
    const QString ofUsers = " WHERE nspname <> 'information_schema' AND nspname !~ '^pg_'";
    const QString relations = "SELECT nspname, relname" + schemas + "JOIN pg_class ON relnamespace = n.oid" + ofUsers;
    QString routines =
        "SELECT DISTINCT nspname, proname" + schemas + "JOIN pg_proc p ON pronamespace = n.oid" + ofUsers;
    if (!connection.isRedshift())
        routines += " AND prokind IN ('f', 'p') AND prorettype <> 'trigger'::regtype AND NOT EXISTS (SELECT FROM "
                    "pg_depend WHERE classid = 'pg_proc'::regclass AND objid = p.oid AND deptype IN ('e', 'i'))";
    const std::pair<DatabaseObject::Kind, QString> queries[]{{Schema, "SELECT nspname" + schemas + ofUsers},
                                                             {Table, relations + " AND relkind IN ('r', 'p', 'f')"},
                                                             {View, relations + " AND relkind IN ('v', 'm')"},
                                                             {Procedure, routines}};
    std::vector<DatabaseObject> objects;
    for (const auto& [kind, query] : queries) {
        const PgResult found = connection.run(query);
        for (int row = 0; row < found.rows(); ++row)
            objects.push_back({kind, found.text(row, 0), found.text(row, 1)});
    }
    return objects;
}

std::optional<QString> pgRelationId(PgConnection& connection, const TableName& table) {
    PgStatement query{"SELECT c.oid FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace "
                      "WHERE relkind IN ('r', 'p', 'f', 'v', 'm', 'c') AND relname = $1 AND ",
                      {{table.name}}};
    query.sql += table.schema.isEmpty() ? "pg_table_is_visible(c.oid)" : "nspname = $2";
    if (!table.schema.isEmpty())
        query.values.push_back({table.schema});
    const PgResult found = connection.run(query);
    return found.rows() > 0 ? std::optional(found.text()) : std::nullopt;
}

Columns pgColumnsOf(PgConnection& connection, const QString& relationId) {
    const QString isKey =
        "EXISTS (SELECT 1 FROM pg_constraint WHERE conrelid = $1 AND contype = 'p' AND attnum = ANY (conkey))";
    const QString ownColumns = " FROM pg_attribute WHERE attrelid = $1 AND attnum > 0 AND NOT attisdropped";
    const QString query =
        connection.isRedshift()
            ? "SELECT attname, format_type(atttypid, atttypmod), attnotnull, atthasdef, false, " + isKey + ownColumns +
                  " ORDER BY attnum"
            : "WITH RECURSIVE c AS (SELECT attnum, attname, atttypid, atttypmod, attnotnull, atthasdef, attidentity" +
                  ownColumns +
                  " AND attgenerated = '' UNION ALL SELECT attnum, attname, typbasetype, typtypmod, attnotnull OR "
                  "typnotnull, atthasdef OR typdefault IS NOT NULL, attidentity FROM c JOIN pg_type t ON t.oid = "
                  "atttypid AND typtype = 'd') SELECT attname, format_type(atttypid, atttypmod), attnotnull, "
                  "atthasdef, attidentity <> '', " +
                  isKey + " FROM c JOIN pg_type t ON t.oid = atttypid AND typtype <> 'd' ORDER BY attnum";
    const PgResult found = connection.run(PgStatement{query, {{relationId}}});
    Columns columns;
    for (int row = 0; row < found.rows(); ++row) {
        Column& column = columns.emplace_back(pgColumn(found.text(row, 0), found.text(row, 1)));
        column.nullable = !found.flag(row, 2);
        column.isIdentity = found.flag(row, 4);
        column.hasDefault = found.flag(row, 3) || column.isIdentity;
        column.isKey = found.flag(row, 5);
        // It takes any number as it is, so none goes through a Decimal that would round it.
        column.isUntyped = parsePgType(column.physicalType).exceedsDecimal();
        if (column.isUntyped)
            column.type = {Interim::Decimal};
    }
    return withMoneyScale(connection, std::move(columns));
}

Columns pgResultColumns(PgConnection& connection, const PgResult& description) {
    if (description.columns() == 0)
        return {};
    QStringList calls;
    for (int index = 0; index < description.columns(); ++index)
        calls << QString("format_type(%1::oid, %2)")
                     .arg(PQftype(description.get(), index))
                     .arg(PQfmod(description.get(), index));
    const PgResult types = connection.run("SELECT " + calls.join(", "));
    Columns columns;
    for (int index = 0; index < description.columns(); ++index)
        columns.push_back(pgColumn(QString::fromUtf8(PQfname(description.get(), index)), types.text(0, index)));
    return withMoneyScale(connection, std::move(columns));
}

QStringList pgIndexedColumns(PgConnection& connection, const QString& relationId) {
    const PgResult found = connection.run(
        PgStatement{"SELECT attname FROM pg_index JOIN pg_attribute ON attrelid = indrelid AND attnum = indkey[0] "
                    "WHERE indrelid = $1 ORDER BY indisprimary DESC, indexrelid",
                    {{relationId}}});
    QStringList names;
    for (const QStringList& row : found.textRows())
        names << row[0];
    return names;
}

TableRules pgRulesOf(PgConnection& connection, const QString& relationId) {
    // It enforces no keys.
    if (connection.isRedshift())
        return {};
    const PgResult found = connection.run(PgStatement{
        "SELECT CASE WHEN NOT indisunique THEN 'index' WHEN indpred IS NULL THEN 'unique' ELSE 'other' END, "
        "indexrelid::text, attname::text, '', '', '', place FROM pg_index "
        "CROSS JOIN unnest(indkey::int2[]) WITH ORDINALITY k(number, place) "
        "LEFT JOIN pg_attribute ON attrelid = indrelid AND attnum = number "
        "WHERE indrelid = $1::oid AND place <= indnkeyatts "
        "UNION ALL SELECT 'foreign', c.oid::text, own.attname, nspname, relname, other.attname, place "
        "FROM pg_constraint c CROSS JOIN unnest(conkey, confkey) WITH ORDINALITY k(a, b, place) "
        "JOIN pg_attribute own ON own.attrelid = conrelid AND own.attnum = a "
        "JOIN pg_attribute other ON other.attrelid = confrelid AND other.attnum = b "
        "JOIN pg_class p ON p.oid = confrelid JOIN pg_namespace n ON n.oid = relnamespace "
        "WHERE conrelid = $1::oid AND contype = 'f' AND NOT p.relispartition "
        "UNION ALL SELECT 'other', '', '', '', '', '', 0 "
        "WHERE EXISTS (SELECT FROM pg_constraint WHERE conrelid = $1::oid AND contype IN ('c', 'x')) "
        "OR EXISTS (SELECT FROM pg_trigger WHERE tgrelid = $1::oid AND NOT tgisinternal) "
        "OR EXISTS (SELECT FROM pg_class WHERE oid = $1::oid AND (relkind <> 'r' OR relhasrules OR relrowsecurity)) "
        "ORDER BY 1, 2, 7",
        {{relationId}}});
    return tableRulesIn(found.textRows());
}

std::vector<PhysicalPartition> pgPartitions(PgConnection& connection, const QString& relationId) {
    if (connection.isRedshift())
        return {};
    // A partition may order its columns differently, and has neither the grants nor the row policies of its table.
    const PgResult found = connection.run(PgStatement{
        "SELECT leaf.relname, relid::text, format('SELECT %s FROM %s', (SELECT string_agg(quote_ident(attname), ', ' "
        "ORDER BY attnum) FROM pg_attribute WHERE attrelid = root.oid AND attnum > 0 AND NOT attisdropped), "
        "CASE WHEN has_table_privilege(relid, 'SELECT') AND NOT root.relrowsecurity THEN relid::text "
        "ELSE format('%s WHERE tableoid = %s', root.oid::regclass, relid::oid) END) "
        "FROM pg_class root, pg_partition_tree(root.oid) JOIN pg_class leaf ON leaf.oid = relid "
        "WHERE root.oid = $1 AND isleaf AND level > 0 ORDER BY leaf.relname",
        {{relationId}}});
    std::vector<PhysicalPartition> partitions;
    partitions.reserve(found.rows());
    for (int row = 0; row < found.rows(); ++row)
        partitions.push_back({.label = found.text(row, 0), .query = found.text(row, 2), .sqlName = found.text(row, 1)});
    return partitions;
}

std::optional<std::int64_t> pgRowEstimate(PgConnection& connection, const QString& relationId) {
    const QString partitions =
        connection.isRedshift() ? "" : " OR oid IN (SELECT relid FROM pg_partition_tree($1::oid))";
    const QString rows =
        connection
            .run(
                PgStatement{"SELECT sum(reltuples::bigint) FROM pg_class WHERE relkind IN ('r', 'm') AND reltuples > 0 "
                            "AND (oid = $1::oid" +
                                partitions + ')',
                            {{relationId}}})
            .text();
    return rows.isEmpty() ? std::nullopt : std::optional<std::int64_t>(rows.toLongLong());
}

} // namespace penstock
