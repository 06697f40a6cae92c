#include "engine/databases/sqlite/sqlite_schema.h"

#include "engine/databases/sql_text.h"
#include "engine/databases/sqlite/sqlite_types.h"

namespace penstock {
namespace {

/// The INTEGER PRIMARY KEY, which is the one primary key that has no index of its own.
QString rowidAliasOf(SqliteDatabase& database, const SqliteTable& table) {
    const auto keys = database.rows("SELECT name FROM pragma_table_info(?1, 'main') WHERE pk AND NOT EXISTS "
                                    "(SELECT 1 FROM pragma_index_list(?1, 'main') WHERE origin = 'pk')",
                                    {table.name});
    return table.hasRowid && keys.size() == 1 ? keys[0][0] : QString();
}

} // namespace

std::vector<DatabaseObject> sqliteTables(SqliteDatabase& database) {
    std::vector<DatabaseObject> tables;
    for (const QStringList& row :
         database.rows("SELECT name, type FROM pragma_table_list WHERE schema = 'main' AND type <> 'shadow' AND "
                       "name NOT LIKE 'sqlite!_%' ESCAPE '!' ORDER BY name COLLATE NOCASE"))
        tables.push_back({row[1] == "view" ? DatabaseObject::Kind::View : DatabaseObject::Kind::Table, {}, row[0]});
    return tables;
}

std::optional<SqliteTable> findSqliteTable(SqliteDatabase& database, const QString& name) {
    const auto found =
        database.rows("SELECT name, type, wr, strict FROM pragma_table_list(?) WHERE schema = 'main'", {name});
    if (found.empty())
        return std::nullopt;
    const QStringList& row = found.front();
    SqliteTable table{
        .name = row[0], .isView = row[1] == "view", .isVirtual = row[1] == "virtual", .isStrict = row[3] == "1"};
    table.hasRowid = !table.isView && !table.isVirtual && row[2] == "0";
    return table;
}

Columns writableColumns(SqliteDatabase& database, const SqliteTable& table) {
    const QString rowidAlias = rowidAliasOf(database, table);
    Columns columns;
    for (const QStringList& row :
         database.rows(R"(SELECT name, type, "notnull", dflt_value IS NOT NULL, pk FROM pragma_table_info(?, 'main'))",
                       {table.name})) {
        const bool takesAnything = table.isStrict && row[1].toUpper() == "ANY";
        Column& column = columns.emplace_back(sqliteColumn(row[0], takesAnything ? QString() : row[1]));
        column.isKey = row[4] != "0";
        const bool numbersItself = column.isKey && !rowidAlias.isNull();
        column.nullable = row[2] == "0" || numbersItself;
        column.hasDefault = row[3] == "1" || numbersItself;
    }
    return columns;
}

QString collationOf(SqliteDatabase& database, const QString& table, const QString& column) {
    const char* collation = nullptr;
    sqlite3_table_column_metadata(database.handle(), "main", table.toUtf8().constData(), column.toUtf8().constData(),
                                  nullptr, &collation, nullptr, nullptr, nullptr);
    return collation ? QString::fromUtf8(collation) : "BINARY";
}

bool insertsPlainly(SqliteDatabase& database, const SqliteTable& table) {
    const auto has = [&](const char* sql) { return !database.rows(sql, {table.name}).empty(); };
    // A generated value that fails a STRICT table's type check does not undo the rows before it.
    return !table.isView && !table.isVirtual &&
           !has("SELECT 1 FROM (SELECT * FROM main.sqlite_schema UNION ALL SELECT * FROM temp.sqlite_schema) "
                "WHERE tbl_name = ? COLLATE NOCASE AND (type = 'trigger' OR sql LIKE '%ON%CONFLICT%')") &&
           !(table.isStrict && has("SELECT 1 FROM pragma_table_xinfo(?, 'main') WHERE hidden"));
}

bool mayReplaceRows(SqliteDatabase& database, const SqliteTable& table) {
    return !database
                .rows("SELECT 1 FROM main.sqlite_schema WHERE type = 'table' AND name = ? AND "
                      "sql LIKE '%ON%CONFLICT%REPLACE%'",
                      {table.name})
                .empty();
}

bool hasIndexFor(SqliteDatabase& database, const SqliteTable& table, const QStringList& keys) {
    if (const QString alias = rowidAliasOf(database, table); !alias.isNull() && keys.contains(alias))
        return true;
    for (const QStringList& index :
         database.rows(R"(SELECT name, "unique" FROM pragma_index_list(?, 'main') WHERE NOT partial)", {table.name})) {
        const auto columns =
            database.rows("SELECT name, coll FROM pragma_index_xinfo(?, 'main') WHERE key ORDER BY seqno", {index[0]});
        const auto firstOther = std::ranges::find_if(columns, [&](const QStringList& column) {
            return !keys.contains(column[0]) ||
                   collationOf(database, table.name, column[0]).compare(column[1], Qt::CaseInsensitive) != 0;
        });
        if (firstOther - columns.begin() >= keys.size() || (index[1] == "1" && firstOther == columns.end()))
            return true;
    }
    return false;
}

QString sqliteQuotedTable(const QString& name) {
    return "main." + doubleQuoted(name);
}

} // namespace penstock
