#include "engine/copy/pump/pump.h"

#include "engine/connectors/row_ends_copy.h"
#include "engine/copy/mapping/mapper.h"
#include "engine/copy/pump/slice_queue.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

#include <QScopeGuard>

#include <map>
#include <thread>

namespace penstock {
namespace {

class Pump {
    template <typename Work>
    auto timed(Stage stage, Work work) {
        const StageTimer timer(context_, stage);
        return work();
    }

public:
    Pump(const CopyDefinition& copy, Source& source, Sink& sink, SessionLog& log, KeptRows* kept, CopyContext& context)
        : copy_(copy),
          source_(source),
          sink_(sink),
          log_(log),
          kept_(kept),
          context_(context),
          mapper_(copy.rules, &sink, context),
          queue_(context.stop(), source.plan().parallelQueries.has_value(), copy.integrationUnits),
          rejects_(copy.load.rejects) {}

    void run() {
        // In other sources, a column that is not mapped may hold what cannot be read.
        if (readsText() && copy_.skipsIncompatibleRows && (copy_.log.sessionLog || copy_.log.redirectedRows))
            mapper_.readWholeRows();
        mapper_.surveyIn(source_);
        if (!openFirstColumns())
            return;
        const std::int64_t estimate = std::max<std::int64_t>(source_.plan().estimatedSlices, 1);
        const int workerCount = static_cast<int>(std::min<std::int64_t>(
            {source_.plan().parallelQueries.value_or(copy_.parallelLimit), estimate, MemoryShare::kMostWorkers}));
        context_.update([&](CopyProgress& progress) {
            progress.parallelCopies = workerCount;
            progress.slicesPlanned = estimate;
        });
        std::vector<std::jthread> workers;
        auto stopWorkers = qScopeGuard([&] { context_.requestStop(); });
        workers.reserve(workerCount);
        for (int count = 0; count < workerCount; ++count)
            workers.emplace_back([this] { work(); });
        writeAll();
        stopWorkers.dismiss();
        timed(Stage::Write, [&] { finishLoad(); });
        summarise();
    }

    ColumnLosses losses() const {
        ColumnLosses losses;
        for (const auto& [index, loss] : losses_) {
            const Column& column = mapper_.destination()[index];
            losses[index] = {column.name,
                             column.physicalType.isEmpty() ? displayName(column.type) : column.physicalType, loss.count,
                             loss.example};
        }
        return losses;
    }

private:
    bool readsText() const { return source_.plan().format == "DelimitedText"; }

    bool interleaves() const { return source_.plan().parallelQueries.has_value(); }
    bool isKept(std::size_t unit, const MappedPart& part) const { return kept_ && kept_->holds(unit, part); }

    /// A file whose rows were kept is one slice.
    std::optional<Slice> nextSliceOfPart() {
        if (part_->routes().empty())
            return std::nullopt;
        if (!interleaves() && isKept(partsOpened_ - 1, *part_))
            return partIsNew_ ? std::optional(Slice()) : std::nullopt;
        return part_->part().nextSlice();
    }

    void openNextPart() {
        context_.throwIfStopped();
        part_ = mapper_.bind(source_.open(partsOpened_++));
        partIsNew_ = true;
    }

    /// Opens the sink with the columns of the first part that has any, or a new table with those of the mappings.
    /// False if no part has columns.
    bool openFirstColumns() {
        std::vector<PartInfo> emptyParts;
        while (mapper_.destination().empty() && partsOpened_ < source_.plan().parts) {
            openNextPart();
            if (mapper_.destination().empty()) {
                emptyParts.push_back(part_->part().info());
                source_.finished(partsOpened_ - 1);
            }
        }
        if (mapper_.destination().empty()) {
            if (!emptyParts.empty())
                context_.warn(Tr::tr("The source holds no columns and no rows, so nothing was copied."));
            if (!copy_.sink->connection.connector->kind().isFileStore && mapper_.bindMappingsAlone(readsText()))
                sink_.open();
            return false;
        }
        sink_.open();
        for (const PartInfo& part : emptyParts)
            sink_.startPart(part);
        return true;
    }

    /// Queues the next slice, or the failure to find it. Null when no more will come.
    SliceTask* planNext(std::optional<Slice>& slice) {
        const std::scoped_lock lock(planning_);
        if (isPlanned_ || (!part_ && partsOpened_ == source_.plan().parts)) {
            queue_.close();
            return nullptr;
        }
        try {
            queue_.waitToAdd(copy_.parallelLimit);
            const StageTimer timer(context_, Stage::Read);
            if (!part_)
                openNextPart();
            slice = nextSliceOfPart();
        } catch (const std::exception&) {
            isPlanned_ = true;
            queue_.finish(queue_.add({}), std::current_exception());
            return nullptr;
        }
        SliceTask task;
        task.part = slice ? part_ : std::exchange(part_, {});
        task.partIndex = partsOpened_ - 1;
        task.number = tasksPlanned_++;
        task.unit = interleaves() && slice ? static_cast<std::size_t>(slice->begin) : task.partIndex;
        task.startsPart = std::exchange(partIsNew_, false);
        task.endsPart = !slice;
        return &queue_.add(std::move(task));
    }

    void work() {
        for (std::optional<Slice> slice; SliceTask* task = planNext(slice); slice.reset()) {
            std::exception_ptr error;
            try {
                if (slice)
                    readSlice(*task, *slice);
            } catch (const std::exception&) {
                error = std::current_exception();
            }
            queue_.finish(*task, error);
        }
    }

    void readSlice(SliceTask& task, const Slice& slice) {
        const bool replays = isKept(task.unit, *task.part);
        const auto reader = timed(Stage::Read, [&] {
            return replays ? kept_->replay(task.unit, *task.part) : task.part->part().read(slice);
        });
        while (auto batch = timed(Stage::Read, [&] { return reader->next(); })) {
            context_.update([&](CopyProgress& progress) {
                progress.rowsRead += std::ssize(batch->positions) + std::ssize(batch->unreadable);
            });
            if (kept_ && !replays)
                timed(Stage::Read, [&] { kept_->keep(task.unit, task.number, *batch); });
            queue_.push(task, timed(Stage::Convert, [&] {
                            return prepareBatch(*std::move(batch), *task.part, sink_, copy_.skipsIncompatibleRows);
                        }));
        }
    }

    void writeAll() {
        while (SliceTask* task = queue_.first()) {
            const bool endsPart = task->endsPart;
            if (std::exchange(task->startsPart, false))
                timed(Stage::Write, [&] { sink_.startPart(task->part->part().info()); });
            if (endsPart)
                source_.finished(task->partIndex);
            const std::shared_ptr<MappedPart> part = task->part;
            while (const auto batch = queue_.take())
                timed(Stage::Write, [&] { write(*batch, *part); });
            if (kept_ && endsPart != interleaves())
                kept_->finish(queue_.unitThatEnded(), *part);
            context_.update([&](CopyProgress& progress) {
                progress.slicesDone += endsPart ? 0 : 1;
                progress.slicesPlanned = std::max(progress.slicesPlanned, progress.slicesDone);
            });
        }
    }

    void write(const PreparedBatch& batch, const MappedPart& part) {
        for (const SkippedRow& row : batch.skipped)
            skip(row, batch.indexOf(row.failure), &part);
        std::int64_t rowsWritten = batch.encodedRows;
        const auto inSource = [&](RefusedRow refused) {
            if (!batch.sourceRows.empty())
                refused.row = batch.sourceRows[refused.row];
            return refused;
        };
        const auto refuse = [&](const RefusedRow& encoded) {
            const RefusedRow refused = inSource(encoded);
            const Failure failure = part.locate(batch.source, refused);
            skip({failure, part.valuesOf(batch.source, refused.row)}, batch.indexOf(failure), &part);
            --rowsWritten;
        };
        try {
            if (batch.encoded)
                sink_.write(*batch.encoded, refuse);
        } catch (const RowEndsCopy& ending) {
            throw EngineError(part.locate(batch.source, inSource(ending.worded())));
        }
        if (rejects_)
            rejects_->endBatch(std::ssize(batch.source.positions) + std::ssize(batch.unreadablePositions));

        workDone_ += batch.source.work;
        context_.update([&](CopyProgress& progress) {
            progress.rowsWritten += rowsWritten;
            if (const auto work = source_.plan().work; work > 0)
                progress.fraction = std::min(1.0, static_cast<double>(workDone_) / static_cast<double>(*work));
            for (const Loss& loss : batch.losses) {
                progress.lossyValues += loss.count;
                if (const auto [total, isNew] = losses_.try_emplace(loss.column, loss); !isNew)
                    total->second.count += loss.count;
            }
        });
    }

    void finishLoad() {
        sink_.load([&](const Failure& failure, const QStringList& values) {
            skip({failure, values}, 0, nullptr);
            context_.update([](CopyProgress& progress) { --progress.rowsWritten; });
        });
        if (rejects_)
            rejects_->finish();
    }

    /// `index` is the row's in its batch.
    void skip(const SkippedRow& row, std::int64_t index, const MappedPart* part) {
        if (!copy_.skipsIncompatibleRows)
            throw EngineError(row.withRow(part));
        context_.throwIfStopped();
        if (rejects_)
            rejects_->reject(row.failure, index);
        context_.noteSkippedRow([&] { return row.withRow(part); });
        log_.rowSkipped(row.failure, row.values);
    }

    void summarise() {
        mapper_.warnOfAbsentPaths();
        context_.update([](CopyProgress& progress) {
            progress.slicesPlanned = progress.slicesDone;
            progress.parallelCopies =
                static_cast<int>(std::clamp<std::int64_t>(progress.slicesDone, 1, progress.parallelCopies));
        });
    }

    const CopyDefinition& copy_;
    Source& source_;
    Sink& sink_;
    SessionLog& log_;
    KeptRows* kept_;
    CopyContext& context_;
    Mapper mapper_;
    SliceQueue queue_;
    std::optional<RejectCounter> rejects_;

    std::mutex planning_;
    std::shared_ptr<MappedPart> part_;
    std::size_t partsOpened_ = 0;
    std::int64_t tasksPlanned_ = 0;
    bool partIsNew_ = false;
    bool isPlanned_ = false;

    std::int64_t workDone_ = 0;
    std::map<std::size_t, Loss> losses_;
};

} // namespace

ColumnLosses pumpRows(const CopyDefinition& copy, Source& source, Sink& sink, SessionLog& log, KeptRows* kept,
                      CopyContext& context) {
    Pump pump(copy, source, sink, log, kept, context);
    pump.run();
    return pump.losses();
}

} // namespace penstock
