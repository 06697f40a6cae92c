#include "engine/rehearsal/rehearsed_store.h"

#include "engine/connectors/forecaster.h"
#include "engine/rehearsal/rehearsal.h"
#include "engine/support/error.h"
#include "engine/support/streams.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

std::shared_ptr<arrow::io::OutputStream> discardingStream() {
    return streamInto([](std::string_view) {}, [] {});
}

class FileEffects {
public:
    FileEffects(std::shared_ptr<FileStore> real, std::shared_ptr<Forecaster> forecaster)
        : real_(std::move(real)), forecaster_(std::move(forecaster)) {}

    void write(const QString& path) const {
        const std::optional<FolderEntry> present = real_->find(path);
        if (present && present->isFolder)
            throw EngineError({.code = "UserErrorFailedFileOperation",
                               .cause = Tr::tr("A folder has this name, so a file cannot."),
                               .item = path});
        note(present ? &Forecast::replaced : &Forecast::written, path);
    }

    void note(PathList Forecast::* list, const QString& path) const {
        constexpr qsizetype kMostNamed = 200;
        if (path.contains(kStagingPrefix))
            return;
        forecaster_->rehearsal.noteFile(real_->realPath(path), forecaster_->activity);
        forecaster_->change([&](Forecast& forecast) {
            if (++(forecast.*list).count <= kMostNamed)
                (forecast.*list).first << path;
        });
    }

private:
    std::shared_ptr<FileStore> real_;
    std::shared_ptr<Forecaster> forecaster_;
};

class RehearsedFiles : public StagedFiles {
public:
    explicit RehearsedFiles(FileEffects effects) : effects_(std::move(effects)) {}

    std::shared_ptr<arrow::io::OutputStream> create(const QString& path, const FileProperties&) override {
        const std::scoped_lock lock(mutex_);
        staged_.insert(path);
        return discardingStream();
    }

    void discard(const QString& path) override {
        const std::scoped_lock lock(mutex_);
        staged_.erase(path);
    }

    void publish(const QString& path, bool) override {
        discard(path);
        effects_.write(path);
    }

    void publishAll() override {
        const std::scoped_lock lock(mutex_);
        for (const QString& path : std::exchange(staged_, {}))
            effects_.write(path);
    }

private:
    FileEffects effects_;
    std::mutex mutex_;
    std::set<QString> staged_;
};

class RehearsedStore : public FileStore {
public:
    RehearsedStore(std::shared_ptr<FileStore> real, std::shared_ptr<Forecaster> forecaster)
        : real_(real), effects_(std::move(real), std::move(forecaster)) {}

    std::shared_ptr<arrow::io::OutputStream> create(const QString& path) const override {
        effects_.write(path);
        return discardingStream();
    }
    std::unique_ptr<StagedFiles> stage(const QString&) const override {
        return std::make_unique<RehearsedFiles>(effects_);
    }
    void remove(const QString& path) const override { effects_.note(&Forecast::deleted, path); }
    void removeFolder(const QString&) const override {}
    void grant(const QString&, const Access&) const override {}

    std::optional<FolderEntry> find(const QString& path) const override { return real_->find(path); }
    std::vector<FolderEntry> list(const QString& folder) const override { return real_->list(folder); }
    std::vector<UnlistedEntry> unlisted(const QString& folder) const override { return real_->unlisted(folder); }
    std::shared_ptr<arrow::io::RandomAccessFile> open(const QString& path) const override { return real_->open(path); }
    std::shared_ptr<arrow::io::RandomAccessFile> openListed(const FileFacts& file) const override {
        return real_->openListed(file);
    }
    FileProperties propertiesOf(const QString& path) const override { return real_->propertiesOf(path); }
    Access accessOf(const QString& path) const override { return real_->accessOf(path); }
    bool isRemote() const override { return real_->isRemote(); }
    bool isLink(const QString& path) const override { return real_->isLink(path); }
    bool leadsOutside(const QString& folder) const override { return real_->leadsOutside(folder); }
    QDateTime created(const QString& path) const override { return real_->created(path); }
    QString realPath(const QString& path) const override { return real_->realPath(path); }
    QString fullPath(const QString& path) const override { return real_->fullPath(path); }

private:
    std::shared_ptr<const FileStore> real_;
    FileEffects effects_;
};

} // namespace

std::shared_ptr<FileStore> rehearsedStore(std::shared_ptr<FileStore> real, std::shared_ptr<Forecaster> forecaster) {
    return std::make_shared<RehearsedStore>(std::move(real), std::move(forecaster));
}

} // namespace penstock
