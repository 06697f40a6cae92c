#include "ui/widgets/bar_chart.h"

#include "ui/support/plain_text.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace penstock {
namespace {

double barStepIn(const QRectF& area, const std::vector<Bar>& bars) {
    constexpr double kWidest = 28;
    return std::min(kWidest, area.width() / std::max<double>(std::ssize(bars), 1));
}

} // namespace

void paintBars(QPainter& painter, const QRectF& area, const std::vector<Bar>& bars) {
    const double largest = bars.empty() ? 0 : std::ranges::max(bars, {}, &Bar::value).value;
    const double step = barStepIn(area, bars);
    for (std::size_t index = 0; index < bars.size(); ++index) {
        const double height = std::max(largest > 0 ? bars[index].value / largest * area.height() : 0, 1.0);
        painter.fillRect(QRectF(area.left() + index * step, area.bottom() - height, step * 0.8, height),
                         themeColors().*(bars[index].value > 0 ? bars[index].color : &ThemeColors::border));
    }
}

const Bar* barAt(double x, const QRectF& area, const std::vector<Bar>& bars) {
    const double place = (x - area.left()) / barStepIn(area, bars);
    return place >= 0 && place < std::ssize(bars) ? &bars[static_cast<std::size_t>(place)] : nullptr;
}

BarChart::BarChart(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setMinimumHeight(90);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BarChart::setBars(std::vector<Bar> bars) {
    bars_ = std::move(bars);
    QStringList texts;
    std::ranges::transform(bars_, std::back_inserter(texts), &Bar::text);
    setAccessibleDescription(texts.join('\n'));
    update();
}

void BarChart::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintBars(painter, rect(), bars_);
}

void BarChart::mouseMoveEvent(QMouseEvent* event) {
    const Bar* bar = barAt(event->position().x(), rect(), bars_);
    QToolTip::showText(event->globalPosition().toPoint(), literalToolTip(bar ? bar->text : QString()), this);
}

void BarChart::mouseReleaseEvent(QMouseEvent* event) {
    if (const Bar* bar = barAt(event->position().x(), rect(), bars_))
        Q_EMIT barClicked(static_cast<int>(bar - bars_.data()));
}

} // namespace penstock
