#include "ui/canvas/canvas_view.h"

#include "ui/canvas/condition_style.h"
#include "ui/canvas/selection_steps.h"
#include "ui/support/plain_text.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolTip>

namespace penstock {
namespace {

/// A large pipeline opens on its start, at a size that can still be read.
constexpr double kOpeningZoom = 0.75;
constexpr int kScrollingEdge = 20;
constexpr QSize kRoomAroundSelection(28, 20);

} // namespace

CanvasView::CanvasView(PipelineScene& scene, ActivityActions& actions, QWidget* parent)
    : ZoomView(&scene, parent), scene_(scene), actions_(actions) {
    setObjectName("canvas");
    setAccessibleName(tr("Activities"));
    setMinimumHeight(110);
    setAcceptDrops(true);
    viewport()->setMouseTracking(true);
    addActions(actions.all());
    edgeTimer_.setInterval(25);
    connect(&edgeTimer_, &QTimer::timeout, this, &CanvasView::scrollAtEdge);
    connect(&scene, &PipelineScene::selected, this, [this] {
        endRename(false);
        const auto current = scene_.current();
        setAccessibleDescription(current ? scene_.graph().activities[*current].name : QString());
        if (!isPicking_)
            scrollToSelection();
    });
    connect(&scene, &PipelineScene::arranged, viewport(), qOverload<>(&QWidget::update));
    connect(actions.rename, &QAction::triggered, this, &CanvasView::beginRename);
    for (QAction* action : {actions.add, actions.runAfter, actions.moveTo}) {
        connect(action, &QAction::triggered, this, [this, menu = action->menu()] {
            menu->popup(menuPosition());
            // Highlights the first entry. `setActiveAction` would open its submenu too.
            QKeyEvent down(QEvent::KeyPress, Qt::Key_Down, {});
            QCoreApplication::sendEvent(menu, &down);
        });
    }
}

void CanvasView::scrollToSelection() {
    if (const QRectF focus = scene_.selectionFocus(); !focus.isNull() && wasShown_)
        ensureVisible(focus, kRoomAroundSelection.width(), kRoomAroundSelection.height());
}

void CanvasView::interrupt() {
    press_.reset();
    edgeTimer_.stop();
    endRename(false);
    if (std::exchange(gesture_, nullptr)) {
        viewport()->update();
        Q_EMIT refusalChanged({});
    }
}

void CanvasView::drawForeground(QPainter* painter, const QRectF&) {
    if (gesture_)
        gesture_->paint(*painter);
    if (scene_.cards().empty()) {
        painter->resetTransform();
        painter->setPen(themeColors().mutedText);
        painter->drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                          tr("This pipeline is empty.\nDrag an activity here from the list on the left, or press A."));
    }
}

void CanvasView::mousePressEvent(QMouseEvent* event) {
    interrupt();
    if (event->button() != Qt::LeftButton)
        return;
    const QPointF point = mapToScene(event->pos());
    press_ =
        Press{point, scene_.hitAt(point), event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier)};
}

void CanvasView::mouseMoveEvent(QMouseEvent* event) {
    if (!press_) {
        using enum CanvasHit::Part;
        const CanvasHit hit = scene_.hitAt(mapToScene(event->pos()));
        const bool isOnCard = hit.part == Card || hit.part == Toggle || hit.part == Handle;
        scene_.setHovered(hit.part == Branch ? scene_.outline().lists[hit.index].owner
                                             : (isOnCard ? std::optional(hit.index) : std::nullopt));
        const bool isButton = hit.part == Link || hit.part == Toggle;
        viewport()->setCursor(hit.part == Handle ? Qt::CrossCursor
                                                 : (isButton ? Qt::PointingHandCursor : Qt::ArrowCursor));
        return;
    }
    if (!gesture_ &&
        (event->pos() - mapFromScene(press_->point)).manhattanLength() >= QApplication::startDragDistance())
        beginGesture(*press_);
    if (gesture_)
        dragTo(event->pos());
}

void CanvasView::mouseReleaseEvent(QMouseEvent*) {
    const QScopedValueRollback picking(isPicking_, press_ && (!gesture_ || press_->hit.part != CanvasHit::Part::Card));
    if (gesture_)
        finishGesture();
    else if (const auto press = std::exchange(press_, std::nullopt))
        click(press->hit, press->extends);
}

void CanvasView::mouseDoubleClickEvent(QMouseEvent* event) {
    const CanvasHit hit = scene_.hitAt(mapToScene(event->pos()));
    if (hit.part != CanvasHit::Part::Card || event->modifiers() || scene_.selection().nodes != Nodes{hit.index})
        return mousePressEvent(event);
    for (QAction* action : {actions_.openPipeline, actions_.collapse, actions_.rename})
        if (action->isEnabled())
            return action->trigger();
}

void CanvasView::click(const CanvasHit& hit, bool extends) {
    using enum CanvasHit::Part;
    if (hit.part == Toggle)
        return scene_.setCollapsed({hit.index}, !scene_.cards()[hit.index]->placement.isCollapsed);
    if (hit.part == Link)
        return scene_.select({.edge = hit.index});
    if (hit.part == Branch && !extends)
        return scene_.select({.list = hit.index});
    Nodes nodes = extends ? scene_.selection().nodes : Nodes();
    if ((hit.part == Card || hit.part == Handle) && std::erase(nodes, hit.index) == 0)
        nodes.push_back(hit.index);
    scene_.select({nodes});
}

void CanvasView::beginGesture(const Press& press) {
    using enum CanvasHit::Part;
    const QScopedValueRollback picking(isPicking_, true);
    if (press.hit.part == Handle) {
        gesture_ = linkGesture(scene_, actions_, press.hit);
    } else if (press.hit.part == Card || press.hit.part == Toggle) {
        if (!std::ranges::contains(scene_.selection().nodes, press.hit.index))
            click({Card, press.hit.index}, press.extends);
        gesture_ = moveGesture(scene_, actions_, press.point);
    } else {
        gesture_ = bandGesture(scene_, press.point, press.extends ? scene_.selection().nodes : Nodes());
    }
    edgeTimer_.start();
}

void CanvasView::dragTo(QPoint position) {
    dragPosition_ = position;
    const QString refusal = gesture_->refusal();
    gesture_->moveTo(mapToScene(position));
    if (gesture_->refusal() != refusal)
        Q_EMIT refusalChanged(gesture_->refusal());
    viewport()->update();
}

void CanvasView::finishGesture() {
    const std::unique_ptr<Gesture> gesture = std::move(gesture_);
    interrupt();
    viewport()->update();
    gesture->finish();
}

void CanvasView::scrollAtEdge() {
    const QRect calm = viewport()->rect().adjusted(kScrollingEdge, kScrollingEdge, -kScrollingEdge, -kScrollingEdge);
    if (calm.isEmpty() || calm.contains(dragPosition_))
        return;
    const auto beyond = [](int at, int low, int high) {
        return std::clamp(at - std::clamp(at, low, high), -2 * kScrollingEdge, 2 * kScrollingEdge);
    };
    scrollBy(
        {beyond(dragPosition_.x(), calm.left(), calm.right()), beyond(dragPosition_.y(), calm.top(), calm.bottom())});
    dragTo(dragPosition_);
}

void CanvasView::dragEnterEvent(QDragEnterEvent* event) {
    interrupt();
    if (!event->mimeData()->hasFormat(kActivityTypeMime))
        return event->ignore();
    gesture_ = addGesture(scene_, actions_, QString::fromUtf8(event->mimeData()->data(kActivityTypeMime)));
    edgeTimer_.start();
    dragMoveEvent(event);
}

void CanvasView::dragMoveEvent(QDragMoveEvent* event) {
    event->setAccepted(gesture_ != nullptr);
    if (gesture_)
        dragTo(event->position().toPoint());
}

void CanvasView::dragLeaveEvent(QDragLeaveEvent*) {
    interrupt();
}

void CanvasView::dropEvent(QDropEvent* event) {
    if (!gesture_)
        return;
    dragTo(event->position().toPoint());
    event->acceptProposedAction();
    setFocus();
    finishGesture();
}

void CanvasView::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, Qt::Edge> sides{{Qt::Key_Left, Qt::LeftEdge},
                                               {Qt::Key_Right, Qt::RightEdge},
                                               {Qt::Key_Up, Qt::TopEdge},
                                               {Qt::Key_Down, Qt::BottomEdge}};
    if (nameEditor_)
        return;
    if (event->key() == Qt::Key_Escape && press_)
        interrupt();
    else if (press_)
        event->ignore();
    else if (event->key() == Qt::Key_Escape)
        scene_.select(stepOut(scene_));
    else if (event->key() == Qt::Key_Home)
        scene_.select(nearestTo(scene_, sceneRect().topLeft()));
    else if (const auto side = sides.find(event->key()); side != sides.end())
        step(side->second, event->modifiers().testFlag(Qt::ShiftModifier));
    else
        ZoomView::keyPressEvent(event);
}

void CanvasView::step(Qt::Edge side, bool extends) {
    std::optional<CanvasSelection> next =
        scene_.current() ? stepToward(scene_, side) : nearestTo(scene_, mapToScene(viewport()->rect().center()));
    if (!next || (extends && next->nodes.empty()))
        return;
    if (extends) {
        Nodes nodes = scene_.selection().nodes;
        std::erase(nodes, next->nodes.front());
        next->nodes.insert_range(next->nodes.begin(), nodes);
    }
    scene_.select(*std::move(next));
}

void CanvasView::contextMenuEvent(QContextMenuEvent* event) {
    const bool isByMouse = event->reason() == QContextMenuEvent::Mouse;
    if (isByMouse) {
        const QScopedValueRollback picking(isPicking_, true);
        CanvasHit hit = scene_.hitAt(mapToScene(event->pos()));
        if (hit.part == CanvasHit::Part::Toggle || hit.part == CanvasHit::Part::Handle)
            hit.part = CanvasHit::Part::Card;
        if (hit.part != CanvasHit::Part::Card || !std::ranges::contains(scene_.selection().nodes, hit.index))
            click(hit, false);
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    actions_.fillContextMenu(*menu);
    menu->popup(isByMouse ? event->globalPos() : menuPosition());
}

QPoint CanvasView::menuPosition() const {
    const QPoint corner = mapFromScene(scene_.selectionFocus().bottomLeft());
    const bool isAtCard = scene_.current() && viewport()->rect().contains(corner);
    return viewport()->mapToGlobal(isAtCard ? corner : viewport()->rect().center());
}

void CanvasView::scrollContentsBy(int across, int down) {
    ZoomView::scrollContentsBy(across, down);
    if (nameEditor_)
        nameEditor_->move(mapFromScene(scene_.selectionFocus().topLeft()) + QPoint(4, 4));
}

bool CanvasView::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    if (event->type() == QEvent::Leave)
        scene_.setHovered(std::nullopt);
    // Only then does the view have its size.
    if (event->type() == QEvent::Show && !wasShown_) {
        QTimer::singleShot(0, this, [this] {
            wasShown_ = true;
            keepFitted(kOpeningZoom);
            if (const QRectF focus = scene_.selectionFocus(); !focus.isNull()) {
                centerOn(focus.center() + QPointF(0, kCardSize.height()));
                // A container's title can be well above the card beside it.
                if ((focus.bottom() - sceneRect().top()) * zoom() + kRoomAroundSelection.height() <=
                    viewport()->height())
                    verticalScrollBar()->setValue(verticalScrollBar()->minimum());
            }
            scrollToSelection();
        });
    }
    return ZoomView::event(event);
}

bool CanvasView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return ZoomView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), literalToolTip(toolTipOf(scene_.hitAt(mapToScene(help->pos())))), viewport());
    return true;
}

QString CanvasView::toolTipOf(const CanvasHit& hit) const {
    switch (hit.part) {
    case CanvasHit::Part::Card:
        return scene_.cards()[hit.index]->content().toolTip;
    case CanvasHit::Part::Toggle:
        return scene_.cards()[hit.index]->placement.isCollapsed ? tr("Expand") : tr("Collapse");
    case CanvasHit::Part::Handle:
        return tr("%1: drag to the activity that follows").arg(styleOf(hit.condition).label);
    case CanvasHit::Part::Link: {
        const GraphEdge& edge = scene_.outline().edges[hit.index];
        const Activities& activities = scene_.graph().activities;
        QStringList lines{linkText(activities[edge.from].name, activities[edge.to].name)};
        for (const DependencyCondition condition : edge.conditions)
            lines << styleOf(condition).label;
        return lines.join('\n');
    }
    default:
        return {};
    }
}

void CanvasView::beginRename() {
    interrupt();
    scrollToSelection();
    nameEditor_ = new QLineEdit(scene_.graph().activities[*scene_.current()].name, viewport());
    nameEditor_->setObjectName("activityNameEditor");
    nameEditor_->setAccessibleName(tr("Name"));
    nameEditor_->installEventFilter(this);
    nameEditor_->setGeometry(
        {mapFromScene(scene_.selectionFocus().topLeft()) + QPoint(4, 4),
         QSize(qRound(kCardSize.width() * std::max(zoom(), kOpeningZoom)) - 8, nameEditor_->sizeHint().height())});
    nameEditor_->show();
    nameEditor_->selectAll();
    nameEditor_->setFocus();
}

void CanvasView::endRename(bool keepsName) {
    QLineEdit* editor = std::exchange(nameEditor_, nullptr);
    if (!editor)
        return;
    if (keepsName && !actions_.renameCurrent(editor->text().trimmed()) && editor->hasFocus()) {
        nameEditor_ = editor;
        return;
    }
    if (editor->hasFocus())
        setFocus();
    editor->hide();
    editor->deleteLater();
}

bool CanvasView::eventFilter(QObject* watched, QEvent* event) {
    if (!nameEditor_ || watched != nameEditor_)
        return ZoomView::eventFilter(watched, event);
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
        endRename(true);
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Escape)
        return false;
    endRename(key != Qt::Key_Escape);
    return true;
}

} // namespace penstock
