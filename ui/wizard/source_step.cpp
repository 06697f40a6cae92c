#include "ui/wizard/source_step.h"

#include "ui/pickers/store_browser.h"
#include "ui/theme/theme.h"
#include "ui_source_step.h"

#include <QFileDialog>
#include <QSettings>

#include <ranges>

namespace penstock {
namespace {

constexpr const char* kLastSourceFolder = "wizard/folder";

} // namespace

SourceStep::SourceStep(WizardDraft& draft, QWidget* parent)
    : QWidget(parent), form_(std::make_unique<Ui::SourceStep>()), draft_(draft) {
    form_->setupUi(this);
    form_->itemsCard->hide();
    form_->allItems->hide();
    setFocusProxy(form_->chooseFiles);
    form_->sourceConnection->bind(draft);
    form_->addStoreFile->hide();
    form_->wholeFolder->hide();
    form_->allItems->setEnabled(false);
    connect(form_->sourceConnection, &ConnectionBox::picked, this, &SourceStep::takeConnection);
    connect(form_->chooseFiles, &QPushButton::clicked, this,
            [this] { takeFiles(QFileDialog::getOpenFileNames(this, tr("Choose the files to copy"), startFolder())); });
    connect(&draft, &WizardDraft::sourceEdited, this, &SourceStep::readAgain);
    connect(form_->wholeFolder, &QCheckBox::clicked, this, &SourceStep::passOnTicks);
    connect(form_->addStoreFile, &QPushButton::clicked, this, &SourceStep::addStoreFile);
    connect(form_->sourceItems, &QListWidget::itemChanged, this, &SourceStep::passOnTicks);
    connect(form_->sourceItems, &QListWidget::currentRowChanged, this, &SourceStep::showPreview);
    connect(form_->allItems, &QCheckBox::clicked, this, [this](bool isTicked) {
        for (const QSignalBlocker blocker(form_->sourceItems);
             const int row : std::views::iota(0, form_->sourceItems->count()))
            form_->sourceItems->item(row)->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
        passOnTicks();
    });
    showPreview();
}

SourceStep::~SourceStep() {
    form_->sourceItems->disconnect(this);
}

QString SourceStep::startFolder() {
    const QString last = QSettings("penstock", "window").value(kLastSourceFolder).toString();
    return QFileInfo(last).isDir() ? last : QDir::currentPath();
}

void SourceStep::takeFiles(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    QSettings("penstock", "window").setValue(kLastSourceFolder, QFileInfo(paths.first()).absolutePath());
    const auto isBesideFirst = [&](const QString& path) {
        return QFileInfo(path).dir() == QFileInfo(paths.first()).dir() && !isDatabaseFile(path);
    };
    if (paths.size() > 1 && !std::ranges::all_of(paths, isBesideFirst))
        return form_->sourcePreview->showMessage(tr("Choose files of one folder, or one database."));
    const QString connection = draft_.connectToFile(paths.first());
    form_->sourceConnection->showConnection(connection);
    takeConnection(connection);
    if (!isDatabaseFile(paths.first()))
        addFiles(paths | std::views::transform([](const QString& path) { return QFileInfo(path).fileName(); }) |
                 std::ranges::to<QStringList>());
}

void SourceStep::addFiles(const QStringList& paths) {
    job_.start(std::bind_front(itemsOfFiles, draft_.snapshot(), draft_.wish().source, paths),
               [this](const std::vector<OfferedItem>& offered) {
                   for (const auto& [item, isLikely] : offered)
                       addItem(item, item.sheet.isEmpty() ? "file" : "table", isLikely);
                   passOnTicks();
               });
}

void SourceStep::readAgain() {
    QHash<QString, bool> ticks;
    QStringList paths;
    for (int row = 0; row < form_->sourceItems->count(); ++row) {
        ticks[listed_[row].label()] = form_->sourceItems->item(row)->checkState() == Qt::Checked;
        paths << listed_[row].name;
    }
    paths.removeDuplicates();
    const QString connection = draft_.wish().source;
    takeConnection(connection);
    formerTicks_ = std::move(ticks);
    if (draft_.kindOf(connection)->isFileStore)
        addFiles(paths);
}

void SourceStep::takeConnection(const QString& connection) {
    job_.cancel();
    form_->sourceItems->clear();
    form_->itemsCard->show();
    form_->allItems->show();
    listed_.clear();
    formerTicks_.clear();
    draft_.setSource(connection);
    const bool isFiles = draft_.kindOf(connection)->isFileStore;
    form_->addStoreFile->setVisible(isFiles);
    form_->wholeFolder->setVisible(isFiles);
    form_->wholeFolder->setChecked(isFiles && form_->wholeFolder->isChecked());
    form_->sourcePreview->showMessage(isFiles ? tr("Add a file to see its first rows.") : tr("Listing the tables…"));
    if (isFiles)
        return;
    job_.start(std::bind_front(listDatabaseObjects, draft_.snapshot(), connection),
               [this](const Outcome<std::vector<DatabaseObject>>& objects) {
                   form_->sourcePreview->showMessage(objects ? tr("The database has no tables.")
                                                             : describe(objects.error()));
                   for (const DatabaseObject& object : objects.value_or(std::vector<DatabaseObject>()))
                       if (object.kind <= DatabaseObject::Kind::View)
                           addItem({object.schema, object.name}, "table", object.kind == DatabaseObject::Kind::Table);
                   passOnTicks();
               });
}

void SourceStep::addItem(const CopyItem& item, const char* icon, bool isLikely) {
    if (std::ranges::contains(listed_, item.label(), &CopyItem::label))
        return;
    listed_.push_back(item);
    const bool isTicked = formerTicks_.value(item.label(), isLikely);
    auto* row = new QListWidgetItem(themedIcon(icon), item.label());
    row->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
    form_->sourceItems->addItem(row);
    if (isTicked && form_->sourceItems->currentRow() < 0)
        form_->sourceItems->setCurrentItem(row);
}

void SourceStep::addStoreFile() {
    StoreBrowser browser(draft_.snapshot(), draft_.wish().source, StoreBrowser::Pick::File, this);
    browser.openFolder(listed_.empty() ? QString() : listed_.back().name.section('/', 0, -2));
    if (browser.exec() == QDialog::Accepted)
        addFiles({browser.path()});
}

void SourceStep::passOnTicks() {
    CopyItems ticked;
    for (int row = 0; row < form_->sourceItems->count(); ++row)
        if (form_->sourceItems->item(row)->checkState() == Qt::Checked)
            ticked.push_back(listed_[row]);
    form_->allItems->setEnabled(!listed_.empty());
    form_->allItems->setChecked(!listed_.empty() && ticked.size() == listed_.size());
    draft_.setItems(form_->wholeFolder->isChecked() ? foldersOf(ticked) : ticked);
}

void SourceStep::showPreview() {
    if (const int row = form_->sourceItems->currentRow(); row >= 0)
        form_->sourcePreview->load(
            std::bind_front(previewItem, draft_.snapshot(), draft_.wish().source, listed_[row], PreviewPane::kRows));
    else
        form_->sourcePreview->showMessage(
            tr("Choose files or a connection to see the first rows here. You can also drop a file on the window."));
}

} // namespace penstock
