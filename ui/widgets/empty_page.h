#pragma once

#include <QWidget>

class QAction;

namespace penstock {

/// Fills a place that has nothing to show yet with what to do next. `next` may be null.
QWidget* makeEmptyPage(const QString& title, const QString& advice, QAction* next);

} // namespace penstock
