#include "engine/stores/file_selection.h"

#include "engine/stores/file_fields.h"
#include "engine/stores/file_location.h"
#include "engine/stores/file_store.h"
#include "engine/stores/wildcard.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

#include <arrow/buffer.h>
#include <arrow/io/interfaces.h>

#include <QRegularExpression>
#include <QStringDecoder>

namespace penstock {
namespace {

QString namePattern(const Settings& source) {
    return source.text(source.isSet(kWildcardFile) ? kWildcardFile : kFileFilter);
}

class FileSelector {
public:
    FileSelector(const Endpoint& source, const FileStore& store, CopyContext& context,
                 std::function<void(const Failure&)> skipMissing)
        : skipMissing_(std::move(skipMissing)),
          settings_(source.activity),
          store_(store),
          context_(context),
          folder_(selectionRootOf(source)),
          fileName_(fileLocationOf(source.dataset).fileName),
          namePattern_(namePattern(settings_)),
          isRecursive_(settings_.boolean(kRecursive)),
          discoversPartitions_(source.kind->tabular && settings_.boolean(kPartitionDiscovery)),
          start_(settings_.timestamp(kModifiedStart)),
          end_(settings_.timestamp(kModifiedEnd)) {}

    std::vector<SelectedFile> select() {
        if (settings_.isSet(kFileList)) {
            addListed(storePath(settings_.text(kFileList)));
        } else if (settings_.isSet(kWildcardFolder)) {
            addMatchingFolders(storePath(settings_.text(kWildcardFolder)).split('/', Qt::SkipEmptyParts));
        } else if (settings_.isSet(kPrefix)) {
            addPrefixed(settings_.text(kPrefix));
        } else if (!namePattern_.isEmpty() || fileName_.isEmpty()) {
            addFolder({});
        } else if (const FolderEntry entry = existingFile(joinPath(folder_, fileName_)); isInPeriod(entry)) {
            add(fileName_, entry);
        }
        return std::move(files_);
    }

private:
    FolderEntry existingFile(const QString& path) const {
        const auto entry = store_.find(path);
        if (entry && !entry->isFolder)
            return *entry;
        throw EngineError({.code = kFileNotFound,
                           .cause = (entry ? Tr::tr("%1 is a folder, not a file.") : Tr::tr("There is no file at %1."))
                                        .arg(store_.fullPath(path)),
                           .item = path});
    }

    bool isInPeriod(const FolderEntry& entry) const {
        return (!start_ || entry.modified >= *start_) && (!end_ || entry.modified < *end_);
    }

    void add(const QString& relativePath, const FolderEntry& entry) {
        files_.push_back({{joinPath(folder_, relativePath), entry.size, entry.modified}, relativePath});
    }

    void addListed(const QString& listPath) {
        constexpr std::int64_t kLargestList = 64 << 20;
        static const QRegularExpression lineEnds("[\r\n]+");
        const std::int64_t size = existingFile(listPath).size;
        if (size > kLargestList)
            throw EngineError({.code = "UserErrorInvalidData",
                               .cause = Tr::tr("A file list may be at most %1 MB.").arg(kLargestList >> 20),
                               .item = listPath});
        const auto bytes = unwrap(store_.open(listPath)->Read(size), listPath);
        const QString text = QStringDecoder(QStringDecoder::Utf8)(QByteArrayView(bytes->data(), bytes->size()));
        QSet<QString> seen;
        for (const QString& line : text.split(lineEnds)) {
            context_.throwIfStopped();
            const QString path = storePath(line.trimmed());
            if (seen.contains(path))
                context_.warn(Tr::tr("%1 lists %2 more than once. It is copied once.").arg(listPath, path));
            else if (!path.isEmpty())
                addListedFile(*seen.insert(path));
        }
    }

    void addListedFile(const QString& relativePath) {
        const QString path = joinPath(folder_, relativePath);
        if (skipMissing_ && !store_.find(path))
            skipMissing_(missingFile(store_.fullPath(path), path));
        else
            add(relativePath, existingFile(path));
    }

    void addMatchingFolders(QStringList patterns) {
        while (!patterns.isEmpty() && !hasWildcard(patterns.first()))
            patterns.removeFirst();
        QStringList folders{QString()};
        for (const QString& pattern : patterns) {
            const auto matches = [&](const FolderEntry& entry) {
                return entry.isFolder && matchesWildcard(pattern, entry.name);
            };
            for (const QString& parent : std::exchange(folders, {}))
                for (const FolderEntry& entry : list(parent, matches))
                    folders << joinPath(parent, entry.name);
        }
        for (const QString& folder : folders)
            addFolder(folder);
    }

    /// A prefix is part of a blob's name, so it reaches every depth, and its folders need not exist.
    void addPrefixed(const QString& prefix) {
        fileName_.clear();
        isRecursive_ = true;
        if (const auto folder = store_.find(folder_); folder && folder->isFolder)
            addFolder({}, prefix.section('/', -1));
    }

    void addFolder(const QString& relativePath, const QString& nameStart = {}) {
        const auto isTaken = [&](const FolderEntry& entry) {
            // Spark and Hive keep such notes beside their data.
            const bool isNote = discoversPartitions_ && (entry.name.startsWith('.') ||
                                                         (entry.name.startsWith('_') && !entry.name.contains('=')));
            if (isNote || !entry.name.startsWith(nameStart))
                return false;
            return entry.isFolder ? isRecursive_
                                  : isWanted(entry.name) && (!entry.modified.isValid() || isInPeriod(entry));
        };
        for (const FolderEntry& entry : list(relativePath, isTaken)) {
            const QString path = joinPath(relativePath, entry.name);
            if (!entry.isFolder)
                add(path, entry);
            // A server does not say where a link leads, so a circle would not show.
            else if (store_.isRemote() && store_.isLink(joinPath(folder_, path)))
                context_.warn(Tr::tr("%1 is a link to a folder, and is left out.").arg(joinPath(folder_, path)));
            else
                addFolder(path);
        }
    }

    bool isWanted(const QString& name) const {
        if (!namePattern_.isEmpty())
            return matchesWildcard(namePattern_, name);
        return fileName_.isEmpty() || name == fileName_;
    }

    /// The entries that `isTaken` accepts. One that it would accept, but that cannot be read, is reported.
    std::vector<FolderEntry> list(const QString& relativePath,
                                  const std::function<bool(const FolderEntry&)>& isTaken) const {
        context_.throwIfStopped();
        const QString folder = joinPath(folder_, relativePath);
        std::vector<FolderEntry> entries = store_.list(folder);
        std::erase_if(entries, std::not_fn(isTaken));
        for (const UnlistedEntry& unlisted : store_.unlisted(folder)) {
            if (!isTaken(unlisted.entry))
                continue;
            const QString path = joinPath(folder, unlisted.entry.name);
            if (const QString fault = unlisted.nameFault(); !fault.isEmpty())
                throw EngineError({.code = "UserErrorInvalidPath",
                                   .cause = Tr::tr("%1, so it cannot be read. Rename it.").arg(fault),
                                   .item = path});
            context_.warn(Tr::tr("%1 is a link that leads nowhere, so it is left out.").arg(path));
        }
        return entries;
    }

    std::function<void(const Failure&)> skipMissing_;
    const Settings& settings_;
    const FileStore& store_;
    CopyContext& context_;
    QString folder_;
    QString fileName_;
    QString namePattern_;
    bool isRecursive_;
    bool discoversPartitions_;
    std::optional<QDateTime> start_;
    std::optional<QDateTime> end_;
    std::vector<SelectedFile> files_;
};

} // namespace

std::vector<SelectedFile> selectFiles(const Endpoint& source, const FileStore& store, CopyContext& context,
                                      const std::function<void(const Failure&)>& skipMissing) {
    std::vector<SelectedFile> files = FileSelector(source, store, context, skipMissing).select();
    if (files.empty())
        context.warn(Tr::tr("No file matches the source's settings."));
    return files;
}

std::vector<SelectedFile> selectFilesOfRows(const Endpoint& source, const FileStore& store, CopyContext& context) {
    std::vector<SelectedFile> files = selectFiles(source, store, context);
    if (namesOneFile(source) || source.activity.isSet(kFileList))
        return files;
    std::erase_if(files, [&](const SelectedFile& file) { return isSpreadsheetLock(source, file.facts.path); });
    if (files.empty())
        context.warn(Tr::tr("No file matches the source's settings."));
    return files;
}

bool isSpreadsheetLock(const Endpoint& source, const QString& path) {
    if (!source.kind->hasSheets)
        return false;
    const QString name = path.section('/', -1);
    return name.startsWith("~$") || name.startsWith(".~lock.");
}

bool namesOneFile(const Endpoint& source) {
    return !fileLocationOf(source.dataset).fileName.isEmpty() &&
           std::ranges::none_of(std::array{&kFileList, &kWildcardFolder, &kWildcardFile, &kFileFilter, &kPrefix},
                                [&](const Field* field) { return source.activity.isSet(*field); });
}

QString selectionRootOf(const Endpoint& source) {
    const Settings& settings = source.activity;
    const FileLocation location = fileLocationOf(source.dataset);
    if (settings.isSet(kFileList))
        return location.folder;
    if (settings.isSet(kWildcardFolder)) {
        const QStringList names = storePath(settings.text(kWildcardFolder)).split('/');
        return joinPath(location.container,
                        QStringList(names.begin(), std::ranges::find_if(names, hasWildcard)).join('/'));
    }
    return settings.isSet(kPrefix) ? joinPath(location.container, storePath(parentPath(settings.text(kPrefix))))
                                   : location.folder;
}

Problems checkFileSelection(const Endpoint& source) {
    const Settings& settings = source.activity;
    Problems problems = checkStorePath(settings, kWildcardFolder);
    append(problems, checkStorePath(settings, kFileList));
    append(problems, checkStorePath(settings, kPrefix));
    append(problems, checkStorePath(settings, kPartitionRoot));
    const bool isList = settings.isSet(kFileList);
    if (settings.isSet(kPrefix) && (isList || settings.isSet(kWildcardFolder)))
        problems.push_back(
            settings.warning(kPrefix, Tr::tr("Prefix is ignored beside a list of files or a wildcard folder path.")));
    if (source.dataset.isSet(kFileName) && (isList || !namePattern(settings).isEmpty()))
        problems.push_back(
            settings.warning(isList ? kFileList : kWildcardFile,
                             Tr::tr("The dataset's fileName, %1, is ignored: this setting chooses the files.")
                                 .arg(source.dataset.text(kFileName))));
    if (settings.isSet(kWildcardFile) && settings.isSet(kFileFilter))
        problems.push_back(settings.warning(kFileFilter, Tr::tr("fileFilter is ignored beside a wildcard file name.")));
    for (const Field* bound : {&kModifiedStart, &kModifiedEnd})
        if (isList && settings.isSet(*bound))
            problems.push_back(
                settings.warning(*bound, Tr::tr("%1 has no effect on a list of files.").arg(labelOf(*bound))));
    const auto start = settings.timestamp(kModifiedStart);
    const auto end = settings.timestamp(kModifiedEnd);
    if (start && end && *end <= *start)
        problems.push_back(
            settings.warning(kModifiedEnd, Tr::tr("No file can match: the end time is not after the start time.")));
    return problems;
}

} // namespace penstock
