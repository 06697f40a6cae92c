#include "engine/databases/writing/table_verifier.h"

#include "engine/values/cells.h"
#include "model/support/tr.h"
#include "model/types/column_names.h"

#include <arrow/io/interfaces.h>
#include <arrow/record_batch.h>

#include <QRegularExpression>

#include <map>
#include <xxhash.h>

namespace penstock {
namespace {

std::uint64_t hashOfCells(std::span<const std::uint64_t> cells) {
    return XXH3_64bits(cells.data(), cells.size_bytes());
}

/// Types such as JSON, XML, intervals and addresses travel as text, which the database then respells.
bool keepsTextAsWritten(const Column& column) {
    static const QRegularExpression plain(R"(char|text|clob|string|\Aname\z|\A\z)",
                                          QRegularExpression::CaseInsensitiveOption);
    return column.type.kind != Interim::String ||
           (column.physicalType.contains(plain) && !column.physicalType.contains('['));
}

bool isPadded(const Column& column) {
    static const QRegularExpression fixed(R"(\A(n?char|character|bpchar|binary)\s*(\(|\z))",
                                          QRegularExpression::CaseInsensitiveOption);
    return column.physicalType.contains(fixed);
}

} // namespace

void TableVerifier::Digest::add(Row row, int sign) {
    rows += sign;
    wholeRows += sign * hashOfCells(row);
    for (std::size_t column = 0; column < row.size(); ++column)
        columns[column] += sign * row[column];
}

TableVerifier::TableVerifier(TableName table, Columns columns, std::vector<std::size_t> keys, CopyContext& context)
    : table_(std::move(table)),
      columns_(std::move(columns)),
      keys_(std::move(keys)),
      context_(context),
      isRounded_(columns_.size()) {
    expected_.columns.resize(columns_.size());
    for (const Column& column : columns_) {
        const bool isBytes = column.type.kind == Interim::String || column.type.kind == Interim::ByteArray;
        toText_.push_back(isBytes ? Converter() : makeConverter(column.type, {}, {}).value());
        isRespelled_.push_back(!keepsTextAsWritten(column));
    }
    if (!keys_.empty())
        rowHashes_.emplace();
}

std::vector<std::uint64_t> TableVerifier::hashesOf(const arrow::RecordBatch& rows,
                                                   const std::vector<RefusedRow>& rounded) const {
    for (const RefusedRow& row : rounded)
        isRounded_[*row.column] = true;
    return hashesOf(rows.columns(), rows.num_rows());
}

std::vector<std::uint64_t> TableVerifier::hashesOf(const arrow::ArrayVector& values, std::int64_t rows) const {
    const std::size_t width = columns_.size();
    std::vector<std::uint64_t> hashes(rows * width);
    for (std::size_t column = 0; column < width; ++column) {
        const auto texts = toText_[column] ? toText_[column](values[column]).values : values[column];
        const Cells<std::string_view> cells(*texts);
        const Interim kind = columns_[column].type.kind;
        const bool isTrimmed = isPadded(columns_[column]);
        for (std::int64_t row = 0; row < rows; ++row) {
            std::string_view text = cells[row];
            if (isTrimmed)
                text = text.substr(0, text.find_last_not_of(kind == Interim::String ? ' ' : '\0') + 1);
            // Of a respelled value, only that it is not NULL can be told.
            if (isRespelled_[column] || (isNumber(kind) && text == "-0"))
                text = "0";
            hashes[row * width + column] = texts->IsNull(row) ? 1 : XXH3_64bits(text.data(), text.size());
        }
    }
    return hashes;
}

void TableVerifier::readEarlierRows(SqlSession& session) {
    // An upsert is checked by its keys instead.
    if (keys_.empty())
        readTable(session, [&](Row row) { expected_.add(row); });
}

void TableVerifier::add(const std::vector<std::uint64_t>& hashes, const std::set<std::int64_t>& refused) {
    const std::size_t width = columns_.size();
    const std::int64_t first =
        rowHashes_ ? rowHashes_->size() / static_cast<std::int64_t>(width * sizeof(std::uint64_t)) : 0;
    for (std::int64_t index = 0; index * width < hashes.size(); ++index) {
        if (refused.contains(index))
            continue;
        const Row row = Row(hashes).subspan(index * width, width);
        expected_.add(row);
        if (rowHashes_)
            rowsByKey_.emplace_back(keyOf(row), first + index);
    }
    if (rowHashes_)
        rowHashes_->append({reinterpret_cast<const char*>(hashes.data()), Row(hashes).size_bytes()});
}

void TableVerifier::verify(SqlSession& session) {
    const auto isUnsure = [&](std::size_t column) { return isRespelled_[column] || isRounded_[column]; };
    if (const auto key = std::ranges::find_if(keys_, isUnsure); key != keys_.end()) {
        context_.warn(Tr::tr("The database changes the values of the key %1 as it stores them, so the rows cannot be "
                             "found again to verify them.")
                          .arg(columns_[*key].name));
        return context_.update([](CopyProgress& progress) { progress.verification = Verification::Unsupported; });
    }
    forgetSupersededRows();
    Digest found{.columns = std::vector<std::uint64_t>(columns_.size())};
    readTable(session, [&](Row row) {
        if (keys_.empty() ||
            std::ranges::binary_search(rowsByKey_, keyOf(row), {}, [](const auto& each) { return each.first; }))
            found.add(row);
    });
    QStringList differing;
    QStringList unchecked;
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        if (isUnsure(column))
            unchecked << columns_[column].name;
        if (!isRounded_[column] && found.columns[column] != expected_.columns[column])
            differing << columns_[column].name;
    }
    Failure failure{.code = kInconsistentData, .item = table_.text()};
    if (found.rows != expected_.rows) {
        failure.cause =
            Tr::tr("It reads back with %1 rows where %2 should be. A trigger or another writer may be at work.")
                .arg(found.rows)
                .arg(expected_.rows);
    } else if (!differing.isEmpty()) {
        failure.column = differing.join(", ");
        failure.cause = Tr::tr("The values that read back differ from those written. A trigger, the column's type or "
                               "another writer may have changed them.");
    } else if (found.wholeRows != expected_.wholeRows && std::ranges::none_of(isRounded_, std::identity())) {
        failure.cause = Tr::tr("Its values read back in other rows than they were written in.");
    }
    if (!failure.cause.isEmpty())
        throw EngineError(failure);
    if (!unchecked.isEmpty())
        context_.warn(
            Tr::tr("The database respells or rounds the values of these columns, so they are not compared: %1.")
                .arg(unchecked.join(", ")));
}

std::uint64_t TableVerifier::keyOf(Row row) const {
    std::uint64_t hash = 0;
    for (const std::size_t column : keys_)
        hash = hashOfCells(std::array{hash, row[column]});
    return hash;
}

/// The last row with a key is the one that stays.
void TableVerifier::forgetSupersededRows() {
    if (!rowHashes_)
        return;
    std::ranges::sort(rowsByKey_);
    const auto stored = rowHashes_->content();
    std::vector<std::uint64_t> row(columns_.size());
    const auto bytes = static_cast<std::int64_t>(Row(row).size_bytes());
    for (std::size_t index = 1; index < rowsByKey_.size(); ++index) {
        if (rowsByKey_[index - 1].first != rowsByKey_[index].first)
            continue;
        unwrap(stored->ReadAt(rowsByKey_[index - 1].second * bytes, bytes, row.data()));
        expected_.add(row, -1);
    }
}

void TableVerifier::readTable(SqlSession& session, const std::function<void(Row)>& take) {
    const CopyProgress before = context_.progress();
    const std::unique_ptr<Part> part = session.read({.table = table_, .timeout = std::chrono::days(7)});
    std::map<std::size_t, std::size_t> columnsByPlace;
    for (std::size_t column = 0; column < columns_.size(); ++column)
        columnsByPlace[columnsCalled(part->info().columns, columns_[column].name).at(0)] = column;
    std::vector<ColumnRequest> requests;
    requests.reserve(columnsByPlace.size());
    for (const auto& [place, column] : columnsByPlace)
        requests.push_back({place, columns_[column].type});
    const Columns selected = part->select(requests);

    while (const std::optional<Slice> slice = part->nextSlice()) {
        for (const auto reader = part->read(*slice); const std::optional<Batch> batch = reader->next();) {
            arrow::ArrayVector values(columns_.size());
            for (int index = 0; const auto& [place, column] : columnsByPlace) {
                const DataType& type = selected[index].type;
                values[column] = batch->rows->column(index++);
                if (type != columns_[column].type)
                    values[column] = makeConverter(type, columns_[column].type, {}).value()(values[column]).values;
            }
            const std::vector<std::uint64_t> hashes = hashesOf(values, batch->rows->num_rows());
            for (std::size_t start = 0; start < hashes.size(); start += columns_.size())
                take(Row(hashes).subspan(start, columns_.size()));
        }
    }
    // This is not what the copy read.
    context_.update([&](CopyProgress& progress) {
        progress.bytesRead = before.bytesRead;
        progress.lossyValues = before.lossyValues;
    });
}

} // namespace penstock
