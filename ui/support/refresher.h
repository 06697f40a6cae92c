#pragma once

#include <QTimer>

class QWidget;

namespace penstock {

/// Decides when a widget may read real data: when it is shown, and shortly after edits while it stays visible.
class Refresher : public QObject {
    Q_OBJECT

public:
    /// Becomes a child of the widget.
    explicit Refresher(QWidget* widget);

    void markStale();
    void markFresh() { timer_.stop(); }

Q_SIGNALS:
    void due();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* widget_;
    QTimer timer_;
};

} // namespace penstock
