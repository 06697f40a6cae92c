#pragma once

#include "model/definitions/content.h"
#include "model/import/arm_template.h"

namespace penstock {

/// A workspace that is not on disk yet.
struct ImportedWorkspace {
    std::vector<DefinitionFile> files;
    /// What was left out or replaced, a sentence each.
    QStringList notes;
};

std::expected<ImportedWorkspace, QString> importArmTemplate(const ArmTemplate& source);

/// What a parameter is if the user gives nothing, or empty text if it then has no value.
QString defaultTextOf(const ArmTemplate& source, const TemplateParameter& parameter);

/// Why a workspace cannot be made there, or empty text.
QString newFolderProblem(const QString& folder);
/// The folder gets all of the files or none.
std::expected<void, QString> writeWorkspace(const ImportedWorkspace& workspace, const QString& folder);

/// Whether it has anything other than environments.
bool holdsDefinitions(const Snapshot& snapshot);

/// As `readWorkspace`, but a template, or a folder that holds only one, is imported in memory.
std::expected<WorkspaceContent, QString> readWorkspaceOrTemplate(const QString& path, QStringList& notes);

} // namespace penstock
