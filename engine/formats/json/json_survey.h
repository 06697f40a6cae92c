#pragma once

#include "engine/connectors/documents.h"
#include "engine/formats/json/json_framer.h"

namespace penstock {

/// Reads the file once on this thread. What it reads is not counted in the context's `bytesRead`.
void surveyJson(const JsonFile& file, Survey& survey, const CopyContext& context);

} // namespace penstock
