#pragma once

#include "engine/connectors/source.h"

#include <functional>

namespace penstock {

/// A batch in the form that its sink writes fastest. Each sink derives its own.
class Encoded {
public:
    virtual ~Encoded() = default;
    /// Memory held, for the budget.
    virtual std::int64_t byteSize() const = 0;

    /// Where each row is in its part. Only a sink that `loadsLater` gets them.
    std::vector<std::int64_t> positions;
};

/// A row that a destination will not take.
struct RefusedRow {
    /// Its index in the batch.
    std::int64_t row = 0;
    /// The index of the column at fault, among those written, if known.
    std::optional<std::size_t> column;
    QString cause;
    QString code = "UserErrorInvalidDataValue";
};

/// Throws unless the copy skips incompatible rows.
using RefuseRow = std::function<void(const RefusedRow&)>;
/// The same for a row whose batch is gone, with its values.
using SkipRow = std::function<void(const Failure&, const QStringList&)>;

/// A destination. Nothing is visible before `commit`, and destroying a sink without it leaves the store as it was.
/// A preview calls only the members down to `findRounded`, which change nothing. All but that, `check` and `encode` are
/// called on one thread.
class Sink {
public:
    virtual ~Sink() = default;

    /// For messages: the table, file or folder.
    virtual QString item() const = 0;
    /// The columns that values must fit. Absent where the copy itself decides them.
    virtual std::optional<Columns> existingColumns() = 0;
    /// Whether a mapping's name finds an existing column that differs only in ASCII letter case.
    virtual bool ignoresNameCase() const { return false; }
    /// What a new column really holds: fewer digits, say, or the type that its `physicalType` stands for.
    virtual Column storedAs(const Column& wanted) const = 0;
    /// Whether batches are to hold every column as formatted text. The columns still state the types before that.
    virtual bool takesText() const { return false; }
    /// Whether it writes each row as a document, obeying a column's `path` and `isJson`.
    virtual bool takesDocuments() const { return false; }
    /// Whether it writes a column that is `nested` as lists, maps and structs.
    virtual bool takesNested() const { return false; }
    /// What the column gets in place of NULL, in the invariant spelling.
    virtual std::optional<QString> valueForNull(const Column& /*column*/) const { return std::nullopt; }
    /// Existing columns that get that value even if nothing is mapped to them.
    virtual QStringList columnsToFill() const { return {}; }
    /// Fixes the columns that batches hold, in order. Throws if they cannot be written.
    virtual void useColumns(const Columns& columns) = 0;
    /// After `useColumns`: what a run would execute before or instead of a bulk insert.
    virtual QStringList plannedStatements() const { return {}; }
    /// Finds values that the store cannot hold, NULL in a non-nullable column aside. On several threads at once.
    virtual std::vector<RefusedRow> check(const arrow::RecordBatch& /*rows*/) const { return {}; }
    /// Finds values that it takes, but rounds further than their column's type says. On several threads at once.
    virtual std::vector<RefusedRow> findRounded(const arrow::RecordBatch& /*rows*/) const { return {}; }

    /// The first call of a run, before `existingColumns`: starts the transaction and runs the pre-copy script.
    virtual void begin(const SourcePlan& source) = 0;
    /// After `useColumns`: creates the table, and prepares to write. Never called for a source with no columns.
    virtual void open() = 0;
    /// Before the rows of each part, empty ones included.
    virtual void startPart(const PartInfo& /*part*/) {}
    /// On several threads at once.
    virtual std::unique_ptr<Encoded> encode(std::shared_ptr<arrow::RecordBatch> rows) const = 0;
    /// In source order. Adds what it writes to the context's `bytesWritten`.
    virtual void write(const Encoded& batch, const RefuseRow& refuse) = 0;
    /// Whether `write` only gathers the rows. If so, `load` follows the last, and refuses those that it must.
    virtual bool loadsLater() const { return false; }
    virtual void load(const SkipRow& /*skip*/) {}
    /// Publishes everything. If it throws with no `aftermath`, nothing was published.
    virtual void commit() = 0;
    /// After a failure: a sentence on what the store cannot undo. Empty if it is left as it was.
    virtual QString lastingChanges() const { return {}; }
};

} // namespace penstock
