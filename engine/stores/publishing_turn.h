#pragma once

#include "engine/platform/process_lock.h"
#include "engine/stores/file_store.h"

#include <memory>

namespace penstock {

/// Waits until no other copy is publishing a set of files at the sink's place, so that two sets never mix. It then
/// completes the sets that failed or killed copies began, which any later would put their files over newer ones.
/// After a failure, hold it until the staged files are let go. Null if the state folder cannot hold the lock.
std::unique_ptr<ProcessLock> takePublishingTurn(const Endpoint& sink, const FileStore& store, CopyContext& context);

} // namespace penstock
