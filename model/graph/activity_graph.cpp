#include "model/graph/activity_graph.h"

#include "model/pipeline/nesting.h"

namespace penstock {
namespace {

void addGraphList(ActivityGraph& graph, const Branch& branch, std::optional<std::size_t> owner) {
    Outline& outline = graph.outline;
    const std::size_t list = outline.lists.size();
    outline.lists.push_back({branch.list.location().pointer, branch.label, owner});
    if (owner)
        outline.nodes[*owner].branches.push_back(list);
    const Activities members = activitiesIn(branch.list);
    for (const Activity& activity : members) {
        const std::size_t node = outline.nodes.size();
        outline.nodes.push_back({list});
        outline.lists[list].nodes.push_back(node);
        graph.activities.push_back(activity);
        for (const Branch& inner : branchesOf(activity))
            addGraphList(graph, inner, node);
    }
    const Nodes& nodes = outline.lists[list].nodes;
    for (std::size_t index = 0; index < members.size(); ++index) {
        const std::vector<Dependency>& dependsOn = members[index].dependsOn;
        for (std::size_t entry = 0; entry < dependsOn.size(); ++entry)
            if (const auto earlier = indexOfActivity(members, dependsOn[entry].activity))
                outline.edges.push_back({nodes[*earlier], nodes[index], entry, dependsOn[entry].conditions});
    }
}

} // namespace

bool Outline::isInside(std::size_t list, const Nodes& containers) const {
    for (auto owner = lists[list].owner; owner; owner = ownerOf(*owner))
        if (std::ranges::contains(containers, *owner))
            return true;
    return false;
}

Nodes Outline::outermost(Nodes some) const {
    std::ranges::sort(some);
    Nodes outer;
    for (const std::size_t node : some)
        if (!isInside(nodes[node].list, outer))
            outer.push_back(node);
    return outer;
}

std::optional<std::size_t> Outline::edgeBetween(std::size_t from, std::size_t to) const {
    for (std::size_t index = 0; index < edges.size(); ++index)
        if (edges[index].from == from && edges[index].to == to)
            return index;
    return std::nullopt;
}

ActivityGraph::ActivityGraph(Definition definition) : pipeline(std::move(definition)) {
    addGraphList(*this, {{}, {*pipeline.json, pipeline.location(kActivitiesPointer)}}, std::nullopt);
}

std::optional<std::size_t> ActivityGraph::nodeAt(const QString& pointer) const {
    for (std::size_t node = activities.size(); node-- > 0;)
        if (isWithin(pointer, activities[node].pointer()))
            return node;
    return std::nullopt;
}

Activities ActivityGraph::containersAround(std::size_t list) const {
    Activities containers;
    for (auto owner = outline.lists[list].owner; owner; owner = outline.ownerOf(*owner))
        containers.insert(containers.begin(), activities[*owner]);
    return containers;
}

} // namespace penstock
