#pragma once

#include "engine/connectors/documents.h"
#include "engine/copy/copy_definition.h"

namespace penstock {

/// Decides what is taken from each document, and rewrites the rules to read that as columns. It surveys the source
/// only where the rules leave names or types open. `sink` may be null.
std::shared_ptr<Projection> projectDocuments(MappingRules& rules, const Sink* sink,
                                             const std::function<void(Survey&)>& takeSurvey);

} // namespace penstock
