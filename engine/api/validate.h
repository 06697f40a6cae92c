#pragma once

#include "model/definitions/snapshot.h"

#include <stop_token>

/// Validation reads only the snapshot, so it is quick enough for every keystroke and safe on any thread.
namespace penstock {

/// The problems of one definition. Those of a pipeline include the datasets and connections that it uses, and
/// each call of a pipeline that cannot run.
Problems validate(const Snapshot& snapshot, const Definition& definition);

/// As `validate`, but it does not look inside the pipelines that are called, of which there may be hundreds.
Problems validateWithoutCallees(const Snapshot& snapshot, const Definition& definition);

/// Those that are about the name of a called pipeline, which is where a callee's errors are reported.
Problems problemsOfCallsIn(const Problems& problems);

/// Those of each of the snapshot's definitions, in its order.
std::vector<Problems> validateAll(const Snapshot& snapshot, std::stop_token stop = {});

} // namespace penstock
