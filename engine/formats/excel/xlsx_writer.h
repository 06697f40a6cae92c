#pragma once

#include "engine/formats/excel/sheet_part.h"

namespace penstock {

/// The styles of a written workbook, in their order there.
enum class WrittenStyle { General, Header, Date, DateTime, Time };

/// Inline text is never taken for a formula or a number.
void appendTextCell(std::string& xml, std::string_view text, WrittenStyle style = WrittenStyle::General);

/// Writes a workbook of one sheet. It takes RowBytes of `<row>` elements that state no places, so that they can be made
/// before those are known.
std::unique_ptr<FileWriter> xlsxWriter(std::shared_ptr<arrow::io::OutputStream> stream, const QString& item,
                                       const SheetTable& table, const Columns& columns);

} // namespace penstock
