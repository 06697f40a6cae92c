#pragma once

#include "engine/cluster/text_ranges.h"
#include "engine/connectors/row_warnings.h"
#include "engine/stores/file_selection.h"

/// What the driver and the workers of a copy tell each other. Both are the same version of Penstock.
namespace penstock {

/// What all tasks share. It holds secrets.
struct ClusterJob {
    QString version;
    /// The Copy activity, evaluated, with its datasets and connections inline.
    Json activity;
    QString workspaceRoot;
    /// By name.
    std::map<QString, QString> secrets;
    /// Whether the files of a task share their output.
    bool merges = true;
    /// The first that has columns. It decides those of the whole copy, so every task opens it.
    SelectedFile firstFile;
    /// For a table: what lets each query see the same state, and the primary key.
    QString snapshot;
    QStringList keys;
};

/// An upload that the driver has begun.
struct ReservedFile {
    QString path;
    QString token;
};

struct ClusterTask {
    enum class Kind {
        /// Looks for the ends of records in `text`.
        Scan,
        /// As Copy, but it only finds how many files it would write.
        Count,
        Copy,
    };

    Kind kind = Kind::Copy;
    /// Empty for a table.
    std::vector<SelectedFile> files;
    /// Of one file, unless empty.
    TextRange text;
    /// Of one file's slices, unless there are none: Parquet's row groups.
    std::int64_t firstSlice = 0;
    std::int64_t slices = 0;
    PlannedSlice query;
    /// Whether it reads the start of its files, and so counts the bytes that are not rows.
    bool startsFiles = true;
    /// Its share of the copy, in any unit.
    std::int64_t work = 1;
    /// In the order in which it writes them.
    std::vector<ReservedFile> outputs;
};

/// What one attempt has sent to a reserved file.
struct SentFile {
    /// The source file that it started with.
    QString item;
    std::int64_t size = 0;
    int firstPart = 0;
    std::vector<QString> parts;
};

struct TaskResult {
    /// Its counters, warnings, skipped rows and error.
    ActivityRun run;
    ColumnLosses losses;
    std::vector<SentFile> files;
    StretchScan scan;
};

/// Each is one line of JSON. Decoding throws.
QString encodeMessage(const ClusterJob& job);
QString encodeMessage(const ClusterTask& task);
QString encodeMessage(const TaskResult& result);
ClusterJob decodeJob(const QString& text);
ClusterTask decodeTask(const QString& text);
TaskResult decodeResult(const QString& text);

/// The one thing that every version can read in every job. Empty if the text is no job.
QString versionOfJob(const QString& text);

} // namespace penstock
