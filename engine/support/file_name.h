#pragma once

#include <QString>

namespace penstock {

/// Text that can only name a file, never a folder above or below.
inline QString asFileName(QString text) {
    text.replace('/', '_').replace('\\', '_').replace(QChar::Null, '_');
    return text == "." || text == ".." ? QString("_") : text;
}

} // namespace penstock
