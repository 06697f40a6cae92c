#include "ui/editors/sheet_picker.h"

#include "ui/support/plain_text.h"
#include "ui/widgets/data_table.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QStandardItemModel>
#include <QTabBar>

namespace penstock {

SheetPicker::SheetPicker(std::vector<SheetGlimpse> sheets, const QString& current, QWidget* parent)
    : QDialog(parent),
      sheets_(std::move(sheets)),
      tabs_(new QTabBar),
      table_(new DataTable),
      cells_(new QStandardItemModel(this)),
      choice_(new QLabel) {
    setWindowTitle(tr("Choose sheet and range"));
    resize(860, 540);
    tabs_->setObjectName("sheets");
    tabs_->setAccessibleName(tr("Sheets"));
    tabs_->setExpanding(false);
    for (const SheetGlimpse& sheet : sheets_) {
        const int tab = tabs_->addTab(withoutMnemonics(sheet.name));
        if (sheet.name.compare(current, Qt::CaseInsensitive) == 0)
            tabs_->setCurrentIndex(tab);
    }
    table_->setObjectName("sheetCells");
    table_->setAccessibleName(tr("Cells"));
    table_->setModel(cells_);
    table_->setEditTriggers(QTableView::NoEditTriggers);
    table_->setSelectionBehavior(QTableView::SelectItems);
    table_->setSelectionMode(QTableView::ContiguousSelection);
    table_->setShowGrid(true);
    table_->verticalHeader()->show();
    table_->horizontalHeader()->setStretchLastSection(false);
    choice_->setObjectName("sheetChoice");
    choice_->setTextFormat(Qt::PlainText);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto* column = new QVBoxLayout(this);
    column->addWidget(tabs_);
    column->addWidget(table_, 1);
    column->addWidget(choice_);
    column->addWidget(buttons);
    connect(tabs_, &QTabBar::currentChanged, this, &SheetPicker::showSheet);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &SheetPicker::showChoice);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showSheet();
}

QString SheetPicker::sheet() const {
    return sheets_[tabs_->currentIndex()].name;
}

std::optional<SheetRange> SheetPicker::range() const {
    const QItemSelection selection = table_->selectionModel()->selection();
    if (selection.isEmpty())
        return std::nullopt;
    const QItemSelectionRange& block = selection.first();
    const CellPlace first{block.top(), block.left()};
    if (block.width() == 1 && block.height() == 1)
        return SheetRange{first};
    // Rows below those on show, and those added later, belong to a block that reaches the bottom.
    const bool reachesBottom = block.bottom() == cells_->rowCount() - 1;
    return SheetRange{first, CellPlace{reachesBottom ? kMostSheetRows - 1 : block.bottom(), block.right()}};
}

void SheetPicker::showSheet() {
    const std::vector<QStringList>& rows = sheets_[tabs_->currentIndex()].rows;
    cells_->clear();
    cells_->setRowCount(static_cast<int>(rows.size()));
    for (int row = 0; row < std::ssize(rows); ++row)
        for (int column = 0; column < rows[row].size(); ++column)
            cells_->setItem(row, column, new QStandardItem(rows[row][column]));
    for (int column = 0; column < cells_->columnCount(); ++column)
        cells_->setHeaderData(column, Qt::Horizontal, sheetColumnName(column));
    showChoice();
}

void SheetPicker::showChoice() {
    const std::optional<SheetRange> chosen = range();
    if (!chosen)
        choice_->setText(
            tr("The whole sheet. Click the table's first cell, or drag over its block, to read only that."));
    else if (!chosen->last)
        choice_->setText(tr("From %1, as far as the data goes.").arg(chosen->name()));
    else if (chosen->last->row == kMostSheetRows - 1)
        choice_->setText(tr("From %1 to column %2, and down to the last row.")
                             .arg(chosen->first.name(), sheetColumnName(chosen->last->column)));
    else
        choice_->setText(tr("The block %1.").arg(chosen->name()));
}

} // namespace penstock
