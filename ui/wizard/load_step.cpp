#include "ui/wizard/load_step.h"

#include "ui/widgets/widget_helpers.h"
#include "ui_load_step.h"

#include <QHeaderView>

namespace penstock {

LoadStep::LoadStep(WizardDraft& draft, QWidget* parent)
    : QWidget(parent), form_(std::make_unique<Ui::LoadStep>()), draft_(draft) {
    form_->setupUi(this);
    setFocusProxy(form_->append);
    for (const auto& [button, mode] : {std::pair(form_->append, LoadMode::Append),
                                       {form_->upsert, LoadMode::Upsert},
                                       {form_->replace, LoadMode::Replace},
                                       {form_->incremental, LoadMode::Incremental}}) {
        connect(button, &QRadioButton::clicked, this, [this, mode] {
            draft_.chooseMode(mode);
            listColumnChoices();
        });
        connect(&draft, &WizardDraft::changed, button,
                [this, button, mode] { button->setChecked(draft_.wish().mode == mode); });
    }
    form_->frequency->addItems({tr("minutes"), tr("hours"), tr("days"), tr("weeks"), tr("months")});
    form_->frequency->setCurrentIndex(std::to_underlying(Frequency::Day));
    form_->start->setDisplayFormat("yyyy-MM-dd HH:mm");
    form_->start->setDateTime({draft.wish().now.toLocalTime().date().addDays(1), QTime(6, 0)});
    form_->columnChoices->setColumnCount(2);

    form_->columnChoices->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    form_->columnChoices->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    form_->columnChoices->verticalHeader()->hide();
    form_->columnChoices->verticalHeader()->setDefaultSectionSize(form_->frequency->sizeHint().height() + 4);
    form_->columnChoices->horizontalHeader()->setSectionsClickable(false);
    form_->columnChoices->setEditTriggers(QTableWidget::NoEditTriggers);
    connect(form_->scheduled, &QCheckBox::toggled, this, &LoadStep::passOnSchedule);
    connect(form_->interval, &QSpinBox::valueChanged, this, &LoadStep::passOnSchedule);
    connect(form_->frequency, &QComboBox::currentIndexChanged, this, &LoadStep::passOnSchedule);
    connect(form_->start, &QDateTimeEdit::dateTimeChanged, this, &LoadStep::passOnSchedule);
    connect(form_->pipelineName, &QLineEdit::textEdited, this,
            [this](const QString& text) { draft_.chooseName(text.trimmed()); });
    connect(&draft, &WizardDraft::changed, this, &LoadStep::refresh);
}

LoadStep::~LoadStep() = default;

void LoadStep::showEvent(QShowEvent*) {
    form_->pipelineName->setText(draft_.wish().name);
    listColumnChoices();
    refresh();
}

void LoadStep::passOnSchedule() {
    const CopySchedule schedule{static_cast<Frequency>(form_->frequency->currentIndex()), form_->interval->value(),
                                form_->start->dateTime()};
    draft_.change([&](CopyWish& wish) {
        wish.schedule = form_->scheduled->isChecked() ? std::optional(schedule) : std::nullopt;
    });
}

void LoadStep::listColumnChoices() {
    const CopyItems& items = draft_.wish().items;
    const bool choosesKeys = draft_.wish().mode == LoadMode::Upsert;
    const bool usesWindows = goesByWindows(draft_.snapshot(), draft_.wish());
    form_->columnChoices->setHorizontalHeaderLabels(
        {tr("Source"), choosesKeys ? tr("A row is known by") : tr("New rows show in")});
    form_->columnChoices->setRowCount(static_cast<int>(items.size()));
    for (int row = 0; row < std::ssize(items); ++row) {
        auto* columns = new FormComboBox;
        columns->setObjectName("chosenColumn");
        columns->setAccessibleName(items[row].label());
        const QString present = choosesKeys ? items[row].upsertKey().join(", ") : items[row].watermark;
        columns->setPlaceholderText(present.isEmpty() ? tr("Choose a column") : present);
        if (!choosesKeys && !usesWindows && !items[row].upsertKey().isEmpty())
            columns->addItem(tr("Every row, updated by key"), QString(""));
        for (const Column& column : items[row].columns)
            if (choosesKeys || canBeWatermark(column))
                columns->addItem(column.name, column.name);
        columns->setCurrentIndex(columns->findData(present));
        connect(columns, &QComboBox::activated, this, [this, row, choosesKeys, columns](int index) {
            const QString name = columns->itemData(index).toString();
            draft_.changeItem(row, [&](CopyItem& item) { (choosesKeys ? item.chosenKey : item.watermark) = name; });
        });
        form_->columnChoices->setItem(row, 0, new QTableWidgetItem(items[row].label()));
        form_->columnChoices->setCellWidget(row, 1, columns);
    }
    orderTabsByLayout(this);
}

void LoadStep::refresh() {
    if (!isVisible())
        return;
    const CopyWish& wish = draft_.wish();
    const bool isFromFiles = draft_.kindOf(wish.source)->isFileStore;
    const bool isIntoFiles = draft_.kindOf(wish.destination)->isFileStore;
    const bool isIncremental = wish.mode == LoadMode::Incremental;
    form_->append->setText(isIntoFiles ? tr("Everything, into the s&ame files")
                                       : tr("Everything, &added to what is there"));
    form_->upsert->setVisible(!isIntoFiles);
    form_->replace->setVisible(!isIntoFiles);
    form_->columnChoices->setVisible(
        (isIncremental && !isFromFiles) ||
        (wish.mode == LoadMode::Upsert && std::ranges::any_of(wish.items, &QStringList::isEmpty, &CopyItem::key)));
    form_->modeNote->setVisible(isIncremental);
    form_->modeNote->setText(
        isFromFiles   ? tr("Each scheduled run takes the folder's files of this kind that changed in its window, and "
                           "they must have this file's columns and types. Each run by hand takes all older ones.")
        : isIntoFiles ? tr("Each scheduled run writes the rows of its window, by UTC, to a new file. Each run by hand "
                           "takes all older rows.")
                      : tr("Each run takes the rows above the highest value that the destination holds."));
    form_->interval->setEnabled(wish.schedule.has_value());
    form_->frequency->setEnabled(wish.schedule.has_value());
    form_->start->setEnabled(wish.schedule.has_value());
    // Windows start now.
    for (QWidget* widget : std::initializer_list<QWidget*>{form_->startLabel, form_->start})
        widget->setVisible(!isIncremental || (!isFromFiles && !isIntoFiles));
    form_->scheduleNote->setVisible(wish.schedule.has_value());
}

} // namespace penstock
