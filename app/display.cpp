#include "app/display.h"

#include "ui/platform/desktop.h"

#include <QApplication>
#include <QFileInfo>

namespace penstock {

bool opensWindow(const QStringList& arguments) {
    const QString platform = qEnvironmentVariable("QT_QPA_PLATFORM");
    if (arguments.size() > 2)
        return false;
    // Nobody could close a sample that opened off screen.
    if (arguments.value(1) == "sample")
        return hasDisplay() && !platform.startsWith("offscreen") && !platform.startsWith("minimal");
    const bool namesFolderOrNothing = arguments.size() < 2 || QFileInfo(arguments[1]).isDir();
    return namesFolderOrNothing && (hasDisplay() || !needsDisplay(platform));
}

bool canShowWindow() {
    return qobject_cast<QApplication*>(QCoreApplication::instance()) != nullptr;
}

} // namespace penstock
