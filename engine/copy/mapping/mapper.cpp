#include "engine/copy/mapping/mapper.h"

#include "engine/copy/mapping/conversion_plan.h"
#include "engine/copy/mapping/document_mapping.h"
#include "engine/copy/mapping/legacy_mapping.h"
#include "engine/copy/mapping/nested_values.h"
#include "engine/copy/mapping/null_filler.h"
#include "engine/copy/mapping/partition_columns.h"
#include "engine/support/error.h"
#include "model/support/tr.h"
#include "model/types/column_names.h"
#include "model/types/mapped_path.h"

#include <map>
#include <ranges>

namespace penstock {
namespace {

bool isGap(const ColumnMapping& mapping) {
    return !mapping.source.ordinal && mapping.source.name.isEmpty();
}

/// A legacy `structure` supplies the type, format and culture that a mapping leaves out.
void applyStructure(MappedColumn& column, const std::vector<MappedColumn>& structure) {
    auto entry = std::ranges::find(structure, column.name, &MappedColumn::name);
    if (entry == structure.end())
        entry = std::ranges::find(structure, column.name.toLower(), [](const auto& one) { return one.name.toLower(); });
    if (entry == structure.end() || column.ordinal)
        return;
    if (!column.type)
        column = *entry;
    if (column.culture.isEmpty())
        column.culture = entry->culture;
    if (column.format.isEmpty() && column.type == entry->type)
        column.format = entry->format;
}

/// Puts mappings where their destination ordinals say, with empty columns between them.
std::vector<ColumnMapping> inOrdinalOrder(const std::vector<ColumnMapping>& mappings) {
    std::vector<ColumnMapping> ordered;
    for (const ColumnMapping& mapping : mappings) {
        ordered.resize(std::max<std::size_t>(ordered.size(), *mapping.sink.ordinal));
        ordered[*mapping.sink.ordinal - 1] = mapping;
    }
    for (std::size_t index = 0; index < ordered.size(); ++index)
        ordered[index].sink.ordinal = static_cast<int>(index) + 1;
    return ordered;
}

} // namespace

Mapper::Mapper(MappingRules rules, Sink* sink, CopyContext& context)
    : rules_(std::move(rules)),
      sink_(sink),
      context_(context),
      mapsEveryColumn_(rules_.mappings.empty()),
      namesAreStated_(!mapsEveryColumn_ || !rules_.sourceStructure.empty()) {
    for (ColumnMapping& mapping : rules_.mappings)
        for (MappedColumn* side : {&mapping.source, &mapping.sink})
            side->name = columnNameOf(*side);
}

void Mapper::surveyIn(Source& source, std::optional<std::int64_t> bytes) {
    surveyed_ = &source;
    surveyedBytes_ = bytes;
}

void Mapper::project(DocumentPart& part) {
    const auto takeSurvey = [&](Survey& survey) {
        survey.bytesLeft = surveyedBytes_;
        if (!surveyed_)
            part.survey(survey);
        else if (!surveySource(*surveyed_, survey))
            context_.warn(Tr::tr("These columns and types are those of the first records. A run looks at them all."));
    };
    if (!projection_) {
        for (ColumnMapping& mapping : rules_.mappings)
            if (mapping.source.path.isEmpty())
                applyStructure(mapping.source, rules_.sourceStructure);
        projection_ = projectDocuments(rules_, sink_, takeSurvey);
        mapsEveryColumn_ = rules_.mappings.empty();
    }
    part.project(projection_);
}

void Mapper::warnOfAbsentPaths() const {
    for (std::size_t index = 0; projection_ && projection_->hadRows && index < projection_->columns.size(); ++index)
        if (const JsonPath& path = projection_->columns[index].path;
            !projection_->hadPath[index] && !path.steps.empty())
            context_.warn(Tr::tr("No record has the path %1. Letter case counts.").arg(pathText(path)));
}

void Mapper::addPartitionColumns(const PartInfo& part) {
    const bool isFirst = !partitionKeys_;
    if (isFirst)
        partitionKeys_.emplace();
    for (const auto& [key, value] : partitionsOf(part.item, rules_.partitionRoots)) {
        if (partitionKeys_->contains(key))
            continue;
        if (!isFirst)
            throw EngineError({.code = "UserErrorInvalidPath",
                               .cause = Tr::tr("It is in a folder called %1=…, and the first file is not. Leave one "
                                               "out, or turn off partition discovery.")
                                            .arg(key),
                               .item = part.item});
        *partitionKeys_ << key;
        if (std::ranges::contains(part.columns, key, &Column::name))
            context_.warn(Tr::tr("The files have a column %1 of their own, so their folders add none.").arg(key));
        else
            rules_.additionalColumns.push_back({key, kPartitionColumn + key});
    }
}

std::shared_ptr<MappedPart> Mapper::bind(std::unique_ptr<Part> part) {
    if (!rules_.partitionRoots.isEmpty() && (!part->info().columns.empty() || dynamic_cast<DocumentPart*>(part.get())))
        addPartitionColumns(part->info());
    if (auto* documents = dynamic_cast<DocumentPart*>(part.get()))
        project(*documents);
    const PartInfo info = part->info();
    if (info.columns.empty())
        return std::make_shared<MappedPart>(std::move(part), Columns(), std::vector<ColumnRoute>(), sink_);
    PartColumns available(info, rules_, context_);
    const bool isFirst = destination_.empty();
    if (isFirst)
        decideMappings(available, info.item);

    std::vector<ColumnRoute> routes;
    std::vector<std::size_t> used;
    std::map<std::size_t, ColumnRequest> requests;
    for (const ColumnMapping& mapping : rules_.mappings) {
        ColumnRoute& route = routes.emplace_back(ColumnRoute{.isGap = isGap(mapping)});
        if (route.isGap)
            continue;
        used.push_back(available.findOrAdd(mapping.source));
        route.source = available.columns()[used.back()];
        route.origin = available.origin(used.back());
        if (!route.origin.steps.empty())
            route.extract = makeExtractor(route.origin.steps, route.source);
        if (const auto index = route.origin.partColumn)
            requests.try_emplace(*index, *index, route.extract ? std::nullopt : mapping.source.type,
                                 decimalPointOf(mapping, rules_.conversion));
    }
    available.warnOfInexactNames();
    if (mapsEveryColumn_ && rules_.sourceStructure.empty())
        refuseExtraColumns(available, used, info.item);
    for (std::size_t index = 0; readsWholeRows_ && index < info.columns.size(); ++index)
        requests.try_emplace(index, index, std::nullopt);

    Columns selected = part->select(std::ranges::to<std::vector>(requests | std::views::values));
    for (std::size_t index = 0; index < routes.size(); ++index) {
        ColumnRoute& route = routes[index];
        const std::optional<std::size_t> projected = projection_ ? route.origin.partColumn : std::nullopt;
        if (auto& column = route.origin.partColumn) {
            column = std::distance(requests.begin(), requests.find(*column));
            if (!route.extract)
                route.source.type = selected[*column].type;
        }
        if (isFirst)
            destination_.push_back(destinationOf(rules_.mappings[index], route.source));
        route.destination = destination_[index];
        route.steps = stepsOf(rules_.mappings[index], route, info.item);
        if (isFirst && projected)
            spellForReading(projection_->columns[*projected],
                            planOf(rules_.mappings[index], route, rules_.conversion, sink_));
    }
    if (sink_)
        fillNulls(routes);
    if (isFirst && sink_) {
        Columns columns = destination_;
        for (std::size_t index = 0, next = 0; index < rules_.mappings.size(); ++index)
            if (!routes[index].isGap)
                columns[index].sourceOrdinal = static_cast<int>(used[next++]) + 1;
        sink_->useColumns(columns);
    }
    return std::make_shared<MappedPart>(std::move(part), std::move(selected), std::move(routes), sink_);
}

void Mapper::fillNulls(std::vector<ColumnRoute>& routes) {
    for (const QString& name : sink_->columnsToFill()) {
        if (!columnsCalled(destination_, name).empty())
            continue;
        if (!existing_ || columnsCalled(*existing_, name).empty())
            throw EngineError({.code = "UserErrorInvalidColumnMappingColumnNotFound",
                               .cause = Tr::tr("It has a default value, but the destination has no such column."),
                               .item = sink_->item(),
                               .column = name});
        destination_.push_back(existingColumn({.name = name}));
    }
    while (routes.size() < destination_.size()) {
        const Column& column = destination_[routes.size()];
        routes.push_back({.source = {.name = column.name}, .destination = column, .isGap = true});
        if (column.type.kind != Interim::String)
            routes.back().steps.push_back(makeConverter({}, column.type, {}).value());
    }
    for (ColumnRoute& route : routes)
        if (const std::optional<QString> value = sink_->valueForNull(route.destination))
            route.steps.push_back(makeNullFiller(route.destination, *value, sink_->item()));
}

bool Mapper::bindMappingsAlone(bool sourceIsText) {
    if (mapsEveryColumn_ || sink_->existingColumns())
        return false;
    completeMappings();
    const auto statesType = [](const MappedColumn& side) { return side.type && side.typeIsSized; };
    for (const ColumnMapping& mapping : rules_.mappings)
        if (!sourceIsText && !statesType(mapping.source) && !statesType(mapping.sink) &&
            mapping.sink.physicalType.isEmpty())
            return false;
    for (const ColumnMapping& mapping : rules_.mappings)
        destination_.push_back(destinationOf(mapping, {}));
    sink_->useColumns(destination_);
    return true;
}

void Mapper::decideMappings(const PartColumns& part, const QString& item) {
    firstItem_ = item;
    sourceHasNames_ = part.hasNames();
    existing_ = sink_ ? sink_->existingColumns() : std::nullopt;
    if (mapsEveryColumn_)
        implyMappings(part);
    completeMappings();
}

void Mapper::implyMappings(const PartColumns& part) {
    const Columns& columns = part.columns();
    std::vector<ColumnMapping>& mappings = rules_.mappings;
    for (const MappedColumn& column : rules_.sourceStructure)
        mappings.push_back({{.name = column.name}, {.name = column.name}});
    const std::size_t ownCount = columns.size() - rules_.additionalColumns.size();
    for (std::size_t index = mappings.empty() ? 0 : ownCount; index < columns.size(); ++index) {
        const QString& name = columns[index].name;
        // A preview of the source alone can show columns that share a name.
        const bool byOrdinal = !sink_ && std::ranges::count(columns, name, &Column::name) > 1;
        mappings.push_back(
            {{.name = name, .ordinal = byOrdinal ? std::optional<int>(index + 1) : std::nullopt}, {.name = name}});
    }
    if (rules_.mapsUnnamedByPosition && !part.hasNames() && sink_)
        nameByPosition(rules_, existing_.value_or(Columns()), firstItem_);
}

void Mapper::completeMappings() {
    std::vector<ColumnMapping>& mappings = rules_.mappings;
    for (ColumnMapping& mapping : mappings) {
        applyStructure(mapping.source, rules_.sourceStructure);
        applyStructure(mapping.sink, rules_.sinkStructure);
    }
    if (existing_) {
        for (const MappedColumn& column : rules_.sinkStructure)
            existingColumn(column);
    } else if (std::ranges::all_of(mappings, [](const auto& mapping) { return mapping.sink.ordinal.has_value(); })) {
        mappings = inOrdinalOrder(mappings);
    }
}

void Mapper::refuseExtraColumns(const PartColumns& part, const std::vector<std::size_t>& used,
                                const QString& item) const {
    for (std::size_t index = 0; index < part.columns().size(); ++index)
        if (!std::ranges::contains(used, index))
            throw EngineError(
                {.code = "DelimitedTextMoreColumnsThanDefined",
                 .cause = Tr::tr("The first file, %1, has no such column. Map the columns to copy.").arg(firstItem_),
                 .item = item,
                 .column = part.columns()[index].name});
}

const Column& Mapper::existingColumn(const MappedColumn& wanted) const {
    if (wanted.ordinal && std::cmp_less_equal(*wanted.ordinal, existing_->size()))
        return (*existing_)[*wanted.ordinal - 1];
    const std::vector<std::size_t> found = columnsCalled(*existing_, wanted.name);
    if (found.size() == 1) {
        const Column& column = (*existing_)[found.front()];
        if (column.name != wanted.name && sink_->ignoresNameCase())
            context_.warn(Tr::tr("The column %1 is taken for %2. Data Factory would need the same letter case.")
                              .arg(column.name, wanted.name));
        if (column.name == wanted.name || sink_->ignoresNameCase())
            return column;
    }
    const QString remedy = mapsEveryColumn_ && !sourceHasNames_
                               ? Tr::tr("Turn on First row as header, or map by ordinal.")
                               : Tr::tr("Change the mapping.");
    throw EngineError(
        {.code = "UserErrorInvalidColumnMappingColumnNotFound",
         .cause = Tr::tr("The destination has no such column. It has: %1. %2").arg(listOfNames(*existing_), remedy),
         .item = sink_->item(),
         .column = wanted.ordinal ? QString::number(*wanted.ordinal) : wanted.name});
}

Column Mapper::destinationOf(const ColumnMapping& mapping, const Column& source) const {
    const MappedColumn& sink = mapping.sink;
    const std::vector<DataType> types = statedTypes(mapping, source.type, nullptr);
    Column wanted{.name = sink.name.isEmpty() ? QString("Prop_%1").arg(*sink.ordinal - 1) : sink.name,
                  .type = types.back()};
    const bool keepsType = types.size() == 1;
    // Documents have had their complex values quoted as they were read.
    wanted.isJson = source.isJson && keepsType && !(sink_ && rules_.mapsComplexValuesToString && !projection_);
    if (wanted.isJson)
        wanted.nested = source.nested;
    if (!sink_) {
        wanted.path = projection_ ? mapping.source.path : QString();
        wanted.physicalType = source.physicalType;
        wanted.isKey = source.isKey;
        return wanted;
    }
    if (!existing_) {
        wanted.physicalType = sink.physicalType;
        wanted.path =
            sink.path.isEmpty() && (!projection_ || namesAreStated_) ? nestedPathOf(wanted.name, rules_) : sink.path;
        if (keepsType) {
            wanted.length = source.length;
            wanted.sourceType = source.physicalType;
        }
        return sink_->storedAs(wanted);
    }
    Column column = existingColumn(sink);
    if (std::ranges::contains(destination_, column.name, &Column::name))
        throw EngineError({.code = "UserErrorDuplicateColumnName",
                           .cause = Tr::tr("Two mappings write to this column."),
                           .item = sink_->item(),
                           .column = column.name});
    if (column.isUntyped)
        column.type = sink_->storedAs(wanted).type;
    return column;
}

std::vector<Converter> Mapper::stepsOf(const ColumnMapping& mapping, const ColumnRoute& route,
                                       const QString& item) const {
    const auto [types, reading, writing] = planOf(mapping, route, rules_.conversion, sink_);
    std::vector<Converter> steps;
    for (std::size_t index = 1; index < types.size(); ++index) {
        if (types[index - 1] == types[index])
            continue;
        const bool isReading = types[index].kind != Interim::String && (index == 1 || types[0].kind == Interim::String);
        auto converter = makeConverter(types[index - 1], types[index], isReading ? reading : writing);
        if (!converter)
            throw EngineError({.code = "TypeConversionFailure",
                               .cause = converter.error(),
                               .item = item,
                               .column = route.source.name});
        steps.push_back(*std::move(converter));
    }
    return steps;
}

} // namespace penstock
