#include "ui/session/save_workspace.h"

#include "model/support/tr.h"
#include "ui/support/plain_text.h"

namespace penstock {

std::expected<void, QStringList> saveWorkspace(Workspace& workspace, QWidget* parent) {
    if (const QStringList conflicts = workspace.conflicts();
        !conflicts.isEmpty() && !ask(parent, {.title = Tr::tr("Save"),
                                              .text = Tr::tr("Overwrite changes made outside Penstock?"),
                                              .detail = Tr::tr("These files have changed since Penstock read them:") +
                                                        bulleted(firstFew(conflicts, 10)),
                                              .answers = {Tr::tr("&Overwrite")},
                                              .isRisky = true}))
        return std::unexpected(QStringList());
    if (const QStringList failures = workspace.save(); !failures.isEmpty())
        return std::unexpected(failures);
    return {};
}

} // namespace penstock
