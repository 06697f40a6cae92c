#pragma once

#include "engine/detect/column_type.h"
#include "engine/detect/detected_layout.h"
#include "engine/detect/misfits.h"

#include <set>

namespace penstock {

/// Rows of one width, from text or a sheet, and what they say of their columns.
class TableSample {
public:
    struct Origin {
        /// Empty for a sheet. A semicolon suggests decimal commas, and a comma speaks against them.
        std::string delimiter;
        /// Those with fractions that a sheet stores as numbers. They are spelled with the culture's decimal point.
        std::set<qsizetype> numberColumns;
    };

    /// There is at least one row.
    TableSample(std::vector<QStringList> rows, const DetectionOptions& options, Origin origin);

    bool hasHeader() const { return hasHeader_; }
    /// Adds rows that contradict its types, until it gives types that the whole file bears out.
    void addMisfits(const std::function<std::vector<QStringList>(const std::vector<DetectedType>&)>& find);
    /// The header's settings, and the mappings. It warns of each guess.
    DetectedLayout layout(CopyContext& context) const;

private:
    std::span<const QStringList> body() const { return std::span(rows_).subspan(hasHeader_ ? 1 : 0); }
    std::vector<DetectedType> typesOf(std::span<const QStringList> rows) const;
    DetectedType settledNumber(DetectedType found, const QStringList& values, const QStringList& cultures,
                               bool showsPoints) const;
    bool startsWithHeader() const;

    std::vector<QStringList> rows_;
    QString culture_;
    Origin origin_;
    bool hasHeader_;
};

void warnOfTitle(const QString& title, CopyContext& context);

} // namespace penstock
