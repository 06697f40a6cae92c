#include "engine/detect/loose_place.h"

#include "engine/api/catalog.h"
#include "engine/databases/sql_text.h"
#include "engine/detect/detect_sheet.h"
#include "engine/detect/detect_text.h"
#include "engine/detect/detect_xml.h"
#include "engine/formats/xml/xml_format.h"
#include "engine/registry/resolve.h"
#include "engine/stores/file_source.h"
#include "engine/support/error.h"
#include "model/support/tr.h"
#include "model/values/culture.h"

#include <QFileInfo>
#include <ranges>

namespace penstock {
namespace {

const QStringList kDatabaseExtensions{"db", "sqlite", "sqlite3", "duckdb"};

[[noreturn]] void refusePlace(const QString& path, const QString& cause) {
    throw EngineError({.code = "InvalidDefinition", .cause = cause, .item = path});
}

std::optional<LinkedService> databaseAt(const QString& path) {
    const QFileInfo file(path);
    if (std::optional<LinkedService> server = linkedServiceAt(path);
        server || !kDatabaseExtensions.contains(file.suffix(), Qt::CaseInsensitive))
        return server;
    return LinkedService{file.suffix().toLower() == "duckdb" ? "DuckDb" : "Sqlite",
                         {{"path", file.absoluteFilePath()}}};
}

LoosePlace tablePlace(const LinkedService& service, const QString& table) {
    // SQLite has no schemas, so a dot is part of the name.
    const TableName name = service.type == "Sqlite" ? TableName{{}, table} : parseTableName(table);
    LoosePlace place{service, &findConnectionKind(service.type)->datasets.front()};
    place.name = name.name;
    if (!name.schema.isEmpty())
        place.dataset["schema"] = name.schema;
    if (!name.name.isEmpty())
        place.dataset["table"] = name.name;
    return place;
}

/// The file as it would be called without its compression.
QFileInfo unpackedFile(const QString& path) {
    return QFileInfo(packingNamedBy(path).unpackedName(path));
}

const std::vector<DatasetKind>& localKinds() {
    return findConnectionKind("FileServer")->datasets;
}

const DatasetKind& kindNamedBy(const QFileInfo& file, const QString& path) {
    QStringList known = kDatabaseExtensions;
    for (const DatasetKind& kind : localKinds()) {
        if (kind.extensions.contains(file.suffix(), Qt::CaseInsensitive))
            return kind;
        known += kind.extensions;
    }
    refusePlace(path, Tr::tr("The file's extension must give its format: %1.").arg(known.join(", ")));
}

LoosePlace folderHolding(const QString& path) {
    return {{"FileServer", {{"host", QFileInfo(path).absolutePath()}}}};
}

/// `place` has only its store so far.
LoosePlace filePlace(LoosePlace place, const QString& path, const DatasetKind& local) {
    const DatasetKind& kind = *findDatasetKind(place.service.type, local.type);
    place.kind = &kind;
    place.dataset = fileDatasetAt(kind, place.home ? path.section('/', 0, -2) : QString(), QFileInfo(path).fileName());
    place.name = unpackedFile(path).completeBaseName();
    const Packing packing = packingNamedBy(path);
    const auto packs = [](const Field* field) { return QByteArrayView(field->key) == "/compression/type"; };
    if (packing.isPacked() && std::ranges::none_of(kind.fields, packs))
        refusePlace(path, Tr::tr("%1 files are compressed inside, and cannot be packed again.").arg(kind.label));
    if (packing.isPacked())
        place.dataset[Json::json_pointer(kind.type == "DelimitedText" ? "/compressionCodec" : "/compression/type")] =
            packing.name();
    return place;
}

/// An archive's first file stands for all.
const DatasetKind& kindToRead(const LoosePlace& store, const QString& path, CopyContext& context) {
    QFileInfo file = unpackedFile(path);
    if (packingNamedBy(path).isArchive())
        filePlace(store, path, *findDatasetKind("FileServer", "Binary")).asSource([&](const Endpoint& archive) {
            file.setFile(firstFileOf(archive, context).item);
        });
    return kindNamedBy(file, path);
}

QString onlyTableOf(const LinkedService& service, const QString& path, CopyContext& context) {
    QStringList tables;
    tablePlace(service, "any").asSource([&](const Endpoint& any) {
        tables = any.connection.connector->listTables(any.connection, context);
    });
    if (tables.size() != 1)
        refusePlace(path, tables.isEmpty() ? Tr::tr("The database has no tables.")
                                           : Tr::tr("Name one of its tables: %1.").arg(tables.join(", ")));
    return tables.first();
}

DetectedLayout layoutOf(const Endpoint& source, const SourceFile& file, const QString& sheet,
                        const DetectionOptions& options, CopyContext& context) {
    if (source.kind->hasSheets)
        return detectSheet(file, sheet.isEmpty() ? std::nullopt : std::optional(SheetTable{sheet}), options, context);
    if (source.kind->isDetectable)
        return detectText(file, options, context);
    return source.kind->type == "Xml" ? detectXml(xmlFileOf(source, file), context) : DetectedLayout();
}

/// Takes out the settings that do no harm to a file without titles or totals.
Json takeSkips(Json& dataset) {
    Json skips = Json::object();
    if (!dataset.contains("penstock"))
        return skips;
    for (const char* key : {"skipTitles", "skipTotals"})
        if (dataset["penstock"].erase(key) > 0)
            skips["penstock"][key] = true;
    if (dataset["penstock"].empty())
        dataset.erase("penstock");
    return skips;
}

/// The files of an archive share one pipeline. A column whose type differs between them stays text.
void mergeLayouts(DetectedLayout& all, DetectedLayout next, const QString& item, CopyContext& context) {
    const Json::json_pointer skipsEmptyRows("/formatSettings/penstock/skipEmptyRows");
    if (all.source.contains(skipsEmptyRows) && next.source.contains(skipsEmptyRows))
        all.source[skipsEmptyRows] = next.source[skipsEmptyRows] =
            all.source[skipsEmptyRows] == true || next.source[skipsEmptyRows] == true;
    Json skips = takeSkips(all.dataset);
    skips.update(takeSkips(next.dataset), true);
    const auto nameOf = [](const ColumnMapping& mapping) { return mapping.sink.name; };
    if (all.dataset != next.dataset || all.source != next.source || all.collection != next.collection ||
        !std::ranges::equal(all.mappings, next.mappings, {}, nameOf, nameOf))
        throw EngineError({.code = "UserErrorInvalidData",
                           .cause = Tr::tr("Its layout or columns differ from those of the archive's first file. "
                                           "Unpack the archive, and copy each file on its own."),
                           .item = item});
    all.dataset.update(skips, true);
    for (auto [mapping, other] : std::views::zip(all.mappings, next.mappings)) {
        if (mapping == other)
            continue;
        context.warn(
            Tr::tr("The column %1 stays text, because its type differs between the files.").arg(mapping.sink.name));
        mapping.source.type = mapping.sink.type = DataType();
        mapping.source.culture.clear();
    }
}

LoosePlace detectedFile(const LoosePlace& store, const QString& path, const QString& table, DetectionOptions options,
                        CopyContext& context) {
    options.isOneOfMany |= packingNamedBy(path).isArchive();
    LoosePlace place = filePlace(store, path, kindToRead(store, path, context));
    if (!table.isEmpty() && !place.kind->hasSheets)
        refusePlace(path, Tr::tr("Only a database has tables."));
    place.side = place.kind->newSource;
    if (place.kind->isHierarchical && !options.encoding.isEmpty())
        place.dataset["encodingName"] = options.encoding;
    std::optional<DetectedLayout> found;
    place.asSource([&](const Endpoint& source) {
        forEachFileOf(source, context, [&](const SourceFile& file) {
            DetectedLayout layout = layoutOf(source, file, table, options, context);
            if (found)
                mergeLayouts(*found, std::move(layout), file.item, context);
            else
                found = std::move(layout);
        });
    });
    DetectedLayout detected = found.value_or(DetectedLayout());
    place.dataset.update(detected.dataset);
    place.side.update(detected.source, true);
    place.mappings = std::move(detected.mappings);
    place.collection = detected.collection;
    return place;
}

} // namespace

Json LoosePlace::connectionProperties() const {
    return {{"type", service.type}, {"typeProperties", service.typeProperties}};
}

Json LoosePlace::datasetProperties(const QString& connection) const {
    return {{"type", kind->type},
            {"linkedServiceName", {{"referenceName", connection}, {"type", "LinkedServiceReference"}}},
            {"typeProperties", dataset}};
}

void LoosePlace::asSource(const std::function<void(const Endpoint&)>& work) const {
    const auto defined = [](DocumentKind kind, const Json& properties) {
        return Definition{.kind = kind,
                          .name = "(source)",
                          .json = std::make_shared<Json>(Json{{"properties", asLiteral(properties)}})};
    };
    Snapshot snapshot =
        home ? *home : Snapshot{.definitions = {defined(DocumentKind::Connection, connectionProperties())}};
    snapshot.definitions.push_back(defined(DocumentKind::Dataset, datasetProperties(home ? connection : "(source)")));
    Problems problems;
    std::optional<Endpoint> endpoint =
        (home ? Resolver(snapshot, {}) : Resolver(snapshot)).dataset(snapshot.definitions.back(), problems);
    throwFirstError(problems);
    endpoint->activity = Settings(side, {});
    work(*endpoint);
}

Json asLiteral(Json json) {
    if (json.is_string()) {
        QString text = json.get<QString>();
        const bool startsWithSign = text.startsWith('@') && !text.startsWith("@{");
        return (startsWithSign ? "@" : "") + text.replace("@{", "@@{");
    }
    if (json.is_structured())
        for (Json& member : json)
            member = asLiteral(member);
    return json;
}

bool namesDatabase(const QString& path) {
    return databaseAt(path).has_value();
}

LoosePlace looseSource(const QString& path, QString table, const QString& query, const DetectionOptions& options,
                       CopyContext& context) {
    if (!linkedServiceAt(path) && !QFileInfo(path).isFile())
        throw EngineError(
            {.code = kFileNotFound,
             .cause =
                 QFileInfo(path).isDir()
                     ? Tr::tr(
                           "It is a folder. Name one file, or load them all with the Copy Data wizard in the window.")
                     : Tr::tr("There is no such file."),
             .item = path});
    if (const auto culture = findCulture(options.culture); !culture)
        refusePlace({}, culture.error());
    if (const std::optional<LinkedService> database = databaseAt(path)) {
        if (table.isEmpty() && query.isEmpty())
            table = onlyTableOf(*database, path, context);
        LoosePlace place = tablePlace(*database, table);
        place.side = place.kind->newSource;
        if (!query.isEmpty())
            place.side[std::ranges::find(place.kind->sourceFields, FieldKind::Sql, &Field::kind)[0]->key + 1] = query;
        return place;
    }
    if (!query.isEmpty())
        refusePlace(path, Tr::tr("Only a database has tables."));
    return detectedFile(folderHolding(path), path, table, options, context);
}

LoosePlace fileSourceOn(const Snapshot& snapshot, const QString& connection, const QString& connectionType,
                        const QString& path, const QString& sheet, const DetectionOptions& options,
                        CopyContext& context) {
    return detectedFile({.service = {connectionType}, .home = &snapshot, .connection = connection}, path, sheet,
                        options, context);
}

Json fileDatasetAt(const DatasetKind& kind, const QString& folder, const Json& fileName) {
    Json dataset = kind.newTypeProperties;
    const auto container = std::ranges::find(kind.fields, FieldKind::StoreContainer, &Field::kind);
    const bool hasContainer = container != kind.fields.end() && !folder.isEmpty();
    if (hasContainer)
        dataset[Json::json_pointer((*container)->key)] = folder.section('/', 0, 0);
    if (const QString rest = folder.section('/', hasContainer ? 1 : 0); !rest.isEmpty())
        dataset["location"]["folderPath"] = rest;
    dataset["location"]["fileName"] = fileName;
    return dataset;
}

LoosePlace looseDestination(const QString& path, const QString& table, const QStringList& upsertKeys) {
    if (const std::optional<LinkedService> database = databaseAt(path)) {
        if (table.isEmpty())
            refusePlace(path, Tr::tr("Name the table for the query's rows, with --into."));
        LoosePlace place = tablePlace(*database, table);
        place.side = place.kind->newSink;
        place.side["tableOption"] = "autoCreate";
        if (!upsertKeys.isEmpty())
            place.side.update({{"writeBehavior", "upsert"}, {"upsertSettings", {{"keys", upsertKeys}}}});
        return place;
    }
    LoosePlace place = filePlace(folderHolding(path), path, kindNamedBy(unpackedFile(path), path));
    if ((!table.isEmpty() && !place.kind->hasSheets) || !upsertKeys.isEmpty())
        refusePlace(path, Tr::tr("Only a database has tables."));
    if (!table.isEmpty())
        place.dataset["sheetName"] = table;
    place.side = place.kind->newSink;
    const QString extension = unpackedFile(path).suffix().toLower();
    if (extension == "tsv" || extension == "psv")
        place.dataset["columnDelimiter"] = extension == "tsv" ? "\t" : "|";
    if (extension == "json")
        place.side["formatSettings"]["filePattern"] = "arrayOfObjects";
    return place;
}

} // namespace penstock
