#pragma once

#include "engine/copy/mapping/part_columns.h"

namespace penstock {

/// How one destination column is made from a part.
struct ColumnRoute {
    /// `origin.partColumn` counts among the selected columns.
    PartColumns::Origin origin;
    Column source;
    Column destination;
    /// For an origin with steps: gives the values of `source`.
    Converter extract;
    /// Applied in order.
    std::vector<Converter> steps;
    /// A placeholder between mapped ordinals.
    bool isGap = false;
};

struct MappedBatch {
    /// As long as the source batch, refused rows included.
    std::shared_ptr<arrow::RecordBatch> rows;
    /// In row order. A row may appear once for each of its columns.
    std::vector<RefusedRow> refused;
    /// For each destination column, in row order.
    std::vector<std::vector<std::int64_t>> lossyRows;
};

/// A part with its way to the destination. Both a run and a preview go through it.
class MappedPart {
public:
    /// `sink` may be null.
    MappedPart(std::unique_ptr<Part> part, Columns selected, std::vector<ColumnRoute> routes, const Sink* sink);

    Part& part() const { return *part_; }
    /// Those that its batches hold.
    const Columns& selected() const { return selected_; }
    const std::vector<ColumnRoute>& routes() const { return routes_; }

    /// These may be called on several threads at once.
    MappedBatch map(const Batch& batch) const;
    Failure locate(const Batch& batch, const RefusedRow& refused) const;
    QStringList valuesOf(const Batch& batch, std::int64_t row) const;
    std::optional<QString> inputText(const Batch& batch, std::size_t column, std::int64_t row) const;
    std::optional<QString> outputText(const MappedBatch& batch, std::size_t column, std::int64_t row) const;

    /// A reader's failure, with the part's name and unit added.
    Failure locate(Failure unreadable) const;

private:
    std::unique_ptr<Part> part_;
    Columns selected_;
    std::vector<ColumnRoute> routes_;
    const Sink* sink_;
    Columns delivered_;
    std::shared_ptr<arrow::Schema> schema_;
};

} // namespace penstock
