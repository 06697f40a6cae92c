#pragma once

#include "ui/support/mark.h"

#include <QAbstractListModel>

#include <vector>

namespace penstock {

struct SidebarRow {
    enum class Kind {
        Entry,
        /// With a key, it carries a plus that asks for a new entry.
        Heading,
        /// Stands in an empty section, and asks for its first entry.
        Invitation,
        /// Holds the deeper rows that follow it, and starts folded.
        Folder,
    };

    Kind kind = Kind::Entry;
    /// Identifies the row to the sidebar's owner.
    QString key;
    QString text;
    /// Muted, at the far end.
    QString detail;
    Mark leading;
    Mark trailing;
    bool isModified = false;
    /// How many folders it is in.
    int depth = 0;

    bool operator==(const SidebarRow&) const = default;
};

using SidebarRows = std::vector<SidebarRow>;

class SidebarModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// Resets the model only if the number of rows changes.
    void setRows(SidebarRows rows);
    const SidebarRow& rowAt(const QModelIndex& index) const { return rows_[index.row()]; }
    /// Of an entry or a folder.
    QModelIndex indexOfEntry(const QString& key) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    SidebarRows rows_;
};

} // namespace penstock
