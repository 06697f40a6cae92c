#include "ui/environment/local_run_dialog.h"

#include "model/fields/names.h"
#include "model/support/empty_text.h"
#include "ui/environment/value_cells.h"
#include "ui/session/pins.h"
#include "ui/widgets/widget_helpers.h"
#include "ui_local_run_dialog.h"

#include <QPushButton>

namespace penstock {
namespace {

constexpr int kStandInKindColumn = 2;
constexpr int kStandInPathColumn = 3;
constexpr int kProposedValueColumn = 1;

/// Only what `wanted` adds, so that the rest of the file keeps its text.
void addMissingMembers(const Json& present, const Json& wanted, const QString& pointer, Edits& edits) {
    if (!present.is_object() || !wanted.is_object()) {
        if (present != wanted)
            edits.push_back(Edit::set(pointer, wanted));
        return;
    }
    for (const auto& [key, value] : wanted.items())
        addMissingMembers(present.value(key, Json()), value, childPointer(pointer, QString::fromStdString(key)), edits);
}

QString pathFor(const ProposedStandIn& proposed, StandInKind kind) {
    if (kind == proposed.kind)
        return proposed.path;
    if (kind == StandInKind::None)
        return {};
    if (kind != StandInKind::Folder && !extensionOf(proposed.kind).isEmpty())
        return proposed.path.chopped(extensionOf(proposed.kind).size()) + extensionOf(kind);
    return "local/" + asName(proposed.label) + extensionOf(kind);
}

} // namespace

LocalRunDialog::LocalRunDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), form_(std::make_unique<Ui::LocalRunDialog>()), workspace_(workspace) {
    form_->setupUi(this);
    const bool isNew = !environmentInUse(workspace);
    form_->name->setText(isNew ? workspace.freeName(DocumentKind::Environment, kUsualEnvironment)
                               : workspace.environment());
    form_->name->setEnabled(isNew);
    form_->buttons->button(QDialogButtonBox::Ok)->setText(isNew ? tr("Create the environment") : tr("Continue"));
    setUpColumns(*form_->proposedStandIns, {tr("Connection"), tr("Declared as"), tr("Stand-in"), tr("Path")},
                 {230, 170, 140});
    setUpColumns(*form_->proposedValues, {tr("Name"), tr("Value")}, {400});
    form_->valuesNote->hide();
    form_->proposedValues->hide();
    connect(form_->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(form_->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(form_->name, &QLineEdit::textChanged, this, &LocalRunDialog::showWhetherAcceptable);
    job_.start([snapshot = workspace.snapshot()](std::stop_token) { return proposeLocalRun(snapshot); },
               [this](LocalRunProposal proposal) { showProposal(std::move(proposal)); });
    showWhetherAcceptable();
}

LocalRunDialog::~LocalRunDialog() = default;

void LocalRunDialog::showProposal(LocalRunProposal proposal) {
    proposal_ = std::move(proposal);
    QTableWidget& standIns = *form_->proposedStandIns;
    standIns.setRowCount(static_cast<int>(proposal_.connections.size()));
    for (int row = 0; row < standIns.rowCount(); ++row) {
        const ProposedStandIn& proposed = proposal_.connections[row];
        setCell(standIns, row, 0, proposed.label, false);
        setCell(standIns, row, 1, proposed.declaredType, false);
        auto* kind = new FormComboBox;
        kind->setAccessibleName(tr("Stand-in for %1").arg(proposed.label));
        kind->addItems({tr("None"), tr("Folder"), tr("SQLite file"), tr("DuckDB file")});
        kind->setCurrentIndex(std::to_underlying(proposed.kind));
        standIns.setCellWidget(row, kStandInKindColumn, kind);
        const auto showPath = [&standIns, &proposed, row](int index) {
            const auto chosen = static_cast<StandInKind>(index);
            setCell(standIns, row, kStandInPathColumn, pathFor(proposed, chosen), chosen != StandInKind::None);
        };
        showPath(kind->currentIndex());
        connect(kind, &QComboBox::currentIndexChanged, this, showPath);
    }
    QTableWidget& values = *form_->proposedValues;
    values.setRowCount(static_cast<int>(proposal_.values.size()));
    for (int row = 0; row < values.rowCount(); ++row) {
        const ProposedValue& proposed = proposal_.values[row];
        setCell(values, row, 0, proposed.name, false);
        setCell(values, row, kProposedValueColumn, isEmptyText(proposed.value) ? QString() : cellTextOf(proposed.value),
                true);
    }
    if (proposal_.connections.empty())
        form_->introduction->setText(tr("Every connection can be opened here, or already has a stand-in."));
    form_->valuesNote->setVisible(!proposal_.values.empty());
    values.setVisible(!proposal_.values.empty());
    showWhetherAcceptable();
}

void LocalRunDialog::showWhetherAcceptable() {
    const Document* used = environmentInUse(workspace_);
    if (!used)
        form_->problem->setText(workspace_.nameProblem(DocumentKind::Environment, form_->name->text().trimmed()));
    else if (used->definition().syntaxError)
        form_->problem->setText(tr("Its JSON is broken. Mend that first."));
    form_->buttons->button(QDialogButtonBox::Ok)->setEnabled(!job_.isBusy() && form_->problem->text().isEmpty());
}

LocalRunProposal LocalRunDialog::adjustedProposal() const {
    LocalRunProposal adjusted = proposal_;
    for (int row = 0; ProposedStandIn& standIn : adjusted.connections) {
        const auto* kind = static_cast<QComboBox*>(form_->proposedStandIns->cellWidget(row, kStandInKindColumn));
        standIn.kind = static_cast<StandInKind>(kind->currentIndex());
        standIn.path = form_->proposedStandIns->item(row++, kStandInPathColumn)->text().trimmed();
    }
    for (int row = 0; ProposedValue& value : adjusted.values)
        value.value = valueOfCellText(form_->proposedValues->item(row++, kProposedValueColumn)->text());
    return adjusted;
}

void LocalRunDialog::accept() {
    // A cell that is being edited applies its value only when it loses focus.
    form_->buttons->button(QDialogButtonBox::Ok)->setFocus();
    if (Document* used = environmentInUse(workspace_)) {
        Edits edits;
        addMissingMembers(used->json(), environmentJson(adjustedProposal(), used->json()), {}, edits);
        used->apply(tr("Add stand-ins"), edits);
    } else {
        const QString name = form_->name->text().trimmed();
        workspace_.create(DocumentKind::Environment, name, environmentJson(adjustedProposal()));
        workspace_.useEnvironment(name);
    }
    QDialog::accept();
}

} // namespace penstock
