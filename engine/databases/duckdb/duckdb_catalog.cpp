#include "engine/databases/duckdb/duckdb_catalog.h"

#include "engine/databases/duckdb/duckdb_types.h"
#include "engine/databases/sql_text.h"

namespace penstock {
namespace {

/// The entries between the first parentheses of a CREATE statement. The catalog tells some things only there.
QStringList entriesOfDefinition(const QString& sql) {
    QStringList entries;
    int depth = 0;
    qsizetype start = 0;
    for (const SqlToken& token : sqlTokens(sql, kDuckDbSyntax)) {
        if (depth == 1 && (token.is(",") || token.is(")")))
            entries << sql.sliced(start, token.offset - start).trimmed();
        if (depth == 1 && token.is(")"))
            break;
        depth += token.is("(") || token.is("[") ? 1 : token.is(")") || token.is("]") ? -1 : 0;
        if (depth == 1 && (token.is(",") || token.is("(")))
            start = token.end();
    }
    return entries;
}

bool definitionHas(const QString& definition, const char* word) {
    const std::vector<SqlToken> tokens = sqlTokens(definition, kDuckDbSyntax);
    // The first is the column's name.
    return !tokens.empty() &&
           std::any_of(tokens.begin() + 1, tokens.end(), [&](const SqlToken& token) { return token.is(word); });
}

QStringList namesInJson(const QString& json) {
    QStringList names;
    for (const Json& name : Json::parse(json.toStdString()))
        names << QString::fromStdString(name.get<std::string>());
    return names;
}

class TableDescriber {
public:
    TableDescriber(DuckDbConnection& connection, const TableName& name) : connection_(connection), table_{name} {}

    DuckDbTable describe() {
        QStringList definitions;
        for (const QStringList& row : ask("estimated_size, sql", "tables")) {
            table_.estimatedRows = row[0].toLongLong();
            definitions = entriesOfDefinition(row[1]);
        }
        for (const QStringList& row : ask("column_name, data_type, is_nullable, column_default", "columns"))
            addColumn(row, definitions.value(std::ssize(table_.columns)));
        for (const QStringList& row : ask("constraint_type, to_json(constraint_column_names), expression, "
                                          "referenced_table, to_json(referenced_column_names)",
                                          "constraints"))
            addConstraint(row);
        for (const QStringList& row : ask("is_unique, sql", "indexes"))
            addIndex(row[0] == "true" ? DuckDbIndex::Kind::Unique : DuckDbIndex::Kind::Plain, row[1]);
        std::ranges::stable_sort(table_.indexes, {}, &DuckDbIndex::kind);
        return table_;
    }

private:
    std::vector<QStringList> ask(const QString& what, const QString& catalog) {
        return connection_.rows(QString("SELECT %1 FROM duckdb_%2() WHERE database_name = current_database() AND "
                                        "schema_name = $1 AND table_name = $2")
                                    .arg(what, catalog),
                                duckDbTexts({table_.name.schema, table_.name.name}));
    }

    void addColumn(const QStringList& row, const QString& definition) {
        Column column = duckDbWrittenColumn(row[0], row[1]);
        column.nullable = row[2] == "true";
        column.hasDefault = !row[3].isEmpty();
        column.isIdentity = row[3].startsWith("nextval(");
        table_.columns.push_back(
            {column, row[3], definitionHas(definition, "GENERATED"), definitionHas(definition, "COLLATE")});
    }

    void addConstraint(const QStringList& row) {
        QStringList names = namesInJson(row[1]);
        if (row[0] == "CHECK") {
            names.removeDuplicates();
            table_.checks.push_back({row[2], names});
        } else if (row[0] == "FOREIGN KEY") {
            table_.foreignKeys.push_back({names, row[3], namesInJson(row[4])});
        } else if (row[0] == "UNIQUE" || row[0] == "PRIMARY KEY") {
            const bool isPrimary = row[0] != "UNIQUE";
            DuckDbIndex index{isPrimary ? DuckDbIndex::Kind::PrimaryKey : DuckDbIndex::Kind::Unique};
            for (const QString& name : std::as_const(names))
                index.keys << keyOf(name, doubleQuoted(name));
            for (DuckDbColumn& each : table_.columns)
                each.column.isKey |= isPrimary && index.keys.contains(doubleQuoted(each.column.name));
            table_.indexes.push_back(index);
        }
    }

    void addIndex(DuckDbIndex::Kind kind, const QString& sql) {
        DuckDbIndex& index = table_.indexes.emplace_back(kind);
        for (const QString& entry : entriesOfDefinition(sql))
            index.keys << keyOf(unquotedName(entry), entry);
    }

    /// One spelling for a column, however its constraint spelled it.
    QString keyOf(const QString& name, const QString& otherwise) const {
        for (const DuckDbColumn& each : table_.columns)
            if (asciiLower(each.column.name) == asciiLower(name))
                return doubleQuoted(each.column.name);
        return otherwise;
    }

    DuckDbConnection& connection_;
    DuckDbTable table_;
};

} // namespace

Columns DuckDbTable::writableColumns() const {
    Columns writable;
    for (const DuckDbColumn& each : columns)
        if (!each.isGenerated)
            writable.push_back(each.column);
    return writable;
}

std::optional<DuckDbTable> findDuckDbTable(DuckDbConnection& connection, const TableName& name) {
    // DuckDB ignores the case of ASCII letters only.
    for (const QStringList& row : connection.rows(
             "SELECT table_schema, table_name FROM information_schema.tables WHERE table_catalog = current_database() "
             "AND lower(table_schema) = lower(coalesce(nullif($1, ''), current_schema())) "
             "AND lower(table_name) = lower($2)",
             duckDbTexts({name.schema, name.name})))
        if (asciiLower(row[1]) == asciiLower(name.name))
            return TableDescriber(connection, {row[0], row[1]}).describe();
    return std::nullopt;
}

} // namespace penstock
