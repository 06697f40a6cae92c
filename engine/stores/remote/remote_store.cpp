#include "engine/stores/remote/remote_store.h"

#include "engine/stores/remote/remote_file.h"
#include "engine/stores/remote/remote_staging.h"
#include "engine/stores/remote/upload_journal.h"
#include "engine/support/spool.h"
#include "model/support/tr.h"

#include <arrow/io/interfaces.h>

#include <QHash>

namespace penstock {
namespace {

/// Most stores cannot append, so each flush replaces the whole file.
class ReplacedFile : public arrow::io::OutputStream {
public:
    ReplacedFile(std::unique_ptr<StagedFiles> staged, QString path)
        : staged_(std::move(staged)), path_(std::move(path)) {}
    ~ReplacedFile() override {
        std::ignore = statusOf([this] { upload(); });
    }
    Q_DISABLE_COPY_MOVE(ReplacedFile)

    arrow::Status Write(const void* bytes, std::int64_t size) override {
        return statusOf([&] { written_.append({static_cast<const char*>(bytes), static_cast<std::size_t>(size)}); });
    }
    using OutputStream::Write;
    arrow::Status Flush() override {
        return statusOf([this] { upload(); });
    }
    arrow::Status Close() override { return Flush(); }
    bool closed() const override { return false; }
    arrow::Result<std::int64_t> Tell() const override { return written_.size(); }

private:
    void upload() {
        if (uploaded_ == written_.size())
            return;
        const auto stream = staged_->create(path_);
        readInPieces(*written_.content(), path_, [&](std::string_view piece) { check(stream->Write(piece), path_); });
        check(stream->Close(), path_);
        if (auto published = outcomeOf([this] { staged_->publish(path_); }); !published) {
            // An aftermath is about the copy's destination.
            published.error().aftermath.clear();
            throw EngineError(published.error());
        }
        uploaded_ = written_.size();
    }

    std::unique_ptr<StagedFiles> staged_;
    QString path_;
    Spool written_;
    std::optional<std::int64_t> uploaded_;
};

/// A store may list a name that would lead elsewhere as part of a path.
std::optional<UnlistedEntry::Reason> faultOfName(const QString& name) {
    if (name.isEmpty() || name == "." || name == ".." || name.contains('/') || name.contains(QChar::Null))
        return UnlistedEntry::Reason::NameIsNoPath;
    return name.contains(QChar::ReplacementCharacter) ? std::optional(UnlistedEntry::Reason::NameIsNotUtf8)
                                                      : std::nullopt;
}

class RemoteStore : public FileStore {
public:
    RemoteStore(Remote remote, std::int64_t partBytes) : remote_(std::move(remote)), partBytes_(partBytes) {}

    bool isRemote() const override { return true; }
    QString fullPath(const QString& path) const override { return remote_.transport().address(path); }

    std::optional<FolderEntry> find(const QString& path) const override { return remote_.call(&Transport::find, path); }

    std::vector<FolderEntry> list(const QString& folder) const override {
        std::vector<FolderEntry> listed = remote_.call(&Transport::list, folder);
        if (listed.empty() && !find(folder).value_or(FolderEntry()).isFolder)
            throw EngineError({.code = kFileNotFound,
                               .cause = Tr::tr("There is no folder at %1.").arg(fullPath(folder)),
                               .item = folder});
        std::ranges::sort(listed, {}, [](const FolderEntry& entry) { return std::pair(entry.name, !entry.isFolder); });
        std::vector<FolderEntry> entries;
        std::vector<UnlistedEntry> unlisted;
        for (FolderEntry& entry : listed) {
            // Hadoop and Data Factory mark a folder with an empty blob of its name.
            const bool marksFolder = !entries.empty() && entries.back().name == entry.name && entry.size == 0;
            if (const auto fault = faultOfName(entry.name))
                unlisted.push_back({entry, *fault});
            else if (!marksFolder && !entry.name.startsWith(kStagingPrefix))
                entries.push_back(std::move(entry));
        }
        const std::scoped_lock lock(mutex_);
        if (!unlisted.empty())
            unlisted_.insert(folder, unlisted);
        return entries;
    }

    std::vector<UnlistedEntry> unlisted(const QString& folder) const override {
        const std::scoped_lock lock(mutex_);
        return unlisted_.value(folder);
    }

    Content open(const QString& path) const override {
        const std::optional<FolderEntry> entry = find(path);
        if (!entry || entry->isFolder)
            throw EngineError(missingFile(fullPath(path), path));
        return openListed({path, entry->size, entry->modified});
    }

    Content openListed(const FileFacts& file) const override { return openRemoteFile(remote_, file); }

    std::shared_ptr<arrow::io::OutputStream> create(const QString& path) const override {
        return std::make_shared<ReplacedFile>(stageRemotely(remote_.insisting(), partBytes_), path);
    }

    std::unique_ptr<StagedFiles> stage(const QString&) const override { return stageRemotely(remote_, partBytes_); }

    void completeBegunSets() const override { recoverUploads(remote_); }
    bool createIfAbsent(const QString& path, const QByteArray& content) const override {
        const std::optional<bool> created = remote_.insisting().call(&Transport::putIfAbsent, path, content);
        return created ? *created : FileStore::createIfAbsent(path, content);
    }
    void remove(const QString& path) const override { remote_.insisting().call(&Transport::remove, path); }
    void removeFolder(const QString& path) const override { remote_.insisting().call(&Transport::removeFolder, path); }

    bool isLink(const QString& path) const override { return remote_.call(&Transport::isLink, path); }

    FileProperties propertiesOf(const QString& path) const override {
        return remote_.call(&Transport::propertiesOf, path);
    }

    Access accessOf(const QString& path) const override { return remote_.call(&Transport::accessOf, path); }

    void grant(const QString& path, const Access& access) const override {
        remote_.call(&Transport::grant, path, access);
    }

private:
    Remote remote_;
    std::int64_t partBytes_;
    mutable std::mutex mutex_;
    mutable QHash<QString, std::vector<UnlistedEntry>> unlisted_;
};

} // namespace

std::shared_ptr<FileStore> remoteStore(const Remote& remote, std::int64_t partBytes) {
    return std::make_shared<RemoteStore>(remote, partBytes);
}

} // namespace penstock
