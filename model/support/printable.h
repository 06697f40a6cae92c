#pragma once

#include <QString>

namespace penstock {

/// Whether a terminal would obey the character instead of showing it.
bool isControl(QChar character);

/// One line that is safe for a terminal or a log: control characters become `\n`, `\t` or `\u001b`.
QString printable(const QString& text);

/// `\u001b`, which JSON reads too.
QString unicodeEscape(QChar character);

} // namespace penstock
