#include "engine/databases/settings/table_settings.h"

#include "engine/connectors/common_fields.h"
#include "engine/databases/sql_text.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const Field kSchema{.key = "/schema",
                    .kind = FieldKind::Schema,
                    .label = QT_TRANSLATE_NOOP("Field", "Schema"),
                    .help = QT_TRANSLATE_NOOP("Field", "Empty means the default schema.")};
const Field kLegacyTableName{.key = "/tableName", .support = Support::Unlisted};
/// What BigQuery and Cassandra call a schema.
const std::array kOtherSchemas{Field{.key = "/dataset", .support = Support::Unlisted},
                               Field{.key = "/keyspace", .support = Support::Unlisted}};
const Field kDatabaseName = unlistedField("/database");

TableName statedTable(const Settings& dataset) {
    TableName table = dataset.isSet(kSqlTable) ? TableName{dataset.text(kSchema), dataset.text(kSqlTable)}
                                               : parseTableName(dataset.text(kLegacyTableName));
    for (const Field& schema : kOtherSchemas)
        if (table.schema.isEmpty())
            table.schema = dataset.text(schema);
    return table;
}

/// On a stand-in, `dbo.orders` is the `orders` that its own SQL finds without a schema.
TableName inOwnDefaultSchema(TableName name, const Connection& connection) {
    if (standsInForAnotherProduct(connection) && isDefaultSchema(name.schema))
        name.schema.clear();
    return name;
}

} // namespace

const Field kSqlTable{.key = "/table",
                      .kind = FieldKind::Table,
                      .label = QT_TRANSLATE_NOOP("Field", "Table"),
                      .help = QT_TRANSLATE_NOOP("Field", "A source that uses a query needs none.")};

Fields sqlTableFields(const SqlAbilities& abilities) {
    return Fields{listedIf(abilities.hasSchemas, kSchema), &kSqlTable, &kLegacyTableName, &kDatabaseName} +
           fieldsIn(kOtherSchemas);
}

TableName tableOf(const Endpoint& endpoint, const SqlDialect& dialect) {
    const TableName table = statedTable(endpoint.dataset);
    if (dialect.abilities.hasSchemas || table.name.isEmpty())
        return inOwnDefaultSchema(table, endpoint.connection);
    return {{}, flatTableName(table)};
}

TableName declaredTableOf(const Endpoint& endpoint) {
    return statedTable(endpoint.dataset);
}

TableName routineNameOn(const Connection& connection, const QString& spelled) {
    return inOwnDefaultSchema(parseTableName(spelled), connection);
}

Problems checkSqlDataset(const Endpoint& endpoint) {
    const Settings& dataset = endpoint.dataset;
    Problems problems;
    if (dataset.isSet(kSqlTable) && dataset.isSet(kLegacyTableName))
        problems.push_back(dataset.warning(kLegacyTableName, Tr::tr("tableName has no effect, since Table is set.")));
    return problems;
}

const Field kProcedureScripts{.key = "/penstock/procedures", .kind = FieldKind::TextMap, .support = Support::Unlisted};

QString procedureScriptOf(const Connection& connection, const QString& procedure) {
    const auto comparable = [](const QString& name) { return flatTableName(parseTableName(name)).toLower(); };
    for (const Settings& script : connection.settings.records(kProcedureScripts))
        if (comparable(script.key()) == comparable(procedure))
            return textAt(unwrapped(script.json()), {});
    return {};
}

} // namespace penstock
