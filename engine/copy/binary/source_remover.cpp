#include "engine/copy/binary/source_remover.h"

#include "engine/stores/file_fields.h"
#include "engine/stores/file_selection.h"
#include "engine/support/new_id.h"
#include "engine/support/sleep.h"
#include "model/support/tr.h"

#include <arrow/io/interfaces.h>
#include <set>

namespace penstock {
namespace {

[[noreturn]] void refuseOverlap(const QString& path) {
    throw EngineError(
        {.code = "UserErrorInvalidPath",
         .cause = Tr::tr("It is both a source and a destination, so it cannot be deleted after the copy."),
         .item = path});
}

std::string versionOfInput(const FileFacts& file) {
    return QString("%1 %2 %3").arg(file.size).arg(file.modified.toMSecsSinceEpoch()).arg(file.path).toStdString();
}

} // namespace

SourceRemover::SourceRemover(const CopyDefinition& copy, const FileStore& from, const FileStore& to,
                             const std::vector<SelectedFile>& files, CopyContext& context)
    : copy_(copy), from_(from), to_(to), context_(context) {
    for (const SelectedFile& file : files)
        ++uses_[from.realPath(file.facts.path)];
}

void SourceRemover::refuseAsOutput(const QString& path) const {
    if (uses_.contains(to_.realPath(path)))
        refuseOverlap(path);
}

void SourceRemover::prepare(const FileJob& job) {
    constexpr std::chrono::milliseconds kCoarsestClock(2000);
    if (!from_.isRemote() && !to_.isRemote())
        return;
    const QString name = job.path.section('/', -1);
    const std::optional<FolderEntry> earlier = name.isEmpty() ? std::nullopt : to_.find(job.path);
    for (const SelectedFile& input : job.inputs) {
        const FileFacts& file = input.facts;
        if (earlier && earlier->size == file.size && name == file.path.section('/', -1) &&
            areOneFolder(parentPath(file.path), parentPath(job.path)))
            refuseOverlap(job.path);
        // A server's times are in seconds, so another write in the same second would not show.
        const std::chrono::milliseconds age = QDateTime::currentDateTimeUtc() - file.modified;
        if (from_.isRemote() && file.modified.isValid() && std::chrono::abs(age) < kCoarsestClock &&
            !sleepFor(kCoarsestClock - age, context_.stop()))
            throw Stopped();
    }
}

bool SourceRemover::completesEarlierMerge(const FileJob& job) {
    merge_ = Checkpoint::open(copy_, context_);
    Json merged;
    if (merge_)
        merge_->read([&](const Json& record) { merged = record; });
    if (merged.is_null())
        return false;
    const QString path = merged.at("merged");
    if (const std::optional<FolderEntry> output = to_.find(path); !output || output->size != merged.at("size"))
        throw EngineError({.code = kInconsistentData,
                           .cause = Tr::tr("An earlier attempt wrote it and began to delete its sources, and it has "
                                           "changed since. Start a new run to merge the files that are left."),
                           .item = path});
    const auto inputs = merged.at("inputs").get<std::set<std::string>>();
    for (const SelectedFile& input : job.inputs) {
        if (inputs.contains(versionOfInput(input.facts)))
            removeFile(input.facts);
        else
            context_.warn(
                Tr::tr("%1 came after %2 was written, and is left for the next run.").arg(input.facts.path, path));
    }
    return true;
}

void SourceRemover::remove(const FileJob& job) {
    if (!job.isWhole)
        return context_.warn(
            Tr::tr("Not everything in %1 was copied, so it is not deleted.").arg(job.inputs.front().facts.path));
    if (merge_) {
        Json inputs = Json::array();
        for (const SelectedFile& input : job.inputs)
            inputs.push_back(versionOfInput(input.facts));
        merge_->append(
            {{"merged", job.path}, {"size", to_.find(job.path).value_or(FolderEntry()).size}, {"inputs", inputs}});
    }
    for (const SelectedFile& input : job.inputs) {
        if (uses_.value(from_.realPath(input.facts.path)) < 2) {
            removeFile(input.facts);
        } else {
            const std::scoped_lock lock(mutex_);
            last_.push_back(input.facts);
        }
    }
}

void SourceRemover::finish() {
    std::ranges::stable_partition(last_, [&](const FileFacts& file) { return from_.isLink(file.path); });
    for (const FileFacts& file : last_)
        removeFile(file);
    if (merge_)
        merge_->remove();
}

/// Two addresses may lead to one folder. A file put in the one then shows in the other.
bool SourceRemover::areOneFolder(const QString& source, const QString& destination) {
    const std::scoped_lock lock(mutex_);
    if (distinctFolders_.contains(source + '\n' + destination))
        return false;
    const QString marker = kStagingPrefix + newId();
    check(to_.create(joinPath(destination, marker))->Close(), destination);
    const auto isSeen = outcomeOf([&] { return from_.find(joinPath(source, marker)).has_value(); });
    to_.remove(joinPath(destination, marker));
    if (!isSeen)
        throw EngineError(isSeen.error());
    if (!*isSeen)
        distinctFolders_ << source + '\n' + destination;
    return *isSeen;
}

void SourceRemover::removeFile(const FileFacts& file) {
    const QString root = from_.realPath(selectionRootOf(*copy_.source));
    if (!from_.isRemote() && !copy_.source->activity.isSet(kFileList) &&
        !(from_.realPath(parentPath(file.path)) + '/').startsWith(root + (root.endsWith('/') ? "" : "/")))
        return context_.warn(
            Tr::tr("A link leads out of the source's folder to %1, so it is not deleted.").arg(file.path));
    if (!isUnchanged(from_, file))
        return context_.warn(Tr::tr("%1 has changed since the copy began, so it is not deleted.").arg(file.path));
    if (auto removal = outcomeOf([&] { from_.remove(file.path); }); !removal) {
        removal.error().cause.prepend(Tr::tr("It was copied, but could not be deleted.") + ' ');
        throw EngineError(removal.error());
    }
    ++removed_;
}

bool isUnchanged(const FileStore& store, const FileFacts& file) {
    const std::optional<FolderEntry> now = store.find(file.path);
    return now && (store.isRemote() ? file.describes(now->size, now->modified)
                                    : now->size == file.size && now->modified == file.modified);
}

} // namespace penstock
