#include "engine/survey/preview_subjects.h"

#include "engine/run/frame.h"
#include "engine/support/error.h"
#include "model/support/tr.h"
#include "model/validation/scopes.h"

namespace penstock {
namespace {

const Definition& definitionOf(const Snapshot& snapshot, DocumentKind kind, const QString& name) {
    if (const Definition* definition = snapshot.find(kind, name))
        return *definition;
    throw EngineError({.code = "InvalidDefinition", .cause = Tr::tr("%1 is not in the workspace.").arg(name)});
}

} // namespace

std::optional<Connection> connectionForPreview(const Snapshot& snapshot, const QString& name, Problems& problems) {
    const Resolver resolver(snapshot, assumedScope(snapshot, {DocumentKind::Connection, name}));
    return snapshot.find(DocumentKind::Connection, name) || !resolver.environment().standInFor({name})
               ? resolver.connection(definitionOf(snapshot, DocumentKind::Connection, name), problems)
               : resolver.standIn(name, problems);
}

std::optional<Endpoint> datasetForPreview(const Snapshot& snapshot, const QString& name, Problems& problems) {
    const Resolver resolver(snapshot, assumedScope(snapshot, {DocumentKind::Dataset, name}));
    return resolver.dataset(definitionOf(snapshot, DocumentKind::Dataset, name), problems);
}

CopyDefinition copyForPreview(const Snapshot& snapshot, const Location& location, bool withSink) {
    const Definition& pipeline = definitionOf(snapshot, DocumentKind::Pipeline, location.document);
    const Activity activity = Environment(snapshot).overridden(activityIn({*pipeline.json, location}));
    const Scope scope = assumedScope(snapshot, location);
    QStringList parts{"/inputs", "/typeProperties/source", "/typeProperties/dataset", "/typeProperties/datasetSettings",
                      "/typeProperties/parallelCopies"};
    if (withSink)
        parts << "/outputs" << "/typeProperties/sink" << "/typeProperties/translator";
    Json json = activity.settings.json();
    for (const QString& part : std::as_const(parts))
        if (const Json& value = jsonAt(json, part); !value.is_null())
            json[Json::json_pointer(part.toStdString())] = evaluateOrFail(value, scope, part.section('/', -1));
    return readCopy(Resolver(snapshot, scope), activity.settings.withJson(std::move(json)));
}

} // namespace penstock
