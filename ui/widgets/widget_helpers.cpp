#include "ui/widgets/widget_helpers.h"

#include <QLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>
#include <QWheelEvent>

namespace penstock {
namespace {

void collectInputs(QWidget* widget, QWidgetList& inputs);

void collectInputs(const QLayout* layout, QWidgetList& inputs) {
    for (int index = 0; index < layout->count(); ++index) {
        if (QLayoutItem* item = layout->itemAt(index); item->widget())
            collectInputs(item->widget(), inputs);
        else if (item->layout())
            collectInputs(item->layout(), inputs);
    }
}

void collectInputs(QWidget* widget, QWidgetList& inputs) {
    if (const auto* area = qobject_cast<QScrollArea*>(widget))
        collectInputs(area->widget(), inputs);
    else if (widget->layout())
        collectInputs(widget->layout(), inputs);
    else if (widget->focusPolicy() & Qt::TabFocus)
        inputs << widget;
}

} // namespace

QLabel* wrappingLabel(const QString& text, Look look, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    setLook(label, look);
    return label;
}

void showAsIcon(QToolButton* button, const QString& icon) {
    button->setIcon(themedIcon(icon));
    button->setToolTip(button->text());
    setLook(button, Look::Quiet);
}

QPushButton* viewButton(const QString& name, const QString& text, QWidget* parent) {
    auto* button = new QPushButton(text, parent);
    button->setObjectName(name);
    button->setCheckable(true);
    button->setAutoExclusive(true);
    return button;
}

void discard(QWidget* widget) {
    widget->hide();
    widget->setParent(nullptr);
    widget->deleteLater();
}

void orderTabsByLayout(QWidget* root) {
    QWidgetList inputs;
    collectInputs(root, inputs);
    for (qsizetype index = 1; index < inputs.size(); ++index)
        QWidget::setTabOrder(inputs[index - 1], inputs[index]);
}

FormComboBox::FormComboBox(QWidget* parent) : QComboBox(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    setMaxVisibleItems(16);
}

void FormComboBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace penstock
