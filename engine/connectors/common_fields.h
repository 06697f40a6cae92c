#pragma once

#include "model/fields/field.h"

/// Settings that the source or sink of any connector may have.
namespace penstock {

/// The `type` of a source or sink. The connection picks the connector, so any value will do.
extern const Field kSideType;
extern const Field kAdditionalColumns;
/// Names the slice that a sink writes. The upgrade from version 1 sets it.
extern const Field kSliceKey;
/// Cosmos DB's `nestingSeparator`, which the mapping obeys.
extern const Field kSideNesting;

inline const QString kFilePathColumn = "$$FILEPATH";
inline const QString kDuplicateColumn = "$$COLUMN:";

/// `maxConcurrentConnections`, which file stores keep in `storeSettings` and databases at the top.
extern const Field kStoreConnections;
extern const Field kDatabaseConnections;

/// A member that is accepted as it is, and never shown.
Field unlistedField(const char* key);
Field missingField(const char* key, const char* fallback = nullptr);
Field noEffectField(const char* key, const char* reason, const char* fallback = nullptr);

/// Variants of a field for one connector's forms. They are never freed, so make them once, with the connector.
const Field* keptField(Field field);
const Field* shownOnlyWhen(const Condition& condition, Field field);
/// One that is not listed is still obeyed.
const Field* listedIf(bool isListed, const Field& field);

} // namespace penstock
