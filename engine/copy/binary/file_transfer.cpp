#include "engine/copy/binary/file_transfer.h"

#include "engine/formats/archive/archive_reader.h"
#include "engine/formats/archive/archive_writer.h"
#include "engine/stores/file_fields.h"
#include "engine/stores/file_source.h"
#include "engine/stores/watched_file.h"
#include "model/support/tr.h"

#include <arrow/io/interfaces.h>

#include <QSet>

namespace penstock {
namespace {

/// A file as it is read: the source file unpacked, or one entry of it.
struct Piece {
    QString item;
    QString relativePath;
    std::optional<std::int64_t> size;
    QDateTime modified;
    /// Gives fewer bytes than asked only at the end.
    std::function<std::int64_t(char*, std::int64_t)> read;
    /// In the source file's own bytes.
    std::function<std::int64_t()> position;
};

class FileTransfer {
    template <typename Work>
    auto reading(Work work) {
        const StageTimer timer(context_, Stage::Read);
        try {
            return work();
        } catch (const EngineError& error) {
            throw SourceFault(error.failure);
        }
    }

public:
    FileTransfer(FileJob& job, const TransferRoute& route)
        : job_(job),
          route_(route),
          copy_(route.copy),
          context_(route.context),
          sourcePacking_(route.sourcePacking),
          packing_(route.sinkPacking) {}

    std::vector<WrittenFile> run() {
        try {
            for (const SelectedFile& input : job_.inputs)
                transfer(input);
            if (!job_.path.isEmpty() && !output_)
                startOutput(job_.path, {});
            finishOutput();
        } catch (const std::exception&) {
            context_.addBytesWritten(-bytesWritten_);
            packed_.reset();
            archive_.reset();
            // What stays is discarded with the rest.
            for (const QString& path : std::as_const(created_))
                std::ignore = outcomeOf([&] { route_.staged.discard(path); });
            throw;
        }
        return written_;
    }

private:
    void transfer(const SelectedFile& input) {
        const FileFacts& facts = input.facts;
        context_.noteFile(FileEvent::ReadStarted, facts);
        const auto content = reading([&] { return watchedForChange(route_.from.openListed(facts), facts.path); });
        const SourceFile file{content, unwrap(content->GetSize(), facts.path), facts.path, {}, sourcePacking_};
        if (copy_.preserved.attributes || (copy_.verifies && !sourcePacking_.isPacked()))
            sourceProperties_ = reading([&] { return route_.from.propertiesOf(facts.path); });
        sourceProperties_.access = reading([&] { return copy_.preserved.from(route_.from, facts.path); });
        countedUpTo_ = 0;
        if (sourcePacking_.isArchive()) {
            transferEntries(file, input.relativePath);
        } else {
            ByteInput bytes(file);
            write({facts.path, sourcePacking_.unpackedName(input.relativePath),
                   sourcePacking_.isPacked() ? std::nullopt : std::optional(file.size), facts.modified,
                   [&](char* chunk, std::int64_t most) { return bytes.atEnd() ? 0 : bytes.read(chunk, most); },
                   [&] { return bytes.position(); }});
        }
        countRead(file.size);
        context_.noteFile(FileEvent::ReadFinished, facts);
    }

    void transferEntries(const SourceFile& file, const QString& relativePath) {
        ArchiveReader reader(file);
        while (const std::optional<ArchiveEntry> entry = reader.next())
            write({file.item + '/' + entry->name,
                   packing_.isArchive() && job_.inputs.size() == 1
                       ? entry->name
                       : relativePathOfEntry(*copy_.source, relativePath, entry->name),
                   entry->size, entry->modified, std::bind_front(&ArchiveReader::read, &reader),
                   [&] { return reader.position(); }});
        if (const QString warning = reader.linksWarning(); !warning.isEmpty()) {
            context_.warn(warning);
            job_.isWhole = false;
        }
    }

    void write(const Piece& piece) {
        const std::shared_ptr<arrow::io::OutputStream> target = targetOf(piece);
        std::optional<RunningChecksum> checksum;
        if (copy_.verifies && !sourceProperties_.md5.isEmpty())
            checksum.emplace();
        constexpr std::int64_t kChunkBytes = 256 << 10;
        thread_local std::vector<char> chunk(kChunkBytes);
        for (std::int64_t size = kChunkBytes; size == kChunkBytes;) {
            context_.throwIfStopped();
            size = reading([&] { return piece.read(chunk.data(), kChunkBytes); });
            if (checksum)
                checksum->add({chunk.data(), static_cast<std::size_t>(size)});
            const StageTimer timer(context_, Stage::Write);
            check(target->Write(chunk.data(), size), created_.last());
            countRead(piece.position());
        }
        if (checksum && checksum->result().md5 != sourceProperties_.md5)
            throw SourceFault({.code = kInconsistentData,
                               .cause = Tr::tr("Its bytes have the MD5 %1, but its store has recorded %2.")
                                            .arg(checksum->result().md5, sourceProperties_.md5),
                               .item = piece.item});
        if (archive_)
            check(target->Close(), created_.last());
    }

    std::shared_ptr<arrow::io::OutputStream> targetOf(const Piece& piece) {
        if (job_.path.isEmpty()) {
            finishOutput();
            startOutput(route_.nameEntry({.item = piece.item, .relativePath = piece.relativePath}), piece.modified);
        } else if (!output_) {
            startOutput(job_.path, piece.modified);
        } else if (!archive_ && copy_.sink->activity.text(kCopyBehavior) != "MergeFiles") {
            throw EngineError({.code = "UserErrorSinkPathIsFile",
                               .cause = Tr::tr("The archive has several files, and the destination names one. Clear "
                                               "its file name, or set Copy behavior to Merge files."),
                               .item = job_.path});
        }
        if (!archive_)
            return packed_;
        const bool isAlone =
            job_.inputs.size() == 1 && !sourcePacking_.isArchive() && !copy_.sink->dataset.isSet(kFileName);
        const QString name = isAlone ? piece.relativePath.section('/', -1) : piece.relativePath;
        if (entries_.contains(name))
            throw EngineError({.code = "UserErrorDuplicateSinkFile",
                               .cause = Tr::tr("It would hold two files called %1.").arg(name),
                               .item = job_.path});
        return archive_->add(*entries_.insert(name), piece.size, piece.modified);
    }

    void startOutput(const QString& path, const QDateTime& modified) {
        FileProperties properties =
            copy_.preserved.attributes ? sourceProperties_ : FileProperties{.access = sourceProperties_.access};
        properties.md5.clear();
        addSinkMetadata(properties, *copy_.sink, modified);
        context_.noteFile(FileEvent::WriteStarted, {path});
        output_.emplace(route_.staged, path, properties, copy_.verifies);
        created_ << path;
        if (packing_.isArchive())
            archive_.emplace(output_->stream(), packing_);
        else
            packed_ = packedInto(output_->stream(), packing_);
    }

    void finishOutput() {
        if (!output_)
            return;
        const StageTimer timer(context_, Stage::Write);
        if (archive_)
            archive_->finish();
        else
            check(packed_->Close(), created_.last());
        countRead(countedUpTo_);
        written_.push_back(output_->close(context_));
        bytesOfClosed_ = bytesWritten_;
        output_.reset();
    }

    /// Also counts what has been written.
    void countRead(std::int64_t position) {
        const std::int64_t read = position - std::exchange(countedUpTo_, position);
        const std::int64_t total = bytesOfClosed_ + (output_ ? unwrap(output_->stream()->Tell()) : 0);
        const std::int64_t written = total - std::exchange(bytesWritten_, total);
        context_.update([&](CopyProgress& progress) {
            progress.bytesRead += read;
            progress.bytesWritten += written;
            progress.fraction = std::min(
                1.0, progress.fraction.value_or(0) +
                         static_cast<double>(read) / static_cast<double>(std::max<std::int64_t>(route_.totalBytes, 1)));
        });
    }

    FileJob& job_;
    const TransferRoute& route_;
    const CopyDefinition& copy_;
    CopyContext& context_;
    Packing sourcePacking_;
    Packing packing_;
    FileProperties sourceProperties_;

    std::optional<StagedOutput> output_;
    std::shared_ptr<arrow::io::OutputStream> packed_;
    std::optional<ArchiveWriter> archive_;
    QSet<QString> entries_;
    QStringList created_;
    std::vector<WrittenFile> written_;

    std::int64_t countedUpTo_ = 0;
    std::int64_t bytesOfClosed_ = 0;
    std::int64_t bytesWritten_ = 0;
};

} // namespace

std::vector<WrittenFile> stageJob(FileJob& job, const TransferRoute& route) {
    return FileTransfer(job, route).run();
}

} // namespace penstock
