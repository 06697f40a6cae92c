#include "ui/mapping/schema_drift.h"

#include "model/fields/names.h"
#include "model/support/tr.h"
#include "ui/mapping/matching.h"
#include "ui/support/plain_text.h"

namespace penstock {
namespace {

/// Text has no type of its own to drift from.
bool isRetyped(const ColumnMapping& mapping, const Column& column) {
    return mapping.source.type && mapping.source.type->kind != Interim::String && !column.isUntyped &&
           column.type.kind != Interim::String && mapping.source.type->kind != column.type.kind;
}

} // namespace

QString shortList(const QStringList& names) {
    constexpr qsizetype kNamesListed = 5;
    return firstFew(names, kNamesListed).join(", ");
}

QString SchemaDrift::sentence(const MappingFacts& facts) const {
    QStringList fresh;
    for (const std::size_t column : added)
        fresh << facts.schemas->source[column].name;
    QStringList sentences{Tr::tr("The source differs from the saved schema.")};
    for (const auto& [words, names] : {std::pair(Tr::tr("New: %1."), fresh),
                                       {Tr::tr("Gone: %1."), removed},
                                       {Tr::tr("Of another type: %1."), retyped}})
        if (!names.isEmpty())
            sentences << words.arg(shortList(names));
    return sentences.join(' ');
}

SchemaDrift driftOf(const ColumnMappings& stated, const Json& saved, const MappingFacts& facts) {
    SchemaDrift drift;
    if (!facts.schemas || facts.schemas->source.empty() || !facts.schemas->sourceHasNames || facts.sourceIsDocuments)
        return drift;
    QHash<QString, QString> savedTypes;
    for (const Json& column : saved.is_array() ? saved : Json::array()) {
        const QString name = textAt(column, "/name");
        savedTypes[name.toLower()] = textAt(column, "/type");
        if (!name.isEmpty() && !facts.sourceColumn({.name = name}))
            drift.removed << name;
    }
    for (const ColumnMapping& mapping : stated) {
        const Column* column = facts.sourceColumn(mapping.source);
        if (!column && !mapping.source.name.isEmpty())
            drift.removed << mapping.source.name;
        // A mapping may choose its type, so that alone is no drift once the saved type is known.
        const QString was = column ? savedTypes.value(column->name.toLower()) : QString();
        if (column && isRetyped(mapping, *column) && was.compare(column->physicalType, Qt::CaseInsensitive) != 0 &&
            was != interimName(column->type.kind))
            drift.retyped << column->name;
    }
    drift.removed.removeDuplicates();
    // Without a saved schema, a column that is not mapped may have been left out on purpose.
    if (!savedTypes.isEmpty() || !drift.removed.isEmpty())
        for (const std::size_t column : unmappedColumns(facts, stated))
            if (!savedTypes.contains(facts.schemas->source[column].name.toLower()))
                drift.added.push_back(column);
    return drift;
}

Edits followDrift(const SchemaDrift& drift, const ColumnMappings& stated, const MappingFacts& facts,
                  const MappingEdits& edits) {
    if (stated.empty())
        return {};
    ColumnMappings mappings = stated;
    std::vector<std::size_t> gone;
    QStringList taken;
    for (std::size_t row = 0; row < mappings.size(); ++row) {
        const Column* column = facts.sourceColumn(mappings[row].source);
        if (!column)
            gone.push_back(row);
        else
            taken << columnNameOf(mappings[row].sink);
        if (column && drift.retyped.contains(column->name))
            mappings[row].source.type = column->type;
    }
    ColumnMatcher matcher(*facts.schemas, taken);
    for (const std::size_t column : drift.added) {
        const MappedColumn source = sourceColumnAt(*facts.schemas, column);
        const std::optional<QString> name = matcher.takeFor(column);
        // A column that was only renamed keeps its type, culture and destination.
        const auto renamed = std::ranges::find_if(gone, [&](std::size_t row) {
            return looseName(mappings[row].source.name) == looseName(source.name) ||
                   name == columnNameOf(mappings[row].sink);
        });
        if (renamed != gone.end()) {
            mappings[*renamed].source.name = source.name;
            gone.erase(renamed);
        } else if (name) {
            mappings.push_back({source, {.name = *name}});
        }
    }
    return edits.become(mappings, gone);
}

Json schemaJson(const Columns& columns) {
    Json schema = Json::array();
    for (const Column& column : columns)
        schema.push_back(
            {{"name", column.name},
             {"type", column.physicalType.isEmpty() ? interimName(column.type.kind) : column.physicalType}});
    return schema;
}

} // namespace penstock
