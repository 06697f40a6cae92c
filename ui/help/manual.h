#pragma once

#include <QString>

class QWidget;
namespace penstock {

inline const QString kManualIndex = "README.md";

/// `page` is a file of `docs/`, and may go on with `#` and a heading's anchor.
void setHelpPage(QWidget* widget, const QString& page);
/// That of the widget, or of the nearest one around it. A widget of tabs or pages goes by the one on show.
QString helpPageOf(const QWidget* widget);
/// In a window of its own, which the widget's window keeps.
void showManual(const QString& page, QWidget* widget);

} // namespace penstock
