#pragma once

#include "ui/mapping/mapping_edits.h"

namespace penstock {

/// How the source's columns differ from those that the mappings and the dataset's `schema` have saved.
struct SchemaDrift {
    /// Indexes into the source's columns.
    std::vector<std::size_t> added;
    QStringList removed;
    QStringList retyped;

    bool isEmpty() const { return added.empty() && removed.isEmpty() && retyped.isEmpty(); }
    QString sentence(const MappingFacts& facts) const;
};

/// `stated` are the mappings in the JSON, and `saved` is the `schema`, which may be null.
SchemaDrift driftOf(const ColumnMappings& stated, const Json& saved, const MappingFacts& facts);
/// Makes the stated mappings follow it.
Edits followDrift(const SchemaDrift& drift, const ColumnMappings& stated, const MappingFacts& facts,
                  const MappingEdits& edits);
/// A dataset's `schema`.
Json schemaJson(const Columns& columns);
/// At most a few, and then how many more.
QString shortList(const QStringList& names);

} // namespace penstock
