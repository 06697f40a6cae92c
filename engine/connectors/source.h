#pragma once

#include "engine/api/failure.h"
#include "model/types/data_type.h"

#include <arrow/type_fwd.h>

#include <QStringList>

#include <memory>
#include <utility>

namespace penstock {

/// A row that the reader could not bring into shape: too many fields, or a value that its column cannot hold.
struct UnreadableRow {
    /// With `position` set. The pump adds the item.
    Failure failure;
    /// The row's values as far as they could be read, for the session log.
    QStringList values;
};

struct Batch {
    /// The selected columns, laid out as `engine/values/storage.h` says. Zero rows is not the end.
    std::shared_ptr<arrow::RecordBatch> rows;
    /// For each row, its line, row number or rowid.
    std::vector<std::int64_t> positions;
    /// In source order, and not among `rows`.
    std::vector<UnreadableRow> unreadable;
    /// The share of `SourcePlan::work` that this batch stands for.
    std::int64_t work = 0;
};

/// A piece of a part that any thread can read: a byte range, a row group, a key range.
struct Slice {
    std::int64_t begin = 0;
    std::int64_t end = 0;
    std::int64_t firstPosition = 1;
    /// The range's text, where planning had to read it to find where it ends.
    std::shared_ptr<arrow::Buffer> bytes;
};

class BatchReader {
public:
    virtual ~BatchReader() = default;
    /// Absent at the end. Keep a batch to a few megabytes. Adds what it reads to the context's `bytesRead`.
    virtual std::optional<Batch> next() = 0;
};

/// For a slice that is one batch.
class OneBatch : public BatchReader {
public:
    explicit OneBatch(Batch batch) : batch_(std::move(batch)) {}
    std::optional<Batch> next() override { return std::exchange(batch_, {}); }

private:
    std::optional<Batch> batch_;
};

struct PartInfo {
    /// For messages: the file's path in its store, or the table.
    QString item;
    /// The path below the folder that the copy reads from. Empty for a table or query.
    QString relativePath;
    PositionUnit unit = PositionUnit::Row;
    /// No columns at all means an empty file, which holds no rows.
    Columns columns;
    /// False for text without a header, whose columns are called `Prop_0`, `Prop_1`…
    bool hasNames = true;
};

struct ColumnRequest {
    std::size_t index = 0;
    /// The type that the mapping gives the column. A store whose own type leaves room may deliver the values so.
    std::optional<DataType> wanted;
    /// That of the culture in which its text will be read, for a store that spells numbers as text.
    char decimalPoint = '.';
};

/// One file, table or query result. It outlives its readers.
class Part {
public:
    virtual ~Part() = default;
    virtual const PartInfo& info() const = 0;
    /// Called once, before any slice, with distinct columns in ascending order; there may be none.
    /// Returns the columns that batches will hold.
    virtual Columns select(const std::vector<ColumnRequest>& columns) = 0;
    /// In row order, on one thread at a time. Absent at the end.
    virtual std::optional<Slice> nextSlice() = 0;
    /// On several threads at once, and alongside `nextSlice`.
    virtual std::unique_ptr<BatchReader> read(const Slice& slice) = 0;
};

struct SourcePlan {
    std::size_t parts = 0;
    /// The size of the whole in the source's own unit, bytes or rows. Absent if unknown.
    std::optional<std::int64_t> work;
    std::int64_t estimatedSlices = 0;
    bool isFiles = false;
    /// The dataset type of those files.
    QString format;
    /// Whether rows come in a defined order, so that "the last row wins" has a meaning.
    bool ordered = true;
    /// The table that is read whole, if any. An output file without a name takes this one.
    QString table;
    /// For the one part of a partitioned source: how many slices to read at once. Their batches then interleave.
    std::optional<int> parallelQueries;
};

/// A file or a partition, whose rows a later attempt need not read again.
struct SourceUnit {
    QString name;
    /// Differs once it has changed, as far as the store shows that. Empty for one that is always read.
    QString version;
};

/// Opening a source changes nothing in its store.
class Source {
public:
    virtual ~Source() = default;
    virtual const SourcePlan& plan() const = 0;
    /// In order, on one thread at a time.
    virtual std::unique_ptr<Part> open(std::size_t part) = 0;
    /// The same for a look ahead, which is not logged as the part being read.
    virtual std::unique_ptr<Part> peek(std::size_t part) { return open(part); }
    /// All rows of the part have been written. On any thread.
    virtual void finished(std::size_t /*part*/) {}
    /// One for each part, or for each slice where those interleave. Empty if nothing would be gained by resuming.
    virtual std::vector<SourceUnit> units() const { return {}; }
    /// For a unit whose version says nothing of its rows.
    virtual std::optional<std::int64_t> countRows(std::size_t /*unit*/) { return std::nullopt; }
    /// The destination has committed. What this throws becomes a warning.
    virtual void published() {}
};

} // namespace penstock
