#pragma once

#include "engine/state/journal.h"
#include "engine/stores/file_store.h"

namespace penstock {

/// Stages in a hidden folder on the destination's own file system, so that publishing is a rename.
std::unique_ptr<StagedFiles> stageLocally(const QString& root, const QString& folder);

/// As `FileStore::createIfAbsent`. The file outlasts a power cut.
bool createLocallyIfAbsent(const QString& path, const QByteArray& content);

/// Completes a set of files whose publishing had begun, and removes the staging folder. False if it must be tried
/// again.
bool recoverStagedFiles(const JournalEntry& entry);
/// As `FileStore::completeBegunSets`, for every folder of this machine.
void completeBegunSetsLocally();

} // namespace penstock
