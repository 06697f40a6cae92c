#include "engine/copy/mapping/conversion_plan.h"

namespace penstock {

std::vector<DataType> statedTypes(const ColumnMapping& mapping, const DataType& source, const DataType* destination) {
    std::vector<DataType> types{source};
    const DataType* sizedSink = mapping.sink.type && mapping.sink.typeIsSized ? &*mapping.sink.type : nullptr;
    for (const MappedColumn* side : {&mapping.source, &mapping.sink}) {
        if (!side->type ||
            (side->type->kind == types.back().kind && !(side->type->kind == Interim::Decimal && side->typeIsSized)))
            continue;
        const bool hasSizedNeighbour = (sizedSink && sizedSink->kind == Interim::Decimal) ||
                                       (destination && destination->kind == Interim::Decimal);
        if (side->typeIsSized || !hasSizedNeighbour)
            types.push_back(*side->type);
    }
    return types;
}

ConversionPlan planOf(const ColumnMapping& mapping, const ColumnRoute& route, const ConversionOptions& options,
                      const Sink* sink) {
    std::vector<DataType> types = statedTypes(mapping, route.source.type, &route.destination.type);
    // Text can go straight to what the store holds, which also checks the narrower limits.
    const DataType& stored = route.destination.type;
    if (types.size() > 1 && types.back().kind == stored.kind && stored.kind != Interim::Decimal)
        types.pop_back();
    types.push_back(stored);
    if (sink && sink->takesText())
        types.emplace_back();

    // Each side's format spells that side's text, and stands in for the other's only where that side has no text.
    const auto spelling = [&](const MappedColumn& own, const MappedColumn& other, bool otherIsText) {
        const ConversionOptions base = otherIsText ? options : withColumnFormat(options, other.format, other.culture);
        return withColumnFormat(base, own.format, own.culture);
    };
    ConversionPlan plan{types, spelling(mapping.source, mapping.sink, types.back().kind == Interim::String),
                        spelling(mapping.sink, mapping.source, types.front().kind == Interim::String)};
    if (sink && sink->takesDocuments() && stored.kind != Interim::String) {
        const QString iso = "yyyy-MM-dd'T'HH':'mm':'ss.FFFFFFF";
        if (isNumber(stored.kind))
            plan.writing.culture.clear();
        if (plan.writing.dateTimeFormat.isEmpty())
            plan.writing.dateTimeFormat = iso;
        if (plan.writing.dateTimeOffsetFormat.isEmpty())
            plan.writing.dateTimeOffsetFormat = iso + "zzz";
    }
    return plan;
}

void spellForReading(ProjectedColumn& column, const ConversionPlan& plan) {
    const auto target =
        std::ranges::find_if(plan.types, [](const DataType& type) { return type.kind != Interim::String; });
    if (target == plan.types.end() || !isNumber(target->kind))
        return;
    column.spelling = Spelling::Number;
    column.decimalPoint = decimalPointIn(plan.reading.culture);
}

char decimalPointOf(const ColumnMapping& mapping, const ConversionOptions& options) {
    const ConversionOptions reading =
        withColumnFormat(withColumnFormat(options, {}, mapping.sink.culture), {}, mapping.source.culture);
    return decimalPointIn(reading.culture);
}

} // namespace penstock
