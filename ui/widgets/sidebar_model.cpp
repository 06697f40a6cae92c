#include "ui/widgets/sidebar_model.h"

#include "ui/support/plain_text.h"

namespace penstock {

void SidebarModel::setRows(SidebarRows rows) {
    if (rows == rows_)
        return;
    if (rows.size() == rows_.size()) {
        rows_ = std::move(rows);
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
        return;
    }
    beginResetModel();
    rows_ = std::move(rows);
    endResetModel();
}

QModelIndex SidebarModel::indexOfEntry(const QString& key) const {
    const auto found = std::ranges::find_if(rows_, [&](const SidebarRow& row) {
        return (row.kind == SidebarRow::Kind::Entry || row.kind == SidebarRow::Kind::Folder) && row.key == key;
    });
    return index(static_cast<int>(found - rows_.begin()));
}

int SidebarModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant SidebarModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const SidebarRow& row = rowAt(index);
    if (role == Qt::ToolTipRole && row.kind == SidebarRow::Kind::Entry)
        return literalToolTip(row.text);
    if (role == Qt::AccessibleDescriptionRole)
        return row.detail;
    return role == Qt::DisplayRole ? row.text : QVariant();
}

Qt::ItemFlags SidebarModel::flags(const QModelIndex& index) const {
    if (!index.isValid() || rowAt(index).kind == SidebarRow::Kind::Heading)
        return Qt::NoItemFlags;
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable;
}

} // namespace penstock
