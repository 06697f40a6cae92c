#pragma once

#include "engine/connectors/documents.h"
#include "engine/formats/json/json_framer.h"

namespace penstock {

/// Planning reads the file in order and cuts it between records, or between the elements of a long record's
/// collection. Each slice carries its text.
std::unique_ptr<DocumentPart> openJson(JsonFile file, CopyContext& context);

} // namespace penstock
