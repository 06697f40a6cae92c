#include "model/support/printable.h"

namespace penstock {

bool isControl(QChar character) {
    const char16_t code = character.unicode();
    const bool reordersOrBreaks = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return character.category() == QChar::Other_Control || reordersOrBreaks;
}

QString printable(const QString& text) {
    QString shown;
    for (const QChar character : text) {
        if (character == '\n')
            shown += "\\n";
        else if (character == '\r')
            shown += "\\r";
        else if (character == '\t')
            shown += "\\t";
        else if (isControl(character))
            shown += unicodeEscape(character);
        else
            shown += character;
    }
    return shown;
}

QString unicodeEscape(QChar character) {
    return "\\u" + QString::number(character.unicode(), 16).rightJustified(4, '0');
}

} // namespace penstock
