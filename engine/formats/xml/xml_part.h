#pragma once

#include "engine/connectors/documents.h"
#include "engine/formats/xml/xml_file.h"

namespace penstock {

/// The document becomes JSON on disk, which the JSON reader then cuts into rows.
std::unique_ptr<DocumentPart> openXml(XmlFile file, CopyContext& context);

} // namespace penstock
