#include "model/graph/lineage.h"

#include "model/definitions/links.h"
#include "model/pipeline/nesting.h"

#include <map>
#include <ranges>

namespace penstock {
namespace {

struct DatasetUses {
    QStringList read;
    QStringList written;
};

DatasetUses datasetUsesOf(const Snapshot& snapshot, const Activity& activity) {
    DatasetUses uses;
    // A Web call only passes the definitions on.
    for (const Link& link : activity.is("WebActivity") ? std::vector<Link>() : linksIn(evaluatedPartOf(activity))) {
        const Definition* dataset = link.kind == DocumentKind::Dataset ? snapshot.find(link.kind, link.name) : nullptr;
        if (dataset)
            (activity.is("Delete") || link.pointer.startsWith("/outputs") ? uses.written : uses.read) << dataset->name;
    }
    return uses;
}

} // namespace

std::vector<DatasetLineage> lineageOf(const Snapshot& snapshot) {
    std::map<QString, DatasetLineage> byName;
    for (const Definition& definition : snapshot.definitions) {
        if (definition.kind != DocumentKind::Dataset)
            continue;
        const std::vector<Link> links = linksIn(*definition.json);
        const auto connection = std::ranges::find(links, DocumentKind::Connection, &Link::kind);
        byName[definition.name.toLower()] = {definition.name, connection == links.end() ? QString() : connection->name};
    }
    for (const Definition& pipeline : snapshot.definitions) {
        for (const Activity& activity :
             pipeline.kind == DocumentKind::Pipeline ? allActivitiesOf(pipeline) : Activities()) {
            const auto [read, written] = datasetUsesOf(snapshot, activity);
            for (const QString& name : read)
                byName[name.toLower()].readers.push_back(
                    {pipeline.name, activity.name, activity.settings.location(), written});
            for (const QString& name : written)
                byName[name.toLower()].writers.push_back(
                    {pipeline.name, activity.name, activity.settings.location(), read});
        }
    }
    return byName | std::views::values | std::ranges::to<std::vector>();
}

} // namespace penstock
