#include "ui/canvas/activity_palette.h"

#include "ui/canvas/activity_summary.h"
#include "ui/canvas/canvas_view.h"
#include "ui/support/plain_text.h"
#include "ui/widgets/sidebar_delegate.h"

#include <QApplication>
#include <QDrag>
#include <QMimeData>
#include <QMouseEvent>
#include <QToolTip>

namespace penstock {

ActivityPalette::ActivityPalette(QWidget* parent) : QListView(parent), model_(new SidebarModel(this)) {
    setObjectName("activityPalette");
    setAccessibleName(tr("Add an activity"));
    setModel(model_);
    setItemDelegate(new SidebarDelegate(model_));
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(this, &QListView::clicked, this, &ActivityPalette::choose);
    list(false);
}

void ActivityPalette::list(bool all) {
    static const QStringList usual{"Copy", "Lookup", "ForEach", "IfCondition", "Script"};
    listsAll_ = all;
    SidebarRows rows{{SidebarRow::Kind::Heading, {}, tr("Add an activity")}};
    const auto add = [&](const ActivityKind& kind) {
        rows.push_back({.key = kind.type, .text = kind.label, .leading = {activityIconOf(&kind)}});
    };
    for (const QString& type : usual)
        if (const ActivityKind* kind = findActivityKind(type))
            add(*kind);
    const int moreRow = static_cast<int>(rows.size());
    for (const ActivityKind* kind : activityKinds())
        if (all && !usual.contains(kind->type))
            add(*kind);
    rows.push_back({SidebarRow::Kind::Invitation, {}, all ? tr("Fewer") : tr("More…")});
    model_->setRows(std::move(rows));
    updateGeometry();
    if (hasFocus())
        setCurrentIndex(model_->index(moreRow));
}

void ActivityPalette::choose(const QModelIndex& index) {
    if (!index.isValid())
        return;
    if (const SidebarRow row = model_->rowAt(index); row.kind == SidebarRow::Kind::Entry)
        Q_EMIT chosen(row.key);
    else if (row.kind == SidebarRow::Kind::Invitation)
        list(!listsAll_);
}

QSize ActivityPalette::sizeHint() const {
    int height = 2 * frameWidth();
    for (int row = 0; row < model_->rowCount(); ++row)
        height += sizeHintForRow(row);
    // The documents above keep some room.
    return {QListView::sizeHint().width(), listsAll_ ? std::min(height, window()->height() * 3 / 5) : height};
}

void ActivityPalette::mousePressEvent(QMouseEvent* event) {
    pressed_ = event->pos();
    QListView::mousePressEvent(event);
}

void ActivityPalette::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton))
        return QListView::mouseMoveEvent(event);
    const QModelIndex index = indexAt(pressed_);
    if (!index.isValid() || model_->rowAt(index).kind != SidebarRow::Kind::Entry ||
        (event->pos() - pressed_).manhattanLength() < QApplication::startDragDistance())
        return;
    auto* drag = new QDrag(this);
    drag->setMimeData(new QMimeData);
    drag->mimeData()->setData(kActivityTypeMime, model_->rowAt(index).key.toUtf8());
    drag->setPixmap(viewport()->grab(visualRect(index)));
    drag->setHotSpot(pressed_ - visualRect(index).topLeft());
    drag->exec(Qt::CopyAction);
}

void ActivityPalette::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose(currentIndex());
    else
        QListView::keyPressEvent(event);
}

bool ActivityPalette::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QListView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QModelIndex index = indexAt(help->pos());
    const ActivityKind* kind = index.isValid() ? findActivityKind(model_->rowAt(index).key) : nullptr;
    QToolTip::showText(help->globalPos(), literalToolTip(kind ? kind->description : QString()), viewport());
    return true;
}

} // namespace penstock
