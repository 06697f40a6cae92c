#include "ui/mapping/matching.h"

#include "model/fields/names.h"

#include <numeric>

namespace penstock {
namespace {

QString nameAtPosition(const CopySchemas& schemas, std::size_t index) {
    return (index < schemas.destination.size() ? schemas.destination : schemas.source)[index].name;
}

} // namespace

ColumnMappings impliedMappings(const CopySchemas& schemas) {
    ColumnMappings mappings;
    for (std::size_t index = 0; index < schemas.source.size(); ++index)
        mappings.push_back({sourceColumnAt(schemas, index), {.name = schemas.source[index].name}});
    return mappings;
}

ColumnMappings importedMappings(const CopySchemas& schemas) {
    ColumnMappings mappings = impliedMappings(schemas);
    ColumnMatcher matcher(schemas, {});
    for (std::size_t index = 0; index < mappings.size(); ++index) {
        if (!schemas.source[index].isUntyped)
            mappings[index].source.type = schemas.source[index].type;
        mappings[index].sink.name = matcher.takeFor(index).value_or(mappings[index].sink.name);
    }
    return mappings;
}

ColumnMatcher::ColumnMatcher(const CopySchemas& schemas, const QStringList& taken)
    : schemas_(schemas), taken_(taken.begin(), taken.end()) {
    for (const Column& column : schemas.source)
        sourceNames_ << column.name;
    for (const Column& column : schemas.destination)
        byLooseName_[looseName(column.name)] << column.name;
}

std::optional<QString> ColumnMatcher::takeFor(std::size_t sourceColumn) {
    return takeLike(schemas_.sourceHasNames ? schemas_.source[sourceColumn].name
                                            : nameAtPosition(schemas_, sourceColumn));
}

std::optional<QString> ColumnMatcher::takeLike(const QString& wanted) {
    const QString key = looseName(wanted);
    const QStringList alike = byLooseName_.value(key);
    if (alike.contains(wanted) && take(wanted))
        return wanted;
    // A column that another source column matches exactly is kept for that one.
    for (const QString& name : alike)
        if (!key.isEmpty() && !sourceNames_.contains(name) && take(name))
            return name;
    return std::nullopt;
}

bool ColumnMatcher::take(const QString& name) {
    const qsizetype before = taken_.size();
    taken_ << name;
    return taken_.size() > before;
}

ColumnMapping furtherMapping(const MappingFacts& facts, const ColumnMappings& present) {
    if (!facts.schemas || facts.schemas->source.empty())
        return {};
    const CopySchemas& schemas = *facts.schemas;
    const std::vector<std::size_t> unmapped = unmappedColumns(facts, present);
    const std::size_t index = unmapped.empty() ? 0 : unmapped.front();
    const QStringList taken = sinkNames(present);
    const auto isTaken = [&](const QString& name) { return taken.contains(name, Qt::CaseInsensitive); };
    const auto spare = std::ranges::find_if_not(schemas.destination, isTaken, &Column::name);
    const QString otherwise = schemas.destinationExists && spare != schemas.destination.end()
                                  ? spare->name
                                  : numberedName(schemas.source[index].name, isTaken);
    return {sourceColumnAt(schemas, index), {.name = ColumnMatcher(schemas, taken).takeFor(index).value_or(otherwise)}};
}

std::vector<std::size_t> unmappedColumns(const MappingFacts& facts, const ColumnMappings& mappings) {
    std::vector<std::size_t> unmapped(facts.schemas ? facts.schemas->source.size() : 0);
    std::ranges::iota(unmapped, 0);
    for (const ColumnMapping& mapping : mappings)
        std::erase(unmapped, facts.sourceIndex(mapping.source));
    return unmapped;
}

MappedColumn sourceColumnAt(const CopySchemas& schemas, std::size_t index) {
    if (!schemas.source[index].path.isEmpty())
        return {.path = schemas.source[index].path};
    if (schemas.sourceHasNames)
        return {.name = schemas.source[index].name};
    return {.ordinal = static_cast<int>(index) + 1};
}

QStringList sinkNames(const ColumnMappings& mappings) {
    QStringList names;
    for (const ColumnMapping& mapping : mappings)
        names << columnNameOf(mapping.sink);
    return names;
}

} // namespace penstock
