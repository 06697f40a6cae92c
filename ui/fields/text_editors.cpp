#include "ui/fields/text_editors.h"

#include <QPlainTextEdit>

#include <cmath>

namespace penstock {
namespace {

QString spellingOf(const Json& value) {
    return value.is_null() ? QString() : scalarText(value).value_or(jsonText(value));
}

Json textOrAbsent(const QString& text) {
    return text.isEmpty() ? Json() : Json(text);
}

} // namespace

std::vector<Suggestion> suggestionsOf(const Field& field) {
    std::vector<Suggestion> suggestions;
    suggestions.reserve(field.choices.size());
    for (const Choice& choice : field.choices)
        if (choice.isListed)
            suggestions.push_back({choice.value, labelOf(choice)});
    return suggestions;
}

LineEditor::LineEditor(const FieldSite& site) : FieldEditor(site), line_(new SuggestEdit(this)) {
    setInput(line_);
    if (field().fallback)
        line_->setPlaceholderText(field().fallback);
    else if (field().kind == FieldKind::Duration)
        line_->setPlaceholderText(tr("hh:mm:ss"));
    else if (field().kind == FieldKind::Timestamp)
        line_->setPlaceholderText(tr("yyyy-mm-ddThh:mm:ssZ"));
    if (!field().choices.empty())
        line_->setSuggestions(suggestionsOf(field()));
    connect(line_, &QLineEdit::textEdited, this, [this](const QString& text) { write(text, true); });
    connect(line_, &SuggestEdit::picked, this, &LineEditor::writePicked);
}

void LineEditor::display(const Settings& settings) {
    // Text that already means the value stays as it was typed.
    if (const Json& value = settings.raw(field()); valueOf(line_->text()) != value)
        line_->showText(textOf(value));
}

Json LineEditor::valueOf(const QString& text) const {
    return textOrAbsent(text);
}

QString LineEditor::textOf(const Json& value) const {
    return spellingOf(value);
}

void LineEditor::write(const QString& text, bool typed) {
    Q_EMIT edited({editTo(valueOf(text))}, typed);
}

void LineEditor::writePicked(int /*index*/) {
    write(line_->text(), false);
}

Json IntegerEditor::valueOf(const QString& text) const {
    bool isNumber = false;
    const std::int64_t number = text.toLongLong(&isNumber);
    return isNumber ? Json(number) : textOrAbsent(text);
}

Json NumberEditor::valueOf(const QString& text) const {
    Json whole = IntegerEditor::valueOf(text);
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return whole.is_string() && isNumber && std::isfinite(number) ? Json(number) : whole;
}

CharactersEditor::CharactersEditor(const FieldSite& site) : LineEditor(site), suggested_{Json()} {
    std::vector<Suggestion> suggestions{{{}, defaultText()}};
    for (const Choice& choice : field().choices) {
        const Json& value = suggested_.emplace_back(choice.value);
        const QString text = CharactersEditor::textOf(value);
        suggestions.push_back({text, choice.label ? labelOf(choice) : text.isEmpty() ? tr("None") : text});
    }
    if (!std::ranges::contains(suggested_, Json(""))) {
        suggested_.emplace_back("");
        suggestions.push_back({{}, tr("None")});
    }
    line().setSuggestions(suggestions);
}

void CharactersEditor::display(const Settings& settings) {
    LineEditor::display(settings);
    line().setPlaceholderText(settings.has(field()) ? tr("None") : defaultText());
}

Json CharactersEditor::valueOf(const QString& text) const {
    return textOrAbsent(QString(text).replace("\\t", "\t").replace("\\r", "\r").replace("\\n", "\n"));
}

QString CharactersEditor::textOf(const Json& value) const {
    return spellingOf(value).replace('\t', "\\t").replace('\r', "\\r").replace('\n', "\\n");
}

void CharactersEditor::writePicked(int index) {
    Q_EMIT edited({editTo(suggested_[index])}, false);
}

QString CharactersEditor::defaultText() const {
    if (!field().fallback)
        return tr("Default");
    const QString text = CharactersEditor::textOf(field().fallback);
    return tr("Default: %1").arg(text.isEmpty() ? tr("none") : text);
}

ParagraphEditor::ParagraphEditor(const FieldSite& site) : FieldEditor(site), box_(new QPlainTextEdit(this)) {
    setInput(box_);
    box_->setTabChangesFocus(true);
    box_->setPlaceholderText(field().fallback);
    box_->setFixedHeight(54);
    connect(box_, &QPlainTextEdit::textChanged, this, [this] {
        shown_ = box_->toPlainText();
        Q_EMIT edited({editTo(textOrAbsent(shown_))}, true);
    });
}

void ParagraphEditor::display(const Settings& settings) {
    const QString text = spellingOf(settings.raw(field()));
    if (std::exchange(shown_, text) == text)
        return;
    const QSignalBlocker onlyShowing(box_);
    const int position = box_->textCursor().position();
    box_->setPlainText(text);
    QTextCursor cursor = box_->textCursor();
    cursor.setPosition(std::min(position, box_->document()->characterCount() - 1));
    box_->setTextCursor(cursor);
}

} // namespace penstock
