#include "engine/state/journal.h"

#include "engine/support/error.h"
#include "engine/support/new_id.h"
#include "engine/support/state_folder.h"
#include "model/support/json.h"

#include <QDir>
#include <QSaveFile>

namespace penstock {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Rename, from, to)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(JournalEntry, stagingFolder, renames, database, created, product)

Journal::Journal(const JournalEntry& entry)
    : path_(stateFolder("journals") + '/' + newId() + ".json"), lock_(path_ + ".lock") {
    write(entry);
}

Journal::~Journal() {
    if (!isKept_)
        QFile::remove(path_);
}

void Journal::write(const JournalEntry& entry) {
    QSaveFile file(path_);
    if (!file.open(QIODevice::WriteOnly) || file.write(jsonText(entry).toUtf8()) < 0 || !file.commit())
        throw stateFolderError(file.errorString());
}

void recoverJournals(const std::function<bool(const JournalEntry&)>& recover) {
    for (const QFileInfo& journal : QDir(stateFolder("journals")).entryInfoList({"*.json"}, QDir::Files)) {
        const ProcessLock lock(journal.filePath() + ".lock");
        QFile file(journal.filePath());
        if (!lock.isHeld() || !file.open(QIODevice::ReadOnly))
            continue;
        const auto entry = outcomeOf([&] { return Json::parse(file.readAll().toStdString()).get<JournalEntry>(); });
        if (entry && recover(*entry))
            file.remove();
    }
    // What a kill left of an entry that was being written.
    for (const QFileInfo& draft : QDir(stateFolder("journals")).entryInfoList({"*.json.??????"}, QDir::Files))
        if (const ProcessLock lock(draft.dir().filePath(draft.completeBaseName() + ".lock")); lock.isHeld())
            QFile::remove(draft.filePath());
}

} // namespace penstock
