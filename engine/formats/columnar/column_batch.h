#pragma once

#include "engine/connectors/context.h"
#include "engine/connectors/source.h"
#include "engine/formats/columnar/decode_values.h"

namespace penstock {

/// A row with a fault in any column is unreadable. Digits that were cut are counted.
Batch batchOf(const Columns& described, const std::vector<DecodedColumn>& columns, std::int64_t firstPosition,
              std::int64_t rows, CopyContext& context);

/// The part of `amount` that falls to `count` of `total` rows, after the first `done`. The parts add up exactly.
std::int64_t shareOfRows(std::int64_t amount, std::int64_t done, std::int64_t count, std::int64_t total);

/// Stands for a file without rows, whose size must still be reported as work.
std::unique_ptr<BatchReader> rowlessBatch(const Columns& columns, std::int64_t work);

} // namespace penstock
