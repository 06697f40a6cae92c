#include "engine/activities/data/data_types.h"
#include "engine/activities/data/dataset_item.h"
#include "engine/activities/data/json_rows.h"
#include "engine/connectors/common_fields.h"
#include "engine/databases/reading/partition_hooks.h"
#include "engine/databases/sql_connector.h"
#include "engine/databases/writing_statement.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const Field kFirstRowOnly{
    .key = "/typeProperties/firstRowOnly",
    .kind = FieldKind::Boolean,
    .label = QT_TRANSLATE_NOOP("Field", "First row only"),
    .help = QT_TRANSLATE_NOOP("Field", "Gives output.firstRow. When off, output.value lists up to 5,000 rows."),
    .fallback = "true"};
const Field kLookupSource = unlistedField("/typeProperties/source");

Problems checkLookup(const Resolver& resolver, const Activity& activity) {
    const CopyDefinition read = readCopy(resolver, activity.settings);
    Problems problems = read.sourceProblems;
    if (read.source && !read.source->kind->tabular)
        problems.push_back(
            activity.settings.error(kActivityDataset, Tr::tr("A Lookup needs rows, and a Binary dataset has none.")));
    return problems;
}

void refuseLargeOutput(const JsonRows& rows) {
    if (rows.cut() == JsonRows::Cut::BySize)
        throw EngineError(
            {.code = "UserErrorLookupOutputTooLarge",
             .cause = Tr::tr("The output would pass a Lookup's limit of %1 MB. Read fewer rows or columns.")
                          .arg(kMostOutputMegabytes)});
}

void readLookupSource(const Endpoint& endpoint, JsonRows& rows, CopyContext& context) {
    const std::unique_ptr<Source> source = endpoint.connection.connector->openSource(endpoint, nullptr, context);
    for (std::size_t index = 0; index < source->plan().parts && rows.wantsMore(); ++index)
        rows.add(source->open(index));
    refuseLargeOutput(rows);
}

/// Factories use a Lookup to write and report, so such a query runs as a script, and is undone if the Lookup fails.
void runLookupScript(const Endpoint& endpoint, JsonRows& rows, CopyContext& context) {
    const SqlConnector& database = *sqlConnectorOf(endpoint.connection);
    const SqlSourceSettings settings = readSqlSource(endpoint, database.dialect());
    int results = 0;
    const auto readResult = [&](std::unique_ptr<Part> part) {
        if (++results == 1)
            rows.add(std::move(part));
        else
            context.warn(Tr::tr("The query gives several results. The Lookup takes the first."));
    };
    const auto finish = [&](std::int64_t) {
        refuseLargeOutput(rows);
        if (results == 0)
            throw EngineError({.code = "UserErrorInvalidSqlQuery",
                               .cause = Tr::tr("A Lookup's query must give a result. End it with a SELECT, or use a "
                                               "Script activity.")});
    };
    database.runScript(endpoint.connection,
                       {{SqlRead{.query = settings.query, .procedure = settings.procedure}.item(),
                         withRangeCondition(settings.query, "1 = 1"), sqlSourceParameters(endpoint),
                         settings.queryTimeout, readResult, finish, settings.procedure}},
                       context);
}

/// A server would run such a source, and then roll back what it wrote. An embedded database refuses it instead.
bool mayWriteOnServer(const Endpoint& endpoint) {
    const SqlConnector* database = sqlConnectorOf(endpoint.connection);
    return database && database->databaseFile(endpoint.connection).isEmpty() && !writingStatementOf(endpoint).isEmpty();
}

/// Documents are taken whole, so that each keeps its own members and types.
MappingRules lookupRules(const CopyDefinition& read) {
    MappingRules rules{.additionalColumns = read.rules.additionalColumns,
                       .sourceStructure = read.rules.sourceStructure};
    if (read.source.value().kind->isHierarchical) {
        rules.mappings.push_back({{.path = "$"}, {.path = "$"}});
        for (const NamedValue& column : rules.additionalColumns)
            rules.mappings.push_back({{.name = column.name}, {.name = column.name}});
    }
    return rules;
}

void runLookup(Work& work) {
    const CopyDefinition read = readCopy(work.resolver, work.settings());
    throwFirstError(read.sourceProblems);
    const bool isFirstOnly = work.settings().boolean(kFirstRowOnly);
    JsonRows rows({.mostRows = isFirstOnly ? 1 : kMostOutputRows,
                   .detectsMoreRows = !isFirstOnly,
                   .decimalsAsText = work.settings().boolean(kDecimalsAsText)},
                  lookupRules(read), work.context);
    try {
        (mayWriteOnServer(read.source.value()) ? runLookupScript : readLookupSource)(*read.source, rows, work.context);
    } catch (const NotOnlyReading&) {
        runLookupScript(*read.source, rows, work.context);
    }
    if (isFirstOnly) {
        if (!rows.rows().empty())
            work.output["firstRow"] = std::move(rows.rows().front());
        return;
    }
    if (rows.cut() == JsonRows::Cut::ByRows)
        work.context.warn(Tr::tr("The source has more than %1 rows, and the rest were cut. Data Factory cuts them "
                                 "without a warning.")
                              .arg(kMostOutputRows));
    work.output["count"] = static_cast<std::int64_t>(rows.rows().size());
    work.output["value"] = std::move(rows.rows());
}

} // namespace

ActivityType lookupType() {
    return {.kind = {.type = "Lookup",
                     .label = Tr::tr("Lookup"),
                     .description = Tr::tr("Read rows for later activities to use"),
                     .group = ActivityGroup::Data,
                     .hasPolicy = true,
                     .fields = activityDatasetFields() + Fields{&kFirstRowOnly, &kDecimalsAsText, &kLookupSource},
                     .blank = {{"typeProperties", {{"source", Json::object()}}}}},
            .check = checkLookup,
            .prepare = plainAttempt(runLookup)};
}

} // namespace penstock
