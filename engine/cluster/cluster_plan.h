#pragma once

#include "engine/cluster/messages.h"
#include "engine/copy/copy_definition.h"
#include "engine/databases/sql_session.h"
#include "model/definitions/spark_settings.h"

namespace penstock {

struct ClusterPlan {
    ClusterJob job;
    /// As a local run would see it.
    SourcePlan source;
    /// In source order. The stretches of a text file are scans, until those have found its ranges.
    std::vector<ClusterTask> tasks;
    /// The most that may run at once.
    std::optional<int> parallelLimit;
    /// Holds the snapshot that the tasks read.
    std::unique_ptr<SqlSession> session;
};

/// Reads the source's listing or catalogue, and changes nothing. The error is a sentence on why the copy runs locally.
std::expected<ClusterPlan, QString> planForCluster(const CopyDefinition& copy, const Settings& activity,
                                                   const SparkSettings& spark, CopyContext& context);

/// Puts the ranges of each text file in the place of its scans, whose results are given in order.
void applyScans(std::vector<ClusterTask>& tasks, std::span<const StretchScan> scans);

} // namespace penstock
