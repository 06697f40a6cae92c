#include "ui/widgets/action_button.h"

#include "ui/support/plain_text.h"

#include <QAbstractButton>
#include <QAction>

namespace penstock {

void bindButton(QAbstractButton* button, QAction* action) {
    const auto follow = [button, action] {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        button->setEnabled(action->isEnabled());
        button->setToolTip(literalToolTip(action->toolTip() + (keys.isEmpty() ? keys : " (" + keys + ')')));
        button->setAccessibleName(action->iconText());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
}

} // namespace penstock
