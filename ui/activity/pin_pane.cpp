#include "ui/activity/pin_pane.h"

#include "model/pipeline/environment.h"
#include "ui/preview/last_run.h"
#include "ui/widgets/widget_helpers.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QPushButton>

namespace penstock {
namespace {

const Field kPinnedStatus{.key = "/status",
                          .kind = FieldKind::Choice,
                          .label = QT_TRANSLATE_NOOP("Field", "Status"),
                          .fallback = "Succeeded",
                          .choices = {{"Succeeded", QT_TRANSLATE_NOOP("Field", "Succeeded")},
                                      {"Failed", QT_TRANSLATE_NOOP("Field", "Failed")}},
                          .isLiteral = true};
const Field kPinnedErrorCode{.key = "/error/errorCode",
                             .label = QT_TRANSLATE_NOOP("Field", "Error code"),
                             .shownWhen = {&kPinnedStatus, "Failed"},
                             .isLiteral = true};
const Field kPinnedMessage{.key = "/error/message",
                           .label = QT_TRANSLATE_NOOP("Field", "Error message"),
                           .shownWhen = {&kPinnedStatus, "Failed"},
                           .isLiteral = true};
const Field kPinnedOutput{.key = "/output",
                          .kind = FieldKind::Any,
                          .label = QT_TRANSLATE_NOOP("Field", "Output"),
                          .help = QT_TRANSLATE_NOOP("Field", "JSON, which later activities read."),
                          .fallback = "{}",
                          .isLiteral = true};

} // namespace

PinPane::PinPane(Document& environment, const LastRun& lastRun, QWidget* parent)
    : FormPage(parent),
      environment_(environment),
      lastRun_(lastRun),
      isPinned_(new QCheckBox(tr("Do not execute it"))),
      take_(new QPushButton(tr("Take from the last run"))) {
    isPinned_->setObjectName("pinned");
    take_->setObjectName("pinLastRun");
    auto* tools = new QWidget;
    auto* row = new QHBoxLayout(tools);
    row->setContentsMargins({});
    row->addWidget(isPinned_, 1, Qt::AlignLeft);
    row->addWidget(take_);
    addWidget(wrappingLabel(tr("Pin its result"), Look::Heading, this));
    addWidget(tools);
    form_ = &addForm(FormContext::of(environment), HelpPlacement::Below);
    connect(take_, &QPushButton::clicked, this, &PinPane::takeLastRun);
    connect(isPinned_, &QCheckBox::clicked, this, [this](bool pins) {
        environment_.apply((pins ? tr("Pin %1") : tr("Unpin %1")).arg(activity_),
                           {pins ? Edit::set(entry_, {{"status", "Succeeded"}}) : Edit::remove(entry_)});
    });
}

void PinPane::refresh(const QString& pipeline, const QString& activity, const Problems& problems) {
    activity_ = activity;
    entry_ =
        Environment(environment_.definition()).pointerOf(Environment::kPins, Environment::keyOf(pipeline, activity));
    const bool isPinned = jsonAt(environment_.json(), entry_).is_object();
    isPinned_->setChecked(isPinned);
    take_->setEnabled(lastRun_.find(activity) != nullptr);
    take_->setToolTip(take_->isEnabled() ? QString() : tr("The last run has no result for it that may be kept."));
    form_->display(entry_,
                   isPinned ? Fields{&kPinnedStatus, &kPinnedErrorCode, &kPinnedMessage, &kPinnedOutput} : Fields());
    showProblems(problems);
}

void PinPane::takeLastRun() {
    const ActivityRun* run = lastRun_.find(activity_);
    if (!run)
        return;
    Json pin{{"status", statusName(run->status)}, {"output", run->output.is_null() ? Json::object() : run->output}};
    if (run->error)
        pin["error"] = {{"errorCode", run->error->code}, {"message", describe(*run->error)}};
    environment_.apply(tr("Pin %1").arg(activity_), {Edit::set(entry_, pin)});
}

} // namespace penstock
