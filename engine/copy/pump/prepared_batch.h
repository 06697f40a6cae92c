#pragma once

#include "engine/copy/mapping/mapped_part.h"

namespace penstock {

struct SkippedRow {
    Failure failure;
    QStringList values;

    /// The failure, with the start of the row in it. `part` may be null.
    Failure withRow(const MappedPart* part) const;
};

/// The values of one column that a conversion changed.
struct Loss {
    std::size_t column = 0;
    std::int64_t count = 0;
    /// Where the first was, and what became of it.
    QString example;
};

/// A batch that is ready for the writer.
struct PreparedBatch {
    Batch source;
    /// Null if no row is left.
    std::unique_ptr<Encoded> encoded;
    std::int64_t encodedRows = 0;
    /// For each encoded row, its row in `source`. Empty if none was left out.
    std::vector<std::int64_t> sourceRows;
    /// In source order.
    std::vector<SkippedRow> skipped;
    /// Of those that are not in `source`.
    std::vector<std::int64_t> unreadablePositions;
    std::vector<Loss> losses;

    std::int64_t byteSize() const;
    /// The place of a row that failed among all that were read for this batch.
    std::int64_t indexOf(const Failure& failure) const;
};

/// Maps, checks and encodes. Unless it may skip them, it throws for the first row that does not fit.
PreparedBatch prepareBatch(Batch batch, const MappedPart& part, const Sink& sink, bool skipsIncompatibleRows);

} // namespace penstock
