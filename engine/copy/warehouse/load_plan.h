#pragma once

#include "engine/copy/warehouse/declared_storage.h"
#include "engine/copy/warehouse/reject_limit.h"

namespace penstock {

class Resolver;
struct CopyDefinition;

struct StagingPlan {
    /// Absent for workspace staging.
    std::optional<Connection> store;
    QString folder;
    bool compresses = false;
};

/// How rows get into a warehouse. For a destination that neither is nor stands in for one, it asks for nothing.
struct LoadPlan {
    LoadMethod method = LoadMethod::BulkInsert;
    std::optional<StagingPlan> staging;
    /// Synapse and Fabric load only from Azure storage. The plan then shows their statements and decides what becomes
    /// of NULLs and bad rows, but the rows go by bulk insert.
    bool isEmbedded = false;
    /// Absent for no limit.
    std::optional<RejectLimit> rejects;
    /// By column.
    std::vector<NamedValue> defaults;
    bool usesTypeDefaults = false;
    /// More of the COPY statement's WITH clause.
    std::vector<NamedValue> options;
};

/// Sets the copy's `load`, and whether it skips rows. `settings` are its `typeProperties`.
void planLoad(CopyDefinition& copy, const Resolver& resolver, const Settings& settings);

} // namespace penstock
