#include "ui/widgets/cell_table.h"

#include "ui/support/plain_text.h"

#include <QHeaderView>
#include <QPainter>

namespace penstock {
namespace {

constexpr int kTableRowHeight = 28;

} // namespace

CellModel::CellModel(std::vector<TableColumn> columns, QObject* parent)
    : QAbstractTableModel(parent), columns_(std::move(columns)) {}

void CellModel::setRows(std::vector<TableRow> rows) {
    if (rows == rows_)
        return;
    const int before = rowCount();
    const int after = static_cast<int>(rows.size());
    if (after < before) {
        beginRemoveRows({}, after, before - 1);
        rows_.resize(after);
        endRemoveRows();
    } else if (after > before) {
        beginInsertRows({}, before, after - 1);
        rows_.insert(rows_.end(), rows.begin() + before, rows.end());
        endInsertRows();
    }
    rows_ = std::move(rows);
    if (after > 0)
        Q_EMIT dataChanged(index(0, 0), index(after - 1, columnCount() - 1));
}

int CellModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int CellModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant CellModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const TableCell& cell = rows_[index.row()][index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return cell.text;
    case Qt::ToolTipRole:
        return literalToolTip(cell.text);
    case Qt::DecorationRole:
        return cell.mark ? cell.mark.icon() : QVariant();
    case Qt::ForegroundRole:
        return themeColors().*cell.color;
    case Qt::TextAlignmentRole:
        return (columns_[index.column()].alignment | Qt::AlignVCenter).toInt();
    default:
        return {};
    }
}

QVariant CellModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return (columns_[section].alignment | Qt::AlignVCenter).toInt();
    return role == Qt::DisplayRole ? columns_[section].title : QVariant();
}

CellTable::CellTable(QWidget* parent) : QTableView(parent) {
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setIconSize({14, 14});
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(kTableRowHeight);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHighlightSections(false);
}

void CellTable::setColumns(const std::vector<TableColumn>& columns) {
    model_ = new CellModel(columns, this);
    setModel(model_);
    for (int column = 0; column < std::ssize(columns); ++column) {
        if (columns[column].width > 0)
            setColumnWidth(column, columns[column].width);
        else
            horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
    }
}

void CellTable::setRows(std::vector<TableRow> rows) {
    model_->setRows(std::move(rows));
}

void CellTable::wrapRows() {
    setWordWrap(true);
    verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &QTableView::resizeRowsToContents,
            Qt::QueuedConnection);
}

void CellTable::setEmptyText(const QString& text) {
    emptyText_ = text;
    setAccessibleDescription(text);
    viewport()->update();
}

void CellTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model_->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(themeColors().mutedText);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
}

int CellTable::sizeHintForRow(int row) const {
    constexpr int kPadding = 10;
    return std::max(kTableRowHeight, QTableView::sizeHintForRow(row) + kPadding);
}

} // namespace penstock
