#pragma once

#include "engine/copy/copy_definition.h"
#include "model/definitions/spark_settings.h"

namespace penstock {

/// Where the driver's time went.
struct ClusterFigures {
    QString applicationId;
    std::int64_t tasks = 0;
    /// Listing and cutting the source, and beginning the uploads.
    double planSeconds = 0;
    /// Until Spark's driver is up. Its executors start during the first tasks.
    double startSeconds = 0;
    /// The tasks that find the ends of records, or count files.
    double surveySeconds = 0;
    double copySeconds = 0;
    double commitSeconds = 0;
};

/// One attempt at a copy on an environment's Spark cluster.
class ClusterCopy {
public:
    /// `activity` is the evaluated one that the copy was read from.
    ClusterCopy(SparkSettings spark, Settings activity) : spark_(std::move(spark)), activity_(std::move(activity)) {}

    /// False, with a warning that says why, if the copy is to run locally. Nothing has then been written or counted.
    /// Sets `destination` for messages.
    bool run(const CopyDefinition& copy, CopyContext& context, QString& destination);
    /// Adds to the activity's output, if Spark has started.
    void describeIn(Json& output) const;

private:
    /// Why it runs locally, or nothing.
    QString distribute(const CopyDefinition& copy, CopyContext& context, QString& destination);

    SparkSettings spark_;
    Settings activity_;
    ClusterFigures figures_;
};

} // namespace penstock
