#pragma once

#include <QString>

namespace penstock {

/// Whether the desktop has a display to open a window on.
bool hasDisplay();

/// Whether that platform plugin of Qt draws on such a display. An empty name is Qt's own choice.
bool needsDisplay(const QString& qtPlatform);

} // namespace penstock
