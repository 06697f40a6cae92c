#include "engine/copy/binary/binary_copy.h"

#include "engine/connectors/connection_limit.h"
#include "engine/copy/binary/finished_files.h"
#include "engine/copy/binary/group_publisher.h"
#include "engine/copy/binary/source_remover.h"
#include "engine/stores/file_fields.h"
#include "engine/stores/file_location.h"
#include "engine/stores/output_names.h"
#include "model/support/tr.h"

#include <QSet>

#include <set>
#include <thread>

namespace penstock {
namespace {

class BinaryCopy {
public:
    BinaryCopy(const CopyDefinition& copy, SessionLog& log, CopyContext& context)
        : copy_(copy),
          log_(log),
          context_(context),
          from_(storeOf(*copy.source, context)),
          to_(storeOf(*copy.sink, context)) {}

    void run() {
        plan();
        if (!jobs_.empty())
            runJobs();
        if (skipped_)
            context_.warn(Tr::tr("Files skipped: %1. The first: %2")
                              .arg(context_.progress().filesSkipped)
                              .arg(describe(*skipped_)));
        if (!failure_)
            finish();
        if (!failure_)
            return;
        const CopyProgress progress = context_.progress();
        const std::int64_t done = progress.filesWritten.value_or(0) + progress.resumed;
        QStringList aftermath{failure_->aftermath};
        if (done > 0 && extractsEntries())
            aftermath << Tr::tr("Files unpacked whole: %1.").arg(done);
        else if (done > 0)
            aftermath << (std::cmp_less(done, jobs_.size())
                              ? Tr::tr("%1 of %2 files were copied whole. The rest were not touched.")
                                    .arg(done)
                                    .arg(jobs_.size())
                              : Tr::tr("Everything was copied."));
        if (remover_ && remover_->removedFiles() > 0)
            aftermath << Tr::tr("Source files deleted: %1.").arg(remover_->removedFiles());
        failure_->aftermath = aftermath.join(' ').trimmed();
        throw EngineError(*failure_);
    }

private:
    bool extractsEntries() const {
        return packingOf(*copy_.source).isArchive() && !packingOf(*copy_.sink).isArchive() && !names_->merges();
    }

    bool writesInsideSource() const {
        return to_->realPath(fileLocationOf(copy_.sink->dataset).folder)
            .startsWith(from_->realPath(selectionRootOf(*copy_.source)));
    }

    void plan() {
        const StageTimer timer(context_, Stage::List);
        std::function<void(const Failure&)> skipMissing;
        if (copy_.skippedFiles.includesListed)
            skipMissing = std::bind_front(&BinaryCopy::skip, this);
        const std::vector<SelectedFile> files = selectFiles(*copy_.source, *from_, context_, skipMissing);
        names_.emplace(*copy_.sink, SourcePlan{.parts = files.size(), .isFiles = true}, std::nullopt, context_);
        if (copy_.source->activity.boolean(kDeleteAfterCopy))
            remover_.emplace(copy_, *from_, *to_, files, context_);
        else if (writesInsideSource())
            for (const SelectedFile& file : files)
                overlapped_ << from_->realPath(file.facts.path);
        const Packing packing = packingOf(*copy_.source);
        const bool namesEntries = extractsEntries();
        for (const SelectedFile& file : files) {
            if (jobs_.empty() || !names_->merges())
                jobs_.push_back({.path = namesEntries
                                             ? QString()
                                             : nameOf({.item = file.facts.path,
                                                       .relativePath = packing.unpackedName(file.relativePath)})});
            jobs_.back().inputs.push_back(file);
            totalBytes_ += file.facts.size;
        }
    }

    QString nameOf(const PartInfo& part) {
        const std::scoped_lock lock(mutex_);
        const QString path = names_->next(part);
        if (remover_)
            remover_->refuseAsOutput(path);
        else if (!overlapped_.isEmpty() && overlapped_.contains(to_->realPath(path)) &&
                 from_->realPath(part.item) != to_->realPath(path))
            context_.warn(
                Tr::tr("The destination lies inside the source, so %1 may be replaced before it is read.").arg(path));
        return path;
    }

    int workerCount() const {
        // Most of a request is waiting, and so is most of reading a small file that is not in the disk cache.
        constexpr int kWaitingWorkers = 8;
        constexpr std::int64_t kSmallFileBytes = 256 << 10;
        int wanted = copy_.parallelLimit;
        if (!copy_.source->copy.parallelCopies && (from_->isRemote() || to_->isRemote()))
            wanted = kWaitingWorkers;
        else if (!copy_.source->copy.parallelCopies && totalBytes_ < kSmallFileBytes * std::ssize(jobs_))
            wanted = std::max(wanted, std::min(kWaitingWorkers, 2 * copy_.integrationUnits));
        wanted = withinConnectionLimit(*copy_.source, wanted);
        return static_cast<int>(std::min<std::size_t>(jobs_.size(), withinConnectionLimit(*copy_.sink, wanted)));
    }

    void runJobs() {
        if (remover_ && names_->merges() && remover_->completesEarlierMerge(jobs_.front()))
            return countResumed(jobs_.front());
        staged_ = to_->stage(fileLocationOf(copy_.sink->dataset).folder);
        if (!names_->merges() && !namesOneFile(*copy_.source))
            finished_.emplace(copy_, *from_, *to_, context_);
        const TransferRoute route{copy_,
                                  context_,
                                  *from_,
                                  *staged_,
                                  std::bind_front(&BinaryCopy::nameOf, this),
                                  totalBytes_,
                                  packingOf(*copy_.source),
                                  packingOf(*copy_.sink)};
        // A source that is to be deleted waits for its own copy's name to reach the disk.
        if (staged_->gainsFromGroups() && !remover_ && jobs_.size() > 1)
            publisher_.emplace(
                [this](std::span<const StagedJob> group) {
                    whilePublishing([&] { staged_->flushFiles(pathsOf(group)); });
                },
                [this](const StagedJob& staged) { whilePublishing([&] { publish(*staged.job, staged.files); }); });
        std::vector<std::jthread> workers(workerCount());
        context_.update([&](CopyProgress& progress) {
            progress.parallelCopies = static_cast<int>(workers.size());
            progress.slicesPlanned = std::ssize(jobs_);
        });
        for (std::jthread& worker : workers)
            worker = std::jthread([&] { work(route); });
        workers.clear();
        publisher_.reset();
        const StageTimer timer(context_, Stage::Write);
        staged_->flushNames();
    }

    /// Call inside a catch block.
    void endWithCurrentFailure() {
        const Failure failure = currentFailure();
        // The first is the cause. Those after it may still leave a file in doubt.
        if (const std::scoped_lock lock(mutex_); failure_)
            failure_->aftermath = (failure_->aftermath + ' ' + failure.aftermath).trimmed();
        else
            failure_ = failure;
        context_.requestStop();
    }

    void work(const TransferRoute& route) {
        try {
            for (std::size_t index = next_++; index < jobs_.size(); index = next_++) {
                context_.throwIfStopped();
                runOrSkip(jobs_[index], route);
                context_.update([](CopyProgress& progress) { ++progress.slicesDone; });
            }
        } catch (const std::exception&) {
            endWithCurrentFailure();
        }
    }

    void runOrSkip(FileJob& job, const TransferRoute& route) {
        if (remover_)
            remover_->prepare(job);
        try {
            if (finished_ && finished_->isDone(job.inputs.front().facts))
                countResumed(job);
            else
                handOver({&job, stageAsItIsNow(job, route)});
        } catch (EngineError& error) {
            // A destination that refuses one file is likely to refuse them all.
            const bool isOfSource = dynamic_cast<const SourceFault*>(&error) != nullptr;
            QString& code = error.failure.code;
            if (isOfSource && code == kFileNotFound && isStillListed(job.inputs.front().facts.path) &&
                job.inputs.size() == 1)
                error.failure = {.code = kFileForbidden,
                                 .cause = Tr::tr("The server lists it, but refuses to give it."),
                                 .item = error.failure.item};
            const bool isOfFile = isOfSource || (code != kFileNotFound && code != kFileForbidden);
            if (!isOfFile || names_->merges() || !copy_.skippedFiles.codes.contains(code))
                throw;
            return skip(error.failure);
        }
        if (remover_)
            remover_->remove(job);
    }

    /// FTP has one reply for a file that is missing and one that is forbidden.
    bool isStillListed(const QString& path) const {
        const auto entries = outcomeOf([&] { return from_->list(parentPath(path)); });
        return from_->isRemote() && entries &&
               std::ranges::contains(*entries, path.section('/', -1), &FolderEntry::name);
    }

    /// Unless the copy verifies, a file that has changed since the listing is taken as it is now.
    std::vector<WrittenFile> stageAsItIsNow(FileJob& job, const TransferRoute& route) {
        try {
            return stageJob(job, route);
        } catch (const SourceFault& fault) {
            FileFacts& file = job.inputs.front().facts;
            const bool mayRepeat = fault.failure.code == kSourceChanged && !copy_.verifies && job.inputs.size() == 1 &&
                                   !job.path.isEmpty();
            const std::optional<FolderEntry> now = mayRepeat ? from_->find(file.path) : std::nullopt;
            if (!now)
                throw;
            file = {file.path, now->size, now->modified};
        }
        return stageJob(job, route);
    }

    void handOver(StagedJob staged) {
        for (const SelectedFile& input : copy_.verifies ? staged.job->inputs : std::vector<SelectedFile>()) {
            if (isUnchanged(*from_, input.facts))
                continue;
            for (const WrittenFile& file : staged.files)
                staged_->discard(file.path);
            throw SourceFault({.code = kSourceChanged,
                               .cause = Tr::tr("The file changed while it was being copied."),
                               .item = input.facts.path});
        }
        context_.throwIfStopped();
        const StageTimer timer(context_, Stage::Write);
        // A resumed run would take it for whole, and delete its source.
        if (finished_ && staged.job->isWhole)
            finished_->willPublish(staged.job->inputs.front().facts, staged.files);
        if (publisher_)
            return publisher_->add(std::move(staged));
        // An archive is one job of many files.
        staged_->flushFiles(pathsOf({&staged, 1}));
        publish(*staged.job, staged.files);
    }

    static QStringList pathsOf(std::span<const StagedJob> group) {
        QStringList paths;
        for (const StagedJob& staged : group)
            for (const WrittenFile& file : staged.files)
                paths << file.path;
        return paths;
    }

    /// Files that were whole before a failure or a cancel are still published.
    void whilePublishing(const std::function<void()>& step) {
        if (hasPublishingFailed_)
            return;
        try {
            step();
        } catch (const std::exception&) {
            hasPublishingFailed_ = true;
            endWithCurrentFailure();
        }
    }

    void publish(const FileJob& job, const std::vector<WrittenFile>& files) {
        for (const WrittenFile& file : files) {
            staged_->publish(file.path, remover_.has_value());
            if (file.awaitsVerification)
                verifyPublished(file);
            context_.noteFile(FileEvent::WriteFinished, {file.path});
        }
        if (finished_ && job.isWhole)
            finished_->published(job.inputs.front().facts);
    }

    void verifyPublished(const WrittenFile& file) const {
        auto outcome = outcomeOf([&] { requireChecksum(*to_->open(file.path), file.checksum, file.path, context_); });
        if (outcome)
            return;
        const bool isRemoved = outcome.error().code == kInconsistentData && outcomeOf([&] { to_->remove(file.path); });
        outcome.error().aftermath =
            (isRemoved ? Tr::tr("%1 was removed from the destination.") : Tr::tr("%1 is in place, but not verified."))
                .arg(file.path);
        throw EngineError(outcome.error());
    }

    void countResumed(const FileJob& job) {
        const double share = static_cast<double>(job.inputs.front().facts.size) /
                             static_cast<double>(std::max<std::int64_t>(totalBytes_, 1));
        context_.update([&](CopyProgress& progress) {
            ++progress.resumed;
            progress.fraction = std::min(1.0, progress.fraction.value_or(0) + share);
        });
    }

    void skip(const Failure& failure) {
        log_.fileSkipped(failure);
        context_.update([&](CopyProgress& progress) {
            if (progress.filesSkipped++ == 0)
                skipped_ = failure;
            if (failure.code == kInconsistentData || failure.code == kSourceChanged)
                progress.inconsistency = Inconsistency::Skipped;
        });
    }

    void finish() {
        const auto outcome = outcomeOf([&] {
            preserveFolderAccess();
            if (remover_)
                remover_->finish();
            log_.flush();
        });
        if (!outcome)
            failure_ = outcome.error();
        else if (finished_)
            finished_->remove();
    }

    /// Last and from the inside out, since a folder's rights may keep the copy itself out.
    void preserveFolderAccess() const {
        if (!copy_.preserved.hasAccess() || names_->merges() ||
            copy_.sink->activity.text(kCopyBehavior) != "PreserveHierarchy")
            return;
        std::set<QString, std::greater<>> folders;
        for (const FileJob& job : jobs_)
            for (QString folder = parentPath(job.inputs.front().relativePath); !folder.isEmpty();
                 folder = parentPath(folder))
                folders.insert(folder);
        for (const QString& folder : folders)
            if (const QString target = joinPath(fileLocationOf(copy_.sink->dataset).folder, folder); to_->find(target))
                to_->grant(target, copy_.preserved.from(*from_, joinPath(selectionRootOf(*copy_.source), folder)));
    }

    const CopyDefinition& copy_;
    SessionLog& log_;
    CopyContext& context_;
    std::shared_ptr<FileStore> from_;
    std::shared_ptr<FileStore> to_;
    std::optional<SourceRemover> remover_;
    /// The real paths of the source files, if the destination is among them.
    QSet<QString> overlapped_;
    std::vector<FileJob> jobs_;
    std::int64_t totalBytes_ = 0;
    std::unique_ptr<StagedFiles> staged_;
    std::optional<FinishedFiles> finished_;

    std::mutex mutex_;
    std::optional<OutputNames> names_;
    std::atomic<std::size_t> next_ = 0;
    std::optional<Failure> skipped_;
    std::optional<Failure> failure_;
    std::atomic<bool> hasPublishingFailed_ = false;
    /// Last, since its thread uses the rest.
    std::optional<GroupPublisher> publisher_;
};

} // namespace

void copyBinary(const CopyDefinition& copy, SessionLog& log, CopyContext& context) {
    BinaryCopy(copy, log, context).run();
}

} // namespace penstock
