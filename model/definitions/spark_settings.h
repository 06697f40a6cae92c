#pragma once

#include "model/definitions/snapshot.h"
#include "model/fields/settings.h"

namespace penstock {

inline const QString kSparkSection = "/spark";

/// An environment's `spark` member: the cluster that its large copies run on.
struct SparkSettings {
    QString master;
    /// Penstock's path on the workers. Empty for the same as here.
    QString program;
    bool sendsSecrets = true;
    /// A smaller source is copied locally.
    std::int64_t leastBytes = 0;
    std::int64_t leastRows = 0;
    /// What one task reads, where the source can be cut so.
    std::int64_t taskBytes = 1;
    std::int64_t taskRows = 1;
};

/// Relative to `kSparkSection`.
Fields sparkFields();
Problems checkSparkSettings(const Settings& spark);

/// Those of the environment in use. Absent unless it names a master.
std::optional<SparkSettings> sparkSettingsOf(const Snapshot& snapshot);

struct MasterAddress {
    QString host;
    int port = 0;
};

/// Of a standalone master and its stand-bys. Empty for any other text.
std::vector<MasterAddress> standaloneAddressesOf(const QString& master);

} // namespace penstock
