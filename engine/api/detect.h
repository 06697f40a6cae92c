#pragma once

#include "engine/api/inspect.h"
#include "model/definitions/edit.h"

namespace penstock {

struct DatasetFindings {
    /// They make the dataset state it all.
    Edits edits;
    /// What was found, in a sentence, and each guess that could be wrong.
    QString summary;
    QStringList warnings;
};

/// Reads the whole of a dataset's first file for its layout and column types. It blocks.
Outcome<DatasetFindings> detectDataset(const Snapshot& snapshot, const QString& dataset, std::stop_token stop);

/// The top left corner of a worksheet, from A1.
struct SheetGlimpse {
    QString name;
    std::vector<QStringList> rows;
};

/// Those of an Excel dataset's first file. It blocks.
Outcome<std::vector<SheetGlimpse>> glimpseSheets(const Snapshot& snapshot, const QString& dataset,
                                                 std::stop_token stop);

} // namespace penstock
