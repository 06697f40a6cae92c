#include "ui/mapping/structure_model.h"

#include "ui/support/plain_text.h"
#include "ui/theme/theme.h"

namespace penstock {

StructureModel::StructureModel(MappingModel& mappings, QObject* parent)
    : QAbstractItemModel(parent), mappings_(mappings) {}

std::size_t StructureModel::addChild(Nodes& nodes, std::size_t parent, const PathSteps& steps) {
    nodes.push_back({.steps = steps, .parent = parent, .row = static_cast<int>(nodes[parent].children.size())});
    nodes[parent].children.push_back(nodes.size() - 1);
    return nodes.size() - 1;
}

/// Adds the nodes that are missing on the way.
std::size_t StructureModel::reach(Nodes& nodes, const PathSteps& steps) {
    std::size_t at = 0;
    for (const PathStep& step : steps) {
        const auto found = std::ranges::find_if(nodes[at].children, [&](std::size_t child) {
            return !nodes[child].steps.empty() && nodes[child].steps.back() == step;
        });
        at = found == nodes[at].children.end() ? addChild(nodes, at, nodes[at].steps + PathSteps{step}) : *found;
    }
    return at;
}

void StructureModel::addShape(Nodes& nodes, std::size_t node, const JsonShape& shape) {
    nodes[node].shape = &shape;
    const auto add = [&](const PathStep& step, const JsonShape& below) {
        addShape(nodes, addChild(nodes, node, nodes[node].steps + PathSteps{step}), below);
    };
    for (const JsonShape& member : shape.members)
        add({QString::fromStdString(member.name)}, member);
    for (const JsonShape& element : shape.elements)
        add({.index = 0}, element);
}

StructureModel::Nodes StructureModel::nodesOf(const MappingFacts& facts) const {
    Nodes nodes(1);
    if (facts.sourceIsDocuments) {
        if (facts.shape)
            addShape(nodes, 0, *facts.shape);
        if (facts.collection)
            reach(nodes, *facts.collection);
        for (const Column& column : facts.schemas ? facts.schemas->source : Columns())
            reach(nodes, facts.stepsOf({.path = column.path}).value_or(PathSteps()));
    }
    const ColumnMappings& mappings = mappings_.mappings();
    for (std::size_t row = 0; (facts.sourceIsDocuments || facts.sinkIsDocuments) && row < mappings.size(); ++row) {
        const PathSteps steps = facts.sourceIsDocuments ? facts.stepsOf(mappings[row].source).value_or(PathSteps())
                                                        : pathOf(mappings[row].sink).value_or(JsonPath()).steps;
        std::size_t node = reach(nodes, steps);
        // The root has no row of its own, and a value may be mapped twice.
        if (node == 0 || nodes[node].mapping)
            node = addChild(nodes, nodes[node].parent, steps);
        nodes[node].mapping = row;
    }
    return nodes;
}

void StructureModel::display(std::shared_ptr<const MappingFacts> facts) {
    Nodes nodes = nodesOf(*facts);
    const bool isSameTree = facts->sourceIsDocuments == facts_->sourceIsDocuments &&
                            std::ranges::equal(nodes, nodes_, {}, &Node::steps, &Node::steps);
    if (!isSameTree)
        beginResetModel();
    nodes_ = std::move(nodes);
    facts_ = std::move(facts);
    if (!isSameTree)
        return endResetModel();
    for (const Node& node : nodes_)
        if (!node.children.empty())
            Q_EMIT dataChanged(createIndex(0, 0, node.children.front()),
                               createIndex(nodes_[node.children.back()].row, kCollection, node.children.back()));
}

int StructureModel::treeSection() const {
    return facts_->sourceIsDocuments ? MappingModel::Source : MappingModel::Sink;
}

std::optional<std::size_t> StructureModel::mappingAt(const QModelIndex& index) const {
    return nodeAt(index).mapping;
}

QModelIndex StructureModel::indexOfMapping(std::size_t row, int section) const {
    const auto node = std::ranges::find(nodes_, std::optional(row), &Node::mapping);
    return node == nodes_.end() ? QModelIndex()
                                : createIndex(node->row, section, static_cast<quintptr>(node - nodes_.begin()));
}

QModelIndex StructureModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, nodeAt(parent).children[row]) : QModelIndex();
}

QModelIndex StructureModel::parent(const QModelIndex& child) const {
    const std::size_t parent = nodeAt(child).parent;
    return parent == 0 ? QModelIndex() : createIndex(nodes_[parent].row, 0, parent);
}

int StructureModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(nodeAt(parent).children.size());
}

int StructureModel::columnCount(const QModelIndex& /*parent*/) const {
    return kCollection + 1;
}

QVariant StructureModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (section == kCollection && role == Qt::DisplayRole)
        return tr("Collection");
    return mappings_.headerData(section, orientation, role);
}

/// Invalid for a node that is not mapped.
QModelIndex StructureModel::cellOf(const QModelIndex& index) const {
    const auto row = mappingAt(index);
    return row ? mappings_.index(static_cast<int>(*row), index.column()) : QModelIndex();
}

/// An array inside another would give the rows of that one's first element alone.
bool StructureModel::canBeCollection(const Node& node) const {
    return facts_->sourceIsDocuments &&
           (facts_->collection == node.steps ||
            (node.shape && node.shape->has(JsonKind::Array) && std::ranges::none_of(node.steps, &PathStep::isIndex)));
}

Qt::ItemFlags StructureModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags flags = QAbstractItemModel::flags(index);
    if (!index.isValid())
        return flags;
    if (index.column() == kCollection)
        return canBeCollection(nodeAt(index)) ? flags | Qt::ItemIsUserCheckable : flags;
    if (index.column() == MappingModel::Source && facts_->sourceIsDocuments)
        return flags | Qt::ItemIsUserCheckable;
    return flags | (cellOf(index).flags() & Qt::ItemIsEditable);
}

QString StructureModel::nodeLabel(const Node& node) const {
    if (node.steps.empty())
        return tr("whole record");
    if (!node.steps.back().isIndex())
        return node.steps.back().member;
    if (facts_->pathTo(node.steps).steps.empty())
        return tr("each element");
    return node.steps.back().index == 0 ? tr("first element") : pathLabel({node.steps.back()});
}

QString StructureModel::kindLabel(const Node& node) const {
    if (!node.shape)
        return {};
    if (!node.shape->needsJson())
        return displayName(node.shape->type());
    if (node.shape->has(JsonKind::Array))
        return tr("Array");
    return node.shape->has(JsonKind::Object) ? tr("Object") : tr("Mixed");
}

QVariant StructureModel::treeData(const Node& node, int role) const {
    switch (role) {
    case Qt::DisplayRole:
        return nodeLabel(node);
    case Qt::ToolTipRole:
        return literalToolTip(facts_->sourceIsDocuments ? pathText(facts_->pathTo(node.steps)) : pathLabel(node.steps));
    case Qt::CheckStateRole:
        return facts_->sourceIsDocuments ? QVariant(node.mapping ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::ForegroundRole:
        return node.steps.empty() || node.steps.back().isIndex() ? themeColors().mutedText : QVariant();
    default:
        return {};
    }
}

QVariant StructureModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Node& node = nodeAt(index);
    if (index.column() == kCollection) {
        if (role == Qt::CheckStateRole && canBeCollection(node))
            return facts_->collection == node.steps ? Qt::Checked : Qt::Unchecked;
        if ((role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) && canBeCollection(node))
            return tr("Make a row of each element");
        return {};
    }
    if (index.column() == treeSection())
        if (const QVariant own = treeData(node, role); own.isValid())
            return own;
    const QModelIndex cell = cellOf(index);
    if (index.column() == MappingModel::SourceType && node.shape && cell.data(Qt::EditRole).toString().isEmpty()) {
        if (role == Qt::DisplayRole && (!cell.isValid() || node.shape->needsJson() || cell.data().toString().isEmpty()))
            return kindLabel(node);
        if (role == Qt::ForegroundRole)
            return themeColors().mutedText;
    }
    return cell.data(role);
}

bool StructureModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole)
        return flags(index).testFlag(Qt::ItemIsEditable) && mappings_.setData(cellOf(index), value, role);
    if (!flags(index).testFlag(Qt::ItemIsUserCheckable) || value.toInt() == data(index, role).toInt())
        return false;
    // The answer replaces the nodes.
    const Node node = nodeAt(index);
    if (index.column() == kCollection)
        Q_EMIT collectionChosen(value.toInt() == Qt::Checked ? std::optional(node.steps) : std::nullopt);
    else if (node.mapping)
        Q_EMIT leftOut(*node.mapping);
    else
        Q_EMIT included(node.steps);
    return true;
}

} // namespace penstock
