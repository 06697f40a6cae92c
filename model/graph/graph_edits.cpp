#include "model/graph/graph_edits.h"

#include "model/fields/names.h"
#include "model/pipeline/nesting.h"
#include "model/support/tr.h"

#include <ranges>

namespace penstock {
namespace {

QString entryPointerOf(const ActivityGraph& graph, const GraphEdge& edge) {
    return childPointer(graph.activities[edge.to].pointer() + "/dependsOn", edge.entry);
}

int nestingDepthOf(const Json& value) {
    if (!value.is_structured())
        return 0;
    int deepest = 0;
    for (const Json& member : value)
        deepest = std::max(deepest, nestingDepthOf(member));
    return deepest + 1;
}

void noteRefusedNesting(const Activities& activities, const Activities& containers, QStringList& notes) {
    for (const Activity& activity : activities) {
        if (const QString problem = nestingProblem(activity.type, containers); !problem.isEmpty())
            notes << problem;
        for (const Branch& branch : branchesOf(activity)) {
            Activities inner = containers;
            inner.push_back(activity);
            noteRefusedNesting(activitiesIn(branch.list), inner, notes);
        }
    }
}

/// Last first, so that each removal leaves the other pointers valid.
void removeNodes(const ActivityGraph& graph, const Nodes& outermost, Edits& edits) {
    for (const std::size_t node : outermost | std::views::reverse)
        edits.push_back(Edit::remove(graph.activities[node].pointer()));
}

void removeEdgesOutOf(const ActivityGraph& graph, const Nodes& nodes, Edits& edits) {
    for (const GraphEdge& edge : graph.outline.edges | std::views::reverse)
        if (std::ranges::contains(nodes, edge.from) && !std::ranges::contains(nodes, edge.to))
            edits.push_back(Edit::remove(entryPointerOf(graph, edge)));
}

QString linkRefusal(const ActivityGraph& graph, std::size_t from, std::size_t to) {
    const Activity& earlier = graph.activities[from];
    const Activity& later = graph.activities[to];
    if (graph.pipeline.dialect == Dialect::Version1)
        return Tr::tr("A version 1 pipeline is ordered by its datasets, and has no links.");
    if (from == to)
        return Tr::tr("%1 cannot run after itself.").arg(later.name);
    if (earlier.name.isEmpty() || later.name.isEmpty())
        return Tr::tr("An activity needs a name before it can be linked.");
    if (graph.outline.nodes[from].list != graph.outline.nodes[to].list)
        return Tr::tr("%1 and %2 are not side by side. A link cannot enter or leave a container or a branch.")
            .arg(earlier.name, later.name);
    const Activities siblings = siblingsOf(graph.pipeline, later);
    const std::size_t place = earlier.settings.key().toUInt();
    if (indexOfActivity(siblings, earlier.name) != place)
        return Tr::tr("Two activities are called %1. Rename one before you link it.").arg(earlier.name);
    if (!graph.outline.edgeBetween(from, to) && waitsFor(siblings, place, later.settings.key().toUInt()))
        return Tr::tr("%1 already runs after %2, so this link would close a circle.").arg(earlier.name, later.name);
    return {};
}

} // namespace

GraphResult linkActivities(const ActivityGraph& graph, std::size_t from, std::size_t to,
                           DependencyCondition condition) {
    if (const QString refusal = linkRefusal(graph, from, to); !refusal.isEmpty())
        return std::unexpected(refusal);
    const Activity& earlier = graph.activities[from];
    const Activity& later = graph.activities[to];
    const auto edge = graph.outline.edgeBetween(from, to);
    if (!edge)
        return GraphChange{
            {Edit::insert(later.pointer() + "/dependsOn/-", toJson(Dependency{earlier.name, {condition}}))}};
    Conditions conditions = graph.outline.edges[*edge].conditions;
    if (std::ranges::contains(conditions, condition))
        return std::unexpected(Tr::tr("%1 already runs after %2 on that condition.").arg(later.name, earlier.name));
    conditions.push_back(condition);
    return setConditions(graph, *edge, conditions);
}

GraphChange setConditions(const ActivityGraph& graph, std::size_t edge, const Conditions& conditions) {
    const QString entry = entryPointerOf(graph, graph.outline.edges[edge]);
    if (conditions.empty())
        return {{Edit::remove(entry)}};
    const QString member = "/dependencyConditions";
    return {{Edit::set(entry + member, jsonAt(toJson(Dependency{{}, conditions}), member))}};
}

GraphResult toggleCondition(const ActivityGraph& graph, std::size_t from, std::size_t to,
                            DependencyCondition condition) {
    if (const auto edge = graph.outline.edgeBetween(from, to))
        if (Conditions conditions = graph.outline.edges[*edge].conditions; std::erase(conditions, condition) > 0)
            return setConditions(graph, *edge, conditions);
    return linkActivities(graph, from, to, condition);
}

GraphResult appendActivities(const ActivityGraph& graph, const Json& activities, std::size_t list) {
    const QString& pointer = graph.outline.lists[list].pointer;
    if (graph.pipeline.dialect == Dialect::Version1)
        return std::unexpected(Tr::tr("A version 1 pipeline cannot hold these activities."));
    if (const Json& present = jsonAt(*graph.pipeline.json, pointer); !present.is_null() && !present.is_array())
        return std::unexpected(Tr::tr("The activities there are not a list. Mend that in the JSON view first."));
    if (pointer.count('/') + nestingDepthOf(activities) >= kDeepestJson)
        return std::unexpected(Tr::tr("That would nest the pipeline's JSON more than %1 deep.").arg(kDeepestJson));
    GraphChange change;
    for (const Json& activity : activities)
        change.edits.push_back(Edit::insert(pointer + "/-", activity));
    noteRefusedNesting(activitiesIn({activities, {}}), graph.containersAround(list), change.notes);
    change.notes.removeDuplicates();
    return change;
}

GraphResult addActivity(const ActivityGraph& graph, Json activity, std::size_t list, std::optional<std::size_t> after) {
    activity["name"] = freeActivityName(textAt(activity, "/name"), namesOf(graph.activities));
    if (after && !graph.activities[*after].name.isEmpty())
        activity["dependsOn"].push_back(
            toJson(Dependency{graph.activities[*after].name, {DependencyCondition::Succeeded}}));
    return appendActivities(graph, Json::array({std::move(activity)}), list);
}

GraphChange removeActivities(const ActivityGraph& graph, const Nodes& nodes) {
    const Nodes removed = graph.outline.outermost(nodes);
    GraphChange change;
    removeEdgesOutOf(graph, removed, change.edits);
    removeNodes(graph, removed, change.edits);
    return change;
}

GraphResult moveActivities(const ActivityGraph& graph, const Nodes& nodes, std::size_t list) {
    const Outline& outline = graph.outline;
    Nodes moved = outline.outermost(nodes);
    if (outline.isInside(list, moved))
        return std::unexpected(Tr::tr("A container cannot move into itself."));
    std::erase_if(moved, [&](std::size_t node) { return outline.nodes[node].list == list; });

    Json activities = Json::array();
    for (const std::size_t node : moved)
        activities.push_back(graph.activities[node].settings.json());
    QStringList dropped;
    for (const GraphEdge& edge : outline.edges | std::views::reverse) {
        const auto later = std::ranges::find(moved, edge.to);
        if (std::ranges::contains(moved, edge.from) == (later != moved.end()))
            continue;
        dropped.prepend(linkText(graph.activities[edge.from].name, graph.activities[edge.to].name));
        if (later != moved.end())
            if (Json& dependsOn = activities[later - moved.begin()]["dependsOn"]; dependsOn.is_array())
                dependsOn.erase(edge.entry);
    }
    // Appending moves nothing, so the pointers of the removals still hold after it.
    return appendActivities(graph, activities, list).transform([&](GraphChange change) {
        removeEdgesOutOf(graph, moved, change.edits);
        removeNodes(graph, moved, change.edits);
        if (!dropped.isEmpty())
            change.notes.prepend(droppedLinksNote(dropped));
        return change;
    });
}

GraphChange setDeactivated(const ActivityGraph& graph, const Nodes& nodes, bool deactivated) {
    GraphChange change;
    for (const std::size_t node : nodes) {
        const Activity& activity = graph.activities[node];
        if (!activity.settings.json().is_object() || isDeactivated(activity) == deactivated)
            continue;
        const QString state = activity.pointer() + "/state";
        const QString markAs = activity.pointer() + "/onInactiveMarkAs";
        change.edits.push_back(deactivated ? Edit::set(state, "Inactive") : Edit::remove(state));
        if (!deactivated)
            change.edits.push_back(Edit::remove(markAs));
        else if (jsonAt(*graph.pipeline.json, markAs).is_null())
            change.edits.push_back(Edit::set(markAs, "Succeeded"));
    }
    return change;
}

QString activityNameProblem(const ActivityGraph& graph, std::size_t node, const QString& name) {
    QStringList others = namesOf(graph.activities);
    others.removeAt(static_cast<qsizetype>(node));
    if (!name.isEmpty() && others.contains(name, Qt::CaseInsensitive))
        return Tr::tr("Another activity is called %1.").arg(name);
    return spellingProblem(name, kLongestActivityName);
}

QString freeActivityName(const QString& wanted, const QStringList& taken) {
    constexpr qsizetype kRoomForNumber = 4;
    const auto isTaken = [&](const QString& name) { return taken.contains(name, Qt::CaseInsensitive); };
    return isTaken(wanted) ? numberedName(wanted.left(kLongestActivityName - kRoomForNumber), isTaken) : wanted;
}

QStringList namesOf(const Activities& activities) {
    QStringList names;
    for (const Activity& activity : activities)
        names << activity.name;
    return names;
}

QString droppedLinksNote(const QStringList& links) {
    constexpr qsizetype kMostNamed = 3;
    const QString named = links.mid(0, kMostNamed).join(", ");
    if (links.size() == 1)
        return Tr::tr("The link %1 could not come along, and was dropped.").arg(named);
    return Tr::tr("%1 links could not come along, and were dropped: %2")
        .arg(links.size())
        .arg(named + (links.size() > kMostNamed ? QString("…") : QString(".")));
}

QString linkText(const QString& from, const QString& to) {
    return Tr::tr("%1 → %2").arg(from, to);
}

} // namespace penstock
