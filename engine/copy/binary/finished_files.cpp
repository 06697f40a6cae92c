#include "engine/copy/binary/finished_files.h"

#include "engine/formats/packing.h"
#include "engine/stores/file_fields.h"
#include "model/support/tr.h"

#include <QTimeZone>

namespace penstock {

FinishedFiles::FinishedFiles(const CopyDefinition& copy, const FileStore& from, const FileStore& to,
                             CopyContext& context)
    : copy_(copy), from_(from), to_(to), context_(context), checkpoint_(Checkpoint::open(copy, context)) {
    if (!checkpoint_)
        return;
    checkpoint_->read([&](const Json& record) {
        if (record.contains("published")) {
            earlier_[textAt(record, "/published")].isConfirmed = true;
            return;
        }
        Earlier earlier{{record.at("source"), record.at("size"),
                         QDateTime::fromMSecsSinceEpoch(record.at("modified"), QTimeZone::UTC)}};
        earlier.started = record.value("started", std::int64_t{0});
        for (const Json& file : record.at("files"))
            earlier.files.push_back({file.at("path"), {file.at("size"), file.at("md5")}});
        earlier_.insert(earlier.source.path, earlier);
    });
}

bool FinishedFiles::isDone(const FileFacts& source) const {
    const auto earlier = earlier_.constFind(source.path);
    // Without a time, nothing would show that it has changed.
    if (earlier == earlier_.cend() || !source.modified.isValid())
        return false;
    if (earlier->source.size != source.size || earlier->source.modified != source.modified) {
        std::call_once(warnedOfSource_, [&] {
            context_.warn(Tr::tr("Files that have changed since the last attempt, such as %1, are copied again.")
                              .arg(source.path));
        });
        return false;
    }
    const auto damaged =
        std::ranges::find_if_not(earlier->files, [&](const WrittenFile& file) { return isIntact(file, *earlier); });
    if (damaged != earlier->files.end() && earlier->isConfirmed)
        std::call_once(warnedOfCopy_, [&] {
            context_.warn(
                Tr::tr("Files that are no longer as the last attempt wrote them, such as %1, are copied again.")
                    .arg(damaged->path));
            context_.update([](CopyProgress& progress) { progress.inconsistency = Inconsistency::Found; });
        });
    return damaged == earlier->files.end();
}

void FinishedFiles::willPublish(const FileFacts& source, const std::vector<WrittenFile>& files) {
    Json record{{"source", source.path},
                {"size", source.size},
                {"modified", source.modified.toMSecsSinceEpoch()},
                {"started", started_},
                {"files", Json::array()}};
    for (const WrittenFile& file : files)
        record["files"].push_back({{"path", file.path}, {"size", file.checksum.size}, {"md5", file.checksum.md5}});
    if (checkpoint_)
        checkpoint_->append(record);
}

void FinishedFiles::published(const FileFacts& source) {
    if (checkpoint_)
        checkpoint_->append({{"published", source.path}});
}

void FinishedFiles::remove() {
    if (checkpoint_)
        checkpoint_->remove();
}

bool FinishedFiles::isIntact(const WrittenFile& file, const Earlier& earlier) const {
    const std::optional<FolderEntry> entry = to_.find(file.path);
    if (!entry || entry->isFolder || entry->size != file.checksum.size)
        return false;
    const auto stored = [&] {
        return checksumOf(*to_.openListed({file.path, entry->size, entry->modified}), file.path, context_);
    };
    // A power cut can undo a rename that the checkpoint has recorded, and bring back the file that it replaced.
    constexpr std::int64_t kCoarsestFileTimeMs = 2000;
    const bool isOlder = !to_.isRemote() && entry->modified.toMSecsSinceEpoch() < earlier.started - kCoarsestFileTimeMs;
    const bool isConfirmed = earlier.isConfirmed && !isOlder;
    if (!file.checksum.md5.isEmpty())
        return (isConfirmed || !copy_.preserved.hasAccess()) && stored() == file.checksum;
    // A size is too little to delete the source by, or to tell the new file from an old one.
    if (isConfirmed && !copy_.source->activity.boolean(kDeleteAfterCopy))
        return true;
    const bool isSameBytes = !packingOf(*copy_.source).isPacked() && !packingOf(*copy_.sink).isPacked();
    return isSameBytes && !copy_.preserved.hasAccess() &&
           stored() == checksumOf(*from_.openListed(earlier.source), earlier.source.path, context_);
}

} // namespace penstock
