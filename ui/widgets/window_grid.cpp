#include "ui/widgets/window_grid.h"

#include "ui/support/plain_text.h"
#include "ui/support/status_marks.h"
#include "ui_window_grid.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace penstock {
namespace {

constexpr int kCellSize = 26;

QString cellTextOf(const WindowCell& cell) {
    const auto timeText = [](const QDateTime& time) { return time.toUTC().toString("yyyy-MM-dd HH:mm"); };
    return WindowGrid::tr("%1 to %2 UTC: %3. %4")
        .arg(timeText(cell.start), timeText(cell.end), statusLabel(cell.status), cell.note)
        .trimmed();
}

class CellPainter : public QStyledItemDelegate {
public:
    CellPainter(const std::vector<WindowCell>& cells, QObject* parent) : QStyledItemDelegate(parent), cells_(cells) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {kCellSize, kCellSize}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Mark mark = markOf(cells_[index.row()].status);
        QColor wash = themeColors().*mark.color;
        wash.setAlphaF(0.16F);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_Selected) ? QPen(themeColors().text, 1.5) : Qt::NoPen);
        painter->setBrush(wash);
        painter->drawRoundedRect(option.rect.adjusted(2, 2, -2, -2), 4, 4);
        mark.icon().paint(painter, option.rect.adjusted(6, 6, -6, -6));
        painter->restore();
    }

private:
    const std::vector<WindowCell>& cells_;
};

} // namespace

WindowGrid::WindowGrid(QWidget* parent) : QWidget(parent), form_(std::make_unique<Ui::WindowGrid>()) {
    form_->setupUi(this);
    QListWidget& list = *form_->windowCells;
    list.setViewMode(QListView::IconMode);
    list.setMovement(QListView::Static);
    list.setResizeMode(QListView::Adjust);
    list.setUniformItemSizes(true);
    list.setItemDelegate(new CellPainter(cells_, this));
    connect(&list, &QListWidget::currentRowChanged, this, &WindowGrid::showCurrent);
    connect(form_->rerunWindow, &QPushButton::clicked, this, [this] { Q_EMIT rerunRequested(auto(*current())); });
    connect(form_->openWindowRun, &QPushButton::clicked, this, [this] { Q_EMIT runRequested(auto(current()->runId)); });
    showCurrent();
}

WindowGrid::~WindowGrid() {
    form_->windowCells->disconnect(this);
}

void WindowGrid::setCells(std::vector<WindowCell> cells) {
    if (cells == cells_)
        return;
    QListWidget& list = *form_->windowCells;
    const QDateTime picked = current() ? current()->start : QDateTime();
    while (list.count() > std::ssize(cells))
        delete list.takeItem(list.count() - 1);
    const std::vector<WindowCell> before = std::exchange(cells_, std::move(cells));
    for (int row = 0; row < std::ssize(cells_); ++row) {
        if (row == list.count())
            list.addItem(QString());
        if (row >= std::ssize(before) || before[row] != cells_[row]) {
            list.item(row)->setText(cellTextOf(cells_[row]));
            list.item(row)->setToolTip(literalToolTip(list.item(row)->text()));
        }
        if (cells_[row].start == picked && row != list.currentRow())
            list.setCurrentRow(row);
    }
    showCurrent();
}

const WindowCell* WindowGrid::current() const {
    const int row = form_->windowCells->currentRow();
    return row >= 0 && row < std::ssize(cells_) ? &cells_[row] : nullptr;
}

void WindowGrid::showCurrent() {
    const WindowCell* cell = current();
    form_->windowFacts->setText(cell             ? cellTextOf(*cell)
                                : cells_.empty() ? tr("No window has come due here yet.")
                                                 : tr("Pick a window to see its run, or to run it again."));
    form_->rerunWindow->setEnabled(cell && cell->status != RunStatus::InProgress);
    form_->openWindowRun->setEnabled(cell && !cell->runId.isEmpty());
}

} // namespace penstock
