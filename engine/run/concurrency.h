#pragma once

#include "engine/platform/process_lock.h"
#include "model/definitions/snapshot.h"

#include <stop_token>

namespace penstock {

/// The pipeline's `concurrency`. Absent means no limit.
std::optional<std::int64_t> concurrencyOf(const Definition& pipeline);

/// Waits for one of the pipeline's places, which all processes of this user share. Null if it was stopped.
std::unique_ptr<ProcessLock> takeTurn(const QString& workspace, const Definition& pipeline, std::stop_token stop);

} // namespace penstock
