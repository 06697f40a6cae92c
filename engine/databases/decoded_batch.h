#pragma once

#include "engine/connectors/context.h"
#include "engine/connectors/source.h"
#include "engine/values/converter.h"

namespace penstock {

/// A cell as the database gave it, for messages and the session log. Absent for NULL.
using StoredText = std::function<std::optional<QString>(std::int64_t row, std::size_t column)>;

/// Puts a result's decoded columns together. A row with a failure in any of them is unreadable.
Batch decodedBatch(const Columns& columns, const std::vector<Converted>& decoded, std::vector<std::int64_t> positions,
                   const StoredText& textOf);

/// Counts the values that their interim type rounded, or makes them failures.
void accountForLoss(Converted& decoded, const Column& column, bool allowsLoss, CopyContext& context);

} // namespace penstock
