#include "ui/mapping/mapping_model.h"

#include "ui/mapping/matching.h"
#include "ui/support/plain_text.h"
#include "ui/theme/theme.h"

#include <QRegularExpression>

namespace penstock {
namespace {

QString statedType(const MappedColumn& column) {
    if (!column.type)
        return {};
    return column.typeIsSized ? displayName(*column.type) : interimName(column.type->kind);
}

/// `$.order.id`, or `sku` inside the collection.
QString dottedText(const JsonPath& path) {
    const QString label = pathLabel(path.steps);
    if (path.steps.empty())
        return pathText(path);
    return !path.isFromRoot ? label : (label.startsWith('[') ? "$" : "$.") + label;
}

QStringList interimSuggestions() {
    QStringList names;
    for (const Interim kind : allInterimTypes())
        names << displayName({.kind = kind, .precision = 18, .scale = 2});
    return names;
}

/// Empty text states no type. False if the text is not one.
bool setInterimType(MappedColumn& column, const QString& text) {
    column.type = parseDataType(text);
    column.typeIsSized = !column.type || column.type->kind != Interim::Decimal || text.contains('(');
    return column.type || text.isEmpty();
}

} // namespace

void MappingModel::display(ColumnMappings mappings, std::shared_ptr<const MappingFacts> facts,
                           std::map<std::size_t, Problem> problems) {
    const int before = rowCount();
    const int after = static_cast<int>(mappings.size());
    facts_ = std::move(facts);
    problems_ = std::move(problems);
    if (after > before) {
        beginInsertRows({}, before, after - 1);
        mappings_.resize(after);
        endInsertRows();
    } else if (after < before) {
        beginRemoveRows({}, after, before - 1);
        mappings_.resize(after);
        endRemoveRows();
    }
    mappings_ = std::move(mappings);
    if (after > 0)
        Q_EMIT dataChanged(index(0, 0), index(after - 1, SectionCount - 1));
}

int MappingModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(mappings_.size());
}

int MappingModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : SectionCount;
}

QVariant MappingModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Source"),      tr("Type"), tr("Format"), tr("Culture"), {},
                       tr("Destination"), tr("Type"), tr("Format"), tr("Culture")}
        .value(section);
}

Qt::ItemFlags MappingModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    if (index.isValid() && index.column() != Arrow && (index.column() != SinkType || !facts_->destinationExists()))
        flags |= Qt::ItemIsEditable;
    return flags;
}

QVariant MappingModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const auto problem = problems_.find(index.row());
    const bool hasProblem = problem != problems_.end();
    switch (role) {
    case Qt::DisplayRole:
        return shownText(index);
    case Qt::EditRole:
        return statedText(index);
    case Qt::ForegroundRole:
        return statedText(index).isEmpty() || !(flags(index) & Qt::ItemIsEditable) ? themeColors().mutedText
                                                                                   : QVariant();
    case Qt::ToolTipRole:
        return literalToolTip(index.column() == Arrow && hasProblem ? problem->second.message : shownText(index));
    case Qt::AccessibleDescriptionRole:
        return hasProblem ? problem->second.message : QString();
    case SuggestionsRole:
        return suggestions(index.column());
    case IsMappingRole:
        return true;
    case SeverityRole:
        return hasProblem ? static_cast<int>(problem->second.severity) : QVariant();
    default:
        return {};
    }
}

bool MappingModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const QString text = value.toString();
    if (role != Qt::EditRole || !(flags(index) & Qt::ItemIsEditable) || text == statedText(index))
        return false;
    ColumnMapping mapping = mappings_[index.row()];
    MappedColumn& side = index.column() < Arrow ? mapping.source : mapping.sink;
    switch (index.column()) {
    case Source:
    case Sink:
        if (text.isEmpty()) {
            Q_EMIT refused(tr("A mapping needs a column on each side. To leave a column out, remove its mapping."));
            return false;
        }
        if (!takesPath(index.column()))
            setColumn(side, text, index.column());
        else if (!setPath(side, text, index.column()))
            return false;
        break;
    case SourceType:
    case SinkType: {
        const bool isPhysical = index.column() == SinkType && namesPhysicalType(text.trimmed());
        side.physicalType = isPhysical ? text.trimmed() : QString();
        if (!setInterimType(side, isPhysical ? QString() : text.trimmed())) {
            Q_EMIT refused(
                tr("\"%1\" is not a type. Pick one from the list, such as Int32 or Decimal(12,2).").arg(text));
            return false;
        }
        // Left behind, it would turn the values back into the old type.
        if (index.column() == SourceType && mapping.sink.type && mapping.sink.physicalType.isEmpty() &&
            mapping.sink.type == facts_->sourceType(mappings_[index.row()])) {
            mapping.sink.type = side.type;
            mapping.sink.typeIsSized = side.typeIsSized;
        }
        break;
    }
    case SourceFormat:
    case SinkFormat:
        side.format = text;
        break;
    default:
        side.culture = text.trimmed();
    }
    Q_EMIT mappingEdited(index.row(), mapping);
    return true;
}

QString MappingModel::statedText(const QModelIndex& index) const {
    const ColumnMapping& mapping = mappings_[index.row()];
    const MappedColumn& side = index.column() < Arrow ? mapping.source : mapping.sink;
    switch (index.column()) {
    case Source:
    case Sink:
        if (const auto path = takesPath(index.column()) ? pathOf(side) : std::nullopt)
            return index.column() == Source ? dottedText(*path) : pathLabel(path->steps);
        return labelOf(side).isEmpty() ? side.path : labelOf(side);
    case SourceType:
        return statedType(side);
    case SinkType:
        return side.physicalType.isEmpty() ? statedType(side) : side.physicalType;
    case SourceFormat:
    case SinkFormat:
        return side.format;
    case SourceCulture:
    case SinkCulture:
        return side.culture;
    default:
        return {};
    }
}

QString MappingModel::shownText(const QModelIndex& index) const {
    if (index.column() == SourceType)
        return facts_->sourceType(mappings_[index.row()]).transform(displayName).value_or(QString());
    if (index.column() == SinkType && (facts_->destinationExists() || statedText(index).isEmpty()))
        return sinkTypeText(index.row());
    return statedText(index);
}

QString MappingModel::sinkTypeText(std::size_t row) const {
    const ColumnMapping& mapping = mappings_[row];
    const Column* column = facts_->existingColumn(mapping.sink);
    if (const auto written = facts_->writtenIndex(mapping.sink); written && !facts_->destinationExists())
        column = &facts_->written->columns[*written];
    if (!column)
        return {};
    const bool isPhysical = !column->physicalType.isEmpty() && !facts_->physicalTypes.isEmpty();
    const QString type = isPhysical ? column->physicalType : column->isUntyped ? tr("Any") : displayName(column->type);
    return column->isKey ? tr("%1 · key").arg(type) : type;
}

QStringList MappingModel::suggestions(int section) const {
    QStringList names;
    switch (section) {
    case Source:
        for (std::size_t column = 0; facts_->schemas && column < facts_->schemas->source.size(); ++column)
            names << (takesPath(Source)
                          ? parseJsonPath(facts_->schemas->source[column].path).transform(dottedText).value_or("")
                          : labelOf(sourceColumnAt(*facts_->schemas, column)));
        return names;
    case Sink:
        return facts_->destinationExists() ? namesOf(facts_->schemas->destination) : names;
    case SourceType:
        return interimSuggestions();
    case SinkType:
        return interimSuggestions() + facts_->physicalTypes;
    case SourceFormat:
    case SinkFormat:
        return {"yyyy-MM-dd", "dd/MM/yyyy",          "MM/dd/yyyy",
                "dd.MM.yyyy", "yyyy-MM-dd HH:mm:ss", "yyyy-MM-ddTHH:mm:ss.fffzzz"};
    default:
        return {"en-us", "en-gb", "de-de", "fr-fr", "es-es", "ja-jp"};
    }
}

bool MappingModel::takesPath(int section) const {
    return section == Source ? facts_->sourceIsDocuments : facts_->sinkIsDocuments;
}

bool MappingModel::setPath(MappedColumn& column, const QString& text, int section) {
    auto path = parseJsonPath(text);
    if (!path) {
        Q_EMIT refused(path.error());
        return false;
    }
    path->isFromRoot = path->isFromRoot || section == Sink || !facts_->collection;
    setColumn(column, {}, section);
    column.path = pathText(*path);
    return true;
}

/// Capitals tell a store's `DATE` from the interim type `Date`.
bool MappingModel::namesPhysicalType(const QString& text) const {
    return !text.isEmpty() && !facts_->physicalTypes.isEmpty() && (text.isUpper() || !parseDataType(text));
}

void MappingModel::setColumn(MappedColumn& column, const QString& text, int section) const {
    static const QRegularExpression ordinal(R"(^#(\d{1,5})$)");
    const MappedColumn named{.name = text};
    const bool isKnownName =
        (section == Source ? facts_->sourceColumn(named) : facts_->existingColumn(named)) != nullptr;
    const auto match = ordinal.match(text);
    column.ordinal = match.hasMatch() && !isKnownName ? std::optional(match.captured(1).toInt()) : std::nullopt;
    column.name = column.ordinal ? QString() : text;
    column.path.clear();
    // The old column's type says nothing about the new one.
    if (section == Source || facts_->destinationExists()) {
        setInterimType(column, {});
        column.physicalType.clear();
    }
}

} // namespace penstock
