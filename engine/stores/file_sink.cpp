#include "engine/stores/file_sink.h"

#include "engine/stores/checksum.h"
#include "engine/stores/file_fields.h"
#include "engine/stores/file_location.h"
#include "engine/stores/file_properties.h"
#include "engine/stores/file_store.h"
#include "engine/stores/output_names.h"
#include "engine/stores/publishing_turn.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

#include <arrow/io/interfaces.h>
#include <arrow/record_batch.h>

namespace penstock {
namespace {

struct FileBatch : Encoded {
    std::unique_ptr<Encoded> content;
    std::int64_t rows = 0;

    std::int64_t byteSize() const override { return content->byteSize(); }
};

/// A look that fails, or is stopped, must not fail a copy that has published its files.
bool isKnownToExist(const FileStore& store, const QString& path) {
    return outcomeOf([&] { return store.find(path).has_value(); }).value_or(false);
}

class FileSink : public Sink {
public:
    FileSink(const Endpoint& endpoint, const Format& format, CopyContext& context, FileOutlet outlet)
        : endpoint_(endpoint),
          outlet_(std::move(outlet)),
          context_(context),
          store_(storeOf(endpoint, context)),
          encoder_(format.encoder(endpoint, context)),
          rowsPerFile_(endpoint.activity.integer(kMaxRowsPerFile).value_or(kMaxRowsPerFile.maximum)) {}

    QString item() const override {
        const QString path = destinationPath(endpoint_);
        return path.isEmpty() ? store_->fullPath(path) : path;
    }

    std::optional<Columns> existingColumns() override { return std::nullopt; }
    Column storedAs(const Column& wanted) const override { return encoder_->storedAs(wanted); }
    bool takesText() const override { return encoder_->takesText(); }
    bool takesDocuments() const override { return encoder_->takesDocuments(); }
    bool takesNested() const override { return encoder_->takesNested(); }
    void useColumns(const Columns& columns) override { encoder_->useColumns(columns); }
    std::vector<RefusedRow> check(const arrow::RecordBatch& rows) const override { return encoder_->check(rows); }

    void begin(const SourcePlan& source) override {
        names_.emplace(outputNamesOf(endpoint_, *encoder_, source, context_));
    }

    void open() override {
        staged_ = outlet_.staged ? std::move(outlet_.staged) : store_->stage(fileLocationOf(endpoint_.dataset).folder);
    }

    void startPart(const PartInfo& part) override {
        if (writer_ && names_->merges())
            return;
        part_ = part;
        startFile();
    }

    std::unique_ptr<Encoded> encode(std::shared_ptr<arrow::RecordBatch> rows) const override {
        auto batch = std::make_unique<FileBatch>();
        batch->rows = rows->num_rows();
        batch->content = encoder_->encode(std::move(rows));
        return batch;
    }

    void write(const Encoded& encoded, const RefuseRow&) override {
        const auto& batch = static_cast<const FileBatch&>(encoded);
        for (std::int64_t row = 0; row < batch.rows;) {
            if (rowsInFile_ == rowsPerFile_)
                startFile();
            const std::int64_t count = std::min(batch.rows - row, rowsPerFile_ - rowsInFile_);
            writer_->write(*batch.content, row, count);
            row += count;
            rowsInFile_ += count;
        }
        countBytes();
    }

    void commit() override {
        if (!staged_)
            return warnOfEarlierOutput();
        finishFile();
        context_.throwIfStopped();
        publish();
        verifyPublished();
        for (const FileFacts& file : files_)
            context_.noteFile(FileEvent::WriteFinished, file);
        warnOfNumberedTwin();
        for (const QString& path : names_->unusedNumbers())
            if (isKnownToExist(*store_, path))
                context_.warn(
                    Tr::tr("%1 is left from an earlier run, which wrote more files than this one.").arg(path));
    }

private:
    void publish() {
        if (files_.size() > 1 && !context_.forecaster() && !outlet_.nextPath)
            turn_ = takePublishingTurn(endpoint_, *store_, context_);
        staged_->publishAll();
        turn_.reset();
    }

    /// A run on Spark numbers the file that a local run writes whole, so the folder would hold the rows twice.
    void warnOfNumberedTwin() {
        if (files_.size() != 1 || !store_->isRemote() || outlet_.nextPath || endpoint_.dataset.isSet(kFileName))
            return;
        warnOfEarlierFiles(*store_, {names_->firstNumbered(files_.front().path)}, context_);
    }

    void verifyPublished() {
        auto outcome = outcomeOf([&] {
            for (const WrittenFile& file : written_)
                if (file.awaitsVerification)
                    requireChecksum(*store_->open(file.path), file.checksum, file.path, context_);
        });
        if (outcome)
            return;
        outcome.error().aftermath = Tr::tr("The files were published before they could be read back.");
        throw EngineError(outcome.error());
    }

    void warnOfEarlierOutput() {
        const QString path = destinationPath(endpoint_);
        const std::optional<FolderEntry> found = store_->find(path);
        if (found && !found->isFolder)
            context_.warn(Tr::tr("No file was written, so %1 still holds what it held before.").arg(path));
        else if (found && !endpoint_.dataset.isSet(kFileName) &&
                 !outcomeOf([&] { return store_->list(path).empty(); }).value_or(true))
            context_.warn(Tr::tr("No file was written, so the files in %1 are from before this run.").arg(item()));
        else if (endpoint_.dataset.isSet(kFileName) && endpoint_.activity.isSet(kMaxRowsPerFile))
            if (const QString first = names_->next({}); store_->find(first))
                context_.warn(Tr::tr("No file was written, so %1 still holds what it held before.").arg(first));
    }

    void startFile() {
        context_.throwIfStopped();
        finishFile();
        const FileFacts& file = files_.emplace_back(outlet_.nextPath ? outlet_.nextPath(part_) : names_->next(part_));
        context_.noteFile(FileEvent::WriteStarted, file);
        FileProperties properties;
        addSinkMetadata(properties, endpoint_);
        output_.emplace(*staged_, file.path, properties, endpoint_.copy.verifies);
        const Packing packing = packingOf(endpoint_);
        const QString name = packing.unpackedName(file.path).section('/', -1);
        packed_ = packedInto(output_->stream(), packing, name.contains('.') ? name : name + encoder_->extension());
        writer_ = encoder_->startFile(packed_, file.path);
        rowsInFile_ = 0;
    }

    void finishFile() {
        if (!writer_)
            return;
        std::exchange(writer_, {})->finish();
        penstock::check(packed_->Close(), files_.back().path);
        countBytes();
        written_.push_back(output_->close(context_));
    }

    void countBytes() {
        FileFacts& file = files_.back();
        const std::int64_t size = unwrap(output_->stream()->Tell(), file.path);
        context_.addBytesWritten(size - std::exchange(file.size, size));
    }

    const Endpoint& endpoint_;
    FileOutlet outlet_;
    CopyContext& context_;
    std::shared_ptr<FileStore> store_;
    std::unique_ptr<Encoder> encoder_;
    std::int64_t rowsPerFile_;
    std::optional<OutputNames> names_;
    std::unique_ptr<ProcessLock> turn_;
    std::unique_ptr<StagedFiles> staged_;
    std::vector<FileFacts> files_;
    std::vector<WrittenFile> written_;

    PartInfo part_;
    std::optional<StagedOutput> output_;
    std::shared_ptr<arrow::io::OutputStream> packed_;
    std::unique_ptr<FileWriter> writer_;
    std::int64_t rowsInFile_ = 0;
};

} // namespace

std::unique_ptr<Sink> openFileSink(const Endpoint& endpoint, const Format& format, CopyContext& context,
                                   FileOutlet outlet) {
    return std::make_unique<FileSink>(endpoint, format, context, std::move(outlet));
}

void warnOfEarlierFiles(const FileStore& store, const QStringList& paths, CopyContext& context) {
    for (const QString& path : paths)
        if (isKnownToExist(store, path))
            context.warn(Tr::tr("%1 is left from an earlier run, and is not one of the files of this one.").arg(path));
}

OutputNames outputNamesOf(const Endpoint& sink, const Encoder& encoder, const SourcePlan& source,
                          CopyContext& context) {
    const bool keepsExtension = source.format == sink.kind->type && !encoder.extensionIsChosen();
    return {sink, source, keepsExtension ? std::nullopt : std::optional(encoder.extension()), context};
}

} // namespace penstock
