#include "ui/support/refresher.h"

#include <QEvent>
#include <QWidget>

namespace penstock {

Refresher::Refresher(QWidget* widget) : QObject(widget), widget_(widget) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Refresher::due);
    widget->installEventFilter(this);
}

void Refresher::markStale() {
    constexpr std::chrono::milliseconds kPauseInTyping(250);
    if (widget_->isVisible())
        timer_.start(kPauseInTyping);
}

bool Refresher::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show)
        timer_.start(0);
    else if (event->type() == QEvent::Hide)
        timer_.stop();
    return false;
}

} // namespace penstock
