#pragma once

#include "ui/theme/theme.h"

#include <QComboBox>
#include <QLabel>

class QPushButton;
class QToolButton;

namespace penstock {

/// Plain text that wraps, and never widens its parent.
QLabel* wrappingLabel(const QString& text, Look look, QWidget* parent);

/// Makes a quiet button of an icon. Its text becomes its tool tip.
void showAsIcon(QToolButton* button, const QString& icon);

/// One of several buttons with the same parent, of which one is down.
QPushButton* viewButton(const QString& name, const QString& text, QWidget* parent);

/// Takes a widget out of its window now, and deletes it once any signal of its own has returned.
void discard(QWidget* widget);

/// Makes Tab walk the inputs below `root` as they are laid out, whenever they were made.
void orderTabsByLayout(QWidget* root);

/// Leaves the wheel to the page around it, so that scrolling a form never changes a value.
class FormComboBox : public QComboBox {
public:
    explicit FormComboBox(QWidget* parent = nullptr);

protected:
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace penstock
