#include "engine/stores/local/local_staging.h"

#include "engine/platform/local_access.h"
#include "engine/platform/local_disk.h"
#include "engine/stores/local/local_output.h"
#include "engine/stores/local/scratch_folder.h"
#include "engine/support/error.h"
#include "engine/support/new_id.h"
#include "model/support/tr.h"

#include <arrow/io/file.h>

#include <QDir>
#include <QSet>

#include <filesystem>
#include <mutex>
#include <thread>
#include <unistd.h>

namespace penstock {
namespace {

QString nearestExisting(QString path) {
    while (!QFileInfo::exists(path))
        path = QFileInfo(path).path();
    return path;
}

[[noreturn]] void cannotWrite(const QString& item, const QString& cause) {
    throw EngineError({.code = "UserErrorFailedFileOperation", .cause = cause, .item = item});
}

void checkTargetIsNoFolder(const QString& target) {
    if (QFileInfo(target).isDir())
        cannotWrite(target, Tr::tr("A folder has this name, so a file cannot."));
}

void checkTargetName(const QString& target) {
    constexpr qsizetype kLongestName = 255;
    if (std::ranges::any_of(target.toUtf8().split('/'),
                            [](const QByteArray& name) { return name.size() > kLongestName; }))
        throw EngineError({.code = kInvalidFileName,
                           .cause = Tr::tr("The name is longer than %1 bytes.").arg(kLongestName),
                           .item = target});
}

void checkTargetFolder(const QString& path) {
    const QFileInfo folder(nearestExisting(path));
    if (!folder.isDir())
        cannotWrite(folder.filePath(), Tr::tr("A file has this name, so a folder cannot."));
    if (!folder.isWritable())
        cannotWrite(folder.filePath(), Tr::tr("You may not write to this folder."));
}

/// Finds what would stop a rename half way through a set.
void checkTarget(const QString& target) {
    checkTargetIsNoFolder(target);
    checkTargetName(target);
    checkTargetFolder(QFileInfo(target).path());
}

struct StagedLocalFile {
    Rename rename;
    Access access;
    /// Its folder did not exist when it was staged, so it is not expected to replace anything.
    bool isInNewFolder = false;
    bool isOnDisk = false;
};

/// A file's bytes reach the disk before its name. A power cut could otherwise leave it empty, and lose what it
/// replaces.
void prepareToPublish(const StagedLocalFile& file) {
    const auto& [from, to] = file.rename;
    if (!file.isOnDisk && !reachDisk(from))
        cannotWrite(to, qt_error_string() + '.');
    if (!file.isInNewFolder && QFileInfo::exists(to))
        QFile::setPermissions(from, QFile::permissions(to));
    grantLocally(from, file.access);
}

std::error_code moveIntoPlace(const Rename& rename) {
    std::error_code error;
    const std::filesystem::path target(rename.to.toStdString());
    std::filesystem::create_directories(target.parent_path(), error);
    std::filesystem::rename(rename.from.toStdString(), target, error);
    return error;
}

class LocalStaging : public StagedFiles {
public:
    LocalStaging(QString root, const QString& folder)
        : root_(std::move(root)),
          entry_{.stagingFolder =
                     QDir(nearestExisting(QDir::cleanPath(root_ + '/' + folder))).filePath(kStagingPrefix + newId())},
          journal_(std::make_unique<Journal>(entry_)),
          disk_(QFileInfo(entry_.stagingFolder).path()) {
        checkTarget(entry_.stagingFolder);
    }

    ~LocalStaging() override {
        // Removing more would hold up a cancel.
        constexpr qsizetype kMostRemovedAtOnce = 1000;
        if (journal_->isKept())
            return;

        // If the process ends first, the journal has the next start remove the rest. One that lists renames would have
        // it publish them instead.
        const bool isSlow = unpublished_.size() > kMostRemovedAtOnce && entry_.renames.empty();
        auto discard = [folder = entry_.stagingFolder.toStdString(), journal = std::move(journal_)] {
            std::error_code ignored;
            std::filesystem::remove_all(folder, ignored);
        };
        if (isSlow)
            std::thread(std::move(discard)).detach();
        else
            discard();
    }

    std::shared_ptr<arrow::io::OutputStream> create(const QString& path, const FileProperties& properties) override {
        const Rename rename{nextStagedPath(), QDir::cleanPath(root_ + '/' + path)};
        const bool isInNewFolder = isNewFolder(QFileInfo(rename.to).path());
        if (!isInNewFolder)
            checkTargetIsNoFolder(rename.to);
        checkTargetName(rename.to);
        {
            const std::scoped_lock lock(mutex_);
            unpublished_.insert(path, {rename, properties.access, isInNewFolder});
        }
        return createLocalOutput(rename.from, path);
    }

    std::shared_ptr<arrow::io::RandomAccessFile> peek(const QString& path) override {
        const std::scoped_lock lock(mutex_);
        return unwrap(arrow::io::ReadableFile::Open(unpublished_.value(path).rename.from.toStdString()), path);
    }

    void discard(const QString& path) override {
        if (const QString staged = take(path).rename.from; !staged.isEmpty())
            QFile::remove(staged);
    }

    void publish(const QString& path, bool isDurable) override {
        const StagedLocalFile file = take(path);
        prepareToPublish(file);
        if (const std::error_code error = place(file.rename))
            cannotWrite(path, QString::fromStdString(error.message()) + '.');
        if (isDurable)
            flushNames();
    }

    void publishAll() override {
        flushFiles(unpublished_.keys());
        for (const StagedLocalFile& file : std::as_const(unpublished_)) {
            checkTarget(file.rename.to);
            // Much may have happened since the first of a set was staged.
            prepareToPublish({file.rename, file.access, false, file.isOnDisk});
            entry_.renames.push_back(file.rename);
        }
        // One rename into a folder that exists cannot be left half done.
        if (entry_.renames.size() > 1 || (!entry_.renames.empty() && !QFileInfo(entry_.renames[0].to).dir().exists()))
            journal_->write(entry_);
        for (std::size_t done = 0; done < entry_.renames.size(); ++done) {
            const std::error_code error = place(entry_.renames[done]);
            if (!error)
                continue;
            Failure failure{.code = "UserErrorFailedFileOperation",
                            .cause = QString::fromStdString(error.message()) + '.',
                            .item = entry_.renames[done].to};
            if (done > 0) {
                journal_->keep();
                failure.aftermath =
                    Tr::tr("%1 of %2 files are in place. Penstock publishes the rest when it next starts.")
                        .arg(done)
                        .arg(entry_.renames.size());
            }
            throw EngineError(failure);
        }
        flushNames();
    }

    bool gainsFromGroups() const override { return disk_.canFlushAll(); }

    void flushFiles(const QStringList& paths) override {
        if (!disk_.prefersFlushAll(paths.size()))
            return;
        if (!disk_.flushAll())
            cannotWrite(QFileInfo(entry_.stagingFolder).path(), qt_error_string() + '.');
        const std::scoped_lock lock(mutex_);
        for (const QString& path : paths)
            unpublished_[path].isOnDisk = true;
    }

    /// The files are in place whatever comes of this, and some file systems cannot flush a folder.
    void flushNames() override {
        // A second caller must also wait for the folders that the first has taken.
        const std::scoped_lock turn(flushingNames_);
        std::unique_lock lock(mutex_);
        const QSet<QString> folders = std::exchange(changedFolders_, {});
        lock.unlock();
        if (disk_.prefersFlushAll(folders.size()))
            disk_.flushAll();
        else
            std::ranges::for_each(folders, reachDisk);
    }

private:
    /// Checks a folder once for all the files that go there.
    bool isNewFolder(const QString& folder) {
        const std::scoped_lock lock(mutex_);
        if (!isNewByFolder_.contains(folder)) {
            checkTargetFolder(folder);
            isNewByFolder_.insert(folder, !QFileInfo::exists(folder));
        }
        return isNewByFolder_.value(folder);
    }

    /// Many files are spread over subfolders. In one folder, threads would wait for its lock and its search.
    QString nextStagedPath() {
        constexpr int kSubfolders = 64;
        const std::scoped_lock lock(mutex_);
        const QString folder = count_ < kSubfolders
                                   ? entry_.stagingFolder
                                   : entry_.stagingFolder + "/more-" + QString::number(count_ % kSubfolders);
        if ((count_ == 0 || count_ / kSubfolders == 1) && !QDir().mkdir(folder))
            cannotWrite(QFileInfo(entry_.stagingFolder).path(), qt_error_string() + '.');
        return folder + '/' + QString::number(count_++);
    }

    /// Notes the folders that gain an entry by it.
    std::error_code place(const Rename& rename) {
        QStringList folders{QFileInfo(rename.to).path()};
        if (placeInKnownFolder(rename, folders[0]))
            return {};
        const std::scoped_lock lock(placing_);
        while (!QFileInfo::exists(folders.last()))
            folders << QFileInfo(folders.last()).path();
        const std::error_code error = moveIntoPlace(rename);
        for (qsizetype made = 0; error && made < folders.size() - 1; ++made)
            QDir().rmdir(folders[made]);
        const std::scoped_lock noting(mutex_);
        for (const QString& folder : std::as_const(folders))
            changedFolders_ << folder;
        if (!error)
            knownFolders_ << folders[0];
        return error;
    }

    bool placeInKnownFolder(const Rename& rename, const QString& folder) {
        std::unique_lock lock(mutex_);
        if (!knownFolders_.contains(folder))
            return false;
        lock.unlock();
        std::error_code error;
        std::filesystem::rename(rename.from.toStdString(), rename.to.toStdString(), error);
        lock.lock();
        changedFolders_ << folder;
        return !error;
    }

    StagedLocalFile take(const QString& path) {
        const std::scoped_lock lock(mutex_);
        return unpublished_.take(path);
    }

    QString root_;
    JournalEntry entry_;
    std::unique_ptr<Journal> journal_;
    LocalDisk disk_;
    std::mutex placing_;
    std::mutex flushingNames_;
    std::mutex mutex_;
    QMap<QString, StagedLocalFile> unpublished_;
    QSet<QString> changedFolders_;
    /// They have taken a file, so the folders above them are noted too.
    QSet<QString> knownFolders_;
    QHash<QString, bool> isNewByFolder_;
    int count_ = 0;
};

} // namespace

std::unique_ptr<StagedFiles> stageLocally(const QString& root, const QString& folder) {
    // Left to the next start, they could replace what this copy writes.
    completeBegunSetsLocally();
    return std::make_unique<LocalStaging>(root, folder);
}

bool createLocallyIfAbsent(const QString& path, const QByteArray& content) {
    const QString folder = QFileInfo(path).path();
    const ScratchFolder scratch(folder);
    QDir().mkpath(scratch.path());
    QFile whole(scratch.path() + "/0");
    if (!whole.open(QIODevice::WriteOnly) || whole.write(content) != content.size() || !whole.flush() ||
        ::fsync(whole.handle()) != 0)
        cannotWrite(path, qt_error_string() + '.');
    // Unlike a rename, a link never replaces.
    if (::link(QFile::encodeName(whole.fileName()).constData(), QFile::encodeName(path).constData()) == 0) {
        reachDisk(folder);
        return true;
    }
    if (errno != EEXIST)
        cannotWrite(path, qt_error_string() + '.');
    return false;
}

bool recoverStagedFiles(const JournalEntry& entry) {
    for (const Rename& rename : entry.renames)
        if (QFileInfo::exists(rename.from) && moveIntoPlace(rename))
            return false;
    if (!QFileInfo(entry.stagingFolder).fileName().startsWith(kStagingPrefix))
        return true;
    return QDir(entry.stagingFolder).removeRecursively();
}

void completeBegunSetsLocally() {
    recoverJournals([](const JournalEntry& entry) { return !entry.renames.empty() && recoverStagedFiles(entry); });
}

} // namespace penstock
