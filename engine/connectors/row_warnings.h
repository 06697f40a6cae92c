#pragma once

#include "engine/connectors/context.h"

#include <map>

namespace penstock {

/// The values of one destination column that conversions changed.
struct ColumnLoss {
    QString column;
    QString type;
    std::int64_t count = 0;
    /// Where the first was, and what became of it.
    QString example;
};

/// By the column's index.
using ColumnLosses = std::map<std::size_t, ColumnLoss>;

/// Once all rows are read: warns of the losses, and of the rows that the context has skipped.
void warnOfRows(const ColumnLosses& losses, bool hidesValues, CopyContext& context);

} // namespace penstock
