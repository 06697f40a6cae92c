#include "ui/fields/reference_editor.h"

#include "model/pipeline/activities.h"
#include "ui/editors/create_dialogs.h"
#include "ui/widgets/widget_helpers.h"

#include <QPushButton>

namespace penstock {

ReferenceEditor::ReferenceEditor(const FieldSite& site)
    : FieldEditor(site), places_(referencePlacesOf(field())), box_(new FormComboBox(this)) {
    const bool isDataset = places_.kind == DocumentKind::Dataset;
    const bool isPipeline = places_.kind == DocumentKind::Pipeline;
    setInput(box_);
    box_->setPlaceholderText(isDataset    ? tr("Pick a dataset")
                             : isPipeline ? tr("Pick a pipeline")
                                          : tr("Pick a connection"));
    connect(box_, &QComboBox::textActivated, this, &ReferenceEditor::pick);
    if (!isPipeline)
        addButton("new", tr("New…"), [this, isDataset] {
            const auto ask = isDataset ? askForNewDataset : askForNewConnection;
            if (const Document* created = ask(context().workspace(), this))
                pick(created->name());
        });
    open_ = addButton("open", tr("Open"), [this] { context().open(picked()); });
}

void ReferenceEditor::display(const Settings& /*settings*/) {
    const Snapshot snapshot = context().workspace().snapshot();
    const Document* target = picked();
    const QString current = target ? target->name() : pickedName();
    QStringList names;
    for (const Document* document : context().workspace().documents(places_.kind))
        if (document == target || offers(snapshot, document->definition()))
            names << document->name();
    if (!target && !current.isEmpty())
        names << current;
    box_->clear();
    box_->addItems(names);
    box_->setCurrentIndex(static_cast<int>(names.indexOf(current)));
    open_->setEnabled(target && context().open);
}

bool ReferenceEditor::offers(const Snapshot& snapshot, const Definition& candidate) const {
    if (places_.kind != DocumentKind::Connection)
        return true;
    const QString type = effectiveTypeOf(snapshot, candidate);
    const ConnectionKind* kind = findConnectionKind(type);
    const bool isOfDataset = context().document->kind() == DocumentKind::Dataset || site().object.endsWith("Settings");
    if (isOfDataset && field().kind == FieldKind::DatabaseReference)
        return findDatasetKind(type, textAt(settings().json(), "/type")) != nullptr;
    // One of a type that Penstock lacks may still get a stand-in.
    return !kind || kind->isFileStore == (field().kind == FieldKind::StoreReference);
}

QString ReferenceEditor::pickedName() const {
    return textAt(unwrapped(jsonAt(settings().json(), places_.name)), {});
}

Document* ReferenceEditor::picked() const {
    const Snapshot snapshot = context().workspace().snapshot();
    const Definition* target = pickedName().isEmpty() ? nullptr : snapshot.find(places_.kind, pickedName());
    return target ? context().workspace().find(places_.kind, target->name) : nullptr;
}

void ReferenceEditor::pick(const QString& name) {
    const Document* target = context().workspace().find(places_.kind, name);
    if (!target || target == picked())
        return;
    const QString& id = target->definition().id;
    Json value = places_.object.isEmpty() ? Json(id.isEmpty() ? name : id) : referenceTo(places_.kind, name);
    if (places_.object.endsWith("/0"))
        value = Json::array({value});
    Edits edits{Edit::set(pointer(), value)};
    if (places_.kind == DocumentKind::Pipeline)
        edits.push_back(Edit::remove(site().object + places_.parameters));
    if (places_.kind == DocumentKind::Dataset)
        edits.append_range(editsToSide(name));
    Q_EMIT edited(edits, false);
}

Edits ReferenceEditor::editsToSide(const QString& dataset) const {
    const Snapshot snapshot = context().workspace().snapshot();
    const DatasetKind* before = linksOfDataset(snapshot, pickedName()).kind;
    const DatasetKind* after = linksOfDataset(snapshot, dataset).kind;
    const Activity activity = activityIn(settings());
    if (!after || !(activity.is("Copy") || activity.is("Lookup")))
        return {};
    const Role role = places_.object.startsWith("/outputs") ? Role::Sink : Role::Source;
    const Json& fresh = role == Role::Source ? after->newSource : after->newSink;
    const Json& present = jsonAt(activity.settings.json(), sidePointer(role));
    // Where the old dataset is gone, its settings still tell what kind it was.
    const bool isSameKind = before ? before == after : textAt(present, "/type") == textAt(fresh, "/type");
    if (isSameKind && !present.empty())
        return {};
    return {Edit::set(site().object + sidePointer(role), fresh)};
}

} // namespace penstock
