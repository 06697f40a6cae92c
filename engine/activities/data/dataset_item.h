#pragma once

#include "engine/activity_types/activity_type.h"

/// The file, folder or table that an activity's dataset names.
namespace penstock {

extern const Field kActivityDataset;

/// `dataset`, or Fabric's inline one.
Fields activityDatasetFields();
/// The members of `storeSettings` and `formatSettings` that forms never show. Relative to the activity.
Fields otherStoreFields();
/// A source's field as a member of the activity's `typeProperties`. It lives as long as the program.
const Field* inTypeProperties(const Field& field);

/// Throws the first error. `activity` in the result is the activity's `typeProperties`.
Endpoint datasetOfWork(const Work& work);

bool isFiles(const Endpoint& endpoint);

/// Those of a table, or of a file that exists. Absent if there is no such table.
std::optional<Columns> columnsOfItem(const Endpoint& endpoint, CopyContext& context);

} // namespace penstock
