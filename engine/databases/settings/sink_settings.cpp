#include "engine/databases/settings/sink_settings.h"

#include "engine/connectors/common_fields.h"
#include "engine/databases/settings/source_settings.h"
#include "engine/databases/settings/table_settings.h"
#include "engine/databases/settings/warehouse_fields.h"
#include "engine/databases/sql_parameters.h"
#include "engine/databases/sql_text.h"
#include "model/support/tr.h"
#include <QRegularExpression>

namespace penstock {
namespace {

const Field kTableOption{
    .key = "/tableOption",
    .kind = FieldKind::Choice,
    .label = QT_TRANSLATE_NOOP("Field", "Table option"),
    .help = QT_TRANSLATE_NOOP("Field", "Auto create table makes the table if it is missing, with the mapped columns."),
    .fallback = "none",
    .choices = {{"none", QT_TRANSLATE_NOOP("Field", "Use existing")},
                {"autoCreate", QT_TRANSLATE_NOOP("Field", "Auto create table")}}};
const Field kWriteBehavior{
    .key = "/writeBehavior",
    .kind = FieldKind::Choice,
    .label = QT_TRANSLATE_NOOP("Field", "Write behavior"),
    .help = QT_TRANSLATE_NOOP("Field", "Upsert updates the rows whose key is in the table, and inserts the others."),
    .fallback = "insert",
    .choices = {{"insert", QT_TRANSLATE_NOOP("Field", "Insert")},
                {"upsert", QT_TRANSLATE_NOOP("Field", "Upsert")},
                {"storedProcedure", QT_TRANSLATE_NOOP("Field", "Stored procedure"), "/sqlWriterStoredProcedureName"}}};
/// What PostgreSQL's sinks have in place of a write behavior.
const Field kWriteMethod{.key = "/writeMethod",
                         .kind = FieldKind::Choice,
                         .choices = {{"CopyCommand"}, {"BulkInsert"}, {"Upsert"}},
                         .support = Support::Unlisted};

const Field kUpsertKeys{.key = "/upsertSettings/keys",
                        .kind = FieldKind::ColumnNames,
                        .label = QT_TRANSLATE_NOOP("Field", "Key columns"),
                        .help = QT_TRANSLATE_NOOP("Field", "Empty means the table's primary key.")};
const Field kUseTempDb{.key = "/upsertSettings/useTempDB",
                       .kind = FieldKind::Boolean,
                       .label = QT_TRANSLATE_NOOP("Field", "Use TempDB"),
                       .help = QT_TRANSLATE_NOOP("Field", "The interim table is a temporary one. Otherwise it is made "
                                                          "in a schema, and dropped before the commit."),
                       .fallback = "true"};
const Field kInterimSchema{.key = "/upsertSettings/interimSchemaName",
                           .kind = FieldKind::Schema,
                           .label = QT_TRANSLATE_NOOP("Field", "Select user DB schema"),
                           .help = QT_TRANSLATE_NOOP("Field", "Empty means the schema of the destination table.")};

const Field kWriterProcedure{.key = "/sqlWriterStoredProcedureName",
                             .kind = FieldKind::Procedure,
                             .label = QT_TRANSLATE_NOOP("Field", "Stored procedure name"),
                             .help = QT_TRANSLATE_NOOP("Field", "It is called once for each batch of rows."),
                             .required = true};
const Field kWriterTableType{
    .key = "/sqlWriterTableType",
    .label = QT_TRANSLATE_NOOP("Field", "Table type"),
    .help = QT_TRANSLATE_NOOP("Field", "The type of the rows. On PostgreSQL, the parameter is an array of this type."),
    .required = true};
const Field kWriterTableParameter{
    .key = "/storedProcedureTableTypeParameterName",
    .label = QT_TRANSLATE_NOOP("Field", "Table type parameter name"),
    .help = QT_TRANSLATE_NOOP("Field", "The parameter that takes the rows. Empty means the dataset's table name.")};

/// Those of a Lakehouse table, which is created when it is missing.
const Field kTableAction{.key = "/tableActionOption",
                         .kind = FieldKind::Choice,
                         .choices = {{"Append"}, {"Overwrite"}, {"OverwriteSchema"}, {"Upsert"}},
                         .support = Support::Unlisted};
const Field kKeyColumns{.key = "/keyColumns", .kind = FieldKind::ColumnNames, .support = Support::Unlisted};

const Field kUseTableLock{.key = "/sqlWriterUseTableLock",
                          .kind = FieldKind::Boolean,
                          .label = QT_TRANSLATE_NOOP("Field", "Bulk insert table lock"),
                          .help = QT_TRANSLATE_NOOP("Field", "Keeps other writers out of the table until the commit."),
                          .fallback = "false",
                          .advanced = true};
const Field kPreCopyScript{
    .key = "/preCopyScript",
    .kind = FieldKind::Sql,
    .label = QT_TRANSLATE_NOOP("Field", "Pre-copy script"),
    .help = QT_TRANSLATE_NOOP("Field", "Runs once, before the table is created. It is undone if the copy fails."),
    .advanced = true};
/// Version 1's name for it.
const Field kCleanupScript{.key = "/sqlWriterCleanupScript", .kind = FieldKind::Sql, .support = Support::Unlisted};
const Field kSliceColumn{
    .key = "/sliceIdentifierColumnName",
    .label = QT_TRANSLATE_NOOP("Field", "Slice identifier column"),
    .help = QT_TRANSLATE_NOOP("Field", "A binary(32) column that marks the rows of each slice, so that a rerun of the "
                                       "slice replaces them."),
    .advanced = true};
const Field kWriteBatchTimeout{.key = "/writeBatchTimeout",
                               .kind = FieldKind::Duration,
                               .label = QT_TRANSLATE_NOOP("Field", "Write batch timeout"),
                               .help = QT_TRANSLATE_NOOP("Field", "The most time that writing one batch may take."),
                               .fallback = "00:30:00",
                               .advanced = true,
                               .zeroIsUnset = true};
const Field kWriteBatchSize{
    .key = "/writeBatchSize",
    .kind = FieldKind::Integer,
    .label = QT_TRANSLATE_NOOP("Field", "Write batch size"),
    .help = QT_TRANSLATE_NOOP("Field", "The most rows in a batch. Empty lets their size decide, or gives a procedure "
                                       "10,000. All commit together."),
    .minimum = 1,
    .advanced = true,
    .zeroIsUnset = true};

const std::array kUnobeyedSinkMembers{
    noEffectField("/importSettings", QT_TRANSLATE_NOOP("Field", "Rows are loaded without staged files.")),
    noEffectField("/partitionOption", QT_TRANSLATE_NOOP("Field", "The table is not partitioned."), "None"),
    unlistedField("/partitionNameList")};

const Field& writerParameters() {
    static const Field field = procedureParametersField("/storedProcedureParameters");
    return field;
}

Fields behaviorFields(const SqlAbilities& abilities) {
    Field choice = kWriteBehavior;
    choice.choices.back().isListed = abilities.hasTableParameters;
    const Field* behavior = keptField(choice);
    const Condition upserts{.field = behavior, .value = "upsert", .onlyHides = true};
    const Field* useTempDb = listedIf(abilities.hasSchemas, *shownOnlyWhen(upserts, kUseTempDb));
    const Condition staysInSchema{.field = useTempDb, .value = "false", .onlyHides = true};
    Fields fields{behavior, shownOnlyWhen(upserts, kUpsertKeys), useTempDb,
                  listedIf(abilities.hasSchemas, *shownOnlyWhen(staysInSchema, kInterimSchema))};
    for (const Field* field : {&kWriterProcedure, &kWriterTableType, &kWriterTableParameter, &writerParameters()})
        fields.push_back(listedIf(abilities.hasTableParameters, *shownOnlyWhen({behavior, "storedProcedure"}, *field)));
    return fields;
}

WriteBehavior behaviorOf(const Settings& sink) {
    const QString stated = sink.text(kWriteBehavior);
    if (stated == "storedProcedure")
        return WriteBehavior::Procedure;
    const bool upserts =
        stated == "upsert" || sink.text(kTableAction) == "Upsert" || sink.text(kWriteMethod) == "Upsert";
    return upserts ? WriteBehavior::Upsert : WriteBehavior::Insert;
}

QString scriptOf(const Settings& sink, const QString& quotedTable) {
    QStringList scripts;
    for (const Field* field : {&kPreCopyScript, &kCleanupScript})
        if (!sink.text(*field).trimmed().isEmpty())
            scripts << sink.text(*field);
    if (sink.text(kTableAction).startsWith("Overwrite"))
        scripts << "DROP TABLE IF EXISTS " + quotedTable;
    return scripts.join("\n;");
}

Problems checkUpsert(const Settings& sink, const SqlDialect& dialect, const QStringList& columns) {
    Problems problems;
    if (behaviorOf(sink) != WriteBehavior::Upsert) {
        for (const Field* field : {&kUpsertKeys, &kUseTempDb, &kInterimSchema})
            if (sink.isSet(*field) && !isExpression(sink.raw(kWriteBehavior)))
                problems.push_back(sink.warning(
                    *field, Tr::tr("%1 has no effect unless Write behavior is Upsert.").arg(labelOf(*field))));
        return problems;
    }
    const Qt::CaseSensitivity sensitivity = dialect.abilities.ignoresNameCase ? Qt::CaseInsensitive : Qt::CaseSensitive;
    // A mapping by ordinal has no name, and may be any column.
    const bool knowsColumns = !columns.isEmpty() && !columns.contains(QString());
    for (const QString& key : sink.names(kUpsertKeys))
        if (knowsColumns && !key.isEmpty() && !columns.contains(key, sensitivity))
            problems.push_back(sink.error(kUpsertKeys, Tr::tr("The key column %1 is not in the mapping.").arg(key)));
    if (!dialect.abilities.hasSchemas && (sink.isSet(kUseTempDb) || sink.isSet(kInterimSchema)))
        problems.push_back(
            sink.warning(kUseTempDb, Tr::tr("This database has no schemas, so the interim table is a temporary one.")));
    else if (sink.has(kUseTempDb) && sink.boolean(kUseTempDb) && sink.isSet(kInterimSchema))
        problems.push_back(sink.warning(
            kInterimSchema, Tr::tr("%1 has no effect while Use TempDB is on.").arg(labelOf(kInterimSchema))));
    return problems;
}

Problems checkWriterProcedure(const Endpoint& endpoint, const SqlSinkSettings& settings, const SqlDialect& dialect) {
    const Settings& sink = endpoint.activity;
    Problems problems;
    if (!dialect.abilities.hasTableParameters)
        problems.push_back(sink.error(
            kWriteBehavior, Tr::tr("%1 has no procedures that take rows. In an environment, override the activity to "
                                   "insert or upsert instead.")
                                .arg(endpoint.connection.connector->kind().label)));
    if (settings.tableParameter.isEmpty())
        problems.push_back(sink.error(kWriterTableParameter, Tr::tr("Name the parameter that takes the rows.")));
    for (const Field* field : {&kTableOption, &kUseTableLock, &kSliceColumn})
        if (sink.isSet(*field))
            problems.push_back(
                sink.warning(*field, Tr::tr("%1 has no effect with a stored procedure.").arg(labelOf(*field))));
    return problems;
}

} // namespace

bool SqlSinkSettings::dropsTableFirst() const {
    static const QRegularExpression drop(R"((?:^|;)\s*drop\s+table\s+(?:if\s+exists\s+)?([^;]+?)[;\s]*$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = drop.match(preCopyScript);
    return match.hasMatch() &&
           flatTableName(parseTableName(match.captured(1))).compare(flatTableName(table), Qt::CaseInsensitive) == 0;
}

Fields sqlSinkFields(const SqlFamily& family, const SqlAbilities& abilities) {
    Fields warehouse;
    for (const Field* field : warehouseSinkFields())
        warehouse.push_back(listedIf(family.isWarehouse, *field));
    return Fields{&kTableOption} + behaviorFields(abilities) + warehouse +
           Fields{listedIf(abilities.hasSchemas, kUseTableLock),
                  &kPreCopyScript,
                  &kWriteBatchTimeout,
                  &kWriteBatchSize,
                  &kDatabaseConnections,
                  &kSliceColumn,
                  &kDisableMetrics,
                  &kSideType,
                  &kWriteMethod,
                  &kTableAction,
                  &kKeyColumns,
                  &kCleanupScript,
                  &kSliceKey} +
           fieldsIn(kUnobeyedSinkMembers);
}

SqlSinkSettings readSqlSink(const Endpoint& endpoint, const SqlDialect& dialect) {
    const Settings& sink = endpoint.activity;
    const TableName table = tableOf(endpoint, dialect);
    SqlSinkSettings settings{.table = table,
                             .behavior = behaviorOf(sink),
                             .preCopyScript = scriptOf(sink, dialect.quotedTable(table)),
                             .batchSize = sink.integer(kWriteBatchSize),
                             .batchTimeout = *sink.duration(kWriteBatchTimeout)};
    if (settings.behavior == WriteBehavior::Procedure) {
        settings.procedure = routineNameOn(endpoint.connection, sink.text(kWriterProcedure));
        settings.tableType = routineNameOn(endpoint.connection, sink.text(kWriterTableType));
        const QString parameter = sink.isSet(kWriterTableParameter) ? sink.text(kWriterTableParameter) : table.name;
        settings.tableParameter = parameter.startsWith('@') ? parameter.mid(1) : parameter;
        return settings;
    }
    settings.createsTable = sink.text(kTableOption) == "autoCreate" || sink.isSet(kTableAction) ||
                            QStringList{"LakehouseTableSink", "AzureDataExplorerSink"}.contains(sink.text(kSideType));
    settings.locksTable = sink.boolean(kUseTableLock);
    settings.sliceColumn = sink.text(kSliceColumn);
    settings.sliceKey = sink.isSet(kSliceKey) ? sink.text(kSliceKey) : endpoint.copy.sourceIdentity;
    if (settings.behavior == WriteBehavior::Upsert) {
        settings.keys = sink.names(kUpsertKeys) + sink.names(kKeyColumns);
        // A warehouse's upsert settings have a schema and no switch.
        const bool usesTempDb = sink.has(kUseTempDb) ? sink.boolean(kUseTempDb) : !sink.isSet(kInterimSchema);
        if (!usesTempDb && dialect.abilities.hasSchemas)
            settings.interimSchema = sink.isSet(kInterimSchema) ? sink.text(kInterimSchema) : table.schema;
    }
    return settings;
}

SqlParameters sqlSinkParameters(const Endpoint& endpoint) {
    return readProcedureParameters(endpoint.activity, writerParameters());
}

Problems checkSqlSink(const Endpoint& endpoint, const SqlDialect& dialect, const QStringList& columns) {
    const Settings& sink = endpoint.activity;
    const SqlSinkSettings settings = readSqlSink(endpoint, dialect);
    Problems problems = checkUpsert(sink, dialect, columns);
    if (settings.behavior == WriteBehavior::Procedure)
        append(problems, checkWriterProcedure(endpoint, settings, dialect));
    else if (settings.table.name.isEmpty())
        problems.push_back(endpoint.dataset.error(kSqlTable, Tr::tr("A destination dataset needs a table.")));
    if (const QString caveat = dialect.caveatOfScript(settings.preCopyScript); !caveat.isEmpty())
        problems.push_back(sink.warning(kPreCopyScript, caveat));
    return problems;
}

} // namespace penstock
