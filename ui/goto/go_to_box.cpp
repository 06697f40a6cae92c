#include "ui/goto/go_to_box.h"

#include "model/workspace/workspace.h"
#include "ui/widgets/sidebar_delegate.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QListView>

namespace penstock {

GoToBox::GoToBox(QWidget* parent)
    : QLineEdit(parent),
      card_(new QFrame(this)),
      list_(new QListView),
      noMatch_(new QLabel(tr("Nothing matches."))),
      model_(new SidebarModel(this)) {
    setPlaceholderText(tr("Go to anything"));
    setAccessibleName(placeholderText());
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    // Otherwise it would take the focus whenever a page that has it closes.
    setFocusPolicy(Qt::ClickFocus);
    list_->setObjectName("goToMatches");
    list_->setAccessibleName(tr("Matches"));
    list_->setModel(model_);
    list_->setItemDelegate(new SidebarDelegate(model_));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFocusPolicy(Qt::NoFocus);
    setLook(noMatch_, Look::Muted);
    noMatch_->setIndent(8);
    setLook(card_, Look::Card);
    card_->hide();
    auto* column = new QVBoxLayout(card_);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(list_);
    column->addWidget(noMatch_);
    connect(this, &QLineEdit::textEdited, this, &GoToBox::showMatches);
    connect(list_, &QListView::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
}

void GoToBox::bind(QAction* start, const QWidget* menus) {
    start_ = start;
    menus_ = menus;
    card_->setParent(window());
    card_->hide();
    auto* keys = new QLabel(start->shortcut().toString(QKeySequence::NativeText));
    setLook(keys, Look::Muted);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 10, 0);
    row->addWidget(keys, 0, Qt::AlignRight);
    connect(this, &QLineEdit::textChanged, keys, [keys](const QString& text) { keys->setVisible(text.isEmpty()); });
    connect(start, &QAction::triggered, this, [this] {
        if (!hasFocus())
            cameFrom_ = window()->focusWidget();
        setFocus(Qt::ShortcutFocusReason);
        showMatches();
    });
}

QSize GoToBox::sizeHint() const {
    constexpr int kWidth = 320;
    return {kWidth, QLineEdit::sizeHint().height()};
}

void GoToBox::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    if (event->reason() == Qt::MouseFocusReason)
        cameFrom_.clear();
}

void GoToBox::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (event->reason() == Qt::PopupFocusReason)
        return;
    card_->hide();
    clear();
    all_.clear();
}

void GoToBox::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        QApplication::sendEvent(list_, event);
        return event->accept();
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return choose(card_->isVisible() ? list_->currentIndex().row() : -1);
    case Qt::Key_Escape:
        return leave();
    default:
        QLineEdit::keyPressEvent(event);
    }
}

void GoToBox::mousePressEvent(QMouseEvent* event) {
    QLineEdit::mousePressEvent(event);
    showMatches();
}

void GoToBox::showMatches() {
    if (!workspace_)
        return;
    if (!card_->isVisible()) {
        all_ = placesIn(workspace_->snapshot());
        for (Destination& command : commandsIn(*menus_))
            if (command.command != start_)
                all_.push_back(std::move(command));
    }
    constexpr std::size_t kMostMatches = 100;
    matches_ = bestMatches(all_, text(), kMostMatches);
    SidebarRows rows;
    for (const Destination& match : matches_)
        rows.push_back({.text = match.name, .detail = match.context, .leading = {match.icon}});
    model_->setRows(std::move(rows));
    list_->setCurrentIndex(model_->index(0));
    list_->scrollToTop();
    list_->setVisible(!matches_.empty());
    noMatch_->setVisible(matches_.empty());

    constexpr int kWidth = 680;
    constexpr int kMostRows = 12;
    const int rowsHeight =
        matches_.empty() ? height() : std::min(model_->rowCount(), kMostRows) * list_->sizeHintForRow(0);
    const QPoint below = mapTo(window(), QPoint(width() / 2, height() + 4));
    card_->setFixedSize(kWidth, rowsHeight + 14);
    card_->move(std::max(0, below.x() - kWidth / 2), below.y());
    card_->show();
    card_->raise();
}

void GoToBox::choose(int row) {
    if (row < 0 || row >= std::ssize(matches_))
        return;
    const Destination chosen = matches_[row];
    leave();
    if (chosen.command)
        chosen.command->trigger();
    else if (!chosen.place.document.isEmpty())
        Q_EMIT placeChosen(chosen.place);
}

void GoToBox::leave() {
    if (cameFrom_ && cameFrom_->isVisible())
        cameFrom_->setFocus();
    clearFocus();
    card_->hide();
    clear();
}

} // namespace penstock
