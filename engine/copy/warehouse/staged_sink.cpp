#include "engine/copy/warehouse/staged_sink.h"

#include "engine/connectors/row_ends_copy.h"
#include "engine/copy/warehouse/staged_file.h"
#include "engine/copy/warehouse/staging_in_store.h"
#include "engine/copy/warehouse/warehouse_sink.h"
#include "engine/databases/duckdb/duckdb_encoder.h"
#include "engine/stores/file_store.h"
#include "engine/stores/local/scratch_folder.h"
#include "engine/support/state_folder.h"
#include "model/support/tr.h"

#include <QDir>

#include <deque>

namespace penstock {
namespace {

class StagedSink : public WarehouseSink {
public:
    using WarehouseSink::WarehouseSink;

    QStringList ownLoadStatements() const override {
        return {QString("INSERT INTO %1 (%2) SELECT * FROM read_parquet('<staging>/*.parquet')")
                    .arg(dialect().quotedTable(settings().table), dialect().quotedNames(namesOf(columns())))};
    }

    bool loadsLater() const override { return true; }

    void open() override {
        const StagingPlan& staging = *plan_.staging;
        const std::shared_ptr<FileStore> store = staging.store ? storeOf(*staging.store, context()) : nullptr;
        if (store && store->isRemote())
            remote_.emplace(store, staging.folder);
        folder_.emplace(store && !remote_ ? store->fullPath(staging.folder) : stateFolder("staging"));
        if (!QDir().mkpath(folder_->path()))
            throw EngineError({.code = "UserErrorFailedFileOperation",
                               .cause = Tr::tr("The staging folder cannot be created. %1.").arg(qt_error_string()),
                               .item = QFileInfo(folder_->path()).path()});
        context().update([](CopyProgress& progress) { progress.staging.emplace(); });
        WarehouseSink::open();
    }

    void startPart(const PartInfo& part) override {
        closeFile();
        part_ = {.item = part.item, .unit = part.unit};
    }

    void write(const Encoded& batch, const RefuseRow&) override {
        constexpr std::int64_t kFileBytes = 32 << 20;
        const auto& rows = static_cast<const DuckDbRows&>(batch);
        if (!bytesInFile_)
            files_.emplace_back(folder_->path() + QString("/%1.parquet").arg(files_.size() + 1, 5, 10, QChar('0')),
                                part_, plan_.staging->compresses);
        files_.back().add(*duckDbRowsForParquet(rows, columns()), batch.positions);
        bytesInFile_ = bytesInFile_.value_or(0) + rows.valueBytes;
        context().addBytesWritten(rows.valueBytes);
        if (bytesInFile_ >= kFileBytes)
            closeFile();
    }

    void load(const SkipRow& skip) override {
        closeFile();
        context().update(
            [now = context().elapsedSeconds()](CopyProgress& progress) { progress.staging->loadStarted = now; });
        for (StagedFile& file : files_) {
            if (remote_)
                remote_->moveBack(file.path(), context());
            try {
                WarehouseSink::write(*duckDbRowsInParquet(file.path(), columns(), file.rows()),
                                     [&](const RefusedRow& row) { skip(located(file, row), file.valuesOf(row.row)); });
            } catch (const RowEndsCopy& ending) {
                throw EngineError(located(file, ending.worded()));
            }
            file.forget();
            QFile::remove(file.path());
        }
    }

private:
    void closeFile() {
        if (!std::exchange(bytesInFile_, {}))
            return;
        context().update([size = files_.back().close()](CopyProgress& progress) {
            ++progress.staging->files;
            progress.staging->bytes += size;
        });
        if (remote_)
            remote_->moveIn(files_.back().path());
    }

    Failure located(StagedFile& file, const RefusedRow& refused) const {
        Failure failure = file.placeOf(refused.row);
        failure.code = refused.code;
        failure.cause = refused.cause;
        if (refused.column) {
            failure.column = columns()[*refused.column].name;
            failure.value = file.valuesOf(refused.row).at(static_cast<qsizetype>(*refused.column));
        }
        return failure;
    }

    std::optional<ScratchFolder> folder_;
    std::optional<StagingInStore> remote_;
    std::deque<StagedFile> files_;
    PartInfo part_;
    /// Absent while no file is open.
    std::optional<std::int64_t> bytesInFile_;
};

} // namespace

std::unique_ptr<Sink> makeStagedSink(const CopyDefinition& copy, CopyContext& context) {
    return std::make_unique<StagedSink>(copy, context);
}

} // namespace penstock
