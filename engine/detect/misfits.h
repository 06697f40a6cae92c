#pragma once

#include "engine/connectors/source.h"
#include "engine/detect/column_type.h"

namespace penstock {

struct Misfits {
    /// Some of those in which a value may contradict its column's type.
    std::vector<QStringList> rows;
    std::int64_t rowsRead = 0;
    /// With only the start of a long value.
    QStringList lastRow;
};

/// Reads the whole of a part whose columns are text. `decimalPoint` is for the numbers of a sheet.
Misfits findMisfits(Part& part, const std::vector<DetectedType>& types, char decimalPoint = '.',
                    const std::function<void(const Slice&)>& onSlice = {});

} // namespace penstock
