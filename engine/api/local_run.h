#pragma once

#include "model/definitions/snapshot.h"

#include <QStringList>

/// "Run locally": what a cloud factory lacks on this machine, and an environment that supplies it.
namespace penstock {

enum class StandInKind { None, Folder, Database, Warehouse };

/// That of its path, with the dot. Empty for a folder.
QString extensionOf(StandInKind kind);

/// A connection that cannot run here, or that leads to another machine.
struct ProposedStandIn {
    /// Its key under the environment's `linkedServices`: a name, or one of Fabric's ids.
    QString key;
    /// Its name where it has one, and otherwise the key.
    QString label;
    /// Such as `AzureBlobFS`. Empty for one that the workspace lacks, or that lives in Fabric.
    QString declaredType;
    /// None for a service that is neither a file store nor a SQL database.
    StandInKind kind = StandInKind::None;
    /// The folder, SQLite file or DuckDB file, relative to the workspace. It may hold `@{linkedService().name}`.
    QString path;

    bool operator==(const ProposedStandIn&) const = default;
};

/// A global parameter or library variable that expressions read, and that has no value.
struct ProposedValue {
    QString name;
    bool isLibraryVariable = false;
    Json value = "";

    bool operator==(const ProposedValue&) const = default;
};

struct LocalRunProposal {
    std::vector<ProposedStandIn> connections;
    std::vector<ProposedValue> values;

    bool isEmpty() const { return connections.empty() && values.empty(); }
};

/// Leaves out what the snapshot's environment already maps, passes through or sets. It touches no store.
LocalRunProposal proposeLocalRun(const Snapshot& snapshot);

/// The `{type, typeProperties}` of a stand-in. Null if its kind is None or its path is empty.
Json standInJson(const ProposedStandIn& standIn);

/// The content of an environment file: `base`, with the proposal's stand-ins and values added.
Json environmentJson(const LocalRunProposal& proposal, Json base = Json::object());

} // namespace penstock
