#pragma once

#include "engine/connectors/context.h"
#include "engine/databases/sql_session.h"
#include "engine/support/spool.h"
#include "engine/values/converter.h"

#include <set>

namespace penstock {

/// Checks that a table gained just the values that were written, by digests that no order of rows affects.
/// Its reads are in the copy's own transaction, so a mismatch leaves the table as it was.
class TableVerifier {
public:
    /// `keys` are those of an upsert, as indexes into the columns.
    TableVerifier(TableName table, Columns columns, std::vector<std::size_t> keys, CopyContext& context);

    /// One hash for each cell, row by row. On several threads at once. `rounded` is what the store says it will round.
    std::vector<std::uint64_t> hashesOf(const arrow::RecordBatch& rows, const std::vector<RefusedRow>& rounded) const;

    /// For a table that exists, before the first write.
    void readEarlierRows(SqlSession& session);
    /// `refused` are indexes into the batch.
    void add(const std::vector<std::uint64_t>& hashes, const std::set<std::int64_t>& refused);
    /// Throws `kInconsistentData`, naming the columns that differ.
    void verify(SqlSession& session);

private:
    using Row = std::span<const std::uint64_t>;

    struct Digest {
        std::int64_t rows = 0;
        std::vector<std::uint64_t> columns;
        /// Shows values that are all there, but in other rows.
        std::uint64_t wholeRows = 0;

        /// A `sign` of -1 takes the row away again.
        void add(Row row, int sign = 1);
    };

    std::vector<std::uint64_t> hashesOf(const arrow::ArrayVector& values, std::int64_t rows) const;
    std::uint64_t keyOf(Row row) const;
    void forgetSupersededRows();
    void readTable(SqlSession& session, const std::function<void(Row)>& take);

    TableName table_;
    Columns columns_;
    std::vector<std::size_t> keys_;
    CopyContext& context_;
    std::vector<Converter> toText_;
    /// The columns whose values the store spells or rounds in its own way.
    std::vector<bool> isRespelled_;
    mutable std::vector<std::atomic<bool>> isRounded_;

    Digest expected_;
    /// For an upsert: each row's key and number, and its hashes.
    std::vector<std::pair<std::uint64_t, std::int64_t>> rowsByKey_;
    std::optional<Spool> rowHashes_;
};

} // namespace penstock
