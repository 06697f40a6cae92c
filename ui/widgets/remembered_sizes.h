#pragma once

#include <QString>

class QSplitter;
namespace penstock {

/// Gives a splitter the sizes that the user last dragged one with this key to, and keeps later ones.
void rememberSizes(QSplitter* splitter, const QString& key);

} // namespace penstock
