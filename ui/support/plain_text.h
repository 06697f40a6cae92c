#pragma once

#include <QMessageBox>

/// Qt guesses whether a tooltip or a message is rich text. These keep users' text as it is.
namespace penstock {

/// Empty for empty text.
QString literalToolTip(const QString& text);

/// For a tab, menu item or button, where an ampersand would mark a mnemonic.
QString withoutMnemonics(QString text);

struct Question {
    QString title;
    QString text;
    QString detail;
    /// The labels of the answers other than Cancel. The first is the default, unless `isRisky`.
    QStringList answers;
    bool isRisky = false;
    /// Another label for Cancel, where that word could be misread.
    QString refusal;
};

/// The index of the answer, or nothing for Cancel.
std::optional<qsizetype> ask(QWidget* parent, const Question& question);

/// At most `most` of them, and then how many more there are.
QStringList firstFew(const QStringList& names, qsizetype most);
/// Each on a new line, to follow a sentence.
QString bulleted(const QStringList& lines);
/// Whether each word of a filter is somewhere in the text, in any letter case.
bool hasEveryWord(const QString& text, const QString& words);

} // namespace penstock
