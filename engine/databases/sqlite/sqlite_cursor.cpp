#include "engine/databases/sqlite/sqlite_cursor.h"

namespace penstock {
namespace {

constexpr std::size_t kSqliteSliceBytes = 2 << 20;
constexpr const char* kScanFunction = "penstock_scan";

} // namespace

SqliteCursor::SqliteCursor(SqliteDatabase& database, SqliteStatement statement,
                           std::chrono::steady_clock::duration timeLeft)
    : database_(database),
      statement_(std::move(statement)),
      width_(sqlite3_column_count(statement_.get())),
      timeLeft_(timeLeft) {}

const std::optional<Slice>& SqliteCursor::peek() {
    if (!peeked_)
        peeked_ = next();
    return peeked_;
}

std::optional<Slice> SqliteCursor::next() {
    if (peeked_)
        return std::exchange(peeked_, {});
    return snapshot_ ? snapshot_->next() : fetch();
}

void SqliteCursor::takeSnapshot() {
    snapshot_.emplace([this] { return fetch(); });
}

std::optional<Slice> SqliteCursor::fetch() {
    const std::int64_t first = rowsFetched_;
    sliceEnd_ = first + (std::exchange(hasStarted_, true) ? kSqlSliceRows : kSqlFirstSliceRows);
    const Deadline deadline = std::chrono::steady_clock::now() + timeLeft_;
    database_.setDeadline(deadline);
    cells_.clear();
    bytes_.clear();
    while (statement_ && !isFull()) {
        if (!database_.step(statement_.get()))
            statement_.reset();
        else if (!isScan_)
            copyRow();
    }
    timeLeft_ = deadline - std::chrono::steady_clock::now();
    if (rowsFetched_ == first)
        return std::nullopt;

    const std::size_t cellBytes = cells_.size() * sizeof(SqliteCell);
    const std::shared_ptr<arrow::Buffer> buffer =
        unwrap(arrow::AllocateBuffer(static_cast<std::int64_t>(cellBytes + bytes_.size())));
    std::ranges::copy(cells_, buffer->mutable_data_as<SqliteCell>());
    std::ranges::copy(bytes_, buffer->mutable_data_as<char>() + cellBytes);
    return Slice{first, rowsFetched_, first + 1, buffer};
}

bool SqliteCursor::isFull() const {
    return rowsFetched_ >= sliceEnd_ || cells_.size() * sizeof(SqliteCell) + bytes_.size() >= kSqliteSliceBytes;
}

[[gnu::always_inline]] inline void SqliteCursor::copyValue(sqlite3_value* value) {
    SqliteCell& cell = cells_.emplace_back();
    const int type = sqlite3_value_type(value);
    if (type == SQLITE_INTEGER) {
        cell.kind = SqliteCell::Kind::Integer;
        cell.integer = sqlite3_value_int64(value);
    } else if (type == SQLITE_FLOAT) {
        cell.kind = SqliteCell::Kind::Real;
        cell.real = sqlite3_value_double(value);
    } else if (type != SQLITE_NULL) {
        const void* const bytes = type == SQLITE_TEXT ? sqlite3_value_text(value) : sqlite3_value_blob(value);
        cell.kind = type == SQLITE_TEXT ? SqliteCell::Kind::Text : SqliteCell::Kind::Blob;
        cell.size = sqlite3_value_bytes(value);
        cell.offset = bytes_.size();
        if (cell.size > 0)
            bytes_.append(static_cast<const char*>(bytes), cell.size);
    }
}

void SqliteCursor::copyRow() {
    for (std::size_t column = 0; column < width_; ++column)
        copyValue(sqlite3_column_value(statement_.get(), static_cast<int>(column)));
    ++rowsFetched_;
}

void SqliteCursor::takeScannedRow(sqlite3_context* call, int count, sqlite3_value** arguments) {
    auto* const cursor =
        static_cast<SqliteCursor*>(count > 0 ? sqlite3_value_pointer(arguments[0], kScanFunction) : nullptr);
    if (!cursor)
        return;
    try {
        for (int index = 1; index < count; ++index)
            cursor->copyValue(arguments[index]);
    } catch (const std::bad_alloc&) {
        return sqlite3_result_error_nomem(call);
    }
    ++cursor->rowsFetched_;
    sqlite3_result_int(call, cursor->isFull() ? 1 : 0);
}

void SqliteCursor::scanInstead(const QStringList& values, const QString& table, const QString& rowid) {
    sqlite3_create_function(database_.handle(), kScanFunction, -1, SQLITE_UTF8 | SQLITE_DIRECTONLY, nullptr,
                            takeScannedRow, nullptr, nullptr);
    statement_ = database_.prepare(QString("SELECT 1 FROM %1 t NOT INDEXED WHERE %2(?1, %3) ORDER BY %4")
                                       .arg(table, kScanFunction, values.join(", "), rowid));
    sqlite3_bind_pointer(statement_.get(), 1, this, kScanFunction, nullptr);
    isScan_ = true;
}

} // namespace penstock
