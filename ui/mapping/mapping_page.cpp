#include "ui/mapping/mapping_page.h"

#include "ui/expression/code_highlighter.h"
#include "ui/mapping/conversion_popup.h"
#include "ui/mapping/document_edits.h"
#include "ui/mapping/mapping_delegate.h"
#include "ui/mapping/mapping_model.h"
#include "ui/mapping/matching.h"
#include "ui/session/consent.h"
#include "ui/session/references.h"
#include "ui/support/refresher.h"
#include "ui/widgets/widget_helpers.h"
#include "ui_mapping_page.h"

#include <QFontDatabase>
#include <QHeaderView>

namespace penstock {
namespace {

template <typename Value>
std::optional<Value> ifRead(const Outcome<Value>& outcome) {
    return outcome ? std::optional(*outcome) : std::nullopt;
}

bool statesFormat(const ColumnMapping& mapping) {
    return !(mapping.source.format + mapping.source.culture + mapping.sink.format + mapping.sink.culture).isEmpty();
}

} // namespace

MappingPage::MappingPage(QWidget* parent)
    : QWidget(parent),
      ui_(std::make_unique<Ui::MappingPage>()),
      model_(new MappingModel(this)),
      structure_(new StructureModel(*model_, this)) {
    ui_->setupUi(this);
    ui_->splitter->setSizes({1400, 1000});
    ui_->preview->setShowsTypes(false);
    setLook(ui_->previewHeading, Look::Heading);
    setUpTree();
    setUpTable();
    setUpTools();
    refresher_ = new Refresher(ui_->splitter);
    connect(refresher_, &Refresher::due, this, [this] { read(); });
    ui_->statements->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    sqlColors_ = new CodeHighlighter(ui_->statements->document());
    for (const QPushButton* view : {ui_->showSource, ui_->showWritten, ui_->showStatements})
        connect(view, &QPushButton::clicked, this, &MappingPage::showPreview);
    connect(ui_->preview, &PreviewPane::columnClicked, this, &MappingPage::followInTable);
    connect(ui_->splitter, &QSplitter::splitterMoved, this, &MappingPage::fitNotices);
}

MappingPage::~MappingPage() = default;

void MappingPage::setUpTable() {
    constexpr int kArrowWidth = 58;
    QTableView& table = *ui_->mappingTable;
    table.setModel(model_);
    table.setItemDelegate(new MappingDelegate(this));
    table.setEditTriggers(QTableView::DoubleClicked | QTableView::SelectedClicked | QTableView::EditKeyPressed |
                          QTableView::AnyKeyPressed);
    showFormats(false);
    table.horizontalHeader()->resizeSection(MappingModel::Arrow, kArrowWidth);
    connect(table.selectionModel(), &QItemSelectionModel::selectionChanged, this, &MappingPage::enableTools);
    connect(table.selectionModel(), &QItemSelectionModel::currentRowChanged, this, &MappingPage::followInPreview);
    connect(model_, &MappingModel::mappingEdited, this, [this](std::size_t row, const ColumnMapping& mapping) {
        edit(tr("Change a mapping"), [&](const MappingEdits& edits) { return edits.change(row, mapping); });
    });
    connect(&table, &QTableView::doubleClicked, this, [this](const QModelIndex& cell) {
        if (cell.column() == MappingModel::SinkType && facts_->destinationExists())
            Q_EMIT model_->refused(tr("The table exists, so values take the types of its columns. Types can be "
                                      "chosen only for a table that the copy creates."));
    });
    connect(model_, &MappingModel::refused, this, [this](const QString& reason) {
        refusal_ = reason;
        showNotices();
    });
}

void MappingPage::setUpTree() {
    ui_->mappingTree->setStructure(structure_);
    ui_->mappingTree->hide();
    showAsIcon(ui_->showList, "table");
    ui_->showList->hide();
    connect(ui_->showList, &QToolButton::toggled, this, &MappingPage::showView);
    // The tools and the preview follow the table, hidden or not.
    connect(ui_->mappingTree->selectionModel(), &QItemSelectionModel::currentChanged, this, &MappingPage::followTree);
    connect(structure_, &StructureModel::included, this, [this](const PathSteps& steps) {
        edit(tr("Add a mapping"), [&](const MappingEdits& edits) {
            return edits.append(mappingOfValue(steps, *facts_, model_->mappings()));
        });
    });
    connect(structure_, &StructureModel::leftOut, this, [this](std::size_t row) {
        if (model_->rowCount() == 1)
            Q_EMIT model_->refused(tr("A copy needs at least one column. Tick another before you leave this one out."));
        else
            edit(tr("Remove mappings"), [&](const MappingEdits& edits) { return edits.remove({row}); });
    });
    connect(structure_, &StructureModel::collectionChosen, this, [this](const std::optional<PathSteps>& steps) {
        edit(tr("Choose the collection"),
             [&](const MappingEdits& edits) { return edits.chooseCollection(steps, *facts_); });
    });
}

void MappingPage::bind(FormContext context) {
    context_ = std::move(context);
    ui_->preview->setConsent(*context_.consent);
    connect(context_.consent, &Consent::widened, refresher_, &Refresher::markStale);
    conversion_ = new ConversionPopup(context_, this);
    connect(conversion_, &ConversionPopup::formatsToggled, this, &MappingPage::showFormats);
}

void MappingPage::display(Problems problems) {
    const QStringList subject{context_.copy().pointer, context_.dataset(Role::Source), context_.dataset(Role::Sink)};
    problems_ = std::move(problems);
    refusal_.clear();
    job_.cancel();
    MappingFacts defined = definedFacts();
    if (std::exchange(subject_, subject) != subject || defined.sourceIsDocuments != facts_->sourceIsDocuments ||
        defined.sinkIsDocuments != facts_->sinkIsDocuments) {
        reading_.reset();
        facts_ = std::make_shared<MappingFacts>(defined);
        ui_->mappingTable->reset();
        showPreview();
    } else if (!isVisible() || defined.collection != facts_->collection) {
        // What the rows showed may no longer hold: nothing is read while the tab is hidden.
        defined.shape = facts_->shape;
        facts_ = std::make_shared<MappingFacts>(defined);
    }

    const QString reason = whyUnavailable();
    Notices notices{{Notice::Tone::Note, reason}};
    for (const Problem& problem : problems_) {
        Notice& notice = notices.emplace_back(Notice::of(problem));
        notice.remedyLabel = tr("Remove the mapping settings");
        notice.remedy = [this] {
            context_.document->apply(tr("Clear mappings"), {Edit::remove(translator().location().pointer)});
        };
    }
    ui_->unavailable->setNotices(reason.isEmpty() ? Notices() : notices);
    ui_->splitter->setVisible(reason.isEmpty());
    conversion_->display(translator().location().pointer, problems_);
    showMappings();
    showView();
    refresher_->markStale();
}

void MappingPage::reveal(const Location& location) {
    if (conversion_->holds(location)) {
        conversion_->popUpAt(*ui_->conversionSettings);
        conversion_->reveal(location);
        return;
    }
    const int section = location.pointer.contains("/sink") ? MappingModel::Sink : MappingModel::Source;
    if (const auto row = rowOf(location))
        selectMapping(static_cast<int>(*row), section);
    shownView()->setFocus();
}

Problems MappingPage::findings() const {
    Problems problems;
    for (const Finding& finding : findings_)
        problems.push_back(
            {finding.severity, translator().location().below(childPointer("/mappings", finding.row)), finding.message});
    return problems;
}

void MappingPage::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    fitNotices();
}

Settings MappingPage::translator() const {
    return {context_.document->json(), context_.copy().below("/typeProperties/translator")};
}

MappingFacts MappingPage::definedFacts() const {
    const Snapshot snapshot = context_.snapshot();
    const auto holdsDocuments = [&](Role role) {
        const DatasetKind* kind = linksOfDataset(snapshot, context_.dataset(role)).kind;
        return kind && kind->isHierarchical;
    };
    MappingFacts facts{.sourceIsDocuments = holdsDocuments(Role::Source),
                       .sinkIsDocuments = holdsDocuments(Role::Sink)};
    Problems reportedByValidation;
    if (const auto path = parseJsonPath(readCollectionReference(translator(), reportedByValidation));
        path && facts.sourceIsDocuments)
        facts.collection = path->steps;
    return facts;
}

bool MappingPage::showsTree() const {
    return (facts_->sourceIsDocuments || facts_->sinkIsDocuments) && !ui_->showList->isChecked();
}

QAbstractItemView* MappingPage::shownView() const {
    return showsTree() ? static_cast<QAbstractItemView*>(ui_->mappingTree) : ui_->mappingTable;
}

void MappingPage::showView() {
    ui_->showList->setVisible(facts_->sourceIsDocuments || facts_->sinkIsDocuments);
    ui_->mappingTree->setVisible(showsTree());
    ui_->mappingTable->setVisible(!showsTree());
    followTree();
}

void MappingPage::followTree() {
    if (!showsTree())
        return;
    const auto row = structure_->mappingAt(ui_->mappingTree->currentIndex());
    ui_->mappingTable->selectionModel()->setCurrentIndex(row ? model_->index(static_cast<int>(*row), 0) : QModelIndex(),
                                                         QItemSelectionModel::ClearAndSelect |
                                                             QItemSelectionModel::Rows);
}

void MappingPage::selectMapping(int row, int section) {
    ui_->mappingTable->selectionModel()->setCurrentIndex(
        model_->index(row, section), QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    ui_->mappingTree->setCurrentIndex(structure_->indexOfMapping(row, section));
}

bool MappingPage::wantsConsent() const {
    return reading_ && !reading_->schemas && Consent::isWantedBy(reading_->schemas.error());
}

QString MappingPage::whyUnavailable() const {
    const Snapshot snapshot = context_.snapshot();

    const QStringList datasets{context_.dataset(Role::Source), context_.dataset(Role::Sink)};
    for (const QString& dataset : datasets)
        if (const DatasetKind* kind = linksOfDataset(snapshot, dataset).kind; kind && !kind->tabular)
            return tr("A binary copy moves files as they are, so it has no columns to map.");
    return datasets.contains(QString())
               ? tr("Pick a dataset on the Source tab and one on the Destination tab, then map their columns here.")
               : QString();
}

std::optional<std::size_t> MappingPage::rowOf(const Location& location) const {
    const QString list = translator().location().pointer + "/mappings/";
    if (!location.pointer.startsWith(list))
        return std::nullopt;
    return location.pointer.mid(list.size()).section('/', 0, 0).toUInt();
}

void MappingPage::read(const std::function<void()>& next) {
    const Snapshot snapshot = context_.snapshot();
    const ConnectionKind* store =
        linksOfActivity(snapshot, {context_.document->json(), context_.copy()}, Role::Sink).connectionKind;
    refresher_->markFresh();
    job_.start(mappingReader(snapshot, context_.copy(), facts_->sourceIsDocuments, *context_.consent),
               [this, next, store](const MappingReading& reading) {
                   reading_ = reading;
                   const auto facts = std::make_shared<MappingFacts>(
                       ifRead(reading.schemas), ifRead(reading.source), ifRead(reading.written),
                       store ? store->physicalTypes : QStringList(), reading.shape, facts_->sourceIsDocuments,
                       facts_->sinkIsDocuments, facts_->collection);
                   for (const Column& leaf : leafColumns(*facts))
                       if (facts->schemas && !std::ranges::contains(facts->schemas->source, leaf.path, &Column::path))
                           facts->schemas->source.push_back(leaf);
                   facts_ = facts;
                   showMappings();
                   showPreview();
                   Q_EMIT findingsChanged();
                   if (next && reading.schemas)
                       next();
               });
}

void MappingPage::showMappings() {
    Problems reportedByValidation;
    ColumnMappings mappings = readMappings(translator(), reportedByValidation);
    isImplied_ = mappings.empty();
    if (isImplied_ && facts_->schemas)
        mappings = impliedMappings(*reading_->schemas);
    findings_ = findingsOf(mappings, *facts_);

    std::map<std::size_t, Problem> worst;
    for (const Problems& problems : {problems_, findings()})
        for (const Problem& problem : problems)
            if (const auto row = rowOf(problem.location))
                worst.try_emplace(*row, problem);
    if (std::ranges::any_of(mappings, statesFormat) && std::ranges::none_of(model_->mappings(), statesFormat))
        conversion_->setFormatsShown(true);
    model_->display(std::move(mappings), facts_, std::move(worst));
    const auto current = structure_->mappingAt(ui_->mappingTree->currentIndex());
    const int section = ui_->mappingTree->currentIndex().column();
    structure_->display(facts_);
    if (current && !ui_->mappingTree->currentIndex().isValid())
        ui_->mappingTree->setCurrentIndex(structure_->indexOfMapping(*current, section));
    followTree();
    showNotices();
    enableTools();
}

void MappingPage::showPreview() {
    showStatements();
    if (!reading_) {
        ui_->preview->showMessage(tr("Reading the first rows…"));
        return;
    }
    Outcome<Preview> shown = ui_->showSource->isChecked() ? reading_->source : reading_->written;
    // Those are listed below the mappings, where there is room for them.
    if (shown && reading_->written)
        shown->warnings.clear();
    ui_->preview->showPreview(shown);
    followInPreview();
}

void MappingPage::showStatements() {
    const QStringList statements = reading_ && reading_->written ? reading_->written->statements : QStringList();
    if (statements.isEmpty() && ui_->showStatements->isChecked())
        ui_->showWritten->setChecked(true);
    ui_->showStatements->setHidden(statements.isEmpty());
    ui_->statements->setHidden(!ui_->showStatements->isChecked());
    ui_->preview->setHidden(ui_->showStatements->isChecked());
    if (const QString text = statements.join(";\n\n"); text != ui_->statements->toPlainText()) {
        ui_->statements->setPlainText(text);
        sqlColors_->read(text, Language::Sql, true);
    }
}

void MappingPage::showFormats(bool shown) {
    constexpr int kSectionWidth = 124;
    ui_->mappingTree->showFormats(shown);
    QHeaderView& header = *ui_->mappingTable->horizontalHeader();
    for (const int section :
         {MappingModel::SourceFormat, MappingModel::SourceCulture, MappingModel::SinkFormat, MappingModel::SinkCulture})
        header.setSectionHidden(section, !shown);
    for (const int section : {MappingModel::Source, MappingModel::Sink})
        header.setSectionResizeMode(section, shown ? QHeaderView::Interactive : QHeaderView::Stretch);
    for (const int section :
         {MappingModel::Source, MappingModel::SourceType, MappingModel::Sink, MappingModel::SinkType})
        header.resizeSection(section, kSectionWidth);
}

std::optional<std::size_t> MappingPage::previewColumnOf(const ColumnMapping& mapping) const {
    if (!ui_->showSource->isChecked())
        return facts_->writtenIndex(mapping.sink);
    const auto column = facts_->sourceIndex(mapping.source);
    return facts_->source && column < facts_->source->columns.size() ? column : std::nullopt;
}

void MappingPage::followInPreview() {
    const QModelIndex current = ui_->mappingTable->currentIndex();
    if (const auto column = current.isValid() ? previewColumnOf(model_->mappings()[current.row()]) : std::nullopt)
        ui_->preview->showColumn(static_cast<int>(*column));
}

void MappingPage::followInTable(int previewColumn) {
    const ColumnMappings& mappings = model_->mappings();
    const auto found = std::ranges::find(mappings, std::optional<std::size_t>(previewColumn),
                                         std::bind_front(&MappingPage::previewColumnOf, this));
    if (found != mappings.end())
        selectMapping(static_cast<int>(found - mappings.begin()), MappingModel::Sink);
}

void MappingPage::edit(const QString& label, const std::function<Edits(const MappingEdits&)>& makeEdits) {
    const Settings settings = translator();
    context_.document->apply(label, makeEdits(MappingEdits(settings, model_->mappings())));
}

} // namespace penstock
