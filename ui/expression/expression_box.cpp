#include "ui/expression/expression_box.h"

#include "model/validation/scopes.h"
#include "ui/support/refresher.h"
#include "ui/widgets/widget_helpers.h"

#include <QVBoxLayout>

namespace penstock {
namespace {

constexpr qsizetype kLongestLiveValue = 240;

/// With a place to break every so often, as a label wraps only between words.
QString breakable(QString text) {
    constexpr qsizetype kLongestRun = 16;
    for (qsizetype at = kLongestRun; at < text.size(); at += kLongestRun)
        if (!text[at].isLowSurrogate())
            text.insert(at, QChar(0x200B));
    return text;
}

} // namespace

ExpressionBox::ExpressionBox(const QString& name, Language language, std::function<ExpressionPlace()> place,
                             QWidget* parent)
    : QWidget(parent),
      place_(std::move(place)),
      edit_(new CodeEdit(language, !place_, this)),
      value_(wrappingLabel({}, Look::Muted, this)),
      refresher_(new Refresher(this)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(edit_);
    column->addWidget(value_);
    edit_->setObjectName(name);
    value_->setObjectName(name + ".live");
    value_->hide();
    setFocusProxy(edit_);
    if (!place_)
        return;
    connect(edit_, &CodeEdit::typed, this, [this] {
        completionJob_.cancel();
        refresh();
    });
    connect(edit_, &CodeEdit::completionWanted, this, &ExpressionBox::offerCompletions);
    connect(edit_, &CodeEdit::cursorPositionChanged, this, &ExpressionBox::showReading);
    connect(edit_, &CodeEdit::left, this, &ExpressionBox::showReading);
    connect(refresher_, &Refresher::due, this, &ExpressionBox::evaluateText);
}

void ExpressionBox::refresh() {
    if (place_ && isExpression(edit_->text())) {
        refresher_->markStale();
    } else {
        reading_ = {};
        showReading();
    }
}

void ExpressionBox::offerCompletions() {
    const QString before = edit_->textBeforeCursor();
    if (!before.contains('@'))
        return edit_->showCompletions({});
    completionJob_.start(
        [place = place_(), before](const std::stop_token& stop) {
            return stop.stop_requested() ? Completions() : completionsAt(place.snapshot, place.location, before);
        },
        [this](const Completions& found) { edit_->showCompletions(found); });
}

ExpressionBox::Reading ExpressionBox::read(const ExpressionPlace& place, const QString& text) {
    // Validation words this error below the field.
    if (const auto error = checkExpression(text))
        return {.error = error->span};
    const Scope scope = assumedScope(place.snapshot, place.location);
    const auto value = evaluate(text, scope);
    if (value) {
        const QString spelled = jsonText(*value);
        return {"= " + breakable(spelled.left(kLongestLiveValue)) + (spelled.size() > kLongestLiveValue ? "…" : "")};
    }
    for (const Reference& reference : referencesIn(text))
        if (lacks(scope, reference))
            return {tr("No value yet: it needs %1.").arg(referenceCode(reference.kind, reference.name))};
    return {value.error().cause, Look::Warning, value.error().span};
}

void ExpressionBox::evaluateText() {
    const QString text = edit_->text();
    if (!isExpression(text))
        return;
    // An evaluation cannot be stopped, so a heavy one must not be joined by more of them.
    if (valueJob_.isBusy())
        return refresher_->markStale();
    valueJob_.start([place = place_(), text](const std::stop_token&) { return read(place, text); },
                    [this, text](Reading reading) {
                        if (text == edit_->text())
                            reading_ = std::move(reading);
                        showReading();
                    });
}

void ExpressionBox::showReading() {
    const bool isUnfinished = reading_.text.isEmpty() && edit_->hasFocus();
    const QString text = isUnfinished ? callHelpAt(edit_->textBeforeCursor()) : reading_.text;
    value_->setText(text);
    value_->setVisible(!text.isEmpty());
    setLook(value_, reading_.look);
    edit_->underline(reading_.error);
}

} // namespace penstock
