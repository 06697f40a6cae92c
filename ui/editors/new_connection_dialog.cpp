#include "ui/editors/new_connection_dialog.h"

#include "engine/api/validate.h"
#include "ui/editors/connection_tester.h"
#include "ui/session/references.h"
#include "ui_new_connection_dialog.h"

#include <QDir>

namespace penstock {

NewConnectionDialog::NewConnectionDialog(Workspace& workspace, ConnectionKinds kinds, QWidget* parent)
    : QDialog(parent), ui_(std::make_unique<Ui::NewConnectionDialog>()) {
    ui_->setupUi(this);
    ui_->chooser->offer(std::move(kinds));
    draft_ = std::make_unique<Draft>(workspace, DocumentKind::Connection, ui_->connectionName, ui_->nameProblems);
    FieldRow::styleLabel(ui_->nameLabel);
    setLook(ui_->divider, Look::Divider);
    setLook(ui_->kindTitle, Look::Title);
    setLook(ui_->description, Look::Muted);
    setLook(ui_->create, Look::Primary);
    settings_ = &ui_->fields->addForm(draft_->context(), HelpPlacement::Below);
    ui_->buttons->insertWidget(0, new ConnectionTester(draft_->context(), QBoxLayout::LeftToRight, this), 1);

    connect(&draft_->document(), &Document::changed, this, &NewConnectionDialog::refresh);
    connect(ui_->chooser, &ConnectionChooser::picked, this, &NewConnectionDialog::startKind);
    connect(ui_->chooser, &ConnectionChooser::confirmed, this,
            [this] { ui_->connectionName->setFocus(Qt::TabFocusReason); });
    connect(ui_->create, &QPushButton::clicked, this, &NewConnectionDialog::accept);
    connect(ui_->cancel, &QPushButton::clicked, this, &QDialog::reject);
    startKind();
    ui_->chooser->setFocus();
}

NewConnectionDialog::~NewConnectionDialog() = default;

void NewConnectionDialog::accept() {
    isSubmitted_ = true;
    const Problems problems = showProblems();
    if (const auto error = std::ranges::find(problems, Severity::Error, &Problem::severity); error != problems.end())
        ui_->fields->reveal(error->location);
    else if (draft_->acceptName())
        QDialog::accept();
}

const ConnectionKind& NewConnectionDialog::kind() const {
    return ui_->chooser->kind();
}

void NewConnectionDialog::startKind() {
    isSubmitted_ = false;
    ui_->kindTitle->setText(kind().label);
    ui_->description->setText((kind().description + '\n' + kind().testedAgainst).trimmed());
    draft_->setProperties({{"type", kind().type}, {"typeProperties", Json::object()}});
    orderTabsByLayout(this);
}

void NewConnectionDialog::refresh() {
    const Definition& definition = draft_->document().definition();
    const Settings settings(*definition.json, definition.location(kTypePropertiesPointer));
    settings_->display(kTypePropertiesPointer, kind().fields);
    showProblems();

    QString name;
    for (const Field* field : kind().fields)
        if (name.isEmpty() && field->required &&
            (field->kind == FieldKind::LocalFolder || field->kind == FieldKind::LocalFile))
            name = QFileInfo(QDir::cleanPath(settings.text(*field))).baseName();
    draft_->suggestName(name.isEmpty() ? kind().label : name);
}

Problems NewConnectionDialog::showProblems() {
    const Definition& definition = draft_->document().definition();
    Problems problems = validate(draft_->snapshot(), definition);
    std::erase_if(problems, [&](const Problem& problem) {
        return !isSubmitted_ && jsonAt(*definition.json, problem.location.pointer).empty();
    });
    ui_->fields->showProblems(problems);
    return problems;
}

} // namespace penstock
