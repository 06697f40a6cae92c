#include "ui/pickers/store_browser.h"

#include "ui/support/quantities.h"
#include "ui/widgets/widget_helpers.h"
#include "ui_store_browser.h"

namespace penstock {

StoreBrowser::StoreBrowser(Snapshot snapshot, QString connection, Pick pick, QWidget* parent)
    : QDialog(parent),
      ui_(std::make_unique<Ui::StoreBrowser>()),
      snapshot_(std::move(snapshot)),
      connection_(std::move(connection)),
      pick_(pick) {
    ui_->setupUi(this);
    setWindowTitle(pick == Pick::File ? tr("Choose a file") : tr("Choose a folder"));
    showAsIcon(ui_->up, "up");
    setLook(ui_->choose, Look::Primary);
    ui_->storeEntries->header()->setStretchLastSection(false);
    ui_->storeEntries->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    ui_->storeEntries->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    ui_->storeEntries->headerItem()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    ui_->storeEntries->setFocus();

    connect(ui_->up, &QToolButton::clicked, this, [this] { openFolder(folder_.section('/', 0, -2)); });
    connect(ui_->storeEntries, &QTreeWidget::itemSelectionChanged, this, &StoreBrowser::enableButtons);
    connect(ui_->storeEntries, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        item->setSelected(true);
        if (const FolderEntry* entry = selected(); entry && entry->isFolder)
            openFolder(path());
        else if (entry)
            accept();
    });
    connect(ui_->choose, &QPushButton::clicked, this, &StoreBrowser::choose);
    connect(ui_->cancel, &QPushButton::clicked, this, &QDialog::reject);
}

StoreBrowser::~StoreBrowser() = default;

void StoreBrowser::openFolder(const QString& folder) {
    const QStringList steps = folder.split('/', Qt::SkipEmptyParts);
    // On an SFTP server, a path that starts with a slash differs from one that does not.
    folder_ = (folder.startsWith('/') && !steps.isEmpty() ? "/" : "") + steps.join('/');
    ui_->place->setText((QStringList(connection_) + steps).join(" / "));
    ui_->storeEntries->clear();
    ui_->status->setNotice(Notice::Tone::Note, tr("Reading the folder…"));
    enableButtons();
    job_.start(std::bind_front(listFolder, snapshot_, connection_, folder_),
               std::bind_front(&StoreBrowser::showEntries, this));
}

QString StoreBrowser::path() const {
    const FolderEntry* entry = selected();
    if (!entry)
        return folder_;
    return folder_.isEmpty() ? entry->name : folder_ + '/' + entry->name;
}

const FolderEntry* StoreBrowser::selected() const {
    const QModelIndexList rows = ui_->storeEntries->selectionModel()->selectedRows();
    return rows.isEmpty() ? nullptr : &entries_[rows.first().row()];
}

void StoreBrowser::showEntries(const Outcome<std::vector<FolderEntry>>& entries) {
    entries_ = entries.value_or(std::vector<FolderEntry>());
    const QIcon folderIcon = themedIcon("folder");
    const QIcon fileIcon = themedIcon("file");
    QList<QTreeWidgetItem*> items;
    for (const FolderEntry& entry : entries_) {
        auto* item = new QTreeWidgetItem({entry.name, entry.isFolder ? QString() : sizeText(entry.size),
                                          locale().toString(entry.modified.toLocalTime(), "yyyy-MM-dd HH:mm")});
        item->setIcon(0, entry.isFolder ? folderIcon : fileIcon);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        if (!entry.isFolder && pick_ == Pick::Folder)
            item->setFlags(Qt::NoItemFlags);
        items << item;
    }
    ui_->storeEntries->addTopLevelItems(items);
    // With nothing selected, Choose means the open folder.
    if (pick_ == Pick::File)
        ui_->storeEntries->setCurrentItem(items.value(0));
    if (!entries)
        ui_->status->setNotice(Notice::Tone::Error, describe(entries.error()));
    else
        ui_->status->setNotice(Notice::Tone::Note, entries_.empty() ? tr("This folder is empty.") : QString());
}

void StoreBrowser::choose() {
    if (pick_ == Pick::File && selected()->isFolder)
        openFolder(path());
    else
        accept();
}

void StoreBrowser::enableButtons() {
    ui_->up->setEnabled(!folder_.isEmpty());
    ui_->choose->setEnabled(pick_ == Pick::Folder || selected());
}

} // namespace penstock
