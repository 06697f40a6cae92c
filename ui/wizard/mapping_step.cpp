#include "ui/wizard/mapping_step.h"

#include "ui/session/consent.h"
#include "ui_mapping_step.h"
#include <QScopedValueRollback>
#include <QShowEvent>

namespace penstock {
namespace {

const QString kTrialCopy = "/properties/activities/0";

} // namespace

MappingStep::MappingStep(WizardDraft& draft, QWidget* parent)
    : QWidget(parent),
      form_(std::make_unique<Ui::MappingStep>()),
      draft_(draft),
      trial_(scratch_.create(DocumentKind::Pipeline, "(wizard)", Json::object())) {
    form_->setupUi(this);
    const auto snapshot = [this] {
        Snapshot all = snapshot_;
        all.definitions.push_back(trial_.definition());
        return all;
    };
    form_->mapping->bind({.document = &trial_,
                          .snapshot = snapshot,
                          .copy = [this] { return trial_.definition().location(kTrialCopy); },
                          .consent = &Consent::of(draft.workspace())});
    connect(form_->mappedItem, &QComboBox::activated, this, &MappingStep::showItem);
    connect(&trial_, &Document::changed, this, [this] {
        if (!isLoading_)
            draft_.changeItem(form_->mappedItem->currentIndex(), [this](CopyItem& item) {
                item.translator = jsonAt(trial_.json(), kTrialCopy + "/typeProperties/translator");
            });
        form_->mapping->display({});
    });
}

MappingStep::~MappingStep() {
    // It refers to the trial, which would go before it.
    delete form_->mapping;
}

void MappingStep::showEvent(QShowEvent* event) {
    if (event->spontaneous())
        return;
    form_->mappedItem->clear();
    for (const CopyItem& item : draft_.wish().items)
        form_->mappedItem->addItem(item.label() + " → " + item.target);
    form_->mappedItem->setVisible(form_->mappedItem->count() > 1);
    showItem();
}

void MappingStep::showItem() {
    CopyWish wish = draft_.wish();
    wish.items = {wish.items.at(form_->mappedItem->currentIndex())};
    wish.name = "trial";
    wish.mode = LoadMode::Append;
    wish.schedule.reset();
    snapshot_ = draft_.snapshot();
    const QScopedValueRollback loading(isLoading_, true);
    for (const NewDefinition& definition : trialDefinitionsFor(snapshot_, wish)) {
        if (definition.kind == DocumentKind::Pipeline)
            trial_.apply({}, {Edit::set("/properties", definition.properties)});
        else
            snapshot_.definitions.push_back(asDefinition(definition));
    }
    form_->mapping->display({});
}

} // namespace penstock
