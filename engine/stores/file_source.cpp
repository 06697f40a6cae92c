#include "engine/stores/file_source.h"

#include "engine/formats/archive/open_archive.h"
#include "engine/stores/file_selection.h"
#include "engine/stores/file_store.h"
#include "engine/stores/watched_file.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

#include <arrow/io/interfaces.h>

namespace penstock {
namespace {

/// macOS adds these to the archives that it makes.
bool isFinderData(const QString& entry) {
    return entry.startsWith("__MACOSX/") || entry.section('/', -1).startsWith("._") || entry.endsWith(".DS_Store");
}

/// The selected files, with the entries of each archive in its place.
class SourceFiles {
public:
    struct File {
        /// The size and time of an entry are its own.
        SelectedFile selected;
        /// For an entry: the index of its archive, and its own index there.
        std::optional<std::pair<std::size_t, std::size_t>> entry;
    };

    SourceFiles(const Endpoint& endpoint, CopyContext& context)
        : packing_(packingOf(endpoint)), store_(storeOf(endpoint, context)) {
        for (SelectedFile& file : selectFilesOfRows(endpoint, *store_, context)) {
            if (packing_.isArchive())
                addEntries(endpoint, file, context);
            else
                files_.push_back({std::move(file)});
        }
    }

    const std::vector<File>& files() const { return files_; }

    /// Differs once the file has changed.
    QString versionOf(std::size_t index) const {
        const File& file = files_[index];
        const FileFacts& facts = file.entry ? archives_[file.entry->first] : file.selected.facts;
        return QString::number(facts.size) + ' ' + QString::number(facts.modified.toMSecsSinceEpoch());
    }

    SourceFile open(std::size_t index) {
        const auto& [selected, entry] = files_[index];
        if (!entry)
            return opened(selected.facts, selected.relativePath);
        if (!openArchive_ || openArchive_->first != entry->first)
            openArchive_.emplace(entry->first, opened(archives_[entry->first], {}));
        return {openArchive_->second.open(entry->second), selected.facts.size, selected.facts.path,
                selected.relativePath};
    }

private:
    SourceFile opened(const FileFacts& facts, const QString& relativePath) const {
        return openSelectedFile(store_, {facts, relativePath}, packing_);
    }

    void addEntries(const Endpoint& endpoint, const SelectedFile& archive, CopyContext& context) {
        ArchiveReader reader(opened(archive.facts, {}));
        for (std::size_t index = 0; const std::optional<ArchiveEntry> entry = reader.next(); ++index) {
            context.throwIfStopped();
            if (!isFinderData(entry->name) && !isSpreadsheetLock(endpoint, entry->name))
                files_.push_back({{{archive.facts.path + '/' + entry->name, entry->size, entry->modified},
                                   relativePathOfEntry(endpoint, archive.relativePath, entry->name)},
                                  std::pair(archives_.size(), index)});
        }
        if (const QString warning = reader.linksWarning(); !warning.isEmpty())
            context.warn(warning);
        archives_.push_back(archive.facts);
    }

    Packing packing_;
    std::shared_ptr<FileStore> store_;
    std::vector<File> files_;
    std::vector<FileFacts> archives_;
    std::optional<std::pair<std::size_t, OpenArchive>> openArchive_;
};

class FileSource : public Source {
public:
    FileSource(const Endpoint& endpoint, const Format& format, CopyContext& context)
        : endpoint_(endpoint),
          format_(format),
          context_(context),
          files_(endpoint, context),
          plan_{.parts = files_.files().size(), .work = 0, .isFiles = true, .format = format.kind().type} {
        for (std::size_t part = 0; part < plan_.parts; ++part) {
            *plan_.work += factsOf(part).size;
            plan_.estimatedSlices += format.estimateSlices(factsOf(part).size);
        }
    }

    const SourcePlan& plan() const override { return plan_; }

    std::unique_ptr<Part> open(std::size_t part) override {
        context_.noteFile(FileEvent::ReadStarted, factsOf(part));
        return peek(part);
    }

    std::unique_ptr<Part> peek(std::size_t part) override {
        return format_.open(endpoint_, files_.open(part), context_);
    }
    void finished(std::size_t part) override { context_.noteFile(FileEvent::ReadFinished, factsOf(part)); }

    std::vector<SourceUnit> units() const override {
        std::vector<SourceUnit> units;
        for (std::size_t part = 0; plan_.parts > 1 && part < plan_.parts; ++part)
            units.push_back({factsOf(part).path, files_.versionOf(part)});
        return units;
    }

private:
    const FileFacts& factsOf(std::size_t part) const { return files_.files()[part].selected.facts; }

    const Endpoint& endpoint_;
    const Format& format_;
    CopyContext& context_;
    SourceFiles files_;
    SourcePlan plan_;
};

} // namespace

const Format& formatOf(const Endpoint& endpoint) {
    for (const Format* format : formats())
        if (format->kind().type == endpoint.kind->type)
            return *format;
    throw EngineError({.code = "InvalidDefinition", .cause = Tr::tr("Binary files have no columns or rows to show.")});
}

SourceFile openSelectedFile(const std::shared_ptr<FileStore>& store, const SelectedFile& file, const Packing& packing) {
    const auto& [facts, relativePath] = file;
    const auto content = watchedForChange(store->openListed(facts), facts.path);
    const auto openOther = [store](const QString& path) {
        const auto other = store->open(storePath(path));
        return SourceFile{other, unwrap(other->GetSize(), path), path};
    };
    return {content, unwrap(content->GetSize(), facts.path), facts.path, relativePath, packing, openOther};
}

std::unique_ptr<Source> openFileSource(const Endpoint& endpoint, const Format& format, CopyContext& context) {
    return std::make_unique<FileSource>(endpoint, format, context);
}

SourceFile firstFileOf(const Endpoint& endpoint, CopyContext& context) {
    SourceFiles files(endpoint, context);
    if (files.files().empty())
        throw EngineError({.code = kFileNotFound, .cause = Tr::tr("No file matches the source's settings.")});
    return files.open(0);
}

void forEachFileOf(const Endpoint& endpoint, CopyContext& context, const std::function<void(const SourceFile&)>& take) {
    SourceFiles files(endpoint, context);
    for (std::size_t index = 0; index < files.files().size(); ++index)
        take(files.open(index));
}

QString relativePathOfEntry(const Endpoint& source, const QString& archive, const QString& entry) {
    return joinPath(keepsArchiveFolder(source.activity) ? archive : parentPath(archive), entry);
}

} // namespace penstock
