#include "ui/activity/reading_page.h"

#include "ui/activity/activity_parts.h"
#include "ui/preview/preview_pane.h"
#include "ui/preview/preview_values.h"
#include "ui/preview/slices_pane.h"
#include "ui/session/consent.h"
#include "ui/session/references.h"
#include "ui/support/refresher.h"
#include "ui/widgets/widget_helpers.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace penstock {

ReadingPage::ReadingPage(const FormContext& context, QWidget* parent)
    : QSplitter(parent),
      context_(context),
      fields_(new FormPage(this)),
      preview_(new PreviewPane),
      slices_(new SlicesPane(*context.consent)) {
    fields_->bind(context, HelpPlacement::Below, makeActivityEditor);
    auto* side = new QWidget(this);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(14, 14, 18, 8);
    column->setSpacing(6);
    auto* tools = new QHBoxLayout;
    tools->setSpacing(4);
    tools->addWidget(heading_ = wrappingLabel(tr("Schema and first rows"), Look::Heading, side), 1);
    tools->addWidget(showRows_ = viewButton("showRows", tr("Rows"), side));
    tools->addWidget(showSlices_ = viewButton("showSlices", tr("Slices"), side));
    column->addLayout(tools);
    column->addWidget(preview_, 1);
    column->addWidget(slices_, 1);
    showRows_->setChecked(true);
    slices_->hide();
    preview_->setConsent(*context.consent);
    setChildrenCollapsible(false);
    setSizes({1200, 800});
    refresher_ = new Refresher(side);
    connect(refresher_, &Refresher::due, this, &ReadingPage::load);
    connect(context.consent, &Consent::widened, refresher_, &Refresher::markStale);
    connect(showSlices_, &QPushButton::toggled, this, [this](bool showsSlices) {
        heading_->setText(showsSlices ? tr("Planned slices") : tr("Schema and first rows"));
        preview_->setHidden(showsSlices);
        slices_->setHidden(!showsSlices);
        refresher_->markStale();
    });
}

void ReadingPage::markStale() {
    const QString activity = context_.copy().pointer;
    const bool isAnother = std::exchange(previewed_, activity) != activity;
    if (isAnother) {
        preview_->showMessage({});
        slices_->clear();
    }
    const bool hasSlices = isPartitioned();
    // Planning may scan a whole table for its bounds, so it waits to be asked for.
    if (isAnother || !hasSlices)
        showRows_->setChecked(true);
    showRows_->setVisible(hasSlices);
    showSlices_->setVisible(hasSlices);
    refresher_->markStale();
}

bool ReadingPage::isPartitioned() const {
    const Activity activity = activityIn({context_.document->json(), context_.copy()});
    return activity.is("Copy") &&
           activity.settings.below(sidePointer(Role::Source)).isSet({.key = "/partitionOption", .fallback = "None"});
}

void ReadingPage::load() {
    if (showSlices_->isChecked())
        slices_->load(context_.snapshot(), context_.copy());
    else
        loadPreview();
}

void ReadingPage::loadPreview() {
    const Snapshot snapshot = context_.snapshot();
    const Settings activity(context_.document->json(), context_.copy());
    const DatasetKind* kind = linksOf(snapshot, datasetUseOf(activity, Role::Source)).kind;
    const auto read =
        context_.consent->guarded(context_.copy().below(sidePointer(Role::Source)),
                                  [copy = context_.copy()](const Snapshot& assumed, std::stop_token stop) {
                                      return previewSource(assumed, copy, PreviewPane::kRows, std::move(stop));
                                  });
    if (context_.dataset(Role::Source).isEmpty())
        preview_->showMessage(tr("Pick a dataset, or make one with New, to see its columns and first rows."));
    else if (kind && !kind->tabular)
        preview_->showMessage(tr("Binary files are copied as they are, so there are no rows to show."));
    else
        preview_->load(askingForValues(snapshot, context_.copy(), read));
    preview_->offerProfile(
        profileReader(snapshot, context_.copy(), *context_.consent, context_.copy().below(sidePointer(Role::Source))));
}

} // namespace penstock
