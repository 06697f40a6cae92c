#include "ui/forms/form_page.h"

#include "model/workspace/workspace.h"
#include "ui/widgets/widget_helpers.h"

#include <QScrollBar>
#include <QTimer>
#include <QVBoxLayout>

namespace penstock {

FormPage::FormPage(QWidget* parent) : QScrollArea(parent), notices_(new NoticeList) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(18, 14, 18, 14);
    column->setSpacing(8);
    column->addWidget(notices_);
    column->addStretch(1);
    notices_->setObjectName("otherProblems");
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

QSize FormPage::minimumSizeHint() const {
    constexpr int kWidest = 640;
    const int needed = widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width();
    return {std::min(needed, kWidest), QScrollArea::minimumSizeHint().height()};
}

Form& FormPage::addForm(const FormContext& context, HelpPlacement placement, EditorFactory factory) {
    context_ = context;
    Form* form = forms_.emplace_back(new Form(widget()));
    form->bind(context, placement, std::move(factory));
    connect(form, &Form::modePicked, this, [this] { showProblems(problems_); });
    addWidget(form);
    return *form;
}

void FormPage::bind(const FormContext& context, HelpPlacement placement, EditorFactory factory) {
    context_ = context;
    placement_ = placement;
    factory_ = std::move(factory);
}

void FormPage::display(const FormParts& parts) {
    while (parts_.size() < parts.size()) {
        QLabel* heading = wrappingLabel({}, Look::Section, widget());
        addWidget(heading);
        parts_.emplace_back(heading, &addForm(context_, placement_, factory_));
    }
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        const auto [heading, form] = parts_[index];
        const FormPart part = index < parts.size() ? parts[index] : FormPart();
        heading->setText(part.heading);
        heading->setVisible(!part.heading.isEmpty());
        form->setBlank(part.blank);
        form->display(part.object, part.fields);
        form->setVisible(!part.fields.empty());
    }
    orderTabsByLayout(this);
}

void FormPage::addWidget(QWidget* child) {
    auto* column = static_cast<QVBoxLayout*>(widget()->layout());
    column->insertWidget(column->count() - 1, child);
}

void FormPage::showProblems(const Problems& problems) {
    problems_ = problems;
    Problems others = problems;
    for (Form* form : forms_)
        others = form->showProblems(std::move(others));
    Notices notices;
    for (const Problem& problem : others)
        notices.push_back(noticeOf(problem));
    notices_->setNotices(std::move(notices));
}

void FormPage::reveal(const Location& location) {
    QWidget* target = nullptr;
    for (Form* form : forms_)
        target = target ? target : form->reveal(location);
    if (!target && notices_->notices().empty())
        return;
    if (!target)
        target = notices_;
    // A list may be taller than the page.
    else if (target->isAncestorOf(window()->focusWidget()) && target->height() > viewport()->height())
        target = window()->focusWidget();
    // A section that has just opened is laid out only once the event loop turns.
    QTimer::singleShot(0, target, [this, target] { ensureWidgetVisible(target); });
}

Notice FormPage::noticeOf(const Problem& problem) const {
    Notice notice = Notice::of(problem);
    Document* holder = context_.workspace().find(problem.location.kind, problem.location.document);
    if (holder && problem.location != context_.document->definition().location(problem.location.pointer) &&
        context_.open) {
        notice.remedyLabel = tr("Open %1").arg(holder->name());
        notice.remedy = std::bind_front(context_.open, holder);
    }
    for (const Form* form : forms_) {
        if (Edits removal = form->removalOf(problem.location); !removal.empty()) {
            notice.remedyLabel = tr("Remove the setting");
            notice.remedy = [this, removal] { context_.document->apply(tr("Remove a setting"), removal); };
        }
    }
    return notice;
}

} // namespace penstock
