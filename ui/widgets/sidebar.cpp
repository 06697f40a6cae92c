#include "ui/widgets/sidebar.h"

#include "ui/widgets/remembered_sizes.h"
#include "ui/widgets/sidebar_delegate.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSplitter>
#include <QVBoxLayout>

namespace penstock {
namespace {

SidebarRow withChevron(SidebarRow row, bool isUnfolded) {
    if (row.kind == SidebarRow::Kind::Folder)
        row.leading = {isUnfolded ? "chevron-down" : "chevron-right"};
    return row;
}

/// The entries that contain the text, each under its heading and folders.
SidebarRows matchingRows(const SidebarRows& rows, const QString& text) {
    SidebarRows matching;
    std::vector<const SidebarRow*> above;
    for (const SidebarRow& row : rows) {
        std::erase_if(above, [&](const SidebarRow* outer) {
            return row.kind == SidebarRow::Kind::Heading ||
                   (outer->kind == SidebarRow::Kind::Folder && outer->depth >= row.depth);
        });
        if (row.kind == SidebarRow::Kind::Heading || row.kind == SidebarRow::Kind::Folder)
            above.push_back(&row);
        if (row.kind != SidebarRow::Kind::Entry || !(row.text + ' ' + row.detail).contains(text, Qt::CaseInsensitive))
            continue;
        for (const SidebarRow* outer : std::exchange(above, {}))
            matching.push_back(withChevron(*outer, true));
        matching.push_back(row);
    }
    return matching;
}

SidebarRows unfoldedRows(const SidebarRows& rows, const QSet<QString>& unfolded) {
    SidebarRows shown;
    int deepest = 0;
    for (const SidebarRow& row : rows) {
        if (row.depth > deepest)
            continue;
        const bool isUnfolded = row.kind == SidebarRow::Kind::Folder && unfolded.contains(row.key);
        deepest = row.depth + (isUnfolded ? 1 : 0);
        shown.push_back(withChevron(row, isUnfolded));
    }
    return shown;
}

} // namespace

Sidebar::Sidebar(const QString& filterHint, QWidget* parent)
    : QWidget(parent),
      filter_(new QLineEdit),
      list_(new QListView),
      noMatch_(new QLabel(tr("Nothing matches."))),
      model_(new SidebarModel(this)) {
    setLook(this, Look::Panel);
    setMinimumWidth(160);
    setFocusProxy(list_);
    filter_->setObjectName("filter");
    filter_->setPlaceholderText(filterHint);
    filter_->setAccessibleName(filterHint);
    filter_->setClearButtonEnabled(true);
    filter_->installEventFilter(this);
    setLook(noMatch_, Look::Muted);
    noMatch_->setMargin(8);
    list_->setObjectName("entries");
    list_->setAccessibleName(tr("Entries"));
    list_->setModel(model_);
    list_->setItemDelegate(new SidebarDelegate(model_));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QListView::ScrollPerPixel);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->installEventFilter(this);
    list_->viewport()->installEventFilter(this);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 12, 8, 4);
    layout->setSpacing(2);
    layout->addWidget(filter_);
    layout->addWidget(noMatch_);
    layout->addWidget(list_);

    connect(filter_, &QLineEdit::textChanged, this, &Sidebar::applyFilter);
    connect(filter_, &QLineEdit::textChanged, this, &Sidebar::filterChanged);
    connect(list_, &QListView::clicked, this, &Sidebar::choose);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& now) {
        if (isUpdating_ || now.isEmpty())
            return;
        const SidebarRow& row = model_->rowAt(now.first().topLeft());
        currentKey_ = row.kind == SidebarRow::Kind::Entry ? row.key : QString();
        if (!currentKey_.isEmpty())
            Q_EMIT currentChanged(currentKey());
    });
    applyFilter();
}

void Sidebar::placeBeside(QWidget* page, QSplitter* splitter) {
    constexpr int kWidth = 236;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(this);
    splitter->addWidget(page);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({kWidth, kWidth});
    rememberSizes(splitter, "sidebar/" + splitter->objectName());
}

void Sidebar::setRows(SidebarRows rows) {
    if (rows == rows_)
        return;
    rows_ = std::move(rows);
    applyFilter();
}

void Sidebar::setCurrentKey(const QString& key) {
    currentKey_ = key;
    const qsizetype unfoldedBefore = unfolded_.size();
    auto row = std::ranges::find(rows_, key, &SidebarRow::key);
    for (int depth = row == rows_.end() ? 0 : row->depth; depth > 0; --row) {
        if (row->depth < depth) {
            unfolded_ << row->key;
            depth = row->depth;
        }
    }
    if (unfolded_.size() == unfoldedBefore)
        return select(key);
    applyFilter();
    list_->scrollTo(list_->currentIndex());
}

void Sidebar::setUnfolded(const QString& folder, bool isUnfolded) {
    if (isUnfolded)
        unfolded_ << folder;
    else
        unfolded_.remove(folder);
    applyFilter();
}

void Sidebar::select(const QString& key) {
    const QScopedValueRollback updating(isUpdating_, true);
    list_->selectionModel()->setCurrentIndex(model_->indexOfEntry(key), QItemSelectionModel::ClearAndSelect);
}

void Sidebar::addEntryActions(const QList<QAction*>& actions) {
    list_->addActions(actions);
}

QString Sidebar::filterText() const {
    return filter_->text().trimmed();
}

void Sidebar::addControl(QWidget* control) {
    static_cast<QVBoxLayout*>(layout())->insertWidget(1, control);
    setTabOrder({filter_, control, list_});
}

void Sidebar::focusFilter() {
    filter_->setFocus(Qt::ShortcutFocusReason);
    filter_->selectAll();
}

bool Sidebar::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseButtonRelease && watched == list_->viewport()) {
        // A heading is disabled, so the view reports no click on it.
        const QPoint point = static_cast<QMouseEvent*>(event)->pos();
        const QModelIndex index = list_->indexAt(point);
        if (index.isValid() && model_->rowAt(index).kind == SidebarRow::Kind::Heading &&
            SidebarDelegate::plusArea(list_->visualRect(index)).contains(point))
            choose(index);
    }
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (watched == filter_ && (isEnter || key == Qt::Key_Down)) {
        list_->setFocus();
        int first = 1;
        while (first + 1 < model_->rowCount() && model_->rowAt(model_->index(first)).kind == SidebarRow::Kind::Folder)
            ++first;
        list_->setCurrentIndex(model_->index(first));
    } else if (watched == list_ && (key == Qt::Key_Left || key == Qt::Key_Right) && list_->currentIndex().isValid()) {
        if (const SidebarRow row = model_->rowAt(list_->currentIndex()); row.kind == SidebarRow::Kind::Folder)
            setUnfolded(row.key, key == Qt::Key_Right);
    } else if (watched == filter_ && key == Qt::Key_Escape) {
        filter_->clear();
    }
    if (isEnter)
        choose(list_->currentIndex());
    return isEnter;
}

void Sidebar::applyFilter() {
    const QScopedValueRollback updating(isUpdating_, true);
    const QString text = filter_->text().trimmed();
    const int scrolled = list_->verticalScrollBar()->value();
    const QModelIndex current = list_->currentIndex();
    const bool isOnFolder = current.isValid() && model_->rowAt(current).kind == SidebarRow::Kind::Folder;
    const QString selected = isOnFolder && currentKey_.isEmpty() ? model_->rowAt(current).key : currentKey_;
    model_->setRows(text.isEmpty() ? unfoldedRows(rows_, unfolded_) : matchingRows(rows_, text));
    noMatch_->setVisible(!text.isEmpty() && model_->rowCount() == 0);
    select(selected);
    list_->verticalScrollBar()->setValue(scrolled);
}

void Sidebar::choose(const QModelIndex& index) {
    if (!index.isValid())
        return;
    const SidebarRow row = model_->rowAt(index);
    if (row.kind == SidebarRow::Kind::Entry)
        Q_EMIT chosen(row.key);
    else if (row.kind == SidebarRow::Kind::Folder)
        setUnfolded(row.key, !unfolded_.contains(row.key));
    else if (!row.key.isEmpty())
        Q_EMIT additionRequested(row.key);
}

} // namespace penstock
