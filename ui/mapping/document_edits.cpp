#include "ui/mapping/document_edits.h"

#include "model/fields/names.h"
#include "ui/mapping/matching.h"

namespace penstock {
namespace {

using VisitLeaf = std::function<void(const PathSteps&, const JsonShape&)>;

void visitLeaves(const JsonShape& shape, const PathSteps& steps,
                 const std::function<bool(const PathSteps&)>& entersArray, const VisitLeaf& visit) {
    const bool hasElements = !shape.elements.empty() && entersArray(steps);
    if (shape.members.empty() && !hasElements && !steps.empty())
        visit(steps, shape);
    for (const JsonShape& member : shape.members)
        visitLeaves(member, steps + PathSteps{{QString::fromStdString(member.name)}}, entersArray, visit);
    if (hasElements)
        visitLeaves(shape.elements.front(), steps + PathSteps{{.index = 0}}, entersArray, visit);
}

QStringList memberNames(const PathSteps& steps) {
    QStringList names;
    for (const PathStep& step : steps)
        if (!step.isIndex())
            names << step.member;
    return names;
}

} // namespace

Columns leafColumns(const MappingFacts& facts) {
    Columns columns;
    if (facts.shape)
        visitLeaves(
            *facts.shape, {}, [](const PathSteps&) { return true; },
            [&](const PathSteps& steps, const JsonShape& shape) {
                const JsonPath path = facts.pathTo(steps);
                columns.push_back({.name = columnNameOf(path.steps), .type = shape.type(), .path = pathText(path)});
            });
    return columns;
}

ColumnMapping mappingOfValue(const PathSteps& steps, const MappingFacts& facts, const ColumnMappings& present) {
    const JsonPath path = facts.pathTo(steps);
    ColumnMapping mapping{{.path = pathText(path)}};
    const QStringList full = memberNames(steps);
    const QStringList names = memberNames(path.steps).isEmpty() ? full : memberNames(path.steps);
    const QStringList taken = sinkNames(present);
    const auto isTaken = [&](const QString& name) {
        return name.isEmpty() || taken.contains(name, Qt::CaseInsensitive);
    };

    if (facts.sinkIsDocuments) {
        JsonPath output;
        for (const QString& name : names)
            output.steps.push_back({name});
        const auto clashes = [&](const ColumnMapping& other) {
            const PathSteps written = pathOf(other.sink).value_or(JsonPath()).steps;
            return isWithin(written, output.steps) || isWithin(output.steps, written);
        };
        if (std::ranges::none_of(present, clashes)) {
            mapping.sink.path = pathText(output);
            return mapping;
        }
    }
    const QString joined = isTaken(names.join('_')) ? full.join('_') : names.join('_');
    mapping.sink.name = numberedName(joined, isTaken);
    if (facts.destinationExists())
        for (const QString& wanted : {names.value(names.size() - 1), full.join('_'), joined})
            mapping.sink.name = ColumnMatcher(*facts.schemas, taken).takeLike(wanted).value_or(mapping.sink.name);
    return mapping;
}

ColumnMappings withLeaves(ColumnMappings present, const PathSteps& steps, const MappingFacts& facts) {
    if (const JsonShape* shape = facts.shapeAt(steps))
        visitLeaves(
            *shape, steps,
            [&](const PathSteps& array) { return facts.collection && isWithin(*facts.collection, array); },
            [&](const PathSteps& leaf, const JsonShape&) {
                if (std::ranges::none_of(present,
                                         [&](const auto& other) { return facts.stepsOf(other.source) == leaf; }))
                    present.push_back(mappingOfValue(leaf, facts, present));
            });
    return present;
}

ColumnMapping rebased(ColumnMapping mapping, const MappingFacts& before, const MappingFacts& after) {
    // A name that the documents lack is that of an additional column.
    if (const auto steps = before.stepsOf(mapping.source);
        steps && (!mapping.source.path.isEmpty() || before.shapeAt(*steps))) {
        mapping.source.name.clear();
        mapping.source.path = pathText(after.pathTo(*steps));
    }
    return mapping;
}

} // namespace penstock
