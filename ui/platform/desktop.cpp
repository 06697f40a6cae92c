#include "ui/platform/desktop.h"

namespace penstock {

bool hasDisplay() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

bool needsDisplay(const QString& qtPlatform) {
    return qtPlatform.isEmpty() || qtPlatform.startsWith("xcb") || qtPlatform.startsWith("wayland");
}

} // namespace penstock
