#pragma once

#include "model/definitions/snapshot.h"
#include <QStringList>

namespace penstock {

struct DatasetUser {
    QString pipeline;
    QString activity;
    Location location;
    /// For a copy: the datasets on its other side.
    QStringList others;
};

struct DatasetLineage {
    QString dataset;
    QString connection;
    /// Deleting counts as writing.
    std::vector<DatasetUser> writers;
    std::vector<DatasetUser> readers;
};

/// For every dataset, by name. What a script or a query reaches without a dataset is not known.
std::vector<DatasetLineage> lineageOf(const Snapshot& snapshot);

} // namespace penstock
