#include "ui/editors/database_browser.h"

#include "ui/theme/theme.h"
#include "ui/widgets/notice_list.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QTreeView>
#include <QVBoxLayout>

namespace penstock {
namespace {

QList<QStandardItem*> browserRow(const QString& name, DatabaseObject::Kind kind) {
    const auto row = [&](const QString& icon, const QString& label) {
        return QList{new QStandardItem(themedIcon(icon), name), new QStandardItem(label)};
    };
    switch (kind) {
    case DatabaseObject::Kind::Table:
        return row("table", DatabaseBrowser::tr("Table"));
    case DatabaseObject::Kind::View:
        return row("table", DatabaseBrowser::tr("View"));
    case DatabaseObject::Kind::Procedure:
        return row("play", DatabaseBrowser::tr("Procedure"));
    case DatabaseObject::Kind::Schema:
        return row("folder", DatabaseBrowser::tr("Schema"));
    }
    std::unreachable();
}

} // namespace

DatabaseBrowser::DatabaseBrowser(QWidget* parent)
    : QWidget(parent),
      message_(new NoticeList),
      filter_(new QLineEdit),
      tree_(new QTreeView),
      items_(new QStandardItemModel(0, 2, this)),
      filtered_(new QSortFilterProxyModel(this)) {
    constexpr int kKindWidth = 96;
    message_->setObjectName("objectsMessage");
    filter_->setObjectName("objectFilter");
    filter_->setPlaceholderText(tr("Filter"));
    filter_->setAccessibleName(tr("Filter the database's objects"));
    filtered_->setSourceModel(items_);
    filtered_->setFilterCaseSensitivity(Qt::CaseInsensitive);
    filtered_->setRecursiveFilteringEnabled(true);
    filtered_->setAutoAcceptChildRows(true);
    tree_->setObjectName("databaseObjects");
    tree_->setAccessibleName(tr("Schemas, tables, views and procedures"));
    tree_->setModel(filtered_);
    tree_->setHeaderHidden(true);
    tree_->setUniformRowHeights(true);
    tree_->setEditTriggers(QTreeView::NoEditTriggers);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree_->setColumnWidth(1, kKindWidth);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(message_);
    column->addWidget(filter_);
    column->addWidget(tree_, 1);
    column->addStretch();
    connect(filter_, &QLineEdit::textChanged, this, [this](const QString& text) {
        filtered_->setFilterFixedString(text);
        tree_->expandAll();
    });
    clear();
}

void DatabaseBrowser::load(const Snapshot& snapshot, const QString& connection) {
    showMessage(tr("Listing what it holds…"));
    job_.start(std::bind_front(listDatabaseObjects, snapshot, connection),
               std::bind_front(&DatabaseBrowser::showObjects, this));
}

void DatabaseBrowser::clear() {
    job_.cancel();
    showMessage(tr("A test also lists what it holds here."));
}

void DatabaseBrowser::showMessage(const QString& message) {
    message_->setNotice(Notice::Tone::Note, message);
    filter_->setVisible(message.isEmpty());
    tree_->setVisible(message.isEmpty());
    items_->setRowCount(0);
}

void DatabaseBrowser::showObjects(const Outcome<std::vector<DatabaseObject>>& objects) {
    if (!objects)
        return message_->setNotice(Notice::Tone::Error, describe(objects.error()));
    showMessage(objects->empty() ? tr("It holds no tables, views or procedures.") : QString());
    QHash<QString, QStandardItem*> schemas{{QString(), items_->invisibleRootItem()}};
    for (const DatabaseObject& object : *objects) {
        if (!schemas.contains(object.schema)) {
            const QList<QStandardItem*> row = browserRow(object.schema, DatabaseObject::Kind::Schema);
            items_->appendRow(row);
            schemas[object.schema] = row.front();
        }
        if (object.kind != DatabaseObject::Kind::Schema)
            schemas[object.schema]->appendRow(browserRow(object.name, object.kind));
    }
    tree_->setRootIsDecorated(schemas.size() > 1);
    tree_->expandAll();
}

} // namespace penstock
