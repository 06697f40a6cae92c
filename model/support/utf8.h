#pragma once

#include <QString>

namespace penstock {

/// Qt's decoding takes a U+FEFF at the start for a byte order mark, and drops it. In a value it is a character.
inline QString textOfUtf8(QByteArrayView bytes) {
    constexpr QByteArrayView kMark("\xEF\xBB\xBF");
    qsizetype marks = 0;
    for (; bytes.startsWith(kMark); bytes = bytes.sliced(kMark.size()))
        ++marks;
    QString text = QString::fromUtf8(bytes);
    if (marks > 0)
        text.prepend(QString(marks, QChar::ByteOrderMark));
    return text;
}

inline QString withoutByteOrderMark(const QString& text) {
    return text.startsWith(QChar::ByteOrderMark) ? text.mid(1) : text;
}

} // namespace penstock
