#include "ui/activity/local_run_page.h"

#include "model/pipeline/environment.h"
#include "ui/activity/merge_patch.h"
#include "ui/activity/override_pane.h"
#include "ui/activity/pin_pane.h"
#include "ui/session/pins.h"
#include "ui/session/references.h"
#include "ui/widgets/widget_helpers.h"

#include <QSplitter>

namespace penstock {

LocalRunPage::LocalRunPage(FormContext context, const LastRun& lastRun, QWidget* parent)
    : QStackedWidget(parent), context_(std::move(context)), lastRun_(lastRun), absence_(new NoticeList) {
    auto* page = new FormPage;
    absence_->setObjectName("noEnvironment");
    page->addWidget(absence_);
    addWidget(page);
}

void LocalRunPage::display(const Problems& problems) {
    Document* used = environment();
    if (!used || used->definition().syntaxError) {
        if (used)
            absence_->setNotices(
                {{Notice::Tone::Error, tr("The JSON of the environment %1 is broken.").arg(used->name()), tr("Open it"),
                  std::bind_front(context_.open, used)}});
        else
            absence_->setNotice(Notice::Tone::Note,
                                tr("An environment can override this activity's settings, or pin its result so that it "
                                   "is not executed, while the pipeline stays as it is. None is in use: pick or make "
                                   "one under Environment, at the top of the window."));
        setCurrentIndex(0);
        return;
    }
    if (std::exchange(bound_, used) != used) {
        if (count() > 1)
            discard(widget(1));
        auto* panes = new QSplitter;
        panes->addWidget(overrides_ = new OverridePane(context_, *used));
        panes->addWidget(pin_ = new PinPane(*used, lastRun_));
        panes->setChildrenCollapsible(false);
        panes->setSizes({1150, 850});
        addWidget(panes);
    }
    Problems ofOverrides = problems;
    const auto ofPin = std::ranges::stable_partition(ofOverrides, [&](const Problem& problem) {
        return !isWithin(problem.location, entryIn(Environment::kPins).location());
    });
    pin_->refresh(context_.document->name(), textAt(context_.document->json(), context_.copy().pointer + "/name"),
                  {ofPin.begin(), ofPin.end()});
    overrides_->refresh({ofOverrides.begin(), ofPin.begin()});
    setCurrentIndex(1);
}

bool LocalRunPage::concerns(const Location& location) const {
    if (!environment())
        return false;
    const Settings patch = entryIn(Environment::kOverrides);
    return isWithin(location, patch.location()) || isWithin(location, entryIn(Environment::kPins).location()) ||
           std::ranges::any_of(pointersPatchedBy(patch.json()), [&](const QString& pointer) {
               return isWithin(location, context_.copy().below("/typeProperties" + pointer));
           });
}

bool LocalRunPage::isInForce() const {
    return environment() &&
           (!entryIn(Environment::kOverrides).json().empty() || entryIn(Environment::kPins).json().is_object());
}

void LocalRunPage::reveal(const Location& location) {
    if (currentIndex() == 0)
        return;
    if (isWithin(location, entryIn(Environment::kPins).location()))
        pin_->reveal(location);
    else
        overrides_->reveal(location);
}

Document* LocalRunPage::environment() const {
    return environmentInUse(context_.workspace());
}

Settings LocalRunPage::entryIn(const QString& section) const {
    const Definition& used = environment()->definition();
    const QString activity = textAt(context_.document->json(), context_.copy().pointer + "/name");
    return {*used.json, used.location(Environment(used).pointerOf(
                            section, Environment::keyOf(context_.document->name(), activity)))};
}

} // namespace penstock
