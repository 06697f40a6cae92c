#include "engine/copy/mapping/part_columns.h"

#include "engine/connectors/common_fields.h"
#include "engine/copy/mapping/nested_values.h"
#include "engine/copy/mapping/partition_columns.h"
#include "engine/support/error.h"
#include "model/support/tr.h"
#include "model/types/column_names.h"
#include "model/types/mapped_path.h"

namespace penstock {
namespace {

Columns withTrimmedNames(Columns columns) {
    for (Column& column : columns)
        column.name = column.name.trimmed();
    return columns;
}

} // namespace

PartColumns::PartColumns(const PartInfo& part, const MappingRules& rules, CopyContext& context)
    : item_(part.item),
      context_(context),
      hasNames_(part.hasNames || !rules.sourceStructure.empty()),
      columns_(part.columns) {
    for (std::size_t index = 0; index < columns_.size(); ++index) {
        origins_.push_back({.partColumn = index});
        if (!part.hasNames && index < rules.sourceStructure.size())
            columns_[index].name = rules.sourceStructure[index].name;
    }
    for (const MappedColumn& column : rules.sourceStructure)
        find(column);

    const std::vector<NamedValue> partitions =
        rules.partitionRoots.isEmpty() ? std::vector<NamedValue>() : partitionsOf(item_, rules.partitionRoots);
    for (const auto& [name, value] : rules.additionalColumns) {
        if (std::ranges::contains(columns_, name, &Column::name))
            throw EngineError({.code = "UserErrorDuplicateColumnName",
                               .cause = Tr::tr("An additional column has the same name. Rename the additional column."),
                               .item = item_,
                               .column = name});
        Column column;
        Origin origin{.text = value == kFilePathColumn ? part.relativePath : value};
        if (value.startsWith(kPartitionColumn))
            origin.text = partitionValue(name, partitions);
        if (value.startsWith(kDuplicateColumn)) {
            const std::size_t original = find({.name = value.mid(kDuplicateColumn.size())});
            column = columns_[original];
            origin = origins_[original];
        }
        column.name = name;
        columns_.push_back(column);
        origins_.push_back(origin);
    }
}

std::size_t PartColumns::find(const MappedColumn& column) {
    Failure failure{.code = "UserErrorInvalidColumnMappingColumnNotFound", .item = item_, .column = column.name};
    if (column.ordinal) {
        if (std::cmp_less_equal(*column.ordinal, columns_.size()))
            return *column.ordinal - 1;
        failure.cause = Tr::tr("The mapping reads column number %1, but there are only %2.")
                            .arg(*column.ordinal)
                            .arg(columns_.size());
        throw EngineError(failure);
    }
    std::vector<std::size_t> found = columnsCalled(columns_, column.name);
    if (found.empty() && !column.name.trimmed().isEmpty())
        found = columnsCalled(withTrimmedNames(columns_), column.name.trimmed());
    if (found.size() == 1) {
        if (columns_[found.front()].name != column.name)
            inexact_.insert(found.front());
        return found.front();
    }
    if (!found.empty())
        failure.cause = Tr::tr("Several columns have this name. Rename one, or map them by ordinal.");
    else if (hasNames_)
        failure.cause = Tr::tr("The source has no such column. It has: %1.").arg(listOfNames(columns_));
    else
        failure.cause = Tr::tr("The source has no column names. Turn on First row as header, or map by ordinal.");
    throw EngineError(failure);
}

std::size_t PartColumns::findOrAdd(const MappedColumn& column) {
    const std::optional<JsonPath> path = pathOf(column);
    if (column.ordinal || !path || path->steps.size() < 2 || !columnsCalled(columns_, column.name).empty())
        return find(column);
    const std::size_t outer = find({.name = path->steps.front().member});
    const PathSteps steps(path->steps.begin() + 1, path->steps.end());
    const std::optional<Column> inner = columnAt(columns_[outer], steps);
    if (!inner || !origins_[outer].partColumn)
        throw EngineError(
            {.code = "UserErrorInvalidColumnMappingColumnNotFound",
             .cause = Tr::tr("The column %1 has nothing at this path. Letter case counts.").arg(columns_[outer].name),
             .item = item_,
             .column = pathLabel(path->steps)});
    columns_.push_back(*inner);
    columns_.back().name = column.name;
    origins_.push_back({.partColumn = origins_[outer].partColumn, .steps = steps});
    return columns_.size() - 1;
}

void PartColumns::warnOfInexactNames() const {
    if (inexact_.empty())
        return;
    Columns quoted;
    quoted.reserve(inexact_.size());
    for (const std::size_t index : inexact_)
        quoted.push_back({.name = '"' + columns_[index].name + '"'});
    context_.warnOfFile(Tr::tr("In %1, these columns are taken for names that differ in letter case or outer spaces: "
                               "%2. Data Factory would need the exact names.")
                            .arg(item_, listOfNames(quoted)),
                        Tr::tr("More files have column names that differ in letter case or outer spaces."));
}

std::optional<QString> PartColumns::partitionValue(const QString& key,
                                                   const std::vector<NamedValue>& partitions) const {
    const auto found = std::ranges::find(partitions, key, &NamedValue::name);
    if (found == partitions.end())
        throw EngineError({.code = "UserErrorInvalidPath",
                           .cause = Tr::tr("It is in no folder called %1=…, as the first file is. Leave it out, or "
                                           "turn off partition discovery.")
                                        .arg(key),
                           .item = item_});
    return found->value.isNull() ? std::nullopt : std::optional(found->value);
}

} // namespace penstock
