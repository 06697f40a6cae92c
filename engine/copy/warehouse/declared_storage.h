#pragma once

#include "engine/connectors/connector.h"
#include "engine/databases/tsql/tsql_types.h"

/// What the workspace says of a copy's two sides, whatever an environment has put in their place.
namespace penstock {

enum class StorageKind { Other, Blob, DataLakeGen2, DataLakeGen1 };
/// `Unknown` is that of a connection that lives in Fabric.
enum class StorageLogin { Unknown, Anonymous, AccountKey, Signature, ServicePrincipal, ManagedIdentity };

struct DeclaredStorage {
    StorageKind kind = StorageKind::Other;
    StorageLogin login = StorageLogin::Unknown;
    /// For messages.
    QString type;
    /// Empty where only a secret holds it.
    QString account;
};

/// `locationType` is that of a dataset on it, if there is one.
DeclaredStorage declaredStorageOf(const Connection& connection, const QString& locationType = {});

/// Absent unless it is Synapse or a Fabric warehouse.
std::optional<TsqlFlavour> warehouseFlavourOf(const QString& connectionType);

} // namespace penstock
