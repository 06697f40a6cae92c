#include "model/expression/functions/groups.h"
#include "model/support/tr.h"

#include <QUuid>

namespace penstock {
namespace {

Value concatenated(Call& call) {
    QString joined;
    for (std::size_t index = 0; index < call.count(); ++index) {
        joined += expressionText(call.json(index));
        call.requireRoom(joined.size());
    }
    return valueOf(joined);
}

Value substringOf(Call& call) {
    const QString text = call.text(0);
    const std::int64_t start = call.integer(1);
    if (start < 0 || start > text.size())
        call.fail(1, Tr::tr("The start %1 is outside a text of %2 characters.").arg(start).arg(text.size()));
    const std::int64_t length = call.count() > 2 ? call.integer(2) : text.size() - start;
    if (length < 0 || length > text.size() - start)
        call.fail(2,
                  Tr::tr("The length is %1, but %2 characters follow the start.").arg(length).arg(text.size() - start));
    return valueOf(text.mid(start, length));
}

/// QString::count takes matches that overlap too, which may be quadratic work.
qsizetype matchesIn(const QString& text, const QString& part) {
    qsizetype count = 0;
    for (qsizetype at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.size()))
        ++count;
    return count;
}

Value replaced(Call& call) {
    QString text = call.text(0);
    const QString old = call.text(1);
    if (old.isEmpty())
        call.fail(1, Tr::tr("The text to replace is empty."));
    call.requireRoom(text.size() + matchesIn(text, old) * (call.text(2).size() - old.size()));
    return valueOf(text.replace(old, call.text(2)));
}

Value splitText(Call& call) {
    const QString text = call.text(0);
    const QString delimiter = call.text(1);
    if (delimiter.isEmpty())
        return valueOf(Json::array({text}));
    call.requireRoom(matchesIn(text, delimiter) * kSizeOfElement);
    return valueOf(text.split(delimiter));
}

/// One character for each, as in .NET. QString::toUpper would make SS of a sharp s.
Value inLetterCase(Call& call, char32_t (*change)(char32_t)) {
    QString text;
    for (const char32_t character : call.text(0).toStdU32String())
        text.append(QStringView(QChar::fromUcs4(change(character))));
    return valueOf(text);
}

Value newGuid(Call& call) {
    const QUuid guid = QUuid::createUuid();
    const QString format = call.textOr(0, "D").toUpper();
    const QString digits = guid.toString(QUuid::Id128);
    const QString dashed = guid.toString(QUuid::WithoutBraces);
    if (format == "D" || format == "N")
        return valueOf(format == "D" ? dashed : digits);
    if (format == "B" || format == "P")
        return valueOf(QString(format == "B" ? "{%1}" : "(%1)").arg(dashed));
    if (format != "X")
        call.fail(0, Tr::tr("The format of a GUID is N, D, B, P or X."));
    QStringList bytes;
    for (int offset = 16; offset < 32; offset += 2)
        bytes << "0x" + digits.mid(offset, 2);
    return valueOf(
        QString("{0x%1,0x%2,0x%3,{%4}}").arg(digits.left(8), digits.mid(8, 4), digits.mid(12, 4), bytes.join(',')));
}

} // namespace

Functions textFunctions() {
    return {
        {"concat", "text, …", 1, kAnyNumber, QT_TRANSLATE_NOOP("Function", "Joins values into one text."),
         concatenated},
        {"substring", "text, start, length?", 2, 3,
         QT_TRANSLATE_NOOP("Function", "Part of a text. The first character is 0."), substringOf},
        {"replace", "text, old, new", 3, 3, QT_TRANSLATE_NOOP("Function", "Replaces every match. Letter case counts."),
         replaced},
        {"split", "text, delimiter", 2, 2, QT_TRANSLATE_NOOP("Function", "Cuts a text into a list."), splitText},
        {"trim", "text", 1, 1, QT_TRANSLATE_NOOP("Function", "Removes white space from both ends."),
         [](Call& call) { return valueOf(call.text(0).trimmed()); }},
        {"toLower", "text", 1, 1, QT_TRANSLATE_NOOP("Function", "The text in lower case."),
         [](Call& call) { return inLetterCase(call, QChar::toLower); }},
        {"toUpper", "text", 1, 1, QT_TRANSLATE_NOOP("Function", "The text in upper case."),
         [](Call& call) { return inLetterCase(call, QChar::toUpper); }},
        {"startsWith", "text, start", 2, 2,
         QT_TRANSLATE_NOOP("Function", "Whether a text starts so, in any letter case."),
         [](Call& call) { return valueOf(call.text(0).startsWith(call.text(1), Qt::CaseInsensitive)); }},
        {"endsWith", "text, end", 2, 2, QT_TRANSLATE_NOOP("Function", "Whether a text ends so, in any letter case."),
         [](Call& call) { return valueOf(call.text(0).endsWith(call.text(1), Qt::CaseInsensitive)); }},
        {"indexOf", "text, part", 2, 2,
         QT_TRANSLATE_NOOP("Function", "Where a part first stands, in any letter case, or -1."),
         [](Call& call) { return valueOf(call.text(0).indexOf(call.text(1), 0, Qt::CaseInsensitive)); }},
        {"lastIndexOf", "text, part", 2, 2,
         QT_TRANSLATE_NOOP("Function", "Where a part last stands, in any letter case, or -1."),
         [](Call& call) { return valueOf(call.text(0).lastIndexOf(call.text(1), Qt::CaseInsensitive)); }},
        {"guid", "format?", 0, 1, QT_TRANSLATE_NOOP("Function", "A new GUID, in the format N, D, B, P or X."), newGuid},
    };
}

} // namespace penstock
