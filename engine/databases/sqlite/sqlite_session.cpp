#include "engine/databases/sqlite/sqlite_session.h"

#include "engine/databases/sqlite/sqlite_part.h"
#include "engine/databases/sqlite/sqlite_schema.h"

namespace penstock {

QString SqliteSession::product() {
    return QString("SQLite %1").arg(sqlite3_libversion());
}

std::vector<DatabaseObject> SqliteSession::objects() {
    return sqliteTables(database_);
}

std::optional<Columns> SqliteSession::columnsOf(const TableName& table) {
    return findSqliteTable(database_, table.name).transform([&](const SqliteTable& found) {
        return writableColumns(database_, found);
    });
}

QStringList SqliteSession::indexedColumns(const TableName& table) {
    QStringList names;
    for (const QStringList& row :
         database_.rows("SELECT name FROM pragma_table_info(?1, 'main') WHERE pk = 1 UNION ALL SELECT c.name FROM "
                        "pragma_index_list(?1, 'main') i, pragma_index_info(i.name, 'main') c WHERE c.seqno = 0",
                        {table.name}))
        names << row[0];
    return names;
}

TableRules SqliteSession::rulesOf(const TableName& table) {
    TextRows rows;
    for (const char* query :
         {"SELECT 'unique', '', name FROM pragma_table_info(?, 'main') WHERE pk ORDER BY pk",
          "SELECT CASE WHEN NOT i.\"unique\" THEN 'index' WHEN partial THEN 'other' ELSE 'unique' END, i.name, c.name "
          "FROM pragma_index_list(?, 'main') i, pragma_index_info(i.name, 'main') c "
          "WHERE origin <> 'pk' ORDER BY i.name, seqno",
          "SELECT 'foreign', id, \"from\", '', \"table\", \"to\" FROM pragma_foreign_key_list(?, 'main') "
          "ORDER BY id, seq",
          "SELECT 'loose' FROM main.sqlite_schema WHERE tbl_name = ? COLLATE NOCASE AND sql LIKE '%COLLATE%'",
          "SELECT 'other' FROM main.sqlite_schema WHERE tbl_name = ? COLLATE NOCASE "
          "AND (type IN ('trigger', 'view') OR sql LIKE '%CHECK%(%' OR sql LIKE '%ON%CONFLICT%')"})
        rows.append_range(database_.rows(query, {table.name}));
    TableRules rules = tableRulesIn(rows);
    rules.enforcesForeignKeys = false;
    return rules;
}

std::optional<std::int64_t> SqliteSession::estimateRows(const TableName& name) {
    const std::optional<SqliteTable> table = findSqliteTable(database_, name.name);
    if (!table || table->isView || table->isVirtual)
        return std::nullopt;
    return database_.rows("SELECT count(*) FROM " + sqliteQuotedTable(table->name))[0][0].toLongLong();
}

std::unique_ptr<Part> SqliteSession::read(const SqlRead& request) {
    return readFromSqlite(database_, request, context_);
}

} // namespace penstock
