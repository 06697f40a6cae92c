#include "engine/copy/mapping/legacy_mapping.h"

#include "engine/connectors/common_fields.h"
#include "engine/support/error.h"
#include "model/support/tr.h"
#include "model/types/column_names.h"
#include "model/types/json_path.h"

namespace penstock {
namespace {

const Field kNodeReference{.key = "/format/jsonNodeReference"};
const Field kPathDefinition{.key = "/format/jsonPathDefinition"};
const Field kNestingSeparator{.key = "/format/nestingSeparator", .fallback = "."};

QString checkedPath(const Settings& place, Problems& problems) {
    QString text = textAt(place.json(), {}).trimmed();
    if (const auto path = parseJsonPath(text); !path)
        problems.push_back({Severity::Error, place.location(), path.error()});
    return text;
}

/// The paths name the columns, or say where those of the structure are.
void readJsonPaths(const Settings& dataset, MappingRules& rules, Problems& problems) {
    if (dataset.isSet(kNodeReference) && rules.collectionReference.isEmpty())
        rules.collectionReference = checkedPath(dataset.below(kNodeReference.key), problems);
    std::vector<MappedColumn>& structure = rules.sourceStructure;
    const bool hasStructure = !structure.empty();
    for (const Settings& entry : dataset.records(kPathDefinition)) {
        const auto isIt = [&](const MappedColumn& one) {
            return one.name.compare(entry.key(), Qt::CaseInsensitive) == 0;
        };
        if (!hasStructure)
            structure.push_back({.name = entry.key()});
        if (const auto column = std::ranges::find_if(structure, isIt); column != structure.end())
            column->path = checkedPath(entry, problems);
    }
}

QString pathOfNestedName(const QString& column, const QString& separator) {
    const QStringList members = separator.isEmpty() ? QStringList() : column.split(separator);
    if (members.size() < 2 || members.contains(QString()))
        return {};
    JsonPath path;
    for (const QString& member : members)
        path.steps.push_back({member});
    return pathText(path);
}

/// Only the older `DocumentDbCollection` types have one unless it is stated.
QString separatorOfSide(const Endpoint& side) {
    if (!std::ranges::contains(side.role == Role::Sink ? side.kind->sinkFields : side.kind->sourceFields,
                               &kSideNesting))
        return {};
    if (side.activity.has(kSideNesting))
        return side.activity.text(kSideNesting);
    return side.activity.text(kSideType).startsWith("DocumentDbCollection", Qt::CaseInsensitive) ? "." : "";
}

/// Source columns such as `address.city` get their paths.
void readNestedNames(CopyDefinition& copy, const Endpoint& source, bool isLookup) {
    MappingRules& rules = copy.rules;
    const QString separator = separatorOfSide(source);
    if (separator.isEmpty())
        return;
    if (source.activity.isSet(kSideNesting) &&
        (isLookup || (rules.sourceStructure.empty() && rules.mappings.empty()))) {
        const QString reason = isLookup ? Tr::tr("%1 has no effect here. A Lookup gives whole records.")
                                        : Tr::tr("%1 has no effect here. Nested objects stay whole, unless the "
                                                 "dataset's structure or a mapping names their members.");
        copy.sourceProblems.push_back(source.activity.warning(kSideNesting, reason.arg(labelOf(kSideNesting))));
    }
    const auto givePath = [&](MappedColumn& column) {
        if (column.path.isEmpty() && !std::ranges::contains(rules.additionalColumns, column.name, &NamedValue::name))
            column.path = pathOfNestedName(column.name, separator);
    };
    std::ranges::for_each(rules.sourceStructure, givePath);
    // A mapping without a type takes its path from the structure, together with the type.
    for (ColumnMapping& mapping : rules.mappings)
        if (mapping.source.type ||
            !std::ranges::contains(rules.sourceStructure, mapping.source.name, &MappedColumn::name))
            givePath(mapping.source);
}

} // namespace

void readLegacyMapping(CopyDefinition& copy, bool isLookup) {
    if (copy.sink && copy.sink->kind->isHierarchical)
        copy.rules.nestingSeparator =
            copy.sink->legacy ? copy.sink->legacy->text(kNestingSeparator) : separatorOfSide(*copy.sink);
    if (copy.source)
        readNestedNames(copy, *copy.source, isLookup);
    if (!copy.source || !copy.source->legacy)
        return;
    copy.rules.mapsUnnamedByPosition = true;
    if (!copy.source->kind->isHierarchical)
        return;
    const Settings& dataset = *copy.source->legacy;
    if (!isLookup)
        return readJsonPaths(dataset, copy.rules, copy.sourceProblems);
    for (const Field* field : {&kNodeReference, &kPathDefinition})
        if (dataset.isSet(*field))
            copy.sourceProblems.push_back(dataset.warning(
                *field, Tr::tr("%1 has no effect here. A Lookup gives whole records.").arg(labelOf(*field))));
}

void nameByPosition(MappingRules& rules, const Columns& existing, const QString& item) {
    Columns wanted = rules.sinkStructure.empty() ? existing : Columns();
    for (const MappedColumn& column : rules.sinkStructure)
        wanted.push_back({.name = column.name});
    // A table that an earlier copy created has the very names that were made up for these columns.
    if (wanted.empty() || !columnsCalled(wanted, rules.mappings.front().sink.name).empty())
        return;
    std::erase_if(wanted, [&](const Column& column) {
        return std::ranges::contains(rules.additionalColumns, column.name, &NamedValue::name);
    });
    const std::size_t count = rules.mappings.size() - rules.additionalColumns.size();
    if (wanted.size() != count)
        throw EngineError(
            {.code = "UserErrorInvalidColumnMappingColumnCountMismatch",
             .cause = Tr::tr("Columns without names go by position, but the source has %1 and the destination %2: %3. "
                             "Name them in the source dataset's structure.")
                          .arg(QString::number(count), QString::number(wanted.size()), listOfNames(wanted)),
             .item = item});
    for (std::size_t index = 0; index < count; ++index)
        rules.mappings[index].sink.name = wanted[index].name;
}

QString nestedPathOf(const QString& column, const MappingRules& rules) {
    return pathOfNestedName(column, rules.nestingSeparator);
}

} // namespace penstock
