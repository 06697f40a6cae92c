#pragma once

#include "ui/widgets/sidebar_model.h"

#include <QSet>
#include <QWidget>

class QLabel;
class QLineEdit;
class QListView;
class QSplitter;

namespace penstock {

/// Entries under headings, with a filter above them.
class Sidebar : public QWidget {
    Q_OBJECT

public:
    explicit Sidebar(const QString& filterHint, QWidget* parent = nullptr);

    /// Adds this and the page beside it to a splitter.
    void placeBeside(QWidget* page, QSplitter* splitter);

    /// The current entry stays current.
    void setRows(SidebarRows rows);
    /// Unfolds the folders around it, and emits nothing.
    void setCurrentKey(const QString& key);
    QString currentKey() const { return currentKey_; }
    /// They make up the context menu, and their shortcuts work while the list has focus.
    void addEntryActions(const QList<QAction*>& actions);
    void focusFilter();
    QString filterText() const;
    /// Places a widget below the filter.
    void addControl(QWidget* control);

Q_SIGNALS:
    void filterChanged();
    /// The user moved to an entry.
    void currentChanged(const QString& key);
    /// The user clicked an entry, or pressed Enter on it.
    void chosen(const QString& key);
    /// Carries the key of a heading or an invitation.
    void additionRequested(const QString& key);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void applyFilter();
    void select(const QString& key);
    void setUnfolded(const QString& folder, bool isUnfolded);
    void choose(const QModelIndex& index);

    QLineEdit* filter_;
    QListView* list_;
    QLabel* noMatch_;
    SidebarModel* model_;
    SidebarRows rows_;
    QString currentKey_;
    QSet<QString> unfolded_;
    bool isUpdating_ = false;
};

} // namespace penstock
