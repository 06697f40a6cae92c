#pragma once

#include "model/definitions/content.h"

namespace penstock {

/// The last part of a kind's resource type, such as `linkedServices`.
inline QString resourceTypeOf(DocumentKind kind) {
    return folderOf(kind) + 's';
}

/// The whole type of a pipeline in one of Fabric's templates.
inline const QString kFabricResourceType = "pipelines";
/// Where an exported Fabric pipeline keeps the id that others call it by.
inline const QString kResourceIdPointer = "/metadata/logicalId";

} // namespace penstock
