#pragma once

#include "engine/api/failure.h"
#include "ui/support/background_job.h"

#include <QLineEdit>

class QCompleter;
class QStandardItemModel;

namespace penstock {

class Consent;

struct Suggestion {
    QString text;
    /// Shown in the list instead of the text, unless empty.
    QString label;
    /// What it lies in, such as a table's schema.
    QString owner;
};

using Suggestions = std::vector<Suggestion>;

Suggestions asSuggestions(const QStringList& texts);

/// A line of free text with a list to pick from. Typing narrows the list; its button or the Down key shows all of it.
class SuggestEdit : public QLineEdit {
    Q_OBJECT

public:
    /// Runs on a worker thread.
    using Lookup = std::function<Outcome<Suggestions>(std::stop_token)>;

    explicit SuggestEdit(QWidget* parent = nullptr);

    void setSuggestions(const std::vector<Suggestion>& suggestions);
    void setSuggestions(const QStringList& texts);
    /// Asks afresh each time the user enters the line or opens the list. Where that wants consent, the list offers it.
    void setLookup(std::function<Lookup()> prepare, Consent& consent);
    const Suggestion& suggestionAt(int index) const { return suggestions_[index]; }
    void showSuggestions();
    /// Replaces the text and leaves the cursor where it is.
    void showText(const QString& text);

Q_SIGNALS:
    /// The text is already that of the suggestion at `index`.
    void picked(int index);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void offerList();
    void lookUp(bool thenShow);
    void explainEmptyList(const Outcome<Suggestions>& found);
    void take(const QModelIndex& entry);
    void narrow(const QString& typed);

    QStandardItemModel* items_ = nullptr;
    QCompleter* completer_ = nullptr;
    std::function<Lookup()> prepareLookup_;
    Suggestions suggestions_;
    Consent* consent_ = nullptr;
    /// Why the list is empty, while its one entry asks for consent.
    std::optional<Failure> wanted_;
    BackgroundJob job_;
};

} // namespace penstock
