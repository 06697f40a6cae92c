#include "ui/shell/undo_keys.h"

#include "ui/widgets/sidebar.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace penstock {

UndoKeys::UndoKeys(QWidget* window, QList<QAction*> actions) : QObject(window), actions_(std::move(actions)) {
    qApp->installEventFilter(this);
}

bool UndoKeys::eventFilter(QObject* watched, QEvent* event) {
    // The key press itself arrives only when the action is disabled.
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto* widget = qobject_cast<QWidget*>(watched);
    const bool isFilter = qobject_cast<QLineEdit*>(watched) && qobject_cast<Sidebar*>(watched->parent());
    if (!widget || widget->window() != parent() || isFilter)
        return false;
    const QKeySequence keys(static_cast<QKeyEvent*>(event)->keyCombination());
    if (std::ranges::none_of(actions_, [&](const QAction* action) { return action->shortcuts().contains(keys); }))
        return false;
    event->ignore();
    return true;
}

} // namespace penstock
