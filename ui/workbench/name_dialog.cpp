#include "ui/workbench/name_dialog.h"

#include "ui_name_dialog.h"

#include <QPushButton>

namespace penstock {

std::optional<QString> askForDocumentName(QWidget* parent, const QString& title, const Workspace& workspace,
                                          DocumentKind kind, const QString& suggestion, const Document* renamed) {
    QDialog dialog(parent);
    Ui::NameDialog form;
    form.setupUi(&dialog);
    dialog.setWindowTitle(title);
    QObject::connect(form.name, &QLineEdit::textChanged, &dialog, [&](const QString& name) {
        form.problem->setText(workspace.nameProblem(kind, name.trimmed(), renamed));
        form.buttons->button(QDialogButtonBox::Ok)->setEnabled(form.problem->text().isEmpty());
    });
    form.name->setText(suggestion);
    form.name->selectAll();
    return dialog.exec() == QDialog::Accepted ? std::optional(form.name->text().trimmed()) : std::nullopt;
}

} // namespace penstock
