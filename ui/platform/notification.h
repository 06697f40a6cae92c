#pragma once

#include <QString>

namespace penstock {

/// Shows plain text on the desktop, if it has a service for that. It returns at once.
void notifyDesktop(const QString& summary, const QString& body);

} // namespace penstock
