#include "app/command.h"
#include "app/console.h"
#include "app/workspace_files.h"
#include "model/support/tr.h"
#include "model/version1/upgraded_workspace.h"

#include <QDir>

namespace penstock {
namespace {

/// Whether the folder, which need not exist, is the workspace or lies below it.
bool liesInWorkspace(const QString& folder, const QString& root) {
    QFileInfo existing(QDir::cleanPath(QDir(folder).absolutePath()));
    while (!existing.exists())
        existing = QFileInfo(existing.absolutePath());
    return isWithin(existing.canonicalFilePath(), root);
}

QString upgradeProblem(const Snapshot& snapshot, const QString& folder) {
    if (!std::ranges::contains(snapshot.definitions, Dialect::Version1, &Definition::dialect))
        return Tr::tr("%1 holds no definitions of version 1.").arg(snapshot.root);
    // Version 1 files may be in any folder, so the new ones would be taken for more of them.
    if (liesInWorkspace(folder, snapshot.root))
        return Tr::tr("%1 is inside the workspace. Choose a folder outside it.").arg(folder);
    return newFolderProblem(folder);
}

ExitStatus upgradeToFolder(const QCommandLineParser& arguments) {
    const QString folder = arguments.positionalArguments().at(1);
    const auto workspace = WorkspaceFiles::read(arguments.positionalArguments().at(0), {});
    if (!workspace)
        return ExitStatus::BadUsage;
    if (const QString problem = upgradeProblem(workspace->snapshot(), folder); !problem.isEmpty())
        return reportBadUsage(problem);
    const UpgradedWorkspace upgraded = upgradeWorkspace(workspace->snapshot());
    if (const auto written = writeWorkspace(upgraded.content, folder); !written) {
        printError(written.error());
        return ExitStatus::Failed;
    }
    for (const Problem& problem : upgraded.problems)
        printNote(workspace->problemLine(problem));
    std::ranges::for_each(upgraded.content.notes, printWarning);
    for (const DefinitionFile& file : upgraded.content.files)
        printLine(file.file);
    return hasErrors(upgraded.problems) ? ExitStatus::Failed : ExitStatus::Succeeded;
}

} // namespace

Command upgradeCommand() {
    return {.name = "upgrade",
            .summary = Tr::tr("Write a Data Factory version 1 workspace as a new one of version 2."),
            .operands = {{"WORKSPACE", Tr::tr("The folder that holds the version 1 files. It is only read.")},
                         {"FOLDER", Tr::tr("A folder that is empty or does not exist yet.")}},
            .run = upgradeToFolder};
}

} // namespace penstock
