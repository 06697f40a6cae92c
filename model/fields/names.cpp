#include "model/fields/names.h"

#include "model/support/tr.h"

#include <QRegularExpression>

namespace penstock {

QString spellingProblem(const QString& name, qsizetype longest) {
    static const QRegularExpression forbidden(R"([.+?/<>*%&:\\\x00-\x1f])");
    if (name.isEmpty())
        return Tr::tr("A name is required.");
    if (name.size() > longest)
        return Tr::tr("A name has at most %1 characters.").arg(longest);
    if (!name.front().isLetterOrNumber() && name.front() != '_')
        return Tr::tr("A name starts with a letter, a digit or an underscore.");
    if (name.contains(forbidden))
        return Tr::tr("A name cannot hold any of . + ? / < > * % & : \\");
    return {};
}

QString numberedName(const QString& wanted, const std::function<bool(const QString&)>& isTaken) {
    QString name = wanted;
    for (int number = 2; isTaken(name); ++number)
        name = wanted + '_' + QString::number(number);
    return name;
}

QString looseName(const QString& name) {
    return name.toCaseFolded().removeIf(
        [](QChar character) { return !character.isLetterOrNumber() && !character.isSurrogate(); });
}

QString asName(QString text) {
    static const QRegularExpression unusual(R"(\W+)", QRegularExpression::UseUnicodePropertiesOption);
    return text.replace(unusual, "_").left(kLongestActivityName);
}

} // namespace penstock
