#include "engine/copy/pump/kept_rows.h"

#include "engine/support/fingerprint.h"
#include "engine/support/state_folder.h"
#include "model/support/tr.h"

#include <arrow/array/array_primitive.h>
#include <arrow/io/file.h>
#include <arrow/io/memory.h>
#include <arrow/ipc/api.h>
#include <arrow/record_batch.h>
#include <arrow/util/compression.h>

#include <QFileInfo>
#include <QHash>

#include <ranges>
#include <xxhash.h>

namespace penstock {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KeptRows::Extent, offset, size, hash, rows, work)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KeptRows::Finished, name, version, shape, extents)

namespace {

QString shapeOfRows(const MappedPart& part) {
    QStringList names{QString::fromStdString(storageSchema(part.selected())->ToString())};
    for (const ColumnRoute& route : part.routes())
        names << route.source.name << displayName(route.destination.type) << QString::number(route.source.isJson);
    return fingerprintOf(names.join('\n'));
}

/// The positions travel as a last column.
std::shared_ptr<arrow::Buffer> serialized(const Batch& batch) {
    const auto positions =
        std::make_shared<arrow::Int64Array>(batch.rows->num_rows(), arrow::Buffer::Wrap(batch.positions));
    arrow::ipc::IpcWriteOptions options;
    options.codec = unwrap(arrow::util::Codec::Create(arrow::Compression::LZ4_FRAME));
    options.use_threads = false;
    return unwrap(arrow::ipc::SerializeRecordBatch(
        *unwrap(batch.rows->AddColumn(batch.rows->num_columns(), "position", positions)), options));
}

} // namespace

class KeptRows::Replay : public BatchReader {
public:
    Replay(Checkpoint& checkpoint, const Finished& unit, const Columns& columns)
        : checkpoint_(checkpoint),
          extents_(unit.extents),
          schema_(unwrap(storageSchema(columns)->AddField(static_cast<int>(columns.size()),
                                                          arrow::field("position", arrow::int64())))) {}

    std::optional<Batch> next() override {
        if (extents_.empty())
            return std::nullopt;
        const Extent& extent = extents_.front();
        extents_ = extents_.subspan(1);
        const auto bytes = unwrap(arrow::io::ReadableFile::Open(checkpoint_.rowsPath().toStdString()))
                               ->ReadAt(extent.offset, extent.size);
        if (!bytes.ok() || XXH3_64bits((*bytes)->data(), (*bytes)->size()) != extent.hash) {
            checkpoint_.remove();
            throw EngineError({.code = "UserErrorFailedFileOperation",
                               .cause = Tr::tr("The checkpoint is damaged. The next attempt starts over.")});
        }
        arrow::io::BufferReader stream(*bytes);
        arrow::ipc::IpcReadOptions options;
        options.use_threads = false;
        const arrow::ipc::DictionaryMemo none;
        const auto rows = unwrap(arrow::ipc::ReadRecordBatch(schema_, &none, options, &stream));
        const std::int64_t* positions = static_cast<const arrow::Int64Array&>(*rows->columns().back()).raw_values();
        return Batch{.rows = unwrap(rows->RemoveColumn(rows->num_columns() - 1)),
                     .positions = {positions, positions + rows->num_rows()},
                     .work = extent.work};
    }

private:
    Checkpoint& checkpoint_;
    std::span<const Extent> extents_;
    std::shared_ptr<arrow::Schema> schema_;
};

std::unique_ptr<KeptRows> KeptRows::open(const CopyDefinition& copy, Source& source, CopyContext& context) {
    if (!copy.sink->connection.connector->kind().isFileStore)
        return nullptr;
    std::vector<SourceUnit> units = source.units();
    std::unique_ptr<Checkpoint> checkpoint = units.size() > 1 ? Checkpoint::open(copy, context) : nullptr;
    if (!checkpoint)
        return nullptr;
    auto kept = std::make_unique<KeptRows>(std::move(checkpoint), std::move(units), context);
    if (const QString reason = kept->takeFinished(source); !reason.isEmpty()) {
        kept->earlier_.clear();
        kept->checkpoint_->startOver(reason);
    }
    return kept;
}

KeptRows::KeptRows(std::unique_ptr<Checkpoint> checkpoint, std::vector<SourceUnit> units, CopyContext& context)
    : checkpoint_(std::move(checkpoint)), units_(std::move(units)), context_(context), file_(checkpoint_->rowsPath()) {}

bool KeptRows::holds(std::size_t unit, const MappedPart& part) const {
    const auto found = earlier_.find(unit);
    return found != earlier_.end() && found->second.shape == shapeOfRows(part);
}

std::unique_ptr<BatchReader> KeptRows::replay(std::size_t unit, const MappedPart& part) {
    context_.update([](CopyProgress& progress) { ++progress.resumed; });
    return std::make_unique<Replay>(*checkpoint_, earlier_.at(unit), part.selected());
}

void KeptRows::keep(std::size_t unit, std::int64_t slice, const Batch& batch) {
    if (units_[unit].version.isEmpty())
        return;
    const std::shared_ptr<arrow::Buffer> bytes = serialized(batch);
    Extent extent{0, bytes->size(), XXH3_64bits(bytes->data(), bytes->size()), batch.rows->num_rows(), batch.work};
    const std::scoped_lock lock(mutex_);
    if (!batch.unreadable.empty())
        spoiled_.insert(unit);
    if (spoiled_.contains(unit))
        return;
    const bool isOpen =
        file_.isOpen() || file_.open(QIODevice::Append | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner);
    extent.offset = file_.size();
    if (isOpen && file_.write(bytes->data_as<char>(), bytes->size()) == bytes->size()) {
        unfinished_[unit].emplace(slice, extent);
        return;
    }
    // The destination may need the room.
    checkpoint_->giveUp(stateFolderError(file_.errorString()).failure);
    spoiled_.insert_range(std::views::iota(std::size_t{0}, units_.size()));
    if (earlier_.empty()) {
        file_.close();
        checkpoint_->remove();
    }
}

void KeptRows::finish(std::size_t unit, const MappedPart& part) {
    const std::scoped_lock lock(mutex_);
    if (const auto batches = unfinished_.extract(unit); batches && !spoiled_.contains(unit))
        checkpoint_->append(Finished{units_[unit].name, fingerprintOf(units_[unit].version), shapeOfRows(part),
                                     std::ranges::to<std::vector>(batches.mapped() | std::views::values)});
}

QString KeptRows::takeFinished(Source& source) {
    std::vector<Finished> finished;
    checkpoint_->read([&](const Json& record) { finished.push_back(record.get<Finished>()); });
    QHash<QString, std::size_t> unitsByName;
    for (std::size_t unit = 0; !finished.empty() && unit < units_.size(); ++unit)
        unitsByName.insert(units_[unit].name, unit);
    const std::int64_t keptBytes = QFileInfo(checkpoint_->rowsPath()).size();
    bool isCounted = false;
    for (const Finished& each : finished) {
        const auto unit = unitsByName.constFind(each.name);
        if (unit == unitsByName.cend())
            return Tr::tr("%1 is no longer part of the source.").arg(each.name);
        std::int64_t rows = 0;
        for (const Extent& extent : each.extents) {
            rows += extent.rows;
            if (extent.offset + extent.size > keptBytes)
                return Tr::tr("Its checkpoint is incomplete.");
        }
        const auto rowsNow = outcomeOf([&] { return source.countRows(*unit); });
        context_.throwIfStopped();
        if (!rowsNow)
            return Tr::tr("Penstock cannot tell whether %1 has changed. %2").arg(each.name, describe(rowsNow.error()));
        if (fingerprintOf(units_[*unit].version) != each.version || rowsNow->value_or(rows) != rows)
            return Tr::tr("%1 has changed since the last attempt.").arg(each.name);
        isCounted = rowsNow->has_value();
        earlier_[*unit] = each;
    }
    if (isCounted)
        context_.warn(
            Tr::tr("Finished slices keep the values that an earlier attempt read. Each still has as many rows, "
                   "but an update since then would not show."));
    return {};
}

} // namespace penstock
