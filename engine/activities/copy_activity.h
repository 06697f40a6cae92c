#pragma once

#include "engine/copy/copy_definition.h"

namespace penstock {

class ClusterCopy;

/// One attempt at a copy that has no errors. Throws an EngineError whose failure says what happened to the
/// destination, also when the context is stopped. It runs on the `cluster`, if there is one and it can.
void runCopy(const CopyDefinition& copy, CopyContext& context, ClusterCopy* cluster = nullptr);

} // namespace penstock
