#include "engine/databases/settings/source_settings.h"

#include "engine/connectors/common_fields.h"
#include "engine/databases/reading/key_ranges.h"
#include "engine/databases/reading/partition_hooks.h"
#include "engine/databases/settings/table_settings.h"
#include "engine/databases/sql_parameters.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const Field kUseQuery{.key = "/useQuery",
                      .kind = FieldKind::Mode,
                      .label = QT_TRANSLATE_NOOP("Field", "Use query"),
                      .choices = {{"table", QT_TRANSLATE_NOOP("Field", "Table")},
                                  {"query", QT_TRANSLATE_NOOP("Field", "Query")},
                                  {"procedure", QT_TRANSLATE_NOOP("Field", "Stored procedure")}}};
const Field kReaderQuery{.key = "/sqlReaderQuery",
                         .kind = FieldKind::Sql,
                         .label = QT_TRANSLATE_NOOP("Field", "Query"),
                         .help = QT_TRANSLATE_NOOP("Field", "A query in the database's own SQL."),
                         .required = true};
/// Each product's source has its query in one of these.
const std::array kQuerySpellings{
    Field{.key = "/sqlReaderQuery", .kind = FieldKind::Sql, .support = Support::Unlisted},
    Field{.key = "/query", .kind = FieldKind::Sql, .support = Support::Unlisted},
    Field{.key = "/oracleReaderQuery", .kind = FieldKind::Sql, .support = Support::Unlisted}};
const Field kReaderProcedure{.key = "/sqlReaderStoredProcedureName",
                             .kind = FieldKind::Procedure,
                             .label = QT_TRANSLATE_NOOP("Field", "Stored procedure name"),
                             .help = QT_TRANSLATE_NOOP("Field", "The rows of its first result are copied."),
                             .required = true};

const Field kQueryTimeout{
    .key = "/queryTimeout",
    .kind = FieldKind::Duration,
    .label = QT_TRANSLATE_NOOP("Field", "Query timeout"),
    .help = QT_TRANSLATE_NOOP("Field", "The most time that the database may spend on a query. It is then cancelled."),
    .fallback = "02:00:00",
    .advanced = true,
    .zeroIsUnset = true};
/// In the order of `Isolation`.
const Field kIsolationLevel{
    .key = "/isolationLevel",
    .kind = FieldKind::Choice,
    .label = QT_TRANSLATE_NOOP("Field", "Isolation level"),
    .help = QT_TRANSLATE_NOOP("Field", "A database that lacks the level reads at the next stronger one."),
    .fallback = "None",
    .choices = {{"None", QT_TRANSLATE_NOOP("Field", "The database's default")},
                {"ReadUncommitted", QT_TRANSLATE_NOOP("Field", "Read uncommitted")},
                {"ReadCommitted", QT_TRANSLATE_NOOP("Field", "Read committed")},
                {"RepeatableRead", QT_TRANSLATE_NOOP("Field", "Repeatable read")},
                {"Serializable", QT_TRANSLATE_NOOP("Field", "Serializable")},
                {"Snapshot", QT_TRANSLATE_NOOP("Field", "Snapshot")}},
    .advanced = true};

const Field kPartitionOption{
    .key = "/partitionOption",
    .kind = FieldKind::Choice,
    .label = QT_TRANSLATE_NOOP("Field", "Partition option"),
    .help = QT_TRANSLATE_NOOP("Field", "Reads with several queries at once: four, or the Degree of copy parallelism."),
    .fallback = "None",
    .choices = {{"None", QT_TRANSLATE_NOOP("Field", "None")},
                {"PhysicalPartitionsOfTable", QT_TRANSLATE_NOOP("Field", "Physical partitions of table")},
                {"DynamicRange", QT_TRANSLATE_NOOP("Field", "Dynamic range")},
                {.value = "SapHanaDynamicRange", .isListed = false},
                {.value = "Hash", .isListed = false},
                {.value = "DataSlice", .isListed = false}},
    .advanced = true};
const Field kPartitionColumn{
    .key = "/partitionSettings/partitionColumnName",
    .label = QT_TRANSLATE_NOOP("Field", "Partition column name"),
    .help = QT_TRANSLATE_NOOP("Field", "Whole numbers or dates. Empty means the table's primary key, or an index. In a "
                                       "query, put ?AdfDynamicRangePartitionCondition in the WHERE clause."),
    .advanced = true};
const Field kPartitionLowerBound{
    .key = "/partitionSettings/partitionLowerBound",
    .label = QT_TRANSLATE_NOOP("Field", "Partition lower bound"),
    .help = QT_TRANSLATE_NOOP("Field", "Sets the stride, and filters nothing. Empty means the least value."),
    .advanced = true};
const Field kPartitionUpperBound{
    .key = "/partitionSettings/partitionUpperBound",
    .label = QT_TRANSLATE_NOOP("Field", "Partition upper bound"),
    .help = QT_TRANSLATE_NOOP("Field", "Sets the stride, and filters nothing. Empty means the greatest value."),
    .advanced = true};
const Field kPartitionNames{
    .key = "/partitionSettings/partitionNames", .kind = FieldKind::ColumnNames, .support = Support::Unlisted};

const char* const kOwnTypes = QT_TRANSLATE_NOOP("Field", "Numbers keep the types of their columns.");
const std::array kUnobeyedSourceMembers{
    noEffectField("/numberPrecision", kOwnTypes),
    noEffectField("/numberScale", kOwnTypes),
    noEffectField("/convertDecimalToInteger", kOwnTypes, "false"),
    noEffectField("/exportSettings", QT_TRANSLATE_NOOP("Field", "Rows are read by a query, without staged files.")),
    noEffectField("/redshiftUnloadSettings",
                  QT_TRANSLATE_NOOP("Field", "Rows are read by a query, without staged files.")),
    noEffectField("/packetSize", QT_TRANSLATE_NOOP("Field", "The driver chooses it.")),
    missingField("/timestampAsOf"),
    missingField("/versionAsOf")};

const Field& readerParameters() {
    static const Field field = procedureParametersField("/storedProcedureParameters");
    return field;
}

Fields whatToReadFields(const SqlFamily& family, const SqlAbilities& abilities) {
    Field mode = kUseQuery;
    mode.choices.back().isListed = abilities.hasProcedures;
    const Field* useQuery = keptField(mode);
    Field query = kReaderQuery;
    query.key = family.queryKey;
    // An environment's override puts a query in a procedure's place, and that reads the same parameters.
    const Condition callsProcedure{.field = useQuery, .value = "procedure", .onlyHides = true};
    Fields fields{useQuery, shownOnlyWhen({useQuery, "query"}, query),
                  listedIf(abilities.hasProcedures, *shownOnlyWhen(callsProcedure, kReaderProcedure)),
                  listedIf(abilities.hasProcedures, *shownOnlyWhen(callsProcedure, readerParameters()))};
    for (const Field& spelling : kQuerySpellings)
        if (qstrcmp(spelling.key, family.queryKey) != 0)
            fields.push_back(&spelling);
    return fields;
}

Fields partitionFields(const SqlAbilities& abilities) {
    Field option = kPartitionOption;
    option.choices[1].isListed = abilities.hasPhysicalPartitions;
    const Condition isRange{.field = keptField(option), .value = "DynamicRange", .onlyHides = true};
    return {isRange.field, shownOnlyWhen(isRange, kPartitionColumn), shownOnlyWhen(isRange, kPartitionLowerBound),
            shownOnlyWhen(isRange, kPartitionUpperBound), &kPartitionNames};
}

PartitionSettings readPartitions(const Settings& source) {
    const QString option = source.text(kPartitionOption);
    if (option.endsWith("DynamicRange"))
        return {PartitionSettings::Option::DynamicRange, source.text(kPartitionColumn).trimmed(),
                source.text(kPartitionLowerBound).trimmed(), source.text(kPartitionUpperBound).trimmed()};
    if (option == "PhysicalPartitionsOfTable")
        return {.option = PartitionSettings::Option::Physical, .names = source.names(kPartitionNames)};
    return {};
}

const Field& queryFieldOf(const Settings& source) {
    const auto stated = std::ranges::find_if(kQuerySpellings, [&](const Field& field) { return source.isSet(field); });
    return stated == kQuerySpellings.end() ? kQuerySpellings.front() : *stated;
}

Problems checkBounds(const Settings& source, const PartitionSettings& partitions) {
    Problems problems;
    std::vector<RangeKey> bounds;
    for (const Field* field : {&kPartitionLowerBound, &kPartitionUpperBound}) {
        if (partitions.option != PartitionSettings::Option::DynamicRange || !source.isSet(*field))
            continue;
        if (const auto bound = parseRangeKey(source.text(*field)))
            bounds.push_back(*bound);
        else
            problems.push_back(source.error(
                *field, Tr::tr("%1 must be a whole number, or a date such as 2025-01-31.").arg(labelOf(*field))));
    }
    if (bounds.size() == 2 && (bounds[0].isMoment != bounds[1].isMoment || bounds[0].value > bounds[1].value))
        problems.push_back(source.error(
            kPartitionUpperBound, Tr::tr("The upper bound must be of the lower bound's kind, and not below it.")));
    return problems;
}

Problems checkPartitions(const Settings& source, const SqlSourceSettings& settings) {
    const PartitionSettings::Option option = settings.partitions.option;
    Problems problems = checkBounds(source, settings.partitions);
    if (option == PartitionSettings::Option::None && source.isSet(kPartitionOption))
        problems.push_back(
            source.warning(kPartitionOption, Tr::tr("Penstock has no partition option %1, so one query reads all rows.")
                                                 .arg(source.text(kPartitionOption))));
    for (const Field* field : {&kPartitionColumn, &kPartitionLowerBound, &kPartitionUpperBound})
        if (option != PartitionSettings::Option::DynamicRange && source.isSet(*field))
            problems.push_back(source.warning(
                *field, Tr::tr("%1 has no effect unless Partition option is Dynamic range.").arg(labelOf(*field))));
    if (isExpression(source.raw(kPartitionOption)) || isExpression(source.raw(queryFieldOf(source))))
        return problems;
    if (option != PartitionSettings::Option::DynamicRange && hasRangeHook(settings.query))
        problems.push_back(source.error(
            queryFieldOf(source), Tr::tr("The query has a partition condition. Remove it, or set Partition option to "
                                         "Dynamic range.")));
    else if (const QString reason = whyNotPartitioned(settings); !reason.isEmpty())
        problems.push_back(source.warning(kPartitionOption, reason));
    return problems;
}

} // namespace

const Field kDisableMetrics{
    .key = "/disableMetricsCollection",
    .kind = FieldKind::Boolean,
    .label = QT_TRANSLATE_NOOP("Field", "Disable performance metrics analytics"),
    .help = QT_TRANSLATE_NOOP("Field", "Makes no query just for statistics or advice, such as the row count behind the "
                                       "time left. No metric ever leaves this machine."),
    .fallback = "false",
    .advanced = true};

Fields sqlSourceFields(const SqlFamily& family, const SqlAbilities& abilities) {
    return whatToReadFields(family, abilities) + Fields{&kQueryTimeout, &kIsolationLevel} + partitionFields(abilities) +
           Fields{&kDatabaseConnections, &kAdditionalColumns, &kSideType, listedIf(false, kDisableMetrics)} +
           fieldsIn(kUnobeyedSourceMembers);
}

SqlSourceSettings readSqlSource(const Endpoint& endpoint, const SqlDialect& dialect) {
    const Settings& source = endpoint.activity;
    const auto level = std::ranges::find(kIsolationLevel.choices, source.text(kIsolationLevel), &Choice::value);
    SqlSourceSettings settings{.table = tableOf(endpoint, dialect),
                               .query = source.text(queryFieldOf(source)),
                               .queryTimeout = *source.duration(kQueryTimeout),
                               .isolation = static_cast<Isolation>(level - kIsolationLevel.choices.begin()),
                               .partitions = readPartitions(source)};
    if (settings.query.isEmpty() && source.isSet(kReaderProcedure)) {
        settings.query = procedureScriptOf(endpoint.connection, source.text(kReaderProcedure));
        if (settings.query.isEmpty() && dialect.abilities.hasProcedures)
            settings.procedure = routineNameOn(endpoint.connection, source.text(kReaderProcedure));
    }
    return settings;
}

SqlParameters sqlSourceParameters(const Endpoint& endpoint) {
    return readProcedureParameters(endpoint.activity, readerParameters());
}

Problems checkSqlSource(const Endpoint& endpoint, const SqlDialect& dialect) {
    const Settings& source = endpoint.activity;
    const SqlSourceSettings settings = readSqlSource(endpoint, dialect);
    Problems problems = checkPartitions(source, settings);
    if (!settings.query.isEmpty() || !settings.procedure.name.isEmpty())
        return problems;
    const auto isStated = [&](const Field& field) { return source.has(field); };
    if (source.isSet(kReaderProcedure)) {
        if (!isExpression(source.raw(kReaderProcedure)) || !endpoint.connection.settings.isSet(kProcedureScripts))
            problems.push_back(source.error(
                kReaderQuery, Tr::tr("%1 has no stored procedures. In an environment, give the activity a query in "
                                     "the place of %2 with an override, or pin its output.")
                                  .arg(endpoint.connection.connector->kind().label, source.text(kReaderProcedure))));
    } else if (settings.table.name.isEmpty() && !source.has(kReaderProcedure) &&
               std::ranges::none_of(kQuerySpellings, isStated)) {
        problems.push_back(
            endpoint.dataset.error(kSqlTable, Tr::tr("Choose a table in the source dataset, or use a query.")));
    }
    return problems;
}

} // namespace penstock
