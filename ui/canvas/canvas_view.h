#pragma once

#include "ui/canvas/canvas_gestures.h"
#include "ui/canvas/zoom_view.h"

#include <QTimer>

class QLineEdit;

namespace penstock {

/// What a drag from the palette carries: an activity's type.
inline const QString kActivityTypeMime = "application/x-penstock-activity-type";

/// Turns mouse and keyboard into selections, gestures and actions.
class CanvasView : public ZoomView {
    Q_OBJECT

public:
    CanvasView(PipelineScene& scene, ActivityActions& actions, QWidget* parent = nullptr);

    /// For when the pipeline changes under a drag or a rename.
    void interrupt();

Q_SIGNALS:
    /// Why the drag would be refused if it ended where it is, or empty text.
    void refusalChanged(const QString& refusal);

protected:
    void drawForeground(QPainter* painter, const QRectF& area) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void scrollContentsBy(int across, int down) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Press {
        QPointF point;
        CanvasHit hit;
        bool extends = false;
    };

    void scrollToSelection();
    void click(const CanvasHit& hit, bool extends);
    void beginGesture(const Press& press);
    void dragTo(QPoint position);
    void finishGesture();
    void scrollAtEdge();
    void step(Qt::Edge side, bool extends);
    QString toolTipOf(const CanvasHit& hit) const;
    QPoint menuPosition() const;
    void beginRename();
    void endRename(bool keepsName);

    PipelineScene& scene_;
    ActivityActions& actions_;
    std::optional<Press> press_;
    std::unique_ptr<Gesture> gesture_;
    QPoint dragPosition_;
    QTimer edgeTimer_;
    QLineEdit* nameEditor_ = nullptr;
    bool wasShown_ = false;
    /// Scrolling under the mouse would take away what it has just picked.
    bool isPicking_ = false;
};

} // namespace penstock
