#include "ui/wizard/destination_step.h"

#include "ui/theme/theme.h"
#include "ui_destination_step.h"

#include <QFileDialog>
#include <QHeaderView>

namespace penstock {

DestinationStep::DestinationStep(WizardDraft& draft, QWidget* parent)
    : QWidget(parent), form_(std::make_unique<Ui::DestinationStep>()), draft_(draft) {
    form_->setupUi(this);
    setFocusProxy(form_->destinationConnection);
    form_->destinationConnection->bind(draft);
    for (const char* format : {"Parquet", "DelimitedText", "Json", "Avro", "Orc"})
        form_->format->addItem(findDatasetKind("FileServer", format)->shortLabel, format);
    QTableWidget& targets = *form_->targets;
    targets.setColumnCount(3);
    targets.setHorizontalHeaderLabels({tr("Source"), tr("Destination"), tr("State")});
    targets.horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    targets.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    targets.verticalHeader()->hide();
    connect(form_->destinationConnection, &ConnectionBox::picked, &draft, &WizardDraft::setDestination);
    connect(form_->chooseDatabase, &QPushButton::clicked, this, [this] {
        const QString path = QFileDialog::getSaveFileName(
            this, tr("Choose or name a database file"), draft_.workspace().root(),
            tr("SQLite and DuckDB (*.sqlite *.db *.duckdb)"), nullptr, QFileDialog::DontConfirmOverwrite);
        takeFile(path.isEmpty() || isDatabaseFile(path) ? path : path + ".sqlite");
    });
    connect(form_->chooseFolder, &QPushButton::clicked, this, [this] {
        const QString folder =
            QFileDialog::getExistingDirectory(this, tr("Choose a folder"), draft_.workspace().root());
        takeFile(folder.isEmpty() ? folder : folder + "/any");
    });
    connect(form_->format, &QComboBox::activated, this, [this] {
        draft_.change([this](CopyWish& wish) { wish.format = form_->format->currentData().toString(); });
    });
    connect(form_->folder, &QLineEdit::textEdited, this,
            [this](const QString& text) { draft_.change([&](CopyWish& wish) { wish.folder = text.trimmed(); }); });
    connect(&targets, &QTableWidget::itemChanged, this,
            [this](const QTableWidgetItem* cell) { draft_.setTarget(cell->row(), cell->text().trimmed()); });
    connect(&draft, &WizardDraft::changed, this, &DestinationStep::refresh, Qt::QueuedConnection);
    refresh();
}

DestinationStep::~DestinationStep() = default;

void DestinationStep::takeFile(const QString& path) {
    if (!path.isEmpty())
        draft_.setDestination(draft_.connectToFile(path));
}

void DestinationStep::refresh() {
    const CopyWish& wish = draft_.wish();
    const bool isFiles = draft_.kindOf(wish.destination)->isFileStore;
    form_->destinationConnection->showConnection(wish.destination);
    form_->fileSettings->setVisible(isFiles);
    // The rows of items that are gone must not stay to be edited.
    if (draft_.isBusy() && !wish.items.empty())
        return;
    const QSignalBlocker blocker(form_->targets);
    form_->targets->setRowCount(static_cast<int>(wish.items.size()));
    for (int row = 0; const CopyItem& item : wish.items) {
        const QString state = !draft_.failure().isEmpty() ? QString()
                              : isFiles                   ? tr("A file, replaced if it exists")
                              : item.targetExists         ? tr("The table exists")
                                                          : tr("A new table");
        for (int column = 0; const QString& text : {item.label(), item.target, state}) {
            auto* cell = new QTableWidgetItem(text);
            cell->setFlags(cell->flags().setFlag(Qt::ItemIsEditable, column == 1));
            form_->targets->setItem(row, column++, cell);
        }
        ++row;
    }
}

} // namespace penstock
