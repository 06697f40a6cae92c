#include "ui/widgets/banner.h"

#include "ui/theme/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace penstock {

Banner::Banner(QWidget* parent) : QWidget(parent), text_(new QLabel), button_(new QPushButton) {
    text_->setTextFormat(Qt::PlainText);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setWordWrap(true);
    // A long path has nowhere to wrap, and must not widen the window.
    text_->setMinimumWidth(1);
    button_->setObjectName("bannerButton");
    setLook(button_, Look::Link);
    connect(button_, &QPushButton::clicked, this, &Banner::clicked);

    auto* frame = new QFrame;
    setLook(frame, Look::Error);
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(14, 9, 14, 9);
    row->addWidget(text_, 1);
    row->addWidget(button_);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(frame);
    hide();
}

void Banner::setMessage(const QString& text, const QString& buttonText) {
    text_->setText(text);
    button_->setText(buttonText);
    button_->setVisible(!buttonText.isEmpty());
    setVisible(!text.isEmpty());
}

QPushButton* Banner::addButton(const char* name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    setLook(button, Look::Link);
    auto* row = static_cast<QHBoxLayout*>(button_->parentWidget()->layout());
    row->insertWidget(row->count() - 1, button);
    button->hide();
    return button;
}

QString Banner::message() const {
    return text_->text();
}

} // namespace penstock
