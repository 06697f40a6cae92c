#include "engine/stores/local/local_store.h"

#include "engine/platform/local_access.h"
#include "engine/stores/local/local_staging.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

#include <arrow/io/file.h>

#include <QDir>
#include <QTimeZone>

#include <filesystem>
#include <sys/stat.h>

namespace penstock {
namespace {

FolderEntry entryOf(const QFileInfo& file) {
    return {file.fileName(), file.isDir(), file.isDir() ? 0 : file.size(), file.lastModified(QTimeZone::UTC)};
}

/// Following a link to a folder above would never end.
bool leadsBack(const QFileInfo& link) {
    if (!link.isSymLink() || !link.isDir())
        return false;
    for (QString above = link.path(); !above.isEmpty(); above = parentPath(above))
        if ((QFileInfo(above).canonicalFilePath() + '/').startsWith(link.canonicalFilePath() + '/'))
            return true;
    return QDir(link.canonicalFilePath()).isRoot();
}

class LocalStore : public FileStore {
public:
    explicit LocalStore(QString root) : root_(std::move(root)) {}

    QString fullPath(const QString& path) const override { return QDir::cleanPath(root_ + '/' + path); }

    std::optional<FolderEntry> find(const QString& path) const override {
        const QFileInfo file(fullPath(path));
        return file.isFile() || file.isDir() ? std::optional(entryOf(file)) : std::nullopt;
    }

    std::vector<FolderEntry> list(const QString& folder) const override {
        const QFileInfo place(fullPath(folder));
        if (!place.isDir() || !place.isReadable() || !place.isExecutable())
            throw EngineError({.code = kFileNotFound,
                               .cause = (place.isDir() ? Tr::tr("You may not read the folder %1.")
                                                       : Tr::tr("There is no folder at %1."))
                                            .arg(place.filePath()),
                               .item = folder});
        std::vector<FolderEntry> entries;
        const QDir::Filters kinds = QDir::Files | QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot;
        for (const QFileInfo& file : QDir(place.filePath()).entryInfoList(kinds, QDir::Name))
            if (!file.fileName().startsWith(kStagingPrefix) && !leadsBack(file))
                entries.push_back(entryOf(file));
        return entries;
    }

    std::vector<UnlistedEntry> unlisted(const QString& folder) const override {
        std::vector<UnlistedEntry> entries;
        for (const auto& file : std::filesystem::directory_iterator(fullPath(folder).toStdString())) {
            const std::string name = file.path().filename();
            if (QByteArrayView(name).isValidUtf8() && !file.is_symlink())
                continue;
            FolderEntry entry{QString::fromStdString(name)};
            if (struct stat facts{}; ::stat(file.path().c_str(), &facts) != 0) {
                entries.push_back({entry, UnlistedEntry::Reason::LinkLeadsNowhere});
            } else if (!QByteArrayView(name).isValidUtf8()) {
                entry.isFolder = S_ISDIR(facts.st_mode);
                entry.modified = QDateTime::fromSecsSinceEpoch(facts.st_mtime, QTimeZone::UTC);
                entries.push_back({entry, UnlistedEntry::Reason::NameIsNotUtf8});
            }
        }
        return entries;
    }

    std::shared_ptr<arrow::io::RandomAccessFile> open(const QString& path) const override {
        return unwrap(arrow::io::ReadableFile::Open(fullPath(path).toStdString()), path);
    }

    std::shared_ptr<arrow::io::OutputStream> create(const QString& path) const override {
        QDir().mkpath(fullPath(parentPath(path)));
        return unwrap(arrow::io::FileOutputStream::Open(fullPath(path).toStdString()), path);
    }

    std::unique_ptr<StagedFiles> stage(const QString& folder) const override { return stageLocally(root_, folder); }

    void completeBegunSets() const override { completeBegunSetsLocally(); }

    bool createIfAbsent(const QString& path, const QByteArray& content) const override {
        return createLocallyIfAbsent(fullPath(path), content);
    }

    void remove(const QString& path) const override {
        if (path.isEmpty() || leadsOutside(parentPath(path)))
            throw EngineError({.code = "UserErrorInvalidPath",
                               .cause = Tr::tr("It is not inside the connection's folder, so it is not deleted."),
                               .item = path});
        std::error_code error;
        std::filesystem::remove(fullPath(path).toStdString(), error);
        if (error)
            throw EngineError(
                {.code = "UserErrorFailedFileOperation",
                 .cause = Tr::tr("It cannot be deleted: %1.").arg(QString::fromStdString(error.message())),
                 .item = path});
    }

    Access accessOf(const QString& path) const override { return localAccessOf(fullPath(path)); }
    void grant(const QString& path, const Access& access) const override { grantLocally(fullPath(path), access); }

    bool isLink(const QString& path) const override { return QFileInfo(fullPath(path)).isSymLink(); }

    bool leadsOutside(const QString& folder) const override {
        const QString root = realPath({});
        return root != "/" && !(realPath(folder) + '/').startsWith(root + '/');
    }

    QDateTime created(const QString& path) const override {
        return QFileInfo(fullPath(path)).birthTime(QTimeZone::UTC);
    }

    QString realPath(const QString& path) const override {
        return QString::fromStdString(std::filesystem::weakly_canonical(fullPath(path).toStdString()));
    }

private:
    QString root_;
};

} // namespace

std::shared_ptr<FileStore> localStore(const QString& root) {
    return std::make_shared<LocalStore>(root);
}

} // namespace penstock
