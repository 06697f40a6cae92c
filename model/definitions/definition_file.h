#pragma once

#include "model/definitions/snapshot.h"

#include <QMap>
#include <QStringConverter>

#include <expected>

namespace penstock {

/// The files that belong with a Fabric pipeline's own, such as `.platform`, by name.
using Companions = QMap<QString, QByteArray>;

/// One JSON file of a workspace, as it is on disk.
struct DefinitionFile {
    DocumentKind kind = DocumentKind::Pipeline;
    /// Relative to the workspace.
    QString file;
    QByteArray bytes;
    QString text;
    QStringConverter::Encoding encoding = QStringConverter::Utf8;
    bool hasByteOrderMark = false;
    /// The file could not be read, or its bytes are not text.
    std::optional<SyntaxError> unreadable;
    Companions companions;
    /// A version 1 connection looks like any other, so only its company tells.
    bool isAmongVersion1 = false;
};

/// The folder that new documents of a kind go into.
QString folderOf(DocumentKind kind);

DefinitionFile decodedFile(DocumentKind kind, const QString& file, const QByteArray& bytes);
DefinitionFile readDefinitionFile(const QString& root, DocumentKind kind, const QString& file);
/// `text` in the file's encoding.
QByteArray encodedLike(const DefinitionFile& file, const QString& text);

/// A definition without a `name` is called after its file.
Definition parseDefinition(DocumentKind kind, const QString& file, const QString& text);
Definition parseDefinition(const DefinitionFile& file);

/// Reads a workspace folder with no editing machinery. A broken file becomes a definition with a syntax error.
std::expected<Snapshot, QString> loadSnapshot(const QString& folder);

} // namespace penstock
