#pragma once

#include "engine/stores/file_store.h"

namespace penstock {

/// Where a staged copy's files wait on a remote store. DuckDB reads only this machine's files, so each comes back in
/// turn to be loaded. They are removed with this object, or after a kill by the next run that uses the store.
class StagingInStore {
public:
    StagingInStore(std::shared_ptr<FileStore> store, const QString& folder);

    /// Both take the path of the file on this machine.
    void moveIn(const QString& file);
    void moveBack(const QString& file, const CopyContext& context) const;

private:
    QString pathOf(const QString& file) const;

    std::shared_ptr<FileStore> store_;
    std::unique_ptr<StagedFiles> staged_;
    /// Of each file's name.
    QString start_;
};

} // namespace penstock
