#include "ui/shell/new_workspace_dialog.h"

#include "model/fields/names.h"
#include "ui_new_workspace_dialog.h"

#include <QFileDialog>

namespace penstock {

NewWorkspaceDialog::NewWorkspaceDialog(const QString& location, QWidget* parent)
    : QDialog(parent), form_(std::make_unique<Ui::NewWorkspaceDialog>()) {
    form_->setupUi(this);
    form_->buttons->button(QDialogButtonBox::Ok)->setText(tr("Create"));
    form_->location->setText(location);
    form_->name->setText(
        numberedName(tr("workspace"), [&](const QString& name) { return QDir(location).exists(name); }));
    form_->name->selectAll();
    connect(form_->name, &QLineEdit::textChanged, this, &NewWorkspaceDialog::showProblem);
    connect(form_->location, &QLineEdit::textChanged, this, &NewWorkspaceDialog::showProblem);
    connect(form_->browse, &QPushButton::clicked, this, [this] {
        if (const QString picked = QFileDialog::getExistingDirectory(this, tr("Location"), form_->location->text());
            !picked.isEmpty())
            form_->location->setText(picked);
    });
}

NewWorkspaceDialog::~NewWorkspaceDialog() = default;

QString NewWorkspaceDialog::folder() const {
    return QDir(form_->location->text()).filePath(form_->name->text().trimmed());
}

void NewWorkspaceDialog::accept() {
    if (QDir().mkpath(folder()))
        QDialog::accept();
    else
        form_->problem->setText(tr("The folder could not be created. Choose a location that you can write to."));
}

QString NewWorkspaceDialog::problem() const {
    const QString name = form_->name->text().trimmed();
    if (name.isEmpty() || name.contains('/'))
        return tr("Give the workspace a name without slashes.");
    if (!QDir::isAbsolutePath(form_->location->text()))
        return tr("Give the location as a full path.");
    if (QFileInfo::exists(folder()) && !QDir(folder()).isEmpty())
        return tr("That folder exists and is not empty. Choose another name, or open it instead.");
    return {};
}

void NewWorkspaceDialog::showProblem() {
    form_->problem->setText(problem());
    form_->buttons->button(QDialogButtonBox::Ok)->setEnabled(form_->problem->text().isEmpty());
}

} // namespace penstock
