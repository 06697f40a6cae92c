#include "engine/services/delta/delta_journal.h"

#include "engine/state/log.h"
#include "engine/stores/local/local_store.h"
#include "engine/support/fingerprint.h"
#include "engine/support/new_id.h"
#include "engine/support/state_folder.h"

#include <QDir>

#include <set>

namespace penstock {
namespace {

struct PendingWrite {
    /// Of a local store. Empty for any other.
    QString root;
    QString folder;
    std::int64_t seenVersion = -1;
    QStringList files;
    /// Local folders that the write creates, innermost first, as full paths.
    QStringList newFolders;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PendingWrite, root, folder, seenVersion, files, newFolders)

const QString kLocalTablePrefix = "local-";

QString tablePrefixOf(const FileStore& store, const QString& folder) {
    return store.isRemote() ? fingerprintOf(store.fullPath(folder)) + '-' : kLocalTablePrefix;
}

QStringList missingFoldersOf(const FileStore& store, const QStringList& files) {
    std::set<QString, std::greater<>> missing;
    for (const QString& file : files)
        for (QString folder = parentPath(store.fullPath(file)); !folder.isEmpty() && !QFileInfo::exists(folder);
             folder = parentPath(folder))
            missing.insert(folder);
    return {missing.begin(), missing.end()};
}

void removePending(const FileStore& store, const PendingWrite& write) {
    for (const QString& path : write.files) {
        if (store.isRemote())
            store.remove(path);
        else
            QFile::remove(store.fullPath(path));
    }
    for (const QString& folder : write.newFolders)
        QDir().rmdir(folder);
}

/// Only the table's log decides, since a power cut can lose the journal's last records. False if it is too early.
bool settlePending(const FileStore& store, const PendingWrite& write, std::int64_t triedVersion,
                   const CopyContext& context) {
    const std::optional<DeltaTable> table = readDeltaLog(store, write.folder, {}, context);
    const std::int64_t latest = table ? table->version : -1;
    for (std::int64_t version = write.seenVersion + 1; version <= latest; ++version) {
        // An entry that has been cleaned away may have been this write's.
        const QString path = commitPathOf(write.folder, version);
        if (!store.find(path) || textOfFile(store, path).contains(write.files.value(0).section('/', -1)))
            return true;
    }
    // The request may still be on its way. It can do no harm once another writer has that version.
    if (store.isRemote() && triedVersion > latest)
        return false;
    removePending(store, write);
    return true;
}

using SettleWrite = std::function<bool(const PendingWrite&, std::int64_t triedVersion)>;

void recoverPendingWrites(const QString& prefix, const SettleWrite& settle) {
    const QDir journals(stateFolder() + "/tables");
    for (const QString& name : journals.entryList({prefix + "*.jsonl"}, QDir::Files)) {
        AppendLog log(journals.filePath(name));
        if (!log.isHeld())
            continue;
        const auto outcome = outcomeOf([&] {
            std::optional<PendingWrite> write;
            std::int64_t triedVersion = -1;
            log.read([&](const Json& record) {
                if (record.contains("files"))
                    write = record.get<PendingWrite>();
                triedVersion = record.value("tries", triedVersion);
            });
            if (!write || settle(*write, triedVersion))
                log.remove();
        });
        if (!outcome)
            writeLog(LogLevel::Warning, "Could not clear up a Delta table: " + describe(outcome.error()));
    }
}

} // namespace

DeltaJournal::DeltaJournal(const FileStore& store, const QString& folder, std::int64_t seenVersion,
                           const QStringList& files)
    : store_(store), log_(stateFolder("tables") + '/' + tablePrefixOf(store, folder) + newId() + ".jsonl") {
    PendingWrite write{.folder = folder, .seenVersion = seenVersion, .files = files};
    if (!store.isRemote()) {
        write.root = store.fullPath({});
        write.newFolders = missingFoldersOf(store, files + QStringList{commitPathOf(folder, 0)});
    }
    entry_ = write;
    if (const auto written = outcomeOf([this] { log_.append(entry_); }); !written) {
        log_.remove();
        throw EngineError(written.error());
    }
}

void DeltaJournal::willCommit(std::int64_t version) {
    log_.append({{"tries", version}});
}

void DeltaJournal::removeFiles() {
    if (outcomeOf([this] { removePending(store_, entry_.get<PendingWrite>()); }))
        log_.remove();
}

void recoverLocalDeltaTables() {
    recoverPendingWrites(kLocalTablePrefix, [](const PendingWrite& write, std::int64_t triedVersion) {
        return settlePending(*localStore(write.root), write, triedVersion, CopyContext(std::stop_token()));
    });
}

void recoverRemoteDeltaTable(const FileStore& store, const QString& folder, const CopyContext& context) {
    recoverPendingWrites(tablePrefixOf(store, folder), [&](const PendingWrite& write, std::int64_t triedVersion) {
        return settlePending(store, write, triedVersion, context);
    });
}

} // namespace penstock
