#pragma once

#include "engine/copy/session_log.h"

namespace penstock {

/// Copies files byte for byte, several at once. Each appears whole as soon as it is done, as in ADF.
void copyBinary(const CopyDefinition& copy, SessionLog& log, CopyContext& context);

} // namespace penstock
