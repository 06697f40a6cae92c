#include "ui/support/plain_text.h"

#include "model/support/tr.h"

#include <QPushButton>

namespace penstock {

QString literalToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

std::optional<qsizetype> ask(QWidget* parent, const Question& question) {
    QMessageBox box(QMessageBox::NoIcon, question.title, question.text + "\n\n" + question.detail, QMessageBox::Cancel,
                    parent);
    box.setObjectName("question");
    box.setTextFormat(Qt::PlainText);
    if (!question.refusal.isEmpty())
        box.button(QMessageBox::Cancel)->setText(question.refusal);
    QList<QPushButton*> buttons;
    for (const QString& answer : question.answers)
        buttons << box.addButton(answer, buttons.isEmpty() ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole);
    if (question.isRisky)
        box.setDefaultButton(QMessageBox::Cancel);
    else
        box.setDefaultButton(buttons.first());
    box.exec();
    const qsizetype chosen = buttons.indexOf(box.clickedButton());
    return chosen < 0 ? std::nullopt : std::optional(chosen);
}

QStringList firstFew(const QStringList& names, qsizetype most) {
    return names.size() > most ? names.first(most) << Tr::tr("and %1 more").arg(names.size() - most) : names;
}

QString bulleted(const QStringList& lines) {
    return "\n• " + lines.join("\n• ");
}

bool hasEveryWord(const QString& text, const QString& words) {
    return std::ranges::all_of(words.split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace penstock
