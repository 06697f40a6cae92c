#pragma once

#include "engine/databases/slice_spool.h"
#include "engine/databases/sqlite/sqlite_database.h"
#include "engine/databases/sqlite/sqlite_types.h"

#include <arrow/buffer.h>

namespace penstock {

/// The rows of a slice, as SQLite gave them: all cells row by row, then the bytes of their text and blobs.
class StoredRows {
public:
    StoredRows(const Slice& slice, std::size_t width)
        : count_(slice.end - slice.begin),
          width_(width),
          cells_(slice.bytes->data_as<SqliteCell>()),
          bytes_(reinterpret_cast<const char*>(cells_ + count_ * width)),
          end_(slice.bytes->data_as<char>() + slice.bytes->size()) {}

    std::int64_t count() const { return count_; }
    const char* end() const { return end_; }
    const SqliteCell& cell(std::int64_t row, std::size_t column) const { return cells_[row * width_ + column]; }
    std::string_view bytesOf(const SqliteCell& cell) const {
        return {bytes_ + cell.offset, static_cast<std::size_t>(cell.size)};
    }

private:
    std::int64_t count_;
    std::size_t width_;
    const SqliteCell* cells_;
    const char* bytes_;
    const char* end_;
};

/// Cuts a statement's rows into slices. It does nothing but copy values, since only one thread can step.
class SqliteCursor {
public:
    /// `timeLeft` shrinks by the time that SQLite takes. When none is left, DeadlinePassed is thrown.
    SqliteCursor(SqliteDatabase& database, SqliteStatement statement, std::chrono::steady_clock::duration timeLeft);

    std::size_t width() const { return width_; }
    bool hasStarted() const { return hasStarted_; }
    /// Only before the start. The new statement has as many columns.
    void replaceStatement(SqliteStatement statement) { statement_ = std::move(statement); }
    /// The same for these values of a table's rows, in the order of its `rowid`. SQLite then hands each row to a
    /// function, and stops only once for a slice, which is much quicker than asking it for every value.
    void scanInstead(const QStringList& values, const QString& table, const QString& rowid);

    /// The slice that `next` will give.
    const std::optional<Slice>& peek();
    std::optional<Slice> next();
    /// Reads all rows into a temporary file, which frees the database for a writer.
    void takeSnapshot();

private:
    std::optional<Slice> fetch();
    bool isFull() const;
    void copyRow();
    void copyValue(sqlite3_value* value);
    static void takeScannedRow(sqlite3_context* call, int count, sqlite3_value** arguments);

    SqliteDatabase& database_;
    /// Null at the end.
    SqliteStatement statement_;
    std::size_t width_;
    std::chrono::steady_clock::duration timeLeft_;
    bool hasStarted_ = false;
    bool isScan_ = false;
    std::int64_t sliceEnd_ = 0;
    std::int64_t rowsFetched_ = 0;
    std::vector<SqliteCell> cells_;
    std::string bytes_;
    std::optional<Slice> peeked_;
    std::optional<SliceSpool> snapshot_;
};

} // namespace penstock
