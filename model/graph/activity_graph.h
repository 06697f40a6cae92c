#pragma once

#include "model/pipeline/activities.h"

namespace penstock {

using Conditions = std::vector<DependencyCondition>;
/// Indexes of a graph's activities.
using Nodes = std::vector<std::size_t>;

struct GraphNode {
    std::size_t list = 0;
    /// The lists that it holds, if it is a container.
    std::vector<std::size_t> branches;

    bool operator==(const GraphNode&) const = default;
};

/// The top level, or a branch of a container.
struct GraphList {
    QString pointer;
    QString label;
    std::optional<std::size_t> owner;
    Nodes nodes;

    bool operator==(const GraphList&) const = default;
};

/// A dependency that names an activity of the same list.
struct GraphEdge {
    std::size_t from = 0;
    std::size_t to = 0;
    /// Its place in the `dependsOn` of `to`.
    std::size_t entry = 0;
    Conditions conditions;

    bool operator==(const GraphEdge&) const = default;
};

constexpr std::size_t kTopList = 0;

/// A pipeline's shape, without names or settings. A container comes before what it holds, and so does its list.
struct Outline {
    std::vector<GraphNode> nodes;
    std::vector<GraphList> lists;
    /// Those into one activity stand together, in the order of its `dependsOn`.
    std::vector<GraphEdge> edges;

    std::optional<std::size_t> ownerOf(std::size_t node) const { return lists[nodes[node].list].owner; }
    /// Whether the list is, at any depth, inside one of these.
    bool isInside(std::size_t list, const Nodes& containers) const;
    /// In order, and without those that are inside another of them.
    Nodes outermost(Nodes some) const;
    std::optional<std::size_t> edgeBetween(std::size_t from, std::size_t to) const;

    bool operator==(const Outline&) const = default;
};

/// A pipeline's activities at every depth. Activity N is node N of the outline.
struct ActivityGraph {
    explicit ActivityGraph(Definition definition);

    /// The innermost activity that a pointer leads into.
    std::optional<std::size_t> nodeAt(const QString& pointer) const;
    /// Outermost first.
    Activities containersAround(std::size_t list) const;

    Definition pipeline;
    Activities activities;
    Outline outline;
};

} // namespace penstock
