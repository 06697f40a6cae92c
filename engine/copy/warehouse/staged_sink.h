#pragma once

#include "engine/copy/copy_definition.h"

namespace penstock {

/// Writes all rows to Parquet files first, and then has DuckDB load those. The files go with the sink, or after a kill
/// with the next start.
std::unique_ptr<Sink> makeStagedSink(const CopyDefinition& copy, CopyContext& context);

} // namespace penstock
