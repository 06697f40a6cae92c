#include "ui/session/references.h"

#include "model/definitions/connection_use.h"
#include "model/pipeline/environment.h"
#include "model/validation/scopes.h"

namespace penstock {
namespace {

/// `owner` is a dataset's properties, or an activity.
DatasetLinks linksOfOwner(const Snapshot& snapshot, const Settings& owner) {
    const ConnectionUse use = connectionUseOf(owner);
    const Environment environment(snapshot);
    DatasetLinks links{use.keys.value(0)};
    QString type = textAt(use.properties.json(), "/type");
    if (const Definition* connection =
            use.isReference ? snapshot.find(DocumentKind::Connection, links.connection) : nullptr) {
        links = {.connection = connection->name, .references = {use.place.location()}};
        type = typeOf(*connection);
    }
    for (const QString& key : use.keys) {
        if (const auto standIn = environment.standInFor({key})) {
            links.connection = key;
            type = textAt(standIn->json(), "/type");
            break;
        }
    }
    const QString datasetType = textAt(owner.json(), "/type");
    links.connectionKind = findConnectionKind(type);
    links.kind = findDatasetKind(type, datasetType);
    // Fabric does not say what a connection is, but the dataset's type still tells which settings are meant.
    for (const ConnectionKind* other : connectionKinds())
        if (!links.kind && !links.connectionKind && !use.isReference)
            links.kind = findDatasetKind(other->type, datasetType);
    return links;
}

} // namespace

QString DatasetUse::name() const {
    return inlined.json().is_null() ? textAt(reference.json(), "/referenceName") : textAt(inlined.json(), "/type");
}

DatasetUse datasetUseOf(const Settings& activity, Role role) {
    if (!activityIn(activity).is("Copy"))
        return {activity.below("/typeProperties/dataset"), activity.below("/typeProperties/datasetSettings")};
    return {activity.below(role == Role::Source ? "/inputs/0" : "/outputs/0"),
            activity.below(sidePointer(role) + "/datasetSettings")};
}

QString sidePointer(Role role) {
    return role == Role::Source ? "/typeProperties/source" : "/typeProperties/sink";
}

DatasetLinks linksOfDataset(const Snapshot& snapshot, const QString& dataset) {
    const Definition* definition = snapshot.find(DocumentKind::Dataset, dataset);
    return definition ? linksOfOwner(snapshot, {*definition->json, definition->location("/properties")})
                      : DatasetLinks();
}

DatasetLinks linksOf(const Snapshot& snapshot, const DatasetUse& use) {
    if (!use.inlined.json().is_null())
        return linksOfOwner(snapshot, use.inlined);
    DatasetLinks links = linksOfDataset(snapshot, use.name());
    links.references.insert(links.references.begin(), use.reference.location());
    return links;
}

DatasetLinks linksOfActivity(const Snapshot& snapshot, const Settings& activity, Role role) {
    const DatasetUse use = datasetUseOf(activity, role);
    return use.name().isEmpty() ? linksOfOwner(snapshot, activity) : linksOf(snapshot, use);
}

Snapshot withValuesPassed(Snapshot snapshot, const std::vector<Location>& references) {
    for (const Location& reference : references) {
        const Definition* holder = snapshot.find(reference.kind, reference.document);
        const Json given = holder ? jsonAt(*holder->json, reference.pointer + "/parameters") : Json();
        const Scope scope = assumedScope(snapshot, reference);
        snapshot.assumed = {};
        for (const auto& [name, value] : given.items())
            if (const auto passed = evaluateJson(value, scope))
                snapshot.assumed.parameters[name] = *passed;
    }
    return snapshot;
}

ReferencePlaces referencePlacesOf(const Field& reference) {
    const QString key = reference.key;
    if (reference.kind == FieldKind::PipelineReference) {
        const QString parameters = key.section('/', 0, -2) + "/parameters";
        if (key.endsWith("/pipelineId"))
            return {DocumentKind::Pipeline, {}, key, parameters};
        return {DocumentKind::Pipeline, key, key + "/referenceName", parameters};
    }
    // A copy lists its one dataset in an array.
    const QString object = key == "/inputs" || key == "/outputs" ? key + "/0" : key;
    return {reference.kind == FieldKind::DatasetReference ? DocumentKind::Dataset : DocumentKind::Connection, object,
            object + "/referenceName", object + "/parameters"};
}

QString typeOf(const Definition& definition) {
    return textAt(*definition.json, "/properties/type");
}

QString effectiveTypeOf(const Snapshot& snapshot, const Definition& connection) {
    const auto standIn = Environment(snapshot).standInFor({connection.name});
    return standIn ? textAt(standIn->json(), "/type") : typeOf(connection);
}

QString standInText(const Json& standIn) {
    const ConnectionKind* kind = findConnectionKind(textAt(standIn, "/type"));
    if (!kind || kind->fields.empty())
        return textAt(standIn, "/type");
    const QString place =
        textAt(unwrapped(jsonAt(standIn, QString("/typeProperties") + kind->fields.front()->key)), {});
    return place.isEmpty() ? kind->label : kind->label + " · " + place;
}

} // namespace penstock
