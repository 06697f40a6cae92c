#pragma once

#include "engine/copy/copy_definition.h"
#include "model/definitions/spark_settings.h"

namespace penstock {

/// A sentence on why the copy's stores or settings keep it off the cluster, or nothing. It makes no request.
QString obstacleToCluster(const CopyDefinition& copy, const SparkSettings& spark, const std::stop_token& stop);

/// Then so are its workers.
bool isMasterOnThisMachine(const SparkSettings& spark);

} // namespace penstock
