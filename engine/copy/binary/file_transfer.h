#pragma once

#include "engine/copy/copy_definition.h"
#include "engine/formats/packing.h"
#include "engine/stores/checksum.h"
#include "engine/stores/file_selection.h"
#include "engine/support/error.h"

namespace penstock {

/// Source files that are staged together, and then published: one file, one archive, or all that are merged.
struct FileJob {
    std::vector<SelectedFile> inputs;
    /// Empty where each entry of an archive becomes a file.
    QString path;
    /// Staging clears it if it leaves something out.
    bool isWhole = true;
};

/// What the jobs of one copy share.
struct TransferRoute {
    const CopyDefinition& copy;
    CopyContext& context;
    const FileStore& from;
    StagedFiles& staged;
    /// The path for an entry, from the entry's own and the relative one. On any thread.
    std::function<QString(const PartInfo&)> nameEntry;
    std::int64_t totalBytes = 0;
    Packing sourcePacking;
    Packing sinkPacking;
};

/// A fault in reading one of the job's files, as opposed to writing.
class SourceFault : public EngineError {
public:
    using EngineError::EngineError;
};

/// Unpacks, packs and stages. If it throws, nothing of the job stays staged.
std::vector<WrittenFile> stageJob(FileJob& job, const TransferRoute& route);

} // namespace penstock
