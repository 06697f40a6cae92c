#include "ui/editors/create_dialogs.h"

#include "model/support/tr.h"
#include "ui/editors/new_connection_dialog.h"
#include "ui/editors/new_dataset_dialog.h"

namespace penstock {

Document* askForNewDataset(Workspace& workspace, QWidget* parent) {
    NewDatasetDialog dialog(workspace, parent);
    if (dialog.exec() != QDialog::Accepted)
        return nullptr;
    const NewDocument dataset = dialog.dataset();
    workspace.undoStack().beginMacro(Tr::tr("Create %1").arg(dataset.name));
    if (const auto connection = dialog.newConnection())
        workspace.create(DocumentKind::Connection, connection->name, connection->properties);
    Document& created = workspace.create(DocumentKind::Dataset, dataset.name, dataset.properties);
    workspace.undoStack().endMacro();
    return &created;
}

Document* askForNewConnection(Workspace& workspace, QWidget* parent) {
    return askForNewConnectionAmong(offeredConnectionKinds(), workspace, parent);
}

Document* askForNewConnectionAmong(ConnectionKinds kinds, Workspace& workspace, QWidget* parent) {
    NewConnectionDialog dialog(workspace, std::move(kinds), parent);
    if (dialog.exec() != QDialog::Accepted)
        return nullptr;
    const NewDocument connection = dialog.connection();
    return &workspace.create(DocumentKind::Connection, connection.name, connection.properties);
}

} // namespace penstock
