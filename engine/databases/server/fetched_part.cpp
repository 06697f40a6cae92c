#include "engine/databases/server/fetched_part.h"

#include "engine/databases/decoded_batch.h"
#include "engine/databases/slice_spool.h"
#include "engine/values/column_filling.h"
#include "engine/values/kernel.h"
#include "model/support/tr.h"

#include <arrow/type.h>

#include <QtEndian>

#include <numeric>

namespace penstock {
namespace {

constexpr std::int64_t kCellSizeBytes = sizeof(qint32);

/// One binary array for each of the wanted columns.
arrow::ArrayVector splitIntoColumns(const Slice& slice, std::size_t width, const std::vector<std::size_t>& wanted) {
    const std::int64_t rows = slice.end - slice.begin;
    std::vector<std::optional<ColumnFilling>> fillings(width);
    for (const std::size_t index : wanted)
        fillings[index].emplace(rows, slice.bytes->size() / std::ssize(fillings));
    const char* at = slice.bytes->data_as<char>();
    const char* const end = at + slice.bytes->size();
    for (std::int64_t row = 0; row < rows; ++row) {
        for (std::optional<ColumnFilling>& filling : fillings) {
            const qint32 stated = end - at >= kCellSizeBytes ? qFromBigEndian<qint32>(at) : 0;
            const qint32 size = std::max(stated, 0);
            if (end - at < kCellSizeBytes + size)
                throw EngineError({.code = kSqlOperationFailed, .cause = Tr::tr("The server sent a malformed row.")});
            if (filling && stated < 0)
                filling->addNull(row);
            else if (filling)
                filling->add(row, std::string_view(at + kCellSizeBytes, size), end);
            at += kCellSizeBytes + size;
        }
    }
    arrow::ArrayVector arrays;
    for (const std::size_t index : wanted)
        arrays.push_back(fillings[index]->finish(rows, arrow::binary()));
    return arrays;
}

Converted checkedText(const std::shared_ptr<arrow::Array>& cells) {
    Converted converted{.values = unwrap(cells->View(arrow::utf8()))};
    for (const std::int64_t row : rowsThatAreNotUtf8(*cells))
        converted.failures.push_back({row, Tr::tr("It is not valid UTF-8 text.")});
    return converted;
}

} // namespace

void WireRows::addCell(std::string_view bytes) {
    const qint32 size = qToBigEndian(static_cast<qint32>(bytes.size()));
    bytes_.append(reinterpret_cast<const char*>(&size), sizeof size).append(bytes);
}

void WireRows::addNull() {
    bytes_.append(kCellSizeBytes, '\xFF');
}

class FetchedPart : public Part {
public:
    FetchedPart(SqlRead request, std::vector<WireColumn> columns, std::unique_ptr<RowFetcher> fetcher,
                Deadline deadline, CopyContext& context)
        : request_(std::move(request)),
          columns_(std::move(columns)),
          fetcher_(std::move(fetcher)),
          timeLeft_(deadline - std::chrono::steady_clock::now()),
          context_(context),
          info_{.item = request_.item()} {
        for (const WireColumn& column : columns_)
            info_.columns.push_back(column.column);
        if (request_.sharesDatabase)
            spool_.emplace([this] { return fetch(); });
    }

    const PartInfo& info() const override { return info_; }

    Columns select(const std::vector<ColumnRequest>& requests) override {
        for (const auto& [index, wanted, decimalPoint] : requests) {
            WireColumn& column = columns_[index];
            if (Converter decode = wanted && column.decoderAs ? column.decoderAs(*wanted) : nullptr) {
                column.decode = std::move(decode);
                column.column.type = *wanted;
            }
            indexes_.push_back(index);
            selected_.push_back(column.column);
        }
        return selected_;
    }

    std::optional<Slice> nextSlice() override { return spool_ ? spool_->next() : fetch(); }

    std::unique_ptr<BatchReader> read(const Slice& slice) override {
        const arrow::ArrayVector cells = splitIntoColumns(slice, columns_.size(), indexes_);
        std::vector<Converted> decoded;
        for (std::size_t column = 0; column < cells.size(); ++column)
            accountForLoss(decoded.emplace_back(columns_[indexes_[column]].decode(cells[column])), selected_[column],
                           request_.allowsLoss, context_);
        std::vector<std::int64_t> positions(slice.end - slice.begin);
        std::iota(positions.begin(), positions.end(), slice.firstPosition);
        context_.addBytesRead(slice.bytes->size() - std::ssize(positions) * std::ssize(columns_) * kCellSizeBytes);
        const auto textOf = [&](std::int64_t row, std::size_t column) {
            if (!columns_[indexes_[column]].isText || cells[column]->IsNull(row))
                return cellText(*decoded[column].values, row, selected_[column].type);
            return std::optional(QString::fromUtf8(Cells<std::string_view>(*cells[column])[row]));
        };
        return std::make_unique<OneBatch>(decodedBatch(selected_, decoded, std::move(positions), textOf));
    }

private:
    std::optional<Slice> fetch() {
        rows_.bytes_.clear();
        rows_.count_ = 0;
        rows_.mostRows_ = fetched_ == 0 ? kSqlFirstSliceRows : kSqlSliceRows;
        const auto started = std::chrono::steady_clock::now();
        try {
            while (fetcher_ && rows_.count_ == 0)
                if (!fetcher_->fetch(rows_, started + std::min(timeLeft_, kLongestWait)))
                    fetcher_.reset();
        } catch (const DeadlinePassed&) {
            throw EngineError(request_.timedOut);
        } catch (EngineError& error) {
            if (error.failure.item.isEmpty())
                error.failure.item = info_.item;
            throw;
        }
        timeLeft_ -= std::chrono::steady_clock::now() - started;
        if (rows_.count_ == 0)
            return std::nullopt;
        const std::shared_ptr<arrow::Buffer> bytes = allocateBytes(std::ssize(rows_.bytes_));
        std::ranges::copy(rows_.bytes_, bytes->mutable_data_as<char>());
        const std::int64_t first = std::exchange(fetched_, fetched_ + rows_.count_);
        return Slice{first, fetched_, first + 1, bytes};
    }

    /// Keeps a deadline that is as late as can be from overflowing.
    static constexpr std::chrono::steady_clock::duration kLongestWait = std::chrono::years(100);

    SqlRead request_;
    std::vector<WireColumn> columns_;
    /// Null at the end.
    std::unique_ptr<RowFetcher> fetcher_;
    std::chrono::steady_clock::duration timeLeft_;
    CopyContext& context_;
    PartInfo info_;
    WireRows rows_;
    std::int64_t fetched_ = 0;
    std::optional<SliceSpool> spool_;
    std::vector<std::size_t> indexes_;
    Columns selected_;
};

WireColumn plainWireColumn(const Column& column) {
    if (column.type.kind == Interim::ByteArray)
        return {column, [](const std::shared_ptr<arrow::Array>& cells) { return Converted{.values = cells}; }};
    return {column,
            column.type.kind == Interim::String ? checkedText
                                                : makeConverter({Interim::String}, column.type, {}).value(),
            true};
}

Converter nativeDecoder(const DataType& type) {
    const auto decoder = [&]<typename Value>(Value) {
        return fixedWidthKernel<std::string_view, Value>({type, type}, [](std::string_view cell, Value& value) {
            cell.copy(reinterpret_cast<char*>(&value), sizeof value);
            return Verdict::Exact;
        });
    };
    if (type.kind == Interim::Single || type.kind == Interim::Double)
        return type.kind == Interim::Single ? decoder(float{}) : decoder(double{});
    return withIntegerType(type.kind == Interim::Boolean ? Interim::Byte : type.kind, decoder);
}

WireColumn withRoomForNumbers(WireColumn column) {
    column.decoderAs = [](const DataType& wanted) {
        return isNumber(wanted.kind) || wanted.kind == Interim::String ? plainWireColumn({.type = wanted}).decode
                                                                       : nullptr;
    };
    return column;
}

void takeKeysFrom(const Columns& declared, std::vector<WireColumn>& columns) {
    for (WireColumn& wire : columns) {
        if (const auto same = std::ranges::find(declared, wire.column.name, &Column::name); same != declared.end()) {
            wire.column.isKey = same->isKey;
            wire.column.nullable = same->nullable;
        }
    }
}

std::unique_ptr<Part> makeFetchedPart(const SqlRead& request, std::vector<WireColumn> columns,
                                      std::unique_ptr<RowFetcher> fetcher, Deadline deadline, CopyContext& context) {
    return std::make_unique<FetchedPart>(request, std::move(columns), std::move(fetcher), deadline, context);
}

} // namespace penstock
