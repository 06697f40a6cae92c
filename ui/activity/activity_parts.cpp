#include "ui/activity/activity_parts.h"

#include "model/definitions/connection_use.h"
#include "model/pipeline/nesting.h"
#include "model/support/tr.h"
#include "ui/activity/activity_editors.h"
#include "ui/session/references.h"

namespace penstock {
namespace {

const Field kSourceDataset{
    .key = "/inputs", .kind = FieldKind::DatasetReference, .label = QT_TRANSLATE_NOOP("Field", "Source dataset")};
const Field kSinkDataset{
    .key = "/outputs", .kind = FieldKind::DatasetReference, .label = QT_TRANSLATE_NOOP("Field", "Destination dataset")};
const Field kInlineConnection{.key = "/linkedServiceName",
                              .kind = FieldKind::DatabaseReference,
                              .label = QT_TRANSLATE_NOOP("Field", "Connection")};

Field fabricField(const char* key, const char* label) {
    return {.key = key,
            .label = label,
            .help = QT_TRANSLATE_NOOP("Field", "An environment maps it to a local connection.")};
}

const std::array kFabricConnections{
    fabricField("/externalReferences/connection", QT_TRANSLATE_NOOP("Field", "Fabric connection id")),
    fabricField("/linkedService/name", QT_TRANSLATE_NOOP("Field", "Fabric item")),
    fabricField("/connectionSettings/name", QT_TRANSLATE_NOOP("Field", "Fabric item"))};

/// `reference`, unless the owner names its connection in one of Fabric's ways.
const Field* connectionFieldOf(const Settings& owner, const Field& reference) {
    const QString place = connectionUseOf(owner).place.location().pointer;
    for (const Field& field : kFabricConnections)
        if (isWithin(owner.location().pointer + field.key, place))
            return &field;
    return &reference;
}

FormParts inlinePartsOf(const Settings& dataset, const DatasetKind* kind) {
    if (dataset.json().is_null())
        return {};
    const QString pointer = dataset.location().pointer;
    return {{pointer, {connectionFieldOf(dataset, kInlineConnection)}},
            {pointer + "/typeProperties", kind ? kind->fields : Fields(), kind ? kind->newTypeProperties : Json()}};
}

FormPart sideSettingsOf(const Activity& activity, const DatasetKind* kind, Role role) {
    const QString pointer = activity.pointer() + sidePointer(role);
    if (!kind)
        return {pointer};
    return role == Role::Source ? FormPart{pointer, kind->sourceFields, kind->newSource}
                                : FormPart{pointer, kind->sinkFields, kind->newSink};
}

Fields ownFieldsOf(const Activity& activity, const ActivityKind& kind, bool hasInlineDataset) {
    const bool returns = activity.is("SetVariable") && activity.settings.boolean({.key = kSetsReturnValueKey});
    Fields fields;
    for (const Field* field : kind.fields) {
        if (returns && qstrcmp(field->key, returnValueField().key) == 0)
            fields.push_back(&returnValueField());
        else if (qstrcmp(field->key, kInlineConnection.key) == 0 && field->support == Support::Obeyed)
            fields.push_back(connectionFieldOf(activity.settings, *field));
        else if (!(returns && field->kind == FieldKind::Variable) &&
                 !(hasInlineDataset && field->kind == FieldKind::DatasetReference))
            fields.push_back(field);
    }
    return fields;
}

} // namespace

FormParts sidePartsOf(const Snapshot& snapshot, const Activity& copy, Role role) {
    const DatasetUse use = datasetUseOf(copy.settings, role);
    const DatasetKind* kind = linksOf(snapshot, use).kind;
    FormParts parts = inlinePartsOf(use.inlined, kind);
    if (parts.empty())
        parts.push_back({copy.pointer(), {role == Role::Source ? &kSourceDataset : &kSinkDataset}});
    parts.push_back(sideSettingsOf(copy, kind, role));
    return parts;
}

FormParts settingsPartsOf(const Snapshot& snapshot, const Activity& activity) {
    if (activity.is("Copy"))
        return {{activity.pointer() + "/typeProperties", copySettingsFields()}};
    const ActivityKind* kind = findActivityKind(activity.type);
    if (!kind)
        return {};
    const DatasetUse use = datasetUseOf(activity.settings, Role::Source);
    const DatasetKind* dataset = linksOf(snapshot, use).kind;
    FormParts parts = inlinePartsOf(use.inlined, dataset);
    const bool hasInlineDataset = !parts.empty();
    parts.push_back({activity.pointer(), ownFieldsOf(activity, *kind, hasInlineDataset)});
    if (activity.is("Lookup"))
        parts.push_back(sideSettingsOf(activity, dataset, Role::Source));
    return parts;
}

FormParts overridablePartsOf(const Snapshot& snapshot, const Activity& activity) {
    const QString settings = activity.pointer() + "/typeProperties";
    const std::vector<Branch> branches = branchesOf(activity);
    FormParts parts;
    const auto add = [&](FormParts more, QString heading) {
        for (FormPart& part : more) {
            std::erase_if(part.fields, [&](const Field* field) {
                const QString pointer = part.object + field->key;
                const auto isInside = [&](const Branch& one) { return isWithin(one.list.location().pointer, pointer); };
                return field->kind != FieldKind::Mode &&
                       (!isWithin(pointer, settings) || std::ranges::any_of(branches, isInside));
            });
            if (std::ranges::contains(part.fields, Support::Obeyed, &Field::support)) {
                part.heading = std::exchange(heading, {});
                parts.push_back(std::move(part));
            }
        }
    };
    if (activity.is("Copy")) {
        add(sidePartsOf(snapshot, activity, Role::Source), Tr::tr("Source"));
        add(sidePartsOf(snapshot, activity, Role::Sink), Tr::tr("Destination"));
    }
    add(settingsPartsOf(snapshot, activity), activity.is("Copy") ? Tr::tr("Settings") : QString());
    return parts;
}

FieldEditor* makeActivityEditor(const FieldSite& site) {
    const bool isOfActivity = std::ranges::contains(site.siblings, generalFields().front());
    if (isOfActivity && qstrcmp(site.field->key, "/name") == 0)
        return new ActivityNameEditor(site);
    return qstrcmp(site.field->key, kSetsReturnValueKey) == 0 ? new ReturnValueSwitch(site) : makeFieldEditor(site);
}

FieldEditor* makeOverrideEditor(FieldSite site) {
    if (isWithin(site.object, site.context.copy().pointer + sidePointer(Role::Sink))) {
        const auto links = [context = site.context] {
            return linksOfActivity(context.snapshot(), {context.document->json(), context.copy()}, Role::Sink);
        };
        site.context.connection = [links] { return links().connection; };
        site.context.wayToConnection = [links] { return links().references; };
    }
    return makeActivityEditor(site);
}

} // namespace penstock
