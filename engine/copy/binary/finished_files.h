#pragma once

#include "engine/copy/binary/file_transfer.h"
#include "engine/copy/checkpoint.h"

#include <QHash>

namespace penstock {

/// Which source files an earlier attempt has copied. Every member may be called from any thread.
class FinishedFiles {
public:
    FinishedFiles(const CopyDefinition& copy, const FileStore& from, const FileStore& to, CopyContext& context);

    /// Whether the file is as it was then, and its copy is still in place. It warns of one that is not.
    bool isDone(const FileFacts& source) const;
    void willPublish(const FileFacts& source, const std::vector<WrittenFile>& files);
    void published(const FileFacts& source);
    /// The copy has succeeded.
    void remove();

private:
    struct Earlier {
        FileFacts source;
        std::vector<WrittenFile> files;
        /// Otherwise the attempt ended around the moment of publishing.
        bool isConfirmed = false;
        /// Of that attempt, in milliseconds since 1970. Zero if the checkpoint does not say.
        std::int64_t started = 0;
    };

    bool isIntact(const WrittenFile& file, const Earlier& earlier) const;

    const CopyDefinition& copy_;
    const FileStore& from_;
    const FileStore& to_;
    CopyContext& context_;
    std::unique_ptr<Checkpoint> checkpoint_;
    std::int64_t started_ = QDateTime::currentMSecsSinceEpoch();
    QHash<QString, Earlier> earlier_;
    mutable std::once_flag warnedOfSource_;
    mutable std::once_flag warnedOfCopy_;
};

} // namespace penstock
