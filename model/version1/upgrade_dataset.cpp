#include "model/support/tr.h"
#include "model/version1/spelling.h"
#include "model/version1/upgrade_parts.h"

#include <QHash>
#include <QRegularExpression>

namespace penstock {
namespace {

const Field kPartitionName{.key = "/name", .required = true};
const Field kPartitionType{.key = "/value/type", .kind = FieldKind::Choice, .choices = {{"DateTime"}}};
const Field kPartitionDate{.key = "/value/date", .required = true};
const Field kPartitionFormat{.key = "/value/format"};

/// By the name in lower case.
QHash<QString, TextPiece> readPartitions(const Settings& typeProperties, Problems& problems) {
    QHash<QString, TextPiece> partitions;
    for (const Settings& entry : typeProperties.records({.key = "/partitionedBy"})) {
        append(problems, checkFields(entry, {&kPartitionName, &kPartitionType, &kPartitionDate, &kPartitionFormat}));
        const auto time = translateTime(entry.text(kPartitionDate), kDatasetWindow);
        const auto piece =
            time.and_then([&](const QString& code) { return formattedTime(code, entry.text(kPartitionFormat)); });
        if (!piece && entry.isSet(kPartitionDate))
            problems.push_back(entry.error(time ? kPartitionFormat : kPartitionDate, piece.error()));
        partitions.insert(entry.text(kPartitionName).toLower(), piece.value_or(TextPiece()));
    }
    return partitions;
}

/// Absent if it names no partition.
std::optional<QString> partitionedPath(const Settings& path, const QHash<QString, TextPiece>& partitions,
                                       Problems& problems) {
    static const QRegularExpression piece(R"(\{([^{}]+)\}|\{|[^{]+)");
    const QString text = textAt(path.json(), {});
    if (isFormula(text))
        return std::nullopt;
    std::vector<TextPiece> pieces;
    for (const QRegularExpressionMatch& match : piece.globalMatch(text)) {
        const QString name = match.captured(1).toLower();
        if (!name.isEmpty() && !partitions.contains(name))
            problems.push_back(
                {Severity::Warning, path.location(),
                 Tr::tr("partitionedBy does not define %1, so it stays as it is.").arg(match.captured())});
        pieces.push_back(name.isEmpty() ? TextPiece{match.captured()} : partitions.value(name, {match.captured()}));
    }
    return std::ranges::any_of(pieces, &TextPiece::isCode) ? std::optional(expressionOf(pieces)) : std::nullopt;
}

Json upgradedStructure(Json structure) {
    static const QHash<QString, QString> types{
        {"int", "Int32"}, {"long", "Int64"}, {"bool", "Boolean"}, {"float", "Single"}, {"datetime", "DateTime"}};
    const auto positionOf = [](const Json& column) { return jsonAt(column, "/position"); };
    if (std::ranges::all_of(structure, [&](const Json& column) { return positionOf(column).is_number(); }))
        std::ranges::stable_sort(structure.get_ref<Json::array_t&>(), std::less(), positionOf);
    for (Json& column : structure) {
        takeMember(column, "position");
        if (const QString type = textAt(column, "/type").toLower(); types.contains(type))
            column["type"] = types[type];
    }
    return structure;
}

} // namespace

Json upgradeDataset(const DatasetTerms& dataset, Problems& problems) {
    static const QHash<QString, QString> types{
        {"azuredatalakestore", "AzureDataLakeStoreFile"}, {"amazons3", "AmazonS3Object"}, {"http", "HttpFile"}};
    const Json& declared = dataset.properties.json();
    const Settings stated = dataset.properties.below("/typeProperties");
    Json settings = upgradeValues(stated, kDatasetWindow, AtSign::IsText, problems);
    takeMember(settings, "partitionedBy");
    const QHash<QString, TextPiece> partitions = readPartitions(stated, problems);
    for (const char* member : {"folderPath", "fileName"})
        if (const auto path = partitionedPath(stated.below(QString('/') + member), partitions, problems))
            settings[member] = wrappedExpression(*path);

    const QString type = textAt(declared, "/type");
    Json properties{
        {"type", types.value(type.toLower(), type)},
        {"linkedServiceName", referenceTo(DocumentKind::Connection, textAt(declared, "/linkedServiceName"))}};
    if (declared.contains("description"))
        properties["description"] = declared["description"];
    if (const QString text = jsonText(settings);
        text.contains(kDatasetWindow.start) || text.contains(kDatasetWindow.end))
        properties["parameters"] = {{"sliceStart", {{"type", "String"}}}, {"sliceEnd", {{"type", "String"}}}};
    if (const Json& structure = jsonAt(declared, "/structure"); structure.is_array() && !structure.empty())
        properties["structure"] = upgradedStructure(structure);
    properties["typeProperties"] = settings.is_null() ? Json::object() : settings;
    return properties;
}

} // namespace penstock
