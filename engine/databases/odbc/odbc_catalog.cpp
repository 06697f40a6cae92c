#include "engine/databases/odbc/odbc_catalog.h"

#include "engine/databases/odbc/driver/odbc_api.h"
#include "engine/databases/postgres/values/postgres_types.h"

#include <QRegularExpression>

namespace penstock {
namespace {

/// Where every catalog function gives these.
constexpr int kSchemaCell = 1;
constexpr int kNameCell = 2;
constexpr int kMemberCell = 3;

/// SQLProcedureColumns has the same cells as SQLColumns, each one further on.
OdbcColumn describedIn(const QStringList& row, int shift) {
    enum { SqlType = 4, TypeName, Size, Digits = 8 };
    const QString typeName = row.value(TypeName + shift);
    return {.name = row[kMemberCell],
            .typeName = typeName,
            .sqlType = row.value(SqlType + shift).toInt(),
            .size = row.value(Size + shift).toLongLong(),
            .digits = row.value(Digits + shift).toInt(),
            .isUnsigned = typeName.contains("unsigned", Qt::CaseInsensitive),
            .isIdentity = typeName.contains("identity", Qt::CaseInsensitive)};
}

} // namespace

TextRows OdbcSchemaReader::about(OdbcCatalog what, const TableName& name) const {
    const bool takesPatterns = what != OdbcCatalog::PrimaryKey && what != OdbcCatalog::Indexes;
    // Drivers disagree on escapes in a pattern. Without any it finds more, which is then left out.
    const auto loosely = [&](QString text) { return takesPatterns ? text.replace('\\', '_') : text; };
    TextRows rows = link_.catalog(what, {loosely(name.schema), loosely(name.name)});
    const Qt::CaseSensitivity sensitivity = dialect_.traits.ignoresNameCase ? Qt::CaseInsensitive : Qt::CaseSensitive;
    std::erase_if(rows, [&](const QStringList& row) {
        return row[kNameCell].compare(name.name, sensitivity) != 0 ||
               (!name.schema.isEmpty() && row[kSchemaCell].compare(name.schema, sensitivity) != 0);
    });
    return rows;
}

std::optional<TableName> OdbcSchemaReader::find(OdbcCatalog among, const TableName& name) const {
    const bool searches = name.schema.isEmpty() && !dialect_.product.homeSchemas.isEmpty();
    for (const QStringList& home : searches ? link_.rows(dialect_.product.homeSchemas) : TextRows{{name.schema}})
        if (const TextRows found = about(among, {home[0], name.name}); !found.empty())
            return TableName{found[0][kSchemaCell], found[0][kNameCell]};
    return std::nullopt;
}

TextRows OdbcSchemaReader::ask(const QString& query, OdbcCatalog among, const TableName& name) const {
    const std::optional<TableName> found = query.isEmpty() ? std::nullopt : find(among, name);
    return found ? link_.rows(query, {found->schema, found->name}) : TextRows();
}

std::vector<DatabaseObject> OdbcSchemaReader::objects() const {
    using Kind = DatabaseObject::Kind;
    const QRegularExpression system(QRegularExpression::anchoredPattern(dialect_.product.systemSchemas),
                                    QRegularExpression::CaseInsensitiveOption);
    std::vector<DatabaseObject> objects;
    const auto add = [&](Kind kind, const QString& schema, const QString& name) {
        if (!schema.contains(system))
            objects.push_back({kind, schema, name});
    };
    const TextRows schemas = dialect_.traits.hasSchemas ? link_.catalog(OdbcCatalog::Schemas) : TextRows();
    for (const QStringList& row : schemas)
        add(Kind::Schema, row[kSchemaCell], {});
    // Without a pattern, some drivers list only the current schema.
    const TableName all{dialect_.traits.hasSchemas ? "%" : "", "%"};
    for (const QStringList& row : link_.catalog(OdbcCatalog::Tables, all))
        if (!row[kMemberCell].contains("SYSTEM"))
            add(row[kMemberCell].contains("VIEW") ? Kind::View : Kind::Table, row[kSchemaCell], row[kNameCell]);
    for (const QStringList& row : link_.catalog(OdbcCatalog::Procedures, all))
        add(Kind::Procedure, row[kSchemaCell], row[kNameCell]);
    return objects;
}

std::optional<Columns> OdbcSchemaReader::columnsOf(const TableName& name) const {
    enum { Nullable = 10, Default = 12 };
    const std::optional<TableName> table = find(OdbcCatalog::Tables, name);
    if (!table)
        return std::nullopt;
    const TextRows keys = about(OdbcCatalog::PrimaryKey, *table);
    Columns columns;
    for (const QStringList& row : about(OdbcCatalog::Columns, *table)) {
        Column& column = columns.emplace_back(odbcInterimColumn(describedIn(row, 0), dialect_.product));
        column.nullable = row.value(Nullable).toInt() != SQL_NO_NULLS;
        column.hasDefault = column.hasDefault || !row.value(Default).isEmpty();
        column.isKey =
            std::ranges::any_of(keys, [&](const QStringList& key) { return key[kMemberCell] == column.name; });
    }
    refineColumns(columns, *table);
    return columns;
}

void OdbcSchemaReader::refineColumns(Columns& columns, const TableName& table) const {
    enum { Name, Type, IsIdentity, IsComputed };
    for (const QStringList& facts : ask(dialect_.product.columnFacts, OdbcCatalog::Tables, table)) {
        const auto column = std::ranges::find(columns, facts[Name], &Column::name);
        if (column == columns.end())
            continue;
        const Column declared = odbcDeclaredColumn(facts[Type], dialect_.traits.types, dialect_.product)
                                    .value_or(Column{.type = column->type, .physicalType = facts[Type]});
        column->type = declared.type;
        column->physicalType = declared.physicalType;
        column->length = dialect_.product.isPostgres ? pgColumn({}, facts[Type]).length : declared.length;
        column->isUntyped = declared.isUntyped;
        column->isIdentity = facts[IsIdentity] == "1";
        column->hasDefault = column->hasDefault || column->isIdentity;
        if (facts[IsComputed] == "1")
            columns.erase(column);
    }
}

std::vector<ProcedureParameter> OdbcSchemaReader::parametersOf(const TableName& name, bool withOutputs) const {
    constexpr int kDirectionCell = 4;
    const std::optional<TableName> procedure = find(OdbcCatalog::Procedures, name);
    std::vector<ProcedureParameter> parameters;
    for (const QStringList& row : procedure ? about(OdbcCatalog::ProcedureColumns, *procedure) : TextRows())
        if (const int direction = row[kDirectionCell].toInt(); direction == SQL_PARAM_INPUT ||
                                                               direction == SQL_PARAM_INPUT_OUTPUT ||
                                                               (withOutputs && direction == SQL_PARAM_OUTPUT))
            parameters.push_back({QString(row[kMemberCell]).remove('@'),
                                  odbcInterimColumn(describedIn(row, 1), dialect_.product).type.kind});
    return parameters;
}

QStringList OdbcSchemaReader::indexedColumns(const TableName& name) const {
    enum { PlaceInKey = 4, PlaceInIndex = 7, IndexColumn };
    const std::optional<TableName> table = find(OdbcCatalog::Tables, name);
    if (!table)
        return {};
    QStringList names;
    for (const QStringList& row : about(OdbcCatalog::PrimaryKey, *table))
        if (row[PlaceInKey] == "1")
            names << row[kMemberCell];
    for (const QStringList& row : about(OdbcCatalog::Indexes, *table))
        if (row[PlaceInIndex] == "1")
            names << row[IndexColumn];
    return names;
}

TableRules OdbcSchemaReader::rulesOf(const TableName& name) const {
    enum { NonUnique = 3, IndexName = 5, IndexColumn = 8, Filter = 12, OwnColumn = 7, KeyName = 11 };
    const TableName table = find(OdbcCatalog::Tables, name).value_or(name);
    // ODBC tells of neither checks nor collations.
    TextRows rows{{"loose"}, {"other"}};
    for (const QStringList& row : about(OdbcCatalog::Indexes, table))
        if (!row[IndexName].isEmpty())
            rows.push_back({row[NonUnique] == "0" && row.value(Filter).isEmpty() ? "unique" : "index", row[IndexName],
                            row[IndexColumn]});
    for (const QStringList& row : link_.catalog(OdbcCatalog::ForeignKeys, table))
        rows.push_back({"foreign", row.value(KeyName) + row[kNameCell], row[OwnColumn], row[kSchemaCell],
                        row[kNameCell], row[kMemberCell]});
    std::ranges::stable_sort(rows, {}, [](const QStringList& row) { return row.mid(0, 2); });
    return tableRulesIn(rows);
}

std::vector<PhysicalPartition> OdbcSchemaReader::partitionsOf(const TableName& table) const {
    std::vector<PhysicalPartition> partitions;
    const TextRows rows = ask(dialect_.product.partitions, OdbcCatalog::Tables, table);
    if (rows.empty())
        return {};
    // A partition may have its columns in another order.
    QStringList names;
    for (const QStringList& column : about(OdbcCatalog::Columns, *find(OdbcCatalog::Tables, table)))
        names << column[kMemberCell];
    for (const QStringList& row : rows)
        partitions.push_back({row[0], "SELECT " + dialect_.quotedNames(names) + " FROM " + row[1], row[2]});
    return partitions;
}

std::optional<std::int64_t> OdbcSchemaReader::estimateRows(const TableName& table) const {
    const TextRows rows = ask(dialect_.product.rowEstimate, OdbcCatalog::Tables, table);
    return rows.empty() ? std::nullopt : std::optional<std::int64_t>(rows[0][0].toLongLong());
}

bool OdbcSchemaReader::isFunction(const TableName& routine) const {
    return !ask(dialect_.product.isFunction, OdbcCatalog::Procedures, routine).empty();
}

bool OdbcSchemaReader::hasSchema(const QString& schema) const {
    return std::ranges::any_of(link_.catalog(OdbcCatalog::Schemas),
                               [&](const QStringList& row) { return row[kSchemaCell] == schema; });
}

} // namespace penstock
