#pragma once

#include "model/definitions/snapshot.h"
#include "model/version1/cadence.h"

namespace penstock {

/// What a version 1 dataset says about when its slices are ready.
struct DatasetTerms {
    QString name;
    /// Respelled.
    Settings properties;
    /// Absent after an error, and for a dataset of version 2.
    std::optional<Cadence> cadence;
    bool isExternal = false;
    std::chrono::seconds dataDelay{};
    /// How often, and for how long after it is due, an external slice is looked for.
    std::chrono::seconds lookInterval{};
    std::chrono::seconds patience{};
    std::int64_t minimumBytes = 0;

    bool isFiles() const;
    /// Whether each slice has a place of its own.
    bool isPartitioned() const;
};

/// `definition` is a whole `{name, properties}`.
DatasetTerms readDatasetTerms(const QString& name, const Settings& definition, Problems& problems);

/// The entries of a pipeline's own `datasets`.
std::vector<Settings> scopedDatasetsOf(const Settings& pipelineProperties);

/// The pipeline's own go before those of the workspace. Their problems are left to whoever upgrades them.
std::optional<DatasetTerms> findDatasetTerms(const Snapshot& snapshot, const Settings& pipelineProperties,
                                             const QString& name);

/// What the service adds to any definition. They change nothing.
Fields bookkeepingFields();

} // namespace penstock
