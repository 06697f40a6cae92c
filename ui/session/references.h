#pragma once

#include "engine/api/catalog.h"
#include "model/definitions/links.h"
#include "model/definitions/snapshot.h"
#include "model/fields/settings.h"

namespace penstock {

inline const QString kTypePropertiesPointer = "/properties/typeProperties";

/// What a dataset leads to, under the environment in use. A kind is null where the reference dangles or Penstock
/// lacks the type.
struct DatasetLinks {
    QString connection;
    const ConnectionKind* connectionKind = nullptr;
    const DatasetKind* kind = nullptr;
    /// Those that were followed to the connection, in order.
    std::vector<Location> references;
};

/// Where an activity has a dataset: by reference, or inline as Fabric does. Either may be absent.
struct DatasetUse {
    Settings reference;
    Settings inlined;

    /// An inline one goes by its type.
    QString name() const;
};

/// Only a Copy has a sink.
DatasetUse datasetUseOf(const Settings& activity, Role role);
/// Where a side's settings are, relative to the activity.
QString sidePointer(Role role);

DatasetLinks linksOfDataset(const Snapshot& snapshot, const QString& dataset);
DatasetLinks linksOf(const Snapshot& snapshot, const DatasetUse& use);
/// Those of its dataset, or else of its own connection.
DatasetLinks linksOfActivity(const Snapshot& snapshot, const Settings& activity, Role role);

/// Assumes the parameters that these references pass along, for a question to the last one's target. It evaluates.
Snapshot withValuesPassed(Snapshot snapshot, const std::vector<Location>& references);

/// Where the parts of a reference field are, relative to the field's object.
struct ReferencePlaces {
    DocumentKind kind = DocumentKind::Connection;
    /// The `{referenceName, type}` object. Empty for Fabric's bare id.
    QString object;
    QString name;
    QString parameters;
};

ReferencePlaces referencePlacesOf(const Field& reference);

/// The `type` of a dataset or connection.
QString typeOf(const Definition& definition);
/// That of the connection's stand-in, if the environment in use has one.
QString effectiveTypeOf(const Snapshot& snapshot, const Definition& connection);
/// Its type, and its first setting, which says where it is.
QString standInText(const Json& standIn);

} // namespace penstock
