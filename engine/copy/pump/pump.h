#pragma once

#include "engine/connectors/row_warnings.h"
#include "engine/copy/copy_definition.h"
#include "engine/copy/pump/kept_rows.h"
#include "engine/copy/session_log.h"

namespace penstock {

/// Moves every row from the source into a sink that has begun, without committing it. Workers read, convert and
/// encode slices in parallel, and the calling thread writes them in source order. The result is for `warnOfRows`.
ColumnLosses pumpRows(const CopyDefinition& copy, Source& source, Sink& sink, SessionLog& log, KeptRows* kept,
                      CopyContext& context);

} // namespace penstock
