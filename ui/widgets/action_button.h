#pragma once

class QAbstractButton;
class QAction;

namespace penstock {

/// Makes a button trigger an action, be enabled with it, and name its shortcut in the tooltip.
void bindButton(QAbstractButton* button, QAction* action);

} // namespace penstock
