#pragma once

#include "engine/copy/warehouse/declared_storage.h"

namespace penstock {

/// A copy's source as a warehouse would have to read it. Text is absent where the JSON leaves it to the default, or to
/// an expression that is not yet evaluated.
struct SourceFiles {
    DeclaredStorage storage;
    /// The dataset kind: `DelimitedText`, `Parquet`…
    QString format;
    /// In lower case. Empty for none.
    QString compression;
    QString container;
    /// Below the container, with any wildcards.
    QString path;
    bool isFolder = false;

    std::optional<QString> columnDelimiter;
    std::optional<QString> rowDelimiter;
    std::optional<QString> quote;
    std::optional<QString> escape;
    std::optional<QString> nullValue;
    std::optional<QString> encoding;
    bool treatsEmptyAsNull = true;
    bool hasHeader = false;
    bool skipsLines = false;

    bool isRecursive = true;
    bool filtersByTime = false;
    bool hasPrefix = false;
    bool hasFileList = false;
    bool discoversPartitions = false;
    bool addsColumns = false;

    bool isText() const { return format == "DelimitedText"; }
};

SourceFiles sourceFilesOf(const Endpoint& source);

} // namespace penstock
