#pragma once

#include "engine/copy/binary/file_transfer.h"
#include "engine/copy/checkpoint.h"

#include <QHash>
#include <QSet>

namespace penstock {

/// `deleteFilesAfterCompletion`: deletes a source only when its bytes are safe elsewhere. The members between the
/// constructor and `finish` may be called from any thread.
class SourceRemover {
public:
    SourceRemover(const CopyDefinition& copy, const FileStore& from, const FileStore& to,
                  const std::vector<SelectedFile>& files, CopyContext& context);

    /// Throws if deleting a source would delete this output.
    void refuseAsOutput(const QString& path) const;
    /// Before the job is read.
    void prepare(const FileJob& job);
    /// For a merge that an earlier attempt published: deletes what that left, and returns true. Merging those files
    /// again would replace the only copy of the others.
    bool completesEarlierMerge(const FileJob& job);
    /// Once the job is published.
    void remove(const FileJob& job);
    /// Once all are.
    void finish();

    std::int64_t removedFiles() const { return removed_; }

private:
    bool areOneFolder(const QString& source, const QString& destination);
    void removeFile(const FileFacts& file);

    const CopyDefinition& copy_;
    const FileStore& from_;
    const FileStore& to_;
    CopyContext& context_;
    /// How many of the sources each real path is.
    QHash<QString, int> uses_;
    std::unique_ptr<Checkpoint> merge_;
    std::atomic<std::int64_t> removed_ = 0;

    std::mutex mutex_;
    QSet<QString> distinctFolders_;
    /// Those that a link leads to wait until all are copied.
    std::vector<FileFacts> last_;
};

bool isUnchanged(const FileStore& store, const FileFacts& file);

} // namespace penstock
