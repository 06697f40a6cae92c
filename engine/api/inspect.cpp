#include "engine/api/inspect.h"

#include "engine/api/document_shape.h"
#include "engine/connectors/documents.h"
#include "engine/copy/preview.h"
#include "engine/copy/warehouse/warehouse_sink.h"
#include "engine/databases/reading/sql_source.h"
#include "engine/databases/settings/table_settings.h"
#include "engine/registry/resolve.h"
#include "engine/stores/file_store.h"
#include "engine/support/error.h"
#include "engine/survey/preview_subjects.h"

namespace penstock {
namespace {

template <typename Ask>
auto askConnection(const Snapshot& snapshot, const QString& name, std::stop_token stop, Ask ask) {
    return outcomeOf([&] {
        Problems problems;
        const auto connection = connectionForPreview(snapshot, name, problems);
        throwFirstError(problems);
        CopyContext context(stop);
        return ask(*connection, context);
    });
}

std::unique_ptr<Sink> sinkForPreview(const CopyDefinition& copy, CopyContext& context) {
    throwFirstError(copy.sourceProblems);
    throwFirstError(copy.sinkProblems);
    return openDestination(copy, context);
}

MappingRules withoutMappings(MappingRules rules) {
    rules.mappings.clear();
    return rules;
}

/// A database sorts by schema first. A service answers in any order.
QStringList sortedTablesOf(const Connection& connection, CopyContext& context) {
    QStringList names = connection.connector->listTables(connection, context);
    if (!sqlConnectorOf(connection))
        names.sort(Qt::CaseInsensitive);
    return names;
}

} // namespace

Outcome<Preview> previewDataset(const Snapshot& snapshot, const QString& dataset, int rows, std::stop_token stop) {
    return outcomeOf([&] {
        Problems problems;
        const auto source = datasetForPreview(snapshot, dataset, problems);
        throwFirstError(problems);
        CopyContext context(stop);
        return previewRows(*source, {.sourceStructure = readStructure(source->structure, problems)}, nullptr, rows,
                           context);
    });
}

Outcome<Preview> previewSource(const Snapshot& snapshot, const Location& location, int rows, std::stop_token stop) {
    return outcomeOf([&] {
        const CopyDefinition copy = copyForPreview(snapshot, location, false);
        throwFirstError(copy.sourceProblems);
        CopyContext context(stop);
        return previewRows(*copy.source, withoutMappings(copy.rules), nullptr, rows, context);
    });
}

Outcome<Preview> previewWritten(const Snapshot& snapshot, const Location& location, int rows, std::stop_token stop) {
    return outcomeOf([&] {
        const CopyDefinition copy = copyForPreview(snapshot, location, true);
        CopyContext context(stop);
        const std::unique_ptr<Sink> sink = sinkForPreview(copy, context);
        throwFirstError(copy.mappingProblems);
        return previewRows(*copy.source, copy.rules, sink.get(), rows, context);
    });
}

Outcome<CopySchemas> importSchemas(const Snapshot& snapshot, const Location& location, std::stop_token stop) {
    return outcomeOf([&] {
        const CopyDefinition copy = copyForPreview(snapshot, location, true);
        CopyContext context(stop);
        const std::unique_ptr<Sink> sink = sinkForPreview(copy, context);
        const Preview source = previewRows(*copy.source, withoutMappings(copy.rules), nullptr, 0, context);
        const std::optional<Columns> existing = sink->existingColumns();
        CopySchemas schemas{source.columns, source.hasNames, existing.value_or(Columns()), existing.has_value()};
        if (!existing)
            for (const Column& column : source.columns)
                schemas.destination.push_back(sink->storedAs({.name = column.name, .type = column.type}));
        return schemas;
    });
}

Outcome<JsonShape> sourceShape(const Snapshot& snapshot, const Location& location, std::stop_token stop) {
    return outcomeOf([&] {
        constexpr std::int64_t kGlimpsedBytes = 2 << 20;
        const CopyDefinition copy = copyForPreview(snapshot, location, false);
        throwFirstError(copy.sourceProblems);
        CopyContext context(stop);
        Survey survey{.probes = {{.depth = kDeepestJson}}, .bytesLeft = kGlimpsedBytes, .isGlimpse = true};
        surveySource(*copy.source->connection.connector->openSource(*copy.source, nullptr, context), survey);
        return survey.probes.front().shape;
    });
}

Outcome<QString> testConnection(const Snapshot& snapshot, const QString& name, std::stop_token stop) {
    return askConnection(snapshot, name, stop, [](const Connection& connection, CopyContext& context) {
        return connection.connector->test(connection, context);
    });
}

Outcome<QStringList> listTables(const Snapshot& snapshot, const QString& name, std::stop_token stop) {
    return askConnection(snapshot, name, stop, [](const Connection& connection, CopyContext& context) {
        return sortedTablesOf(connection, context);
    });
}

Outcome<std::vector<DatabaseObject>> listDatabaseObjects(const Snapshot& snapshot, const QString& name,
                                                         std::stop_token stop) {
    return askConnection(snapshot, name, stop, [](const Connection& connection, CopyContext& context) {
        if (const SqlConnector* database = sqlConnectorOf(connection))
            return database->objects(connection, context);
        std::vector<DatabaseObject> objects;
        for (const QString& table : sortedTablesOf(connection, context))
            objects.emplace_back().name = table;
        return objects;
    });
}

Outcome<std::vector<ProcedureParameter>> procedureParameters(const Snapshot& snapshot, const QString& name,
                                                             const QString& procedure, std::stop_token stop) {
    return askConnection(snapshot, name, stop, [&](const Connection& connection, CopyContext& context) {
        const SqlConnector* database = sqlConnectorOf(connection);
        if (!database || !database->dialect().abilities.hasProcedures)
            return std::vector<ProcedureParameter>();
        return database->connect(connection, context)->parametersOf(routineNameOn(connection, procedure));
    });
}

Outcome<SlicePlan> plannedSlices(const Snapshot& snapshot, const Location& location, std::stop_token stop) {
    return outcomeOf([&] {
        const CopyDefinition copy = copyForPreview(snapshot, location, false);
        throwFirstError(copy.sourceProblems);
        CopyContext context(stop);
        const SqlConnector* database = sqlConnectorOf(copy.source->connection);
        return database ? planSqlSlices(*database, *copy.source, context) : SlicePlan();
    });
}

Outcome<std::vector<FolderEntry>> listFolder(const Snapshot& snapshot, const QString& name, const QString& folder,
                                             std::stop_token stop) {
    return askConnection(snapshot, name, stop, [&](const Connection& connection, CopyContext& context) {
        std::vector<FolderEntry> entries;
        const Settings dataset = Settings().withJson({{"location", {{"folderPath", folder}}}});
        if (const auto store =
                connection.connector->fileStore(connection, {.dataset = dataset, .stop = context.stop()}))
            entries = store->list(storePath(folder));
        std::ranges::stable_partition(entries, &FolderEntry::isFolder);
        return entries;
    });
}

} // namespace penstock
