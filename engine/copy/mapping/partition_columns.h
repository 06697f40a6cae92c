#pragma once

#include "engine/connectors/connector.h"

namespace penstock {

/// Empty unless the source discovers partitions.
QStringList partitionRootsOf(const Endpoint& source);

/// The `key=value` folders between a root and the file, outermost first. A null value stands for NULL.
/// Throws if the file lies under none of the roots.
std::vector<NamedValue> partitionsOf(const QString& file, const QStringList& roots);

/// Starts the value of an additional column that a partition fills. Its key follows.
inline const QString kPartitionColumn = "$$PARTITION:";

} // namespace penstock
