#include "model/definitions/loose_json.h"

namespace penstock {
namespace {

/// The closing quote of the string that opens at `at`, or the end of the text.
qsizetype closingQuote(QStringView text, qsizetype at) {
    for (++at; at < text.size() && text[at] != u'"'; ++at)
        at += text[at] == u'\\' ? 1 : 0;
    return at;
}

/// Past the comment that starts at `at`, or `at` if none does. One that is never closed is the parser's to refuse.
qsizetype endOfComment(QStringView text, qsizetype at) {
    if (text.mid(at).startsWith(u"//")) {
        const qsizetype lineEnd = text.indexOf(u'\n', at);
        return lineEnd < 0 ? text.size() : lineEnd;
    }
    const qsizetype close = text.mid(at).startsWith(u"/*") ? text.indexOf(u"*/", at + 2) : -1;
    return close < 0 ? at : close + 2;
}

QString withoutTrailingCommas(QString text) {
    qsizetype comma = -1;
    QChar previous = u'[';
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar character = text.at(at);
        if (character.isSpace())
            continue;
        if (comma >= 0 && (character == u'}' || character == u']'))
            text[comma] = u' ';
        comma = character == u',' && !QStringView(u"[{,:").contains(previous) ? at : -1;
        previous = character;
        if (character == u'"')
            at = closingQuote(text, at);
    }
    return text;
}

} // namespace

QString withoutComments(QString text) {
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text.at(at) == u'"') {
            at = closingQuote(text, at);
        } else if (text.at(at) == u'/') {
            const qsizetype end = endOfComment(text, at);
            if (end == at)
                break;
            for (; at < end; ++at)
                if (text.at(at) != u'\n' && text.at(at) != u'\r')
                    text[at] = u' ';
            --at;
        }
    }
    return text;
}

std::expected<Json, JsonError> parseLooseJson(const QString& text) {
    auto strict = parseJson(text);
    return strict ? std::move(strict) : parseJson(withoutTrailingCommas(withoutComments(text)));
}

} // namespace penstock
