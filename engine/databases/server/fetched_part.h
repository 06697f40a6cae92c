#pragma once

#include "engine/connectors/context.h"
#include "engine/databases/sql_session.h"
#include "engine/values/converter.h"

/// A server's result as a Part. One thread only copies bytes from the driver, and any number decode them.
namespace penstock {

/// The rows of one slice. Each cell is its size in four big-endian bytes, or -1 for NULL, and then its bytes.
class WireRows {
public:
    void addCell(std::string_view bytes);
    void addNull();
    /// Cells that are already laid out so, as those of PostgreSQL's binary COPY are.
    void addCells(std::string_view cells) { bytes_.append(cells); }
    void endRow() { ++count_; }

    bool isFull() const { return count_ >= mostRows_ || bytes_.size() >= kMostBytes; }

private:
    friend class FetchedPart;
    static constexpr std::size_t kMostBytes = 1 << 20;

    std::string bytes_;
    std::int64_t count_ = 0;
    std::int64_t mostRows_ = kSqlSliceRows;
};

/// A statement that is giving rows. Destroying it before the end cancels the statement.
class RowFetcher {
public:
    virtual ~RowFetcher() = default;
    /// Adds whole rows until `rows` is full. False once there are no more; a failure after the last row is thrown.
    /// Throws DeadlinePassed after it has cancelled the statement.
    virtual bool fetch(WireRows& rows, Deadline deadline) = 0;
};

/// Decoders take a binary array of a column's cells, so `fixedWidthKernel<std::string_view, …>` makes one.
struct WireColumn {
    Column column;
    Converter decode;
    /// Whether the cells are text, which a message can show.
    bool isText = false;
    /// For a type that leaves room, such as NUMERIC without a size: a decoder for the mapping's type, or null.
    std::function<Converter(const DataType&)> decoderAs;
};

/// For cells that are UTF-8 text in the type's invariant spelling, or the bytes themselves of a Byte[].
WireColumn plainWireColumn(const Column& column);

/// For cells that hold the value as this machine does. A Boolean is one byte.
Converter nativeDecoder(const DataType& type);
/// A column of text that a mapping may read as any number or as text, since its own type does not hold every value.
WireColumn withRoomForNumbers(WireColumn column);
/// Marks the keys and the columns that cannot be NULL.
void takeKeysFrom(const Columns& declared, std::vector<WireColumn>& columns);

/// `deadline` is that of the statement, which has begun. Only time spent in `fetch` counts towards it from now on.
std::unique_ptr<Part> makeFetchedPart(const SqlRead& request, std::vector<WireColumn> columns,
                                      std::unique_ptr<RowFetcher> fetcher, Deadline deadline, CopyContext& context);

} // namespace penstock
