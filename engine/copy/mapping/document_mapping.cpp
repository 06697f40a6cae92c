#include "engine/copy/mapping/document_mapping.h"

#include "engine/connectors/common_fields.h"
#include "engine/copy/mapping/nested_values.h"
#include "engine/support/error.h"
#include "model/support/tr.h"
#include "model/types/mapped_path.h"

#include <map>

namespace penstock {
namespace {

/// Deeper values stay JSON text inside the column.
constexpr int kDeepestNested = 16;

class DocumentMapping {
public:
    DocumentMapping(MappingRules& rules, const Sink* sink, const std::function<void(Survey&)>& takeSurvey)
        : rules_(rules),
          hasSink_(sink != nullptr),
          writesDocuments_(sink && sink->takesDocuments()),
          nestedDepth_(sink && sink->takesNested() && !rules.mapsComplexValuesToString ? kDeepestNested : 0),
          takeSurvey_(takeSurvey) {
        if (const auto collection = parseJsonPath(rules.collectionReference))
            projection_->collection = collection->steps;
        projection_->quotesComplexValues = writesDocuments_ && rules.mapsComplexValuesToString;
    }

    std::shared_ptr<Projection> decide() {
        if (rules_.mappings.empty())
            implyMappings();
        for (ColumnMapping& mapping : rules_.mappings)
            addColumn(mapping);
        surveyOpenTypes();
        for (const auto& [column, mapping] : untyped_)
            settleType(projection_->columns[column], *mapping);
        // Additional columns alone still need a row for each document.
        if (projection_->columns.empty() && !rules_.mappings.empty())
            projection_->columns.push_back({.name = "$"});
        projection_->hadPath = std::vector<std::atomic<bool>>(projection_->columns.size());
        rules_.sourceStructure.clear();
        std::erase_if(rules_.additionalColumns,
                      [](const NamedValue& column) { return column.value.startsWith(kDuplicateColumn); });
        return projection_;
    }

private:
    void implyMappings() {
        std::vector<ColumnMapping>& mappings = rules_.mappings;
        for (const MappedColumn& column : rules_.sourceStructure)
            mappings.push_back({column, {.name = column.name}});
        if (mappings.empty() && writesDocuments_ && !projection_->collection && rules_.additionalColumns.empty() &&
            !rules_.mapsComplexValuesToString)
            mappings.push_back({{.path = "$"}, {.name = "$", .path = "$"}});
        if (mappings.empty())
            mapEveryMember();
        if (mappings.empty())
            return;
        for (const auto& [name, value] : rules_.additionalColumns) {
            if (isTaken(name))
                throw EngineError(
                    {.code = "UserErrorDuplicateColumnName",
                     .cause = Tr::tr("An additional column has the same name. Rename the additional column."),
                     .column = name});
            mappings.push_back({{.path = pathText({true, {{name}}})}, {.name = name}});
        }
    }

    /// The members of the document and of each object on the way to the collection, and then those of its elements.
    void mapEveryMember() {
        const PathSteps collection = projection_->collection.value_or(PathSteps());
        Survey survey{.collection = projection_->collection};
        for (std::size_t size = 0; size == 0 || size < collection.size(); ++size)
            survey.probes.push_back({.path = {true, {collection.begin(), collection.begin() + size}},
                                     .depth = 1 + nestedDepth_,
                                     .listsColumns = true});
        if (survey.collection)
            survey.probes.push_back({.path = {.isFromRoot = false}, .depth = 1 + nestedDepth_, .listsColumns = true});
        takeSurvey_(survey);

        for (const auto& [outer, depth, shape, listsColumns] : survey.probes) {
            for (const JsonShape& member : shape.members) {
                const JsonPath path{outer.isFromRoot, outer.steps + PathSteps{{QString::fromStdString(member.name)}}};
                const QString name = columnNameOf(path.steps);
                if (!path.isFromRoot)
                    mapPath(path, isTaken(name) ? pathLabel(collection + path.steps) : name, member);
                else if (!isWithin(collection, path.steps))
                    mapPath(path, name, member);
            }
            if (!outer.isFromRoot && shape.members.empty())
                mapPath(outer, columnNameOf(collection), shape);
        }
        if (rules_.mappings.empty() && survey.fault)
            throw EngineError(*survey.fault);
    }

    bool isTaken(const QString& name) const {
        return std::ranges::any_of(rules_.mappings,
                                   [&](const ColumnMapping& other) { return other.sink.name == name; });
    }

    void mapPath(const JsonPath& path, const QString& name, const JsonShape& shape) {
        rules_.mappings.push_back({{.path = pathText(path)}, {.name = name}});
        shapes_.try_emplace(pathText(path), shape);
    }

    void addColumn(ColumnMapping& mapping) {
        MappedColumn& source = mapping.source;
        std::optional<JsonPath> path = pathOf(source);
        if (!path)
            throw EngineError({.code = "UserErrorInvalidColumnMappingColumnNotFound",
                               .cause = Tr::tr("The members of a JSON record have no ordinals. Map them by path.")});
        source.name = columnNameOf(path->steps);
        source.ordinal.reset();
        const auto additional = std::ranges::find(rules_.additionalColumns, source.name, &NamedValue::name);
        if (additional != rules_.additionalColumns.end() && path->steps.size() == 1) {
            if (!additional->value.startsWith(kDuplicateColumn))
                return;
            const QString original = additional->value.mid(kDuplicateColumn.size());
            const auto copied = std::ranges::find(
                rules_.mappings, original, [](const ColumnMapping& other) { return columnNameOf(other.source); });
            path = pathOf(copied == rules_.mappings.end() ? MappedColumn{.name = original} : copied->source);
        }
        path->isFromRoot = path->isFromRoot || !projection_->collection;
        if (!source.type && !mapping.sink.type)
            untyped_.emplace_back(projection_->columns.size(), &mapping);
        projection_->columns.push_back({.name = source.name, .path = *path});
        source.ordinal = static_cast<int>(projection_->columns.size());
    }

    static bool isWholeDocument(const JsonPath& path) { return path.isFromRoot && path.steps.empty(); }

    void surveyOpenTypes() {
        Survey survey{.collection = projection_->collection};
        for (const auto& [column, mapping] : untyped_)
            if (const JsonPath& path = projection_->columns[column].path;
                !writesDocuments_ && !isWholeDocument(path) && !shapes_.contains(pathText(path)))
                survey.probes.push_back({.path = path, .depth = nestedDepth_});
        if (!survey.probes.empty())
            takeSurvey_(survey);
        for (const Survey::Probe& probe : survey.probes)
            shapes_.try_emplace(pathText(probe.path), probe.shape);
    }

    void settleType(ProjectedColumn& column, ColumnMapping& mapping) {
        const JsonShape& shape = shapes_[pathText(column.path)];
        if (nestedDepth_ > 0)
            column.nested = nestedTypeOf(shape);
        if (writesDocuments_)
            column.spelling = Spelling::JsonOrAbsent;
        else if (column.nested || isWholeDocument(column.path) || (shape.needsJson() && !hasSink_))
            column.spelling = Spelling::Json;
        else
            mapping.source.type = shape.type();
    }

    MappingRules& rules_;
    bool hasSink_;
    bool writesDocuments_;
    int nestedDepth_;
    const std::function<void(Survey&)>& takeSurvey_;
    std::shared_ptr<Projection> projection_ = std::make_shared<Projection>();
    /// The columns whose mappings state no type.
    std::vector<std::pair<std::size_t, ColumnMapping*>> untyped_;
    std::map<QString, JsonShape> shapes_;
};

} // namespace

std::shared_ptr<Projection> projectDocuments(MappingRules& rules, const Sink* sink,
                                             const std::function<void(Survey&)>& takeSurvey) {
    return DocumentMapping(rules, sink, takeSurvey).decide();
}

} // namespace penstock
