#pragma once

#include "ui/theme/theme.h"

#include <QWidget>

#include <vector>

namespace penstock {

struct Bar {
    double value = 0;
    /// Shown while the pointer is over it.
    QString text;
    QColor ThemeColors::* color = &ThemeColors::accent;
};

/// Side by side, scaled to the largest.
void paintBars(QPainter& painter, const QRectF& area, const std::vector<Bar>& bars);
/// The one at that place in the area. May be null.
const Bar* barAt(double x, const QRectF& area, const std::vector<Bar>& bars);

class BarChart : public QWidget {
    Q_OBJECT

public:
    explicit BarChart(QWidget* parent = nullptr);

    void setBars(std::vector<Bar> bars);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

Q_SIGNALS:
    void barClicked(int index);

private:
    std::vector<Bar> bars_;
};

} // namespace penstock
