#include "engine/services/delta/delta_commit.h"

#include "engine/services/delta/delta_schema.h"
#include "engine/stores/file_store.h"
#include "engine/support/error.h"
#include "engine/support/new_id.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

QByteArray commitTextOf(const DeltaWrite& write, const std::optional<DeltaTable>& table, const QString& id) {
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    const bool appends = write.action == DeltaAction::Append;
    QStringList lines;
    const auto add = [&](const char* action, const Json& details) {
        lines << jsonText(Json{{action, details}}) + '\n';
    };
    add("commitInfo", {{"timestamp", now},
                       {"operation", "WRITE"},
                       {"operationParameters", {{"mode", appends ? "Append" : "Overwrite"}}},
                       {"isBlindAppend", appends},
                       {"engineInfo", "Penstock"},
                       {"txnId", id}});
    if (!table)
        add("protocol", {{"minReaderVersion", 1}, {"minWriterVersion", 2}});
    if (!table || (write.action == DeltaAction::OverwriteSchema && !write.schema.is_null())) {
        Json metadata =
            table ? table->metadata : Json{{"id", newId()}, {"configuration", Json::object()}, {"createdTime", now}};
        metadata.update({{"format", {{"provider", "parquet"}, {"options", Json::object()}}},
                         {"schemaString", jsonText(write.schema)},
                         {"partitionColumns", write.partitionColumns}});
        add("metaData", metadata);
    }
    for (const DeltaFile& file : table && !appends ? table->files : std::vector<DeltaFile>()) {
        Json removal{{"path", file.path},
                     {"deletionTimestamp", now},
                     {"dataChange", true},
                     {"extendedFileMetadata", true},
                     {"partitionValues", Json::object()},
                     {"size", file.size}};
        for (const auto& [name, value] : file.partitionValues)
            removal["partitionValues"][name.toStdString()] = value.isEmpty() ? Json() : Json(value);
        if (!file.deletionVector.is_null())
            removal["deletionVector"] = file.deletionVector;
        add("remove", removal);
    }
    for (const Json& addition : write.additions)
        add("add", addition);
    return lines.join("").toUtf8();
}

bool stillFits(const DeltaWrite& write, const DeltaTable& table) {
    return write.action == DeltaAction::OverwriteSchema ||
           (table.schema() == (write.seen ? write.seen->schema() : write.schema) &&
            table.partitionColumns() == write.partitionColumns);
}

} // namespace

void commitDeltaWrite(const FileStore& store, const DeltaWrite& write, DeltaJournal& journal,
                      const CopyContext& context) {
    const QString id = newId();
    for (std::optional<DeltaTable> table = write.seen;;) {
        context.throwIfStopped();
        const std::int64_t version = table ? table->version + 1 : 0;
        const QString path = commitPathOf(write.folder, version);
        journal.willCommit(version);
        // A request that was repeated after a lost reply finds its own file.
        Outcome<bool> won = outcomeOf([&] {
            return store.createIfAbsent(path, commitTextOf(write, table, id)) || textOfFile(store, path).contains(id);
        });
        if (!won && store.isRemote() && won.error().code != kNoAtomicCreation) {
            won.error().code = kOutcomeUnknown;
            won.error().aftermath =
                Tr::tr("Nobody knows whether %1 was written. If it exists, all rows are in the table.").arg(path);
        }
        if (!won)
            throw EngineError(won.error());
        if (*won)
            return;
        table = readDeltaLog(store, write.folder, {}, context);
        requireWritable(table.value(), write.folder, write.action != DeltaAction::Append);
        // An overwrite may have read the table, and would then lose the other writer's rows.
        if (write.action != DeltaAction::Append &&
            !std::ranges::equal(table->files, write.seen ? write.seen->files : std::vector<DeltaFile>(), {},
                                &DeltaFile::path, &DeltaFile::path))
            throw EngineError({.code = "UserErrorConcurrentWrite",
                               .cause = Tr::tr("Another writer changed the table's rows during the copy."),
                               .item = write.folder});
        if (!stillFits(write, *table))
            throw EngineError({.code = "UserErrorConcurrentWrite",
                               .cause = Tr::tr("Another writer changed the table's columns during the copy."),
                               .item = write.folder});
    }
}

} // namespace penstock
