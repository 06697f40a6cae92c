#pragma once

#include "engine/formats/excel/workbook.h"

/// The rows that people put above and below a table. Detection and a run judge them alike.
namespace penstock {

/// As many as it takes to tell a table's shape.
std::vector<SheetRow> firstRowsIn(const SheetRange& range, SheetReader& reader);

/// How many of the first rows stand above the header.
std::size_t countSheetTitles(const std::vector<SheetRow>& rows);

/// More bytes of a cell tell nothing about totals.
constexpr std::size_t kLongestTotalsCell = 256;

enum class Totals { No, Perhaps, Yes };

/// Tells whether a table's last row holds its totals.
class TotalsFinder {
public:
    /// Each row above the last, from the top, with the header or without.
    void add(const SheetRow& row);
    /// `Yes` takes a label, and either a shape or sums that a row of data would not have.
    Totals judge(const SheetRow& last) const;

private:
    /// The first row may be a header, so it is kept apart.
    struct Tally {
        double first = 0;
        double sum = 0;
        std::int64_t texts = 0;
        std::int64_t figures = 0;
        std::int64_t addends = 0;

        bool addsUpTo(double total) const;
    };

    Tally tallyOf(int column) const;
    bool leavesOutKeyOrText(const SheetRow& row) const;

    std::vector<Tally> columns_;
    std::int64_t rows_ = 0;
};

/// For a last row that is read, though it may hold totals.
void warnOfPossibleTotals(const QString& item, CopyContext& context);

} // namespace penstock
