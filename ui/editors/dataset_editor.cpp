#include "ui/editors/dataset_editor.h"

#include "engine/api/validate.h"
#include "model/pipeline/parameters.h"
#include "model/workspace/workspace.h"
#include "ui/editors/detect_bar.h"
#include "ui/preview/preview_values.h"
#include "ui/preview/values_strip.h"
#include "ui/session/consent.h"
#include "ui/session/references.h"
#include "ui/support/refresher.h"
#include "ui_dataset_editor.h"

namespace penstock {
namespace {

const Field kDatasetConnection{.key = "/linkedServiceName",
                               .kind = FieldKind::DatabaseReference,
                               .label = QT_TRANSLATE_NOOP("Field", "Connection")};

} // namespace

DatasetEditor::DatasetEditor(Document& dataset, QWidget* parent)
    : QWidget(parent),
      ui_(std::make_unique<Ui::DatasetEditor>()),
      dataset_(dataset),
      values_(new PreviewValues(dataset, nullptr, this)),
      refresher_(new Refresher(this)),
      detectBar_(new DetectBar(dataset, [this] { return values_->snapshot(); }, this)) {
    ui_->setupUi(this);
    ui_->splitter->setSizes({1100, 900});
    setLook(ui_->title, Look::Title);
    setLook(ui_->kind, Look::Muted);
    setLook(ui_->previewHeading, Look::Heading);
    FormContext context = FormContext::of(dataset);
    const auto links = [&dataset] { return linksOfDataset(dataset.workspace().snapshot(), dataset.name()); };
    context.snapshot = [this] { return values_->snapshot(); };
    context.connection = [links] { return links().connection; };
    context.wayToConnection = [links] { return links().references; };
    context.open = [this](Document* document) { Q_EMIT openRequested(document); };
    ui_->fields->bind(context, HelpPlacement::Below);
    ui_->column->addWidget(new ValuesStrip(*values_, this));
    connect(values_, &PreviewValues::changed, this, &DatasetEditor::refresh);
    ui_->previewColumn->insertWidget(1, detectBar_);
    ui_->preview->setConsent(*context.consent);
    connect(context.consent, &Consent::widened, refresher_, &Refresher::markStale);
    connect(refresher_, &Refresher::due, this, &DatasetEditor::loadPreview);
    connect(&dataset.workspace(), &Workspace::changed, this, &DatasetEditor::refresh);
    refresh();
}

DatasetEditor::~DatasetEditor() = default;

void DatasetEditor::reveal(const Location& location) {
    ui_->fields->reveal(location);
}

void DatasetEditor::refresh() {
    if (!dataset_.state().exists)
        return;
    const Snapshot snapshot = dataset_.workspace().snapshot();
    const DatasetKind* kind = linksOfDataset(snapshot, dataset_.name()).kind;
    ui_->title->setText(dataset_.name());
    ui_->kind->setText(tr("Dataset · %1").arg(kind ? kind->label : typeOf(dataset_.definition())));
    values_->moveTo({});
    detectBar_->setKind(kind);
    const bool hasColumns = jsonAt(dataset_.json(), "/properties/structure").is_array();
    ui_->fields->display(
        {{"/properties", {&kDatasetConnection}},
         {kTypePropertiesPointer, kind ? kind->fields : Fields(), kind ? kind->newTypeProperties : Json()},
         {"/properties", hasColumns ? Fields{&structureField(), &kParameters} : Fields{&kParameters}}});
    ui_->fields->showProblems(validate(snapshot, dataset_.definition()));
    refresher_->markStale();
}

void DatasetEditor::loadPreview() {
    const Snapshot snapshot = values_->snapshot();
    const Location place = dataset_.definition().location();
    const auto read = [name = dataset_.name()](const Snapshot& assumed, std::stop_token stop) {
        return previewDataset(assumed, name, PreviewPane::kRows, std::move(stop));
    };
    if (const DatasetKind* kind = linksOfDataset(snapshot, dataset_.name()).kind; kind && !kind->tabular)
        ui_->preview->showMessage(tr("Binary files are copied as they are, so there are no rows to show."));
    else
        ui_->preview->load(askingForValues(snapshot, place, Consent::of(dataset_.workspace()).guarded(place, read)));
    ui_->preview->offerProfile(profileReader(snapshot, place, Consent::of(dataset_.workspace()), place));
}

} // namespace penstock
