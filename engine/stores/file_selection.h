#pragma once

#include "engine/connectors/connector.h"

namespace penstock {

struct SelectedFile {
    FileFacts facts;
    /// Below the folder that the copy reads from.
    QString relativePath;
};

/// The files that a source's dataset and store settings name: in a list's order, or else by path.
/// A listed file that is missing goes to `skipMissing`, or without that is an error.
std::vector<SelectedFile> selectFiles(const Endpoint& source, const FileStore& store, CopyContext& context,
                                      const std::function<void(const Failure&)>& skipMissing = {});

/// The same for reading rows, without what `isSpreadsheetLock` finds in a folder.
std::vector<SelectedFile> selectFilesOfRows(const Endpoint& source, const FileStore& store, CopyContext& context);
/// Whether the source reads workbooks, and this is the file that Excel or LibreOffice keeps beside an open one.
bool isSpreadsheetLock(const Endpoint& source, const QString& path);

/// Whether the settings name one file, as opposed to a folder, a pattern or a list.
bool namesOneFile(const Endpoint& source);
/// The folder that relative paths start from.
QString selectionRootOf(const Endpoint& source);

Problems checkFileSelection(const Endpoint& source);

} // namespace penstock
