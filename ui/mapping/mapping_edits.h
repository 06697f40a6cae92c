#pragma once

#include "model/definitions/edit.h"
#include "ui/mapping/mapping_facts.h"

namespace penstock {

/// What a copy's translator starts as.
Json blankTranslator();

/// Turns changes to the mappings on show into edits of the translator. Implied and legacy mappings become `mappings`
/// with the first change; after that an edit touches only what changed.
class MappingEdits {
public:
    /// Both must outlive it.
    MappingEdits(const Settings& translator, const ColumnMappings& shown) : translator_(translator), shown_(shown) {}

    Edits change(std::size_t row, const ColumnMapping& mapping) const;
    Edits append(const ColumnMapping& mapping) const;
    Edits remove(std::vector<std::size_t> rows) const;
    Edits move(std::size_t from, std::size_t to) const;
    Edits replaceAll(const ColumnMappings& mappings) const;
    Edits clear() const;
    /// `mappings` are those on show, changed, and then new ones. `removed` are rows among them, in ascending order.
    Edits become(const ColumnMappings& mappings, const std::vector<std::size_t>& removed) const;
    /// Points each mapping at the destination column of its source's name, drops those that are left with no
    /// destination, and adds the source columns that have one. The facts must hold schemas.
    Edits matchByName(const MappingFacts& facts) const;
    /// Makes an array of the source the collection, or none. Mappings keep to their values, and one of the whole array
    /// gives way to the leaves of its elements.
    Edits chooseCollection(const std::optional<PathSteps>& collection, const MappingFacts& facts) const;

private:
    Edits madeTranslator() const;
    bool isExplicit() const;
    Edits madeExplicit() const;
    QString pointer(const QString& below) const { return translator_.location().pointer + below; }
    QString rowPointer(std::size_t row) const { return childPointer(pointer("/mappings"), row); }
    void addChanges(Edits& edits, std::size_t row, const ColumnMapping& mapping) const;

    const Settings& translator_;
    const ColumnMappings& shown_;
};

} // namespace penstock
