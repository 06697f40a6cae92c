#include "model/types/translator.h"

#include "model/support/tr.h"
#include "model/types/mapped_path.h"

#include <QSet>

namespace penstock {
namespace {

std::optional<int> numberAt(const Json& object, const QString& pointer) {
    return scalarText(jsonAt(object, pointer)).transform([](const QString& text) {
        bool valid = false;
        const int number = text.toInt(&valid);
        return valid ? number : -1;
    });
}

MappedColumn readMappedColumn(const Settings& side, Problems& problems) {
    constexpr int kLastOrdinal = 20'000;
    const Json& json = side.json();
    const auto fail = [&](const QString& message) { problems.push_back({Severity::Error, side.location(), message}); };
    // An imported schema may have a file's byte order mark in its first name, which no reader gives.
    MappedColumn column{.name = withoutByteOrderMark(textAt(json, "/name")),
                        .ordinal = numberAt(json, "/ordinal"),
                        .physicalType = textAt(json, "/physicalType"),
                        .format = textAt(json, "/format"),
                        .culture = textAt(json, "/culture"),
                        .path = textAt(json, "/path")};
    if (column.ordinal && (*column.ordinal < 1 || *column.ordinal > kLastOrdinal))
        fail(Tr::tr("A mapping's ordinal must be a whole number from 1 to %1.").arg(kLastOrdinal));
    else if (const auto path = parseJsonPath(column.path); !path && !column.path.isEmpty())
        fail(path.error());
    else if (!column.ordinal && column.name.isEmpty() && column.path.isEmpty())
        fail(Tr::tr("Each side of a mapping needs a column name, a path or an ordinal."));

    const QString type = textAt(json, "/type");
    // These two describe a part of a document, which needs no conversion.
    if (type.isEmpty() || QStringList{"Object", "Array"}.contains(type, Qt::CaseInsensitive))
        return column;
    column.type = parseDataType(type);
    if (!column.type) {
        fail(Tr::tr("\"%1\" is not one of Data Factory's interim types, such as String, Int32 or DateTime.").arg(type));
    } else if (column.type->kind == Interim::Decimal && !type.contains('(')) {
        const auto precision = numberAt(json, "/precision");
        const auto scale = numberAt(json, "/scale");
        column.typeIsSized = precision || scale;
        if (column.typeIsSized)
            column.type = parseDataType(
                QString("Decimal(%1,%2)").arg(precision.value_or(DataType::kMaxPrecision)).arg(scale.value_or(0)));
        if (!column.type)
            fail(Tr::tr("A Decimal needs a precision from 1 to 38, and a scale from 0 to the precision."));
    }
    return column;
}

std::vector<ColumnMapping> readLegacyMappings(const Settings& legacy, Problems& problems) {
    std::vector<ColumnMapping> mappings;
    if (legacy.json().is_object()) {
        for (const auto& [source, sink] : legacy.json().items())
            mappings.push_back({{.name = QString::fromStdString(source)}, {.name = textAt(sink, {})}});
    } else {
        for (const QString& pair : withoutByteOrderMark(textAt(legacy.json(), {})).split(',', Qt::SkipEmptyParts))
            mappings.push_back({{.name = pair.section(':', 0, 0).trimmed()}, {.name = pair.section(':', 1).trimmed()}});
    }
    const bool incomplete = std::ranges::any_of(mappings, [](const ColumnMapping& mapping) {
        return mapping.source.name.isEmpty() || mapping.sink.name.isEmpty();
    });
    if (incomplete || (!legacy.json().empty() && !legacy.json().is_object() && !legacy.json().is_string()))
        problems.push_back({Severity::Error, legacy.location(),
                            Tr::tr("columnMappings must pair column names, as in \"source: destination, a: b\".")});
    return mappings;
}

/// Its keys and values are names where they meet a table, and paths where they meet a document.
std::vector<ColumnMapping> readSchemaMapping(const Settings& legacy, Problems& problems) {
    const auto sideOf = [&](const QString& text) {
        const auto path = parseJsonPath(text);
        if (!path && (text.isEmpty() || text.startsWith('$')))
            problems.push_back({Severity::Error, legacy.location(), path.error()});
        const bool isOnlyPath = path && (path->isFromRoot || text.startsWith("['"));
        return MappedColumn{.name = isOnlyPath ? QString() : text, .path = path ? text : QString()};
    };
    std::vector<ColumnMapping> mappings;
    if (!legacy.json().is_object())
        problems.push_back({Severity::Error, legacy.location(), Tr::tr("schemaMapping must be an object.")});
    else
        for (const auto& [source, sink] : legacy.json().items())
            mappings.push_back({sideOf(QString::fromStdString(source)), sideOf(textAt(sink, {}))});
    return mappings;
}

} // namespace

std::vector<ColumnMapping> readMappings(const Settings& translator, Problems& problems) {
    const Settings list = translator.below("/mappings");
    const bool isLegacy = list.json().empty();
    const bool hasSchemaMapping = !jsonAt(translator.json(), "/schemaMapping").empty();
    const Settings legacy = translator.below(hasSchemaMapping ? "/schemaMapping" : "/columnMappings");
    std::vector<ColumnMapping> mappings;
    if (isLegacy) {
        mappings = hasSchemaMapping ? readSchemaMapping(legacy, problems) : readLegacyMappings(legacy, problems);
    } else if (!list.json().is_array()) {
        problems.push_back({Severity::Error, list.location(), Tr::tr("mappings must be a list.")});
    } else {
        for (std::size_t index = 0; index < list.json().size(); ++index) {
            const Settings entry = list.below(childPointer({}, index));
            mappings.push_back(
                {readMappedColumn(entry.below("/source"), problems), readMappedColumn(entry.below("/sink"), problems)});
        }
    }

    QSet<QString> destinations;
    for (std::size_t index = 0; index < mappings.size(); ++index) {
        const MappedColumn& sink = mappings[index].sink;
        const QString name = sink.ordinal ? QString("#%1").arg(*sink.ordinal) : columnNameOf(sink);
        if (!name.isEmpty() && destinations.contains(name))
            problems.push_back({Severity::Error,
                                isLegacy ? legacy.location() : list.location().below(childPointer({}, index) + "/sink"),
                                Tr::tr("Two mappings write to the column %1.").arg(name)});
        destinations.insert(name);
    }
    return mappings;
}

std::vector<MappedColumn> readStructure(const Settings& structure, Problems& problems) {
    std::vector<MappedColumn> columns;
    for (std::size_t index = 0; structure.json().is_array() && index < structure.json().size(); ++index)
        columns.push_back(readMappedColumn(structure.below(childPointer({}, index)), problems));
    return columns;
}

Json toJson(const MappedColumn& column) {
    Json json = Json::object();
    if (column.ordinal)
        json["ordinal"] = *column.ordinal;
    if (!column.name.isEmpty() || (!column.ordinal && column.path.isEmpty()))
        json["name"] = column.name;
    if (!column.path.isEmpty())
        json["path"] = column.path;
    if (column.type)
        json["type"] = interimName(column.type->kind);
    if (column.type && column.type->kind == Interim::Decimal && column.typeIsSized) {
        json["precision"] = column.type->precision;
        json["scale"] = column.type->scale;
    }
    for (const auto& [key, text] :
         {std::pair{"physicalType", column.physicalType}, {"format", column.format}, {"culture", column.culture}})
        if (!text.isEmpty())
            json[key] = text;
    return json;
}

Json toJson(const ColumnMapping& mapping) {
    return {{"source", toJson(mapping.source)}, {"sink", toJson(mapping.sink)}};
}

} // namespace penstock
