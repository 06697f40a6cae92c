#pragma once

#include "engine/copy/copy_definition.h"

namespace penstock {

/// Adds what legacy datasets, sources and sinks say about columns to the rules, once those hold the structures and the
/// translator.
void readLegacyMapping(CopyDefinition& copy, bool isLookup);

/// Gives implied mappings the names of the sink's structure, or else of its `existing` columns. Throws if the source,
/// `item`, has another number of columns.
void nameByPosition(MappingRules& rules, const Columns& existing, const QString& item);

/// Where a column such as `address.city` goes in a document. Empty text if it is a plain member.
QString nestedPathOf(const QString& column, const MappingRules& rules);

} // namespace penstock
