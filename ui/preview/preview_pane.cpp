#include "ui/preview/preview_pane.h"

#include "model/support/tr.h"
#include "ui/preview/preview_model.h"
#include "ui/session/consent.h"
#include "ui/theme/theme.h"
#include "ui_preview_pane.h"

#include <QScrollBar>

#include <limits>

namespace penstock {
namespace {

QString extentOf(const Preview& preview) {
    const int rows = static_cast<int>(preview.rows.size());
    const int columns = static_cast<int>(preview.columns.size());
    const QString width = columns == 1 ? PreviewPane::tr("1 column") : PreviewPane::tr("%1 columns").arg(columns);
    const QString height = rows == 0                   ? PreviewPane::tr("No rows")
                           : rows == 1                 ? PreviewPane::tr("1 row")
                           : rows < PreviewPane::kRows ? PreviewPane::tr("%1 rows").arg(rows)
                                                       : PreviewPane::tr("First %1 rows").arg(rows);
    // A query has no name, only what the engine's messages call it.
    const bool isNameless = preview.item.isEmpty() || preview.item == Tr::tr("The query");
    return isNameless ? PreviewPane::tr("%1 · %2").arg(height, width)
                      : PreviewPane::tr("%1 of %2 · %3").arg(height, preview.item, width);
}

/// The greatest width for a column at which they all fit into `room`.
int widthLimitFor(QList<int> widths, int room) {
    std::ranges::sort(widths);
    int left = static_cast<int>(widths.size());
    for (const int width : std::as_const(widths)) {
        if (width > room / left)
            return room / left;
        room -= width;
        --left;
    }
    return std::numeric_limits<int>::max();
}

Notices remarksOn(const Preview& preview) {
    Notices notices;
    for (const QString& warning : preview.warnings)
        notices.push_back({Notice::Tone::Warning, warning});
    if (!preview.unreadableRows.empty()) {
        const QString first = describe(preview.unreadableRows.front());
        const auto count = preview.unreadableRows.size();
        notices.push_back(
            {Notice::Tone::Error,
             count == 1 ? first : PreviewPane::tr("%1 rows cannot be read. The first: %2").arg(count).arg(first)});
    }
    return notices;
}

} // namespace

PreviewPane::PreviewPane(QWidget* parent)
    : QWidget(parent),
      ui_(std::make_unique<Ui::PreviewPane>()),
      model_(new PreviewModel(this)),
      profile_(new ProfilePane) {
    constexpr int kRowsThatSizeAColumn = 20;
    ui_->setupUi(this);
    ui_->previewTable->setModel(model_);
    ui_->previewTable->setHorizontalScrollMode(QTableView::ScrollPerItem);
    ui_->previewTable->horizontalHeader()->setResizeContentsPrecision(kRowsThatSizeAColumn);
    setLook(ui_->previewExtent, Look::Muted);
    ui_->rowsColumn->insertWidget(1, profile_, 1);
    profile_->hide();
    ui_->showProfile->hide();
    QSizePolicy keepsItsPlace = ui_->previewExtent->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    ui_->previewExtent->setSizePolicy(keepsItsPlace);
    connect(ui_->showProfile, &QPushButton::toggled, this, [this](bool shown) {
        ui_->previewTable->setVisible(!shown);
        profile_->setVisible(shown);
        ui_->previewExtent->setVisible(!shown);
        ui_->showProfile->setText(shown ? tr("Rows") : tr("Profile"));
    });
    connect(ui_->previewTable, &QTableView::clicked, this,
            [this](const QModelIndex& index) { Q_EMIT columnClicked(index.column()); });
    connect(ui_->previewTable->horizontalHeader(), &QHeaderView::sectionClicked, this, &PreviewPane::columnClicked);
    showMessage({});
}

PreviewPane::~PreviewPane() = default;

void PreviewPane::load(std::function<Outcome<Preview>(std::stop_token)> read) {
    if (model_->columnCount() == 0)
        showMessage(tr("Reading the first rows…"));
    job_.start(std::move(read), std::bind_front(&PreviewPane::showPreview, this));
}

void PreviewPane::offerProfile(ReadProfile read) {
    ui_->showProfile->show();
    profile_->setReader(std::move(read));
}

void PreviewPane::showPreview(const Outcome<Preview>& preview) {
    if (!preview) {
        showMessage({});
        if (consent_ && Consent::isWantedBy(preview.error()))
            ui_->previewMessage->setNotices(
                {consent_->offerFor(preview.error(), [this] { showMessage(tr("Reading the first rows…")); })});
        else
            ui_->previewMessage->setNotice(Notice::Tone::Warning, tr("No preview. %1").arg(describe(preview.error())));
        return;
    }
    QScrollBar* across = ui_->previewTable->horizontalScrollBar();
    const int position = across->value();
    model_->setPreview(*preview, showsTypes_);
    ui_->previewExtent->setText(extentOf(*preview));
    ui_->previewRemarks->setNotices(remarksOn(*preview));
    ui_->pages->setCurrentWidget(ui_->rowsPage);
    fitColumns();
    // The view turns columns into pixels only when the value changes, and the widths are new.
    across->setValue(0);
    across->setValue(position);
}

void PreviewPane::showMessage(const QString& message) {
    job_.cancel();
    model_->setPreview({}, showsTypes_);
    ui_->previewMessage->setNotice(Notice::Tone::Note, message);
    ui_->pages->setCurrentWidget(ui_->messagePage);
}

void PreviewPane::showColumn(int column) {
    QTableView& table = *ui_->previewTable;
    if (column < 0 || column >= model_->columnCount())
        return;
    table.scrollTo(model_->index(std::max(table.rowAt(table.rowHeight(0) - 1), 0), column));
}

void PreviewPane::fitColumns() {
    constexpr int kNarrowestCutColumn = 240;
    QTableView& table = *ui_->previewTable;
    // Sizing the last column ends its stretching.
    table.horizontalHeader()->setStretchLastSection(false);
    table.resizeColumnsToContents();
    QList<int> widths;
    for (int column = 0; column < model_->columnCount(); ++column)
        widths << table.columnWidth(column);
    // The table itself may not have been laid out yet.
    const int room = width() - table.verticalScrollBar()->sizeHint().width();
    const int limit = std::max(widthLimitFor(widths, room), kNarrowestCutColumn);
    for (int column = 0; column < model_->columnCount(); ++column)
        table.setColumnWidth(column, std::min(widths[column], limit));
    table.horizontalHeader()->setStretchLastSection(true);
    table.doItemsLayout();
}

} // namespace penstock
