#pragma once

#include "engine/services/delta/delta_log.h"
#include "engine/state/append_log.h"

namespace penstock {

/// The data files of one write, from before they are in place until a version has them. What is left of it is for
/// the functions below.
class DeltaJournal {
public:
    /// `seenVersion` is -1 for a table that does not exist yet.
    DeltaJournal(const FileStore& store, const QString& folder, std::int64_t seenVersion, const QStringList& files);

    void willCommit(std::int64_t version);
    void committed() { log_.remove(); }
    /// For a write that is known to have made no version.
    void removeFiles();

private:
    const FileStore& store_;
    Json entry_;
    AppendLog log_;
};

/// Both remove the data files that failed or killed copies left and that no version has or can get.
void recoverLocalDeltaTables();
void recoverRemoteDeltaTable(const FileStore& store, const QString& folder, const CopyContext& context);

} // namespace penstock
