#pragma once

#include "model/definitions/definition_file.h"

#include <QStringList>

/// Finding the definitions in a folder, whatever its layout.
namespace penstock {

struct LoadedFile {
    DefinitionFile file;
    Definition definition;
};

struct WorkspaceContent {
    /// Absolute.
    QString root;
    /// Sorted by path.
    std::vector<LoadedFile> files;
    Json libraries;
    /// The files that were read and the folders that were searched, relative to the root.
    QStringList sources;

    Snapshot snapshot() const;
};

/// A file of `known` whose bytes are still the same is not parsed again.
std::expected<WorkspaceContent, QString> readWorkspace(const QString& folder,
                                                       const std::vector<LoadedFile>& known = {});

/// The kind that a folder of this name holds: `pipeline`, `Pipelines`, `linkedservices`.
std::optional<DocumentKind> kindOfFolder(const QString& name);

/// A definition's name, less what would make it a path or a hidden file.
QString fileStemOf(QString name);

} // namespace penstock
