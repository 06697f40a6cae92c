#include "engine/api/loose_copy.h"

#include "engine/detect/loose_place.h"
#include "engine/support/error.h"
#include "model/definitions/links.h"

namespace penstock {
namespace {

DefinitionFile fileDefining(DocumentKind kind, const QString& name, const Json& properties) {
    const Json json{{"name", name}, {"properties", asLiteral(properties)}};
    return decodedFile(kind, folderOf(kind) + '/' + name + ".json",
                       QByteArray::fromStdString(json.dump(1, '\t')) + '\n');
}

Json copyActivityBetween(const LoosePlace& source, const LoosePlace& destination, bool isKept) {
    Json settings{{"source", source.side}, {"sink", destination.side}};
    if (!source.mappings.empty())
        settings["translator"] = {{"type", "TabularTranslator"}, {"typeConversion", true}};
    if (!source.collection.isEmpty())
        settings["translator"] = {{"type", "TabularTranslator"}, {"collectionReference", source.collection}};
    for (const ColumnMapping& mapping : source.mappings)
        settings["translator"]["mappings"].push_back(toJson(mapping));
    // The types fit this file. A later one with more decimals must not be rounded to them.
    if (isKept && !source.mappings.empty() && source.collection.isEmpty())
        settings["translator"]["typeConversionSettings"]["allowDataTruncation"] = false;
    const auto listOf = [](const char* dataset) { return Json::array({referenceTo(DocumentKind::Dataset, dataset)}); };
    return {{"name", "Copy data"},
            {"type", "Copy"},
            {"inputs", listOf("Source")},
            {"outputs", listOf("Destination")},
            {"typeProperties", settings}};
}

} // namespace

Outcome<ImportedWorkspace> workspaceFor(const LooseCopy& copy, std::stop_token stop) {
    return outcomeOf([&] {
        CopyContext context(stop);
        const bool takesSourceName = copy.into.isEmpty() && namesDatabase(copy.destination);
        // A mistake here should not wait for a long file to be read.
        if (!takesSourceName)
            looseDestination(copy.destination, copy.into, copy.upsertKeys);
        const LoosePlace source = looseSource(copy.source, copy.table, copy.query,
                                              {copy.encoding, copy.culture, copy.hasHeader, true}, context);
        // A dot would set off a schema.
        const QString sourceName = QString(source.name).replace('.', '_');
        const LoosePlace destination =
            looseDestination(copy.destination, takesSourceName ? sourceName : copy.into, copy.upsertKeys);
        return ImportedWorkspace{
            {fileDefining(DocumentKind::Connection, "Source", source.connectionProperties()),
             fileDefining(DocumentKind::Connection, "Destination", destination.connectionProperties()),
             fileDefining(DocumentKind::Dataset, "Source", source.datasetProperties("Source")),
             fileDefining(DocumentKind::Dataset, "Destination", destination.datasetProperties("Destination")),
             fileDefining(DocumentKind::Pipeline, kLooseCopyPipeline,
                          {{"activities", Json::array({copyActivityBetween(source, destination, copy.isKept)})}})},
            context.warnings()};
    });
}

} // namespace penstock
