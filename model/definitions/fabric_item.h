#pragma once

#include "model/definitions/definition_file.h"

/// A Fabric pipeline is a folder: `pipeline-content.json`, with its name and id in files beside it.
namespace penstock {

inline const QString kItemContent = "pipeline-content.json";
/// What follows a new item's name in the path of its content.
inline const QString kItemEnding = ".DataPipeline/" + kItemContent;

bool isItemContent(const QString& file);
QString companionFile(const QString& contentFile, const QString& name);
Companions readCompanions(const QString& root, const QString& contentFile);

/// Empty if they do not say.
QString itemName(const Companions& companions);
QString itemId(const Companions& companions);
Companions withItemName(Companions companions, const QString& name);
/// A `.platform`, with a new id unless one is given.
Companions newItemCompanions(const QString& name, const QString& id = {});

/// Git's logical id for an item is often the service's own id with its groups in reverse order, and the other way
/// round.
QString reorderedId(const QString& id);

/// What `pipeline().libraryVariables` holds: the libraries' default values, under the names that the pipeline gives
/// them.
Json libraryVariablesOf(const Snapshot& snapshot, const Definition& pipeline);

} // namespace penstock
