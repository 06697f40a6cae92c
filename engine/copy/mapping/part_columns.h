#pragma once

#include "engine/copy/copy_definition.h"
#include "model/types/json_path.h"

#include <set>

namespace penstock {

/// The columns that mappings can draw on in one part: its own, then the additional ones.
class PartColumns {
public:
    /// Throws if an additional column or the dataset's `structure` does not go with the part.
    PartColumns(const PartInfo& part, const MappingRules& rules, CopyContext& context);

    /// Where a column's values come from: a column of the part, or one text for every row.
    struct Origin {
        std::optional<std::size_t> partColumn;
        /// Absent for NULL.
        std::optional<QString> text;
        /// For a value inside a nested column: the way to it.
        PathSteps steps;
    };

    const Columns& columns() const { return columns_; }
    const Origin& origin(std::size_t column) const { return origins_[column]; }
    bool hasNames() const { return hasNames_; }

    /// Throws, naming the part and the column, if it is absent or ambiguous.
    std::size_t find(const MappedColumn& column);
    /// The same, but a path into a nested column adds a column for the value there.
    std::size_t findOrAdd(const MappedColumn& column);
    /// Once for all that were found in another letter case, or with other spaces around them.
    void warnOfInexactNames() const;

private:
    std::optional<QString> partitionValue(const QString& key, const std::vector<NamedValue>& partitions) const;

    QString item_;
    CopyContext& context_;
    bool hasNames_;
    Columns columns_;
    std::vector<Origin> origins_;
    std::set<std::size_t> inexact_;
};

} // namespace penstock
