#pragma once

#include "model/support/json.h"
#include "model/types/translator.h"

namespace penstock {

/// The settings that read a file as a person would.
struct DetectedLayout {
    /// For the dataset's `typeProperties`, and for the copy's `source`.
    Json dataset = Json::object();
    Json source = Json::object();
    std::vector<ColumnMapping> mappings;
    /// The path of the elements that are its rows, if it is one document.
    QString collection;
    /// Of the sheet that `dataset` names. Other workbooks may have it there under another name.
    std::size_t sheetIndex = 0;
};

struct DetectionOptions {
    /// Empty means that of the byte order mark, or else UTF-8.
    QString encoding;
    QString culture;
    /// Absent means that the rows decide.
    std::optional<bool> hasHeader;
    /// Every row then has a say in the types, and not only those at the start.
    bool readsWholeFile = false;
    /// The settings must suit other files too, whose titles may take more or fewer rows.
    bool isOneOfMany = false;
};

} // namespace penstock
