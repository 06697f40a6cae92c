#pragma once

#include "engine/formats/delimited/dialect.h"

namespace penstock {

/// The first rows of a delimited file, and how they were found.
struct TextSample {
    /// Without a header. Its skipped lines are the titles above the table.
    TextDialect dialect;
    /// All of one width, and possibly starting with a header. Rows that do not fit are left out.
    std::vector<QStringList> rows;
    QStringList titles;
    /// The rows reach to the end of the file.
    bool isWhole = false;
};

/// Finds the delimiter, quote, escape character and title lines that make the most regular table of UTF-8 text.
/// Unless the text is the whole file, its last record is ignored. With `keepsSparseRows`, no title has the table's
/// width.
TextSample detectLayout(std::string_view text, bool isWholeFile, bool keepsSparseRows);

} // namespace penstock
