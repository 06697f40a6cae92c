#include "ui/editors/new_dataset_dialog.h"

#include "engine/api/validate.h"
#include "ui/editors/new_connection_dialog.h"
#include "ui/session/references.h"
#include "ui_new_dataset_dialog.h"

#include <QFileInfo>

#include <ranges>

namespace penstock {
namespace {

bool namesAPlace(const Field* field) {
    return field->kind == FieldKind::Schema || field->kind == FieldKind::Table ||
           field->kind == FieldKind::StoreContainer || field->kind == FieldKind::StoreFolder ||
           field->kind == FieldKind::StoreFile;
}

Fields fieldsWhere(Fields fields, bool areAPlace) {
    std::erase_if(fields, [&](const Field* field) { return namesAPlace(field) != areAPlace; });
    return fields;
}

/// Looks past a last extension that only names the compression, as in `orders.csv.gz`. -1 if no kind fits.
int kindSuggestedBy(const QString& file, const std::vector<DatasetKind>& kinds) {
    const QStringList extensions = QFileInfo(file).completeSuffix().split('.');
    for (const QString& extension : extensions | std::views::reverse)
        for (std::size_t index = 0; index < kinds.size(); ++index)
            if (kinds[index].extensions.contains(extension, Qt::CaseInsensitive))
                return static_cast<int>(index);
    return -1;
}

} // namespace

NewDatasetDialog::NewDatasetDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), ui_(std::make_unique<Ui::NewDatasetDialog>()), workspace_(workspace) {
    ui_->setupUi(this);
    draft_ = std::make_unique<Draft>(workspace, DocumentKind::Dataset, ui_->datasetName, ui_->nameProblems);
    for (QLabel* label : {ui_->connectionLabel, ui_->formatLabel, ui_->nameLabel})
        FieldRow::styleLabel(label);
    setLook(ui_->create, Look::Primary);
    FormContext context = draft_->context();
    context.connection = [this] { return ui_->connection->currentText(); };
    ui_->place->bind(context, HelpPlacement::Below);
    settings_ = &ui_->fields->addForm(context, HelpPlacement::Below);

    connect(&draft_->document(), &Document::changed, this, &NewDatasetDialog::refresh);
    connect(ui_->place, &Form::edited, this, &NewDatasetDialog::suggestFormat);
    connect(ui_->connection, &QComboBox::activated, this, &NewDatasetDialog::startConnection);
    connect(ui_->newConnection, &QPushButton::clicked, this, &NewDatasetDialog::askForConnection);
    connect(ui_->format, &QComboBox::activated, this, [this] {
        isFormatPicked_ = true;
        startFormat();
    });
    connect(ui_->create, &QPushButton::clicked, this, &NewDatasetDialog::accept);
    connect(ui_->cancel, &QPushButton::clicked, this, &QDialog::reject);
    listConnections();
}

NewDatasetDialog::~NewDatasetDialog() = default;

std::optional<NewDocument> NewDatasetDialog::newConnection() const {
    return newConnection_ && newConnection_->name == ui_->connection->currentText() ? newConnection_ : std::nullopt;
}

void NewDatasetDialog::accept() {
    isSubmitted_ = true;
    const Problems problems = showProblems();
    const auto error = std::ranges::find(problems, Severity::Error, &Problem::severity);
    if (error == problems.end()) {
        if (draft_->acceptName())
            QDialog::accept();
    } else if (!ui_->place->reveal(error->location)) {
        ui_->fields->reveal(error->location);
    }
}

void NewDatasetDialog::listConnections() {
    ui_->connection->clear();
    if (newConnection_)
        ui_->connection->addItem(newConnection_->name);
    for (const Document* connection : workspace_.documents(DocumentKind::Connection))
        if (const ConnectionKind* kind = findConnectionKind(typeOf(connection->definition()));
            kind && !kind->datasets.empty())
            ui_->connection->addItem(connection->name());
    const bool hasConnections = ui_->connection->count() > 0;
    for (QWidget* input : std::initializer_list<QWidget*>{ui_->connection, ui_->format, ui_->datasetName, ui_->create})
        input->setEnabled(hasConnections);
    if (!hasConnections) {
        ui_->newConnection->setFocus();
        return;
    }
    ui_->connection->setCurrentIndex(0);
    startConnection();
}

void NewDatasetDialog::askForConnection() {
    ConnectionKinds kinds = offeredConnectionKinds();
    std::erase_if(kinds, [](const ConnectionKind* one) { return one->datasets.empty(); });
    NewConnectionDialog dialog(workspace_, std::move(kinds), this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    newConnection_ = dialog.connection();
    draft_->assume(*newConnection_);
    listConnections();
}

void NewDatasetDialog::startConnection() {
    const Snapshot snapshot = draft_->snapshot();
    const QString name = ui_->connection->currentText();
    const ConnectionKind* picked = findConnectionKind(typeOf(*snapshot.find(DocumentKind::Connection, name)));
    if (std::exchange(connectionKind_, picked) == picked) {
        draft_->document().apply({}, {Edit::set("/properties/linkedServiceName/referenceName", name)});
        return;
    }
    ui_->format->clear();
    for (const DatasetKind& format : picked->datasets)
        ui_->format->addItem(format.label);
    ui_->format->setVisible(picked->datasets.size() > 1);
    ui_->formatLabel->setVisible(picked->datasets.size() > 1);
    isFormatPicked_ = false;
    isSubmitted_ = false;
    startFormat();
}

void NewDatasetDialog::startFormat() {
    const Settings before = typeProperties();
    Edits edits{Edit::set("/properties",
                          {{"linkedServiceName", referenceTo(DocumentKind::Connection, ui_->connection->currentText())},
                           {"type", kind().type},
                           {"typeProperties", kind().newTypeProperties}})};
    for (const Field* field : fieldsWhere(kind().fields, true))
        if (before.has(*field))
            edits.push_back(Edit::set(kTypePropertiesPointer + field->key, before.raw(*field)));
    draft_->document().apply({}, edits);
    orderTabsByLayout(this);
}

void NewDatasetDialog::suggestFormat() {
    const int suggested = kindSuggestedBy(placeText(FieldKind::StoreFile), connectionKind_->datasets);
    if (!isFormatPicked_ && suggested >= 0 && suggested != ui_->format->currentIndex()) {
        ui_->format->setCurrentIndex(suggested);
        startFormat();
    }
}

void NewDatasetDialog::refresh() {
    const QString file = placeText(FieldKind::StoreFile);
    ui_->place->display(kTypePropertiesPointer, fieldsWhere(kind().fields, true));
    settings_->setBlank(kind().newTypeProperties);
    settings_->display(kTypePropertiesPointer, fieldsWhere(kind().fields, false));
    showProblems();

    const QString stem = QFileInfo(file.isEmpty() ? placeText(FieldKind::StoreFolder) : file).baseName();
    draft_->suggestName(stem.isEmpty() ? placeText(FieldKind::Table) : stem + '_' + kind().shortLabel.toLower());
}

Problems NewDatasetDialog::showProblems() {
    const Definition& definition = draft_->document().definition();
    Problems problems = validate(draft_->snapshot(), definition);
    std::erase_if(problems, [&](const Problem& problem) {
        return !isWithin(problem.location, definition.location()) ||
               (!isSubmitted_ && jsonAt(*definition.json, problem.location.pointer).is_null());
    });
    ui_->fields->showProblems(ui_->place->showProblems(problems));
    return problems;
}

const DatasetKind& NewDatasetDialog::kind() const {
    return connectionKind_->datasets[ui_->format->currentIndex()];
}

Settings NewDatasetDialog::typeProperties() const {
    const Definition& definition = draft_->document().definition();
    return {*definition.json, definition.location(kTypePropertiesPointer)};
}

QString NewDatasetDialog::placeText(FieldKind fieldKind) const {
    for (const Field* field : kind().fields)
        if (field->kind == fieldKind && typeProperties().isSet(*field))
            return typeProperties().text(*field);
    return {};
}

} // namespace penstock
