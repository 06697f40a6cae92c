#include "ui/workbench/document_commands.h"

#include "engine/api/catalog.h"
#include "model/support/tr.h"
#include "model/triggers/trigger_fields.h"
#include "ui/editors/create_dialogs.h"
#include "ui/environment/local_run_dialog.h"
#include "ui/support/plain_text.h"
#include "ui/workbench/name_dialog.h"

namespace penstock {

Document* askToCreate(Workspace& workspace, DocumentKind kind, const QString& pipeline, QWidget* parent) {
    if (kind == DocumentKind::Dataset)
        return askForNewDataset(workspace, parent);
    if (kind == DocumentKind::Connection)
        return askForNewConnection(workspace, parent);
    if (kind == DocumentKind::Environment) {
        const auto name = askForDocumentName(parent, Tr::tr("New environment"), workspace, kind,
                                             workspace.freeName(kind, kUsualEnvironment), nullptr);
        return name ? &workspace.create(kind, *name, {{"linkedServices", Json::object()}}) : nullptr;
    }
    if (kind == DocumentKind::Trigger) {
        const auto name = askForDocumentName(parent, Tr::tr("New trigger"), workspace, kind,
                                             workspace.freeName(kind, Tr::tr("Trigger")), nullptr);
        return name ? &workspace.create(kind, *name,
                                        newTrigger(kScheduleTrigger, pipeline, QDateTime::currentDateTimeUtc()))
                    : nullptr;
    }
    const auto name = askForDocumentName(parent, Tr::tr("New pipeline"), workspace, kind,
                                         workspace.freeName(kind, Tr::tr("Pipeline")), nullptr);
    if (!name)
        return nullptr;
    return &workspace.create(
        kind, *name, {{"activities", Json::array({newActivity(*findActivityKind("Copy"), Tr::tr("Copy data"))})}});
}

void askToRename(Document& document, QWidget* parent) {
    Workspace& workspace = document.workspace();
    if (const auto name = askForDocumentName(parent, Tr::tr("Rename %1").arg(document.name()), workspace,
                                             document.kind(), document.name(), &document))
        workspace.rename(document, *name);
}

void askToDelete(Document& document, QWidget* parent) {
    QStringList users;
    for (const Document* user : document.workspace().users(document))
        users << user->name();
    QString detail = users.isEmpty() ? Tr::tr("Nothing uses it. Its file is removed when you save.")
                                     : Tr::tr("These use it, and will stop working:") + bulleted(firstFew(users, 10));
    if (document.kind() == DocumentKind::Environment && document.name() == document.workspace().environment())
        detail = Tr::tr("It is in use. Without it, runs use the connections as they are declared.");
    if (ask(parent, {.title = Tr::tr("Delete"),
                     .text = Tr::tr("Delete %1?").arg(document.name()),
                     .detail = detail,
                     .answers = {Tr::tr("&Delete")},
                     .isRisky = !users.isEmpty()}))
        document.workspace().remove(document);
}

} // namespace penstock
