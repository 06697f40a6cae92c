#pragma once

#include "engine/api/catalog.h"
#include "engine/api/inspect.h"
#include "engine/connectors/context.h"
#include "engine/connectors/sink.h"
#include "model/fields/settings.h"

namespace penstock {

class Connector;
class FileStore;

/// A linked service, resolved. Like Endpoint, it points into a Snapshot that must outlive it.
struct Connection {
    QString name;
    const Connector* connector = nullptr;
    /// Its `typeProperties`.
    Settings settings;
    QString workspaceRoot;
    /// An environment put it in the place of another, whose `{type, typeProperties}` are `declared`. Those are empty
    /// if the workspace lacks them, and their expressions are not evaluated.
    bool isStandIn = false;
    Settings declared;
    /// For a Delta table, whose connector is that of the format: the one of the store that holds it.
    const Connector* store = nullptr;
};

/// What the copy as a whole asks of its two sides.
struct CopyOptions {
    std::optional<int> parallelCopies;
    bool skipsIncompatibleRows = false;
    bool allowsDataTruncation = true;
    /// `validateDataConsistency`.
    bool verifies = false;
    /// The same whenever this activity reads the same things.
    QString sourceIdentity;
    /// The same for the attempts of one activity run, and for the runs that resume it.
    QString lineage;
};

/// One side of a copy, resolved.
struct Endpoint {
    Role role = Role::Source;
    Connection connection;
    const DatasetKind* kind = nullptr;
    /// The dataset's `typeProperties`, and its legacy `structure`.
    Settings dataset;
    Settings structure;
    /// The copy's `source` or `sink`. Empty when a dataset is looked at alone.
    Settings activity;
    /// Its type, for one that is inline.
    QString datasetName;
    /// The `typeProperties` of a legacy file dataset. The members above hold them in today's spelling.
    std::optional<Settings> legacy;
    CopyOptions copy;
};

/// What a file store is opened for.
struct StoreUse {
    /// As in an Endpoint. Both may be empty.
    Settings dataset;
    Settings activity;
    std::stop_token stop;
    /// A run first completes or removes the uploads that a killed process left. A preview changes nothing.
    bool isRun = false;
};

/// One type of linked service. It holds no state, and reports failure by throwing EngineError.
class Connector {
public:
    virtual ~Connector() = default;

    virtual const ConnectionKind& kind() const = 0;
    /// Null if the dataset type does not go with this connection.
    virtual const DatasetKind* datasetKind(const QString& datasetType) const = 0;

    /// The other machine that it would reach. Empty for a local store.
    virtual QString remoteHostOf(const Connection& /*connection*/) const { return {}; }

    /// Rules beyond what the field descriptors say. None touches the store.
    virtual Problems checkConnection(const Connection& /*connection*/) const { return {}; }
    virtual Problems checkDataset(const Endpoint& /*endpoint*/) const { return {}; }
    /// `other` is the copy's other side, or null while that is unresolved. `columns` are the destination names that
    /// the mappings state.
    virtual Problems checkCopySide(const Endpoint& /*endpoint*/, const Endpoint* /*other*/,
                                   const QStringList& /*columns*/) const {
        return {};
    }

    /// A sentence about what was found.
    virtual QString test(const Connection& connection, CopyContext& context) const = 0;
    virtual QStringList listTables(const Connection& /*connection*/, CopyContext& /*context*/) const { return {}; }
    /// Rooted at the connection's folder. Null for a database.
    virtual std::shared_ptr<FileStore> fileStore(const Connection& /*connection*/, const StoreUse& /*use*/) const {
        return {};
    }

    /// `destination` is null for a preview. Otherwise the source must not block it, nor see what it does.
    virtual std::unique_ptr<Source> openSource(const Endpoint& endpoint, const Endpoint* destination,
                                               CopyContext& context) const = 0;
    virtual std::unique_ptr<Sink> openSink(const Endpoint& endpoint, CopyContext& context) const = 0;
};

/// The type that the workspace gives it, whatever stands in. Empty for a connection that lives in Fabric.
inline QString declaredTypeOf(const Connection& connection) {
    return connection.isStandIn ? textAt(connection.declared.json(), "/type") : connection.connector->kind().type;
}

inline bool standsInForAnotherProduct(const Connection& connection) {
    return declaredTypeOf(connection).compare(connection.connector->kind().type, Qt::CaseInsensitive) != 0;
}

/// Every connector. A new one adds its line in `engine/registry/registry.cpp`.
const std::vector<const Connector*>& connectors();
/// Null for a type that Penstock lacks.
const Connector* findConnector(const QString& connectionType);

} // namespace penstock
