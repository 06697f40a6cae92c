#pragma once

#include "ui/support/mark.h"

#include <QAbstractTableModel>
#include <QTableView>

#include <vector>

namespace penstock {

struct TableCell {
    QString text;
    Mark mark;
    QColor ThemeColors::* color = &ThemeColors::text;

    bool operator==(const TableCell&) const = default;
};

using TableRow = std::vector<TableCell>;

struct TableColumn {
    QString title;
    /// In pixels. Zero shares out what the others leave.
    int width = 0;
    Qt::Alignment alignment = Qt::AlignLeft;
};

/// Read-only rows of plain text.
class CellModel : public QAbstractTableModel {
    Q_OBJECT

public:
    CellModel(std::vector<TableColumn> columns, QObject* parent);

    /// Never resets the model, so a view that is refreshed live keeps its selection and scroll position.
    void setRows(std::vector<TableRow> rows);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<TableColumn> columns_;
    std::vector<TableRow> rows_;
};

/// A view of its own CellModel, in which whole rows are selected.
class CellTable : public QTableView {
    Q_OBJECT

public:
    explicit CellTable(QWidget* parent = nullptr);

    /// Call once, before `setRows`.
    void setColumns(const std::vector<TableColumn>& columns);
    void setRows(std::vector<TableRow> rows);
    /// Wraps long text instead of eliding it.
    void wrapRows();
    /// Shown in place of rows while there are none.
    void setEmptyText(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    int sizeHintForRow(int row) const override;

private:
    CellModel* model_ = nullptr;
    QString emptyText_;
};

} // namespace penstock
