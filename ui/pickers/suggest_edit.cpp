#include "ui/pickers/suggest_edit.h"

#include "ui/session/consent.h"
#include "ui/support/plain_text.h"
#include "ui/theme/theme.h"

#include <QAbstractItemView>
#include <QAction>
#include <QCompleter>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QStandardItemModel>

namespace penstock {
namespace {

constexpr int kSuggestedTextRole = Qt::UserRole;
constexpr int kSuggestionIndexRole = Qt::UserRole + 1;

} // namespace

Suggestions asSuggestions(const QStringList& texts) {
    Suggestions suggestions;
    for (const QString& text : texts)
        suggestions.push_back({text});
    return suggestions;
}

SuggestEdit::SuggestEdit(QWidget* parent) : QLineEdit(parent) {
    setMaxLength(std::numeric_limits<int>::max());
}

void SuggestEdit::setSuggestions(const std::vector<Suggestion>& suggestions) {
    offerList();
    items_->clear();
    wanted_.reset();
    suggestions_ = suggestions;
    for (const Suggestion& suggestion : suggestions) {
        auto* item = new QStandardItem(suggestion.label.isEmpty() ? suggestion.text : suggestion.label);
        item->setData(suggestion.text, kSuggestedTextRole);
        item->setData(items_->rowCount(), kSuggestionIndexRole);
        items_->appendRow(item);
    }
}

void SuggestEdit::setSuggestions(const QStringList& texts) {
    setSuggestions(asSuggestions(texts));
}

void SuggestEdit::setLookup(std::function<Lookup()> prepare, Consent& consent) {
    offerList();
    consent_ = &consent;
    prepareLookup_ = std::move(prepare);
}

void SuggestEdit::showSuggestions() {
    setFocus();
    if (prepareLookup_) {
        lookUp(true);
    } else if (completer_) {
        completer_->setCompletionPrefix({});
        completer_->complete();
    }
}

void SuggestEdit::showText(const QString& text) {
    if (text == this->text())
        return;
    const int cursor = hasFocus() ? cursorPosition() : 0;
    setText(text);
    setCursorPosition(cursor);
}

void SuggestEdit::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    if (prepareLookup_ && event->reason() != Qt::PopupFocusReason && !job_.isBusy())
        lookUp(false);
}

void SuggestEdit::keyPressEvent(QKeyEvent* event) {
    const bool isListOpen = completer_ && completer_->popup()->isVisible();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Down && completer_ && !isListOpen) {
        showSuggestions();
    } else if (isEnter && isListOpen && !completer_->popup()->currentIndex().isValid()) {
        // Enter means the typed text. The completer hands keys over past the event filter of a table's cell.
        completer_->popup()->hide();
        QCoreApplication::postEvent(this, event->clone());
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void SuggestEdit::offerList() {
    if (completer_)
        return;
    items_ = new QStandardItemModel(this);
    // Not through setCompleter, which would change the text while the user only moves through the list.
    completer_ = new QCompleter(items_, this);
    completer_->setWidget(this);
    completer_->setCompletionRole(kSuggestedTextRole);
    completer_->setCaseSensitivity(Qt::CaseInsensitive);
    completer_->setFilterMode(Qt::MatchContains);
    completer_->setMaxVisibleItems(12);
    completer_->popup()->setObjectName("suggestions");
    connect(completer_, qOverload<const QModelIndex&>(&QCompleter::activated), this, &SuggestEdit::take);
    connect(this, &QLineEdit::textEdited, this, &SuggestEdit::narrow);
    QAction* open = addAction(themedIcon("chevron-down"), TrailingPosition);
    open->setText(tr("Pick from a list"));
    connect(open, &QAction::triggered, this, &SuggestEdit::showSuggestions);
}

void SuggestEdit::lookUp(bool thenShow) {
    job_.start(prepareLookup_(), [this, thenShow](const Outcome<Suggestions>& found) {
        setSuggestions(found.value_or(Suggestions()));
        if (!thenShow || !isVisible())
            return;
        if (items_->rowCount() == 0)
            explainEmptyList(found);
        completer_->setCompletionPrefix({});
        completer_->complete();
    });
}

void SuggestEdit::explainEmptyList(const Outcome<Suggestions>& found) {
    auto* reason = new QStandardItem(found ? tr("There is nothing to pick. Type a name.") : found.error().cause);
    reason->setToolTip(literalToolTip(reason->text()));
    if (!found && Consent::isWantedBy(found.error())) {
        wanted_ = found.error();
        reason->setText(Consent::requestIn(*wanted_));
    }
    reason->setEnabled(wanted_.has_value());
    items_->appendRow(reason);
}

void SuggestEdit::take(const QModelIndex& entry) {
    if (const QVariant position = entry.data(kSuggestionIndexRole); position.isValid()) {
        setText(entry.data(kSuggestedTextRole).toString());
        Q_EMIT picked(position.toInt());
    } else if (entry.isValid() && wanted_) {
        consent_->grant(*wanted_);
        lookUp(true);
    }
}

void SuggestEdit::narrow(const QString& typed) {
    completer_->setCompletionPrefix(typed);
    const bool isComplete =
        !items_->match(items_->index(0, 0), kSuggestedTextRole, typed, 1, Qt::MatchExactly).isEmpty();
    if (typed.isEmpty() || isComplete)
        completer_->popup()->hide();
    else
        completer_->complete();
}

} // namespace penstock
