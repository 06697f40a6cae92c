#include "ui/platform/notification.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QThreadPool>

namespace penstock {

void notifyDesktop(const QString& summary, const QString& body) {
    QDBusMessage call = QDBusMessage::createMethodCall(
        "org.freedesktop.Notifications", "/org/freedesktop/Notifications", "org.freedesktop.Notifications", "Notify");
    // The body may be read as markup, and the summary is not.
    call << "Penstock" << 0U << "penstock" << summary << body.toHtmlEscaped() << QStringList() << QVariantMap() << -1;
    // Connecting to the bus blocks.
    QThreadPool::globalInstance()->start([call] { QDBusConnection::sessionBus().send(call); });
}

} // namespace penstock
