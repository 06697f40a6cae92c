#pragma once

#include "engine/formats/excel/workbook.h"

namespace penstock {

/// Which cells of a workbook make the table.
struct SheetTable {
    /// Empty where the index says.
    QString sheetName;
    std::size_t sheetIndex = 0;
    std::optional<SheetRange> range;
    bool hasHeader = false;
    bool mendsHeader = false;
    std::string nullValue;
    /// Only above a header.
    bool skipsTitles = false;
    bool skipsTotals = false;
};

/// Throws, and lists the sheets, if there is no such sheet.
std::size_t indexOfSheet(const Workbook& workbook, const SheetTable& table, const QString& item);

/// Every column is text. Rows without a value are left out.
std::unique_ptr<Part> openSheet(std::shared_ptr<Workbook> workbook, SheetTable table, const SourceFile& file,
                                CopyContext& context);

} // namespace penstock
