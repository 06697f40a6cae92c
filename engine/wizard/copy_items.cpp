#include "engine/api/copy_wizard.h"
#include "engine/copy/preview.h"
#include "engine/databases/file_turn.h"
#include "engine/databases/sql_connector.h"
#include "engine/databases/sql_text.h"
#include "engine/detect/loose_place.h"
#include "engine/formats/excel/workbook.h"
#include "engine/stores/file_source.h"
#include "engine/stores/file_store.h"
#include "engine/survey/preview_subjects.h"
#include "engine/wizard/alike_files.h"
#include "engine/wizard/text_columns.h"
#include "model/fields/names.h"
#include "model/pipeline/environment.h"

#include <QDir>
#include <QRegularExpression>

namespace penstock {
namespace {

Connection connectionCalled(const Snapshot& snapshot, const QString& name) {
    Problems problems;
    const std::optional<Connection> connection = connectionForPreview(snapshot, name, problems);
    throwFirstError(problems);
    return connection.value();
}

QString rootOf(const Connection& connection, std::stop_token stop) {
    const SqlConnector* database = sqlConnectorOf(connection);
    if (!database)
        return storeOf(connection, CopyContext(std::move(stop)))->realPath({});
    const QString file = database->databaseFile(connection);
    return file.isEmpty() ? jsonText(connection.settings.json()) : file;
}

QString likelyWatermark(const Columns& columns) {
    static const QRegularExpression changed("updat|modif|chang", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression added("creat|insert|added|stamp", QRegularExpression::CaseInsensitiveOption);
    const auto keys = std::ranges::count(columns, true, &Column::isKey);
    const auto rankOf = [&](const Column& column) {
        if (!canBeWatermark(column) || (column.isKey && keys > 1))
            return 0;
        if (isInteger(column.type.kind))
            return column.isKey ? 2 : 0;
        if (column.name.contains(changed))
            return 3;
        // A date of birth does not grow. With a key, there is no need to bet on just any date.
        return keys == 0 || column.isKey || column.name.contains(added) ? 1 : 0;
    };
    const auto best = std::ranges::max_element(columns, {}, rankOf);
    return best != columns.end() && rankOf(*best) > 0 ? best->name : QString();
}

Json translatorOf(const std::vector<ColumnMapping>& mappings) {
    Json translator{{"type", "TabularTranslator"}, {"typeConversion", true}};
    for (const ColumnMapping& mapping : mappings)
        translator["mappings"].push_back(toJson(mapping));
    return translator;
}

void takePlace(CopyItem& item, const LoosePlace& place, const QString& connection) {
    item.dataset = asLiteral(place.datasetProperties(connection));
    item.source = asLiteral(place.side);
    item.translator = asLiteral(translatorOf(place.mappings));
    if (!place.collection.isEmpty())
        item.translator["collectionReference"] = place.collection;
}

LoosePlace tablePlaceOn(const Snapshot& snapshot, const QString& connection, const CopyItem& item) {
    const DatasetKind& kind = wizardKindOf(snapshot, connection)->datasets.front();
    LoosePlace place{.kind = &kind, .side = kind.newSource, .home = &snapshot, .connection = connection};
    if (!item.schema.isEmpty())
        place.dataset["schema"] = item.schema;
    place.dataset["table"] = item.name;
    return place;
}

Preview previewPlace(const LoosePlace& place, int rows, CopyContext& context) {
    Preview preview;
    place.asSource([&](const Endpoint& source) {
        preview = previewRows(source, {.mappings = place.mappings, .collectionReference = place.collection}, nullptr,
                              rows, context);
    });
    return preview;
}

void describeFile(CopyItem& item, const Snapshot& snapshot, const QString& connection, DetectionOptions options,
                  bool hasSiblingSheets, CopyContext& context) {
    options.isOneOfMany = !item.wildcard.isEmpty();
    LoosePlace place = fileSourceOn(snapshot, connection, wizardKindOf(snapshot, connection)->type, item.name,
                                    item.sheet, options, context);
    const std::vector<ColumnMapping> detected = place.mappings;
    if (!item.wildcard.isEmpty())
        suitAlikeFiles(place, item, options, context.stop());
    takePlace(item, place, connection);
    item.columns = previewPlace(place, 0, context).columns;
    if (!item.wildcard.isEmpty())
        item.target = sharedNameOf(item) + (hasSiblingSheets ? '_' + item.sheet : QString());
    else
        item.target = item.sheet.isEmpty() ? place.name : QFileInfo(item.name).completeBaseName() + '_' + item.sheet;
    // A dot would set off a schema.
    item.target.replace('.', '_');
    // The types fit this file. A later one with more decimals must not be rounded to them.
    if (!place.mappings.empty())
        item.translator["typeConversionSettings"]["allowDataTruncation"] = false;
    for (const QString& warning : context.warnings())
        item.guesses.push_back({warning, textColumnNamedIn(warning, detected)});
}

/// A database that names no schema means the table's own.
void addParents(CopyItem& item, const TableRules& rules, CopyItems& items,
                const std::function<TableName(const CopyItem&)>& tableOf, bool isDestination) {
    for (const ForeignKey& key : rules.foreignKeys) {
        for (CopyItem& other : items) {
            const TableName table = tableOf(other);
            if (table.name.compare(key.parent.name, Qt::CaseInsensitive) != 0 ||
                (!table.schema.isEmpty() && !key.parent.schema.isEmpty() && table.schema != key.parent.schema) ||
                &other == &item)
                continue;
            item.parents << other.label();
            other.isReferredTo |= isDestination;
        }
    }
    item.parents.removeDuplicates();
}

void describeTables(CopyItems& items, const Snapshot& snapshot, const Connection& connection, CopyContext& context) {
    const SqlConnector& database = *sqlConnectorOf(connection);
    const FileTurn turn(database.databaseFile(connection), {}, context);
    const std::unique_ptr<SqlSession> session = database.connect(connection, context);
    const auto tableOf = [](const CopyItem& item) { return TableName{item.schema, item.name}; };
    for (CopyItem& item : items) {
        takePlace(item, tablePlaceOn(snapshot, connection.name, item), connection.name);
        item.columns = session->columnsOf(tableOf(item)).value_or(Columns());
        const bool isAmbiguous = std::ranges::count(items, item.name, &CopyItem::name) > 1;
        item.target = (isAmbiguous ? item.label() : item.name).replace('.', '_');
        item.watermark = likelyWatermark(item.columns);
        addParents(item, session->rulesOf(tableOf(item)), items, tableOf, false);
    }
}

/// The exact name wins, and then one in the default schema.
std::optional<TableName> tableLike(const TableName& wanted, bool isTyped, const std::vector<DatabaseObject>& objects) {
    const auto plain = [&](const QString& name) { return isTyped ? name.toLower() : looseName(name); };
    std::optional<TableName> best;
    for (const DatabaseObject& object : objects) {
        const bool isThere = wanted.schema.isEmpty() ? object.schema.isEmpty() || isDefaultSchema(object.schema)
                                                     : object.schema == wanted.schema;
        if (object.kind == DatabaseObject::Kind::Table && isThere &&
            (object.name == wanted.name || (!best && plain(object.name) == plain(wanted.name))))
            best = {wanted.schema, object.name};
    }
    return best;
}

/// A number in a file is read as its table keeps it, which may be wider than this one file shows.
void widenToTable(Json& source, const Column& existing) {
    const std::optional<DataType> detected = parseDataType(textAt(source, "/type"));
    if (!detected || !isNumber(detected->kind) || !isNumber(existing.type.kind) || isInteger(existing.type.kind))
        return;
    source["type"] = interimName(existing.type.kind);
    source.erase("precision");
    source.erase("scale");
    if (existing.type.kind == Interim::Decimal)
        source.update({{"precision", existing.type.precision}, {"scale", existing.type.scale}});
}

/// Each of the table's columns is given once, and to its own name first.
void pairColumns(CopyItem& item, const Columns& existing) {
    const bool isImplied = !item.translator.contains("mappings");
    Json mappings = isImplied ? Json::array() : item.translator["mappings"];
    for (const Column& column : isImplied ? item.columns : Columns())
        mappings.push_back(asLiteral(toJson(ColumnMapping{{.name = column.name}, {.name = column.name}})));
    QSet<QString> wanted;
    for (const Json& mapping : mappings)
        wanted << textAt(mapping, "/sink/name");
    QHash<QString, const Column*> byName;
    QHash<QString, const Column*> freeByLooseName;
    for (const Column& column : existing) {
        byName.insert(column.name, &column);
        if (!wanted.contains(column.name))
            freeByLooseName.tryInsert(looseName(column.name), &column);
    }
    bool renames = false;
    for (Json& mapping : mappings) {
        const QString name = textAt(mapping, "/sink/name");
        const Column* column = byName.contains(name) ? byName[name] : freeByLooseName.take(looseName(name));
        mapping["sink"] = {{"name", column ? column->name : name}};
        renames |= column && column->name != name;
        if (column)
            widenToTable(mapping["source"], *column);
    }
    if (renames || !isImplied)
        item.translator["mappings"] = std::move(mappings);
}

QStringList keyOf(const Columns& columns) {
    QStringList names;
    for (const Column& column : columns)
        if (column.isKey)
            names << column.name;
    return names;
}

} // namespace

const ConnectionKind* wizardKindOf(const Snapshot& snapshot, const QString& connection) {
    const auto usableKindOf = [](const Json& properties) {
        const ConnectionKind* kind = findConnectionKind(textAt(properties, "/type"));
        return kind && !kind->isService ? kind : nullptr;
    };
    const Definition* declared = snapshot.find(DocumentKind::Connection, connection);
    const std::optional<Settings> standIn = Environment(snapshot).standInFor({connection});
    const ConnectionKind* own = declared ? usableKindOf(jsonAt(*declared->json, "/properties")) : nullptr;
    return own || !standIn ? own : usableKindOf(standIn->json());
}

bool isDatabaseFile(const QString& path) {
    return namesDatabase(path);
}

NewDefinition connectionToFile(const Snapshot& snapshot, const QString& path) {
    const QFileInfo file(path);
    const bool isDatabase = isDatabaseFile(path);
    const QFileInfo place(isDatabase ? file.absoluteFilePath() : file.absolutePath());
    const QString relative = QDir(snapshot.root).relativeFilePath(place.filePath());
    const QString type = !isDatabase ? "FileServer" : file.suffix().toLower() == "duckdb" ? "DuckDb" : "Sqlite";
    const Json properties =
        asLiteral({{"type", type},
                   {"typeProperties",
                    {{isDatabase ? "path" : "host", relative.startsWith("..") ? place.filePath() : relative}}}});
    for (const Definition& present : snapshot.definitions)
        if (present.kind == DocumentKind::Connection && jsonAt(*present.json, "/properties") == properties)
            return {DocumentKind::Connection, present.name, properties};
    const QString name = asName(place.completeBaseName() + (isDatabase ? "_db" : "_folder"));
    return {DocumentKind::Connection,
            numberedName(
                name, [&](const QString& taken) { return snapshot.find(DocumentKind::Connection, taken) != nullptr; }),
            properties};
}

bool canBeWatermark(const Column& column) {
    return isInteger(column.type.kind) ||
           std::ranges::contains(std::array{Interim::Date, Interim::DateTime, Interim::DateTimeOffset},
                                 column.type.kind);
}

std::vector<OfferedItem> itemsOfFiles(const Snapshot& snapshot, const QString& connection, const QStringList& paths,
                                      std::stop_token stop) {
    const ConnectionKind& kind = *wizardKindOf(snapshot, connection);
    const DatasetKind& excel = *findDatasetKind(kind.type, "Excel");
    std::vector<OfferedItem> offered;
    for (const QString& path : paths) {
        // A workbook that cannot be read says why when it is previewed.
        const auto sheets = outcomeOf([&] {
            std::vector<OfferedItem> found;
            if (!excel.extensions.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
                return found;
            CopyContext context(stop);
            const LoosePlace place = fileSourceOn(snapshot, connection, kind.type, path, {}, {}, context);
            place.asSource([&](const Endpoint& source) {
                forEachFileOf(source, context, [&](const SourceFile& file) {
                    for (const auto workbook = openWorkbook(file, context);
                         const SheetEntry& sheet : workbook->sheets())
                        if (!sheet.isHidden)
                            found.push_back({{.name = path, .sheet = sheet.name},
                                             sheet.name == textAt(place.dataset, "/sheetName")});
                });
            });
            return found;
        });
        if (sheets && sheets->size() > 1)
            offered.append_range(*sheets);
        else
            offered.emplace_back().item.name = path;
    }
    return offered;
}

Outcome<CopyItems> describeItems(const Snapshot& snapshot, const QString& name, CopyItems items, bool readsWholeFiles,
                                 std::stop_token stop) {
    return outcomeOf([&] {
        const Connection connection = connectionCalled(snapshot, name);
        for (const QString root = rootOf(connection, stop); CopyItem& item : items)
            item.sourceRoot = root;
        if (CopyContext context(stop); sqlConnectorOf(connection)) {
            describeTables(items, snapshot, connection, context);
            return items;
        }
        for (CopyItem& item : items) {
            CopyContext context(stop);
            describeFile(item, snapshot, name, {.readsWholeFile = readsWholeFiles},
                         std::ranges::count(items, item.name, &CopyItem::name) > 1, context);
        }
        return items;
    });
}

QStringList openGuessesOf(const CopyItem& item) {
    Problems reportedByValidation;
    const std::vector<ColumnMapping> mappings = readMappings(Settings(item.translator, {}), reportedByValidation);
    QStringList sentences;
    for (const FileGuess& guess : item.guesses) {
        const auto givesType = [&](const ColumnMapping& mapping) {
            const auto& [source, sink] = mapping;
            return (source.name.isEmpty() ? sink.name : source.name) == guess.textColumn &&
                   sink.type.value_or(source.type.value_or(DataType())).kind != Interim::String;
        };
        if (guess.textColumn.isEmpty() || std::ranges::none_of(mappings, givesType))
            sentences << guess.sentence;
    }
    return sentences;
}

Outcome<Preview> previewItem(const Snapshot& snapshot, const QString& connection, const CopyItem& item, int rows,
                             std::stop_token stop) {
    return outcomeOf([&] {
        CopyContext context(stop);
        const ConnectionKind& kind = *wizardKindOf(snapshot, connection);
        const LoosePlace place = kind.isFileStore
                                     ? fileSourceOn(snapshot, connection, kind.type, item.name, item.sheet, {}, context)
                                     : tablePlaceOn(snapshot, connection, item);
        return previewPlace(place, rows, context);
    });
}

Outcome<CopyItems> aimItems(const Snapshot& snapshot, const QString& name, CopyItems items, std::stop_token stop) {
    return outcomeOf([&] {
        const Connection connection = connectionCalled(snapshot, name);
        const SqlConnector* database = sqlConnectorOf(connection);
        for (const QString root = rootOf(connection, stop); CopyItem& item : items) {
            item.destinationRoot = root;
            item.key = keyOf(item.columns);
        }
        if (!database || database->isYetToBeCreated(connection))
            return items;
        CopyContext context(stop);
        const FileTurn turn(database->databaseFile(connection), {}, context);
        const std::unique_ptr<SqlSession> session = database->connect(connection, context);
        const std::vector<DatabaseObject> objects = session->objects();
        const auto tableOf = [](const CopyItem& item) { return parseTableName(item.target); };
        for (CopyItem& item : items) {
            const std::optional<TableName> found = tableLike(tableOf(item), item.isTargetTyped, objects);
            item.targetExists = found.has_value();
            item.target = found ? found->text() : item.target;
        }
        for (CopyItem& item : items) {
            if (!item.targetExists)
                continue;
            const Columns existing = session->columnsOf(tableOf(item)).value_or(Columns());
            const bool hadKey = !item.key.isEmpty();
            item.targetColumns = namesOf(existing);
            pairColumns(item, existing);
            addParents(item, session->rulesOf(tableOf(item)), items, tableOf, true);
            // A key that the table fills in itself cannot find rows.
            const auto isGiven = [&](const QString& key) {
                return std::ranges::contains(item.columns, looseName(key),
                                             [](const Column& column) { return looseName(column.name); });
            };
            if (const QStringList key = keyOf(existing); !key.isEmpty() && std::ranges::all_of(key, isGiven))
                item.key = key;
            else if (hadKey && !key.isEmpty())
                item.key.clear();
        }
        return items;
    });
}

} // namespace penstock
