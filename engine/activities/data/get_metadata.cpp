#include "engine/activities/data/data_types.h"
#include "engine/activities/data/dataset_item.h"
#include "engine/activities/data/json_rows.h"
#include "engine/connectors/common_fields.h"
#include "engine/databases/sql_session.h"
#include "engine/stores/checksum.h"
#include "engine/stores/file_fields.h"
#include "engine/stores/file_location.h"
#include "engine/stores/file_store.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

const Field kFieldList{.key = "/typeProperties/fieldList",
                       .kind = FieldKind::Choices,
                       .label = QT_TRANSLATE_NOOP("Field", "Field list"),
                       .help = QT_TRANSLATE_NOOP("Field", "Without Exists, a missing item fails the activity."),
                       .choices = {{"exists", QT_TRANSLATE_NOOP("Field", "Exists")},
                                   {"itemName", QT_TRANSLATE_NOOP("Field", "Item name")},
                                   {"itemType", QT_TRANSLATE_NOOP("Field", "Item type")},
                                   {"size", QT_TRANSLATE_NOOP("Field", "Size")},
                                   {"created", QT_TRANSLATE_NOOP("Field", "Created")},
                                   {"lastModified", QT_TRANSLATE_NOOP("Field", "Last modified")},
                                   {"childItems", QT_TRANSLATE_NOOP("Field", "Child items")},
                                   {"contentMD5", QT_TRANSLATE_NOOP("Field", "Content MD5")},
                                   {"structure", QT_TRANSLATE_NOOP("Field", "Structure")},
                                   {"columnCount", QT_TRANSLATE_NOOP("Field", "Column count")}},
                       .required = true};
/// The designer writes these for every activity that reads a store. Child items are one level whatever they say.
const std::array kMetadataStoreMembers{unlistedField("/typeProperties/storeSettings/recursive"),
                                       unlistedField("/typeProperties/storeSettings/maxConcurrentConnections")};

/// In the field's own spelling and order.
QStringList wantedMetadata(const Settings& activity) {
    const QStringList listed = activity.names(kFieldList);
    QStringList wanted;
    for (const Choice& choice : kFieldList.choices)
        if (listed.contains(choice.value, Qt::CaseInsensitive))
            wanted << choice.value;
    return wanted;
}

bool isAboutColumns(const QString& field) {
    return field == "structure" || field == "columnCount";
}

Problems checkGetMetadata(const Resolver& resolver, const Activity& activity) {
    Problems problems;
    const std::optional<Endpoint> dataset = resolver.datasetOf(activity.settings, problems);
    for (const QString& field : dataset ? wantedMetadata(activity.settings) : QStringList()) {
        if (isAboutColumns(field) && (!dataset->kind->tabular || dataset->kind->isHierarchical))
            problems.push_back(activity.settings.error(
                kFieldList, Tr::tr("A %1 dataset has no %2.").arg(dataset->kind->label, field)));
        else if (!isFiles(*dataset) && !isAboutColumns(field) && field != "exists")
            problems.push_back(activity.settings.error(
                kFieldList, Tr::tr("A table has no %1, only exists, structure and columnCount.").arg(field)));
    }
    return problems;
}

Json columnMetadata(const QString& field, const Columns& columns) {
    if (field == "columnCount")
        return std::ssize(columns);
    Json structure = Json::array();
    for (const Column& column : columns)
        structure.push_back({{"name", column.name}, {"type", interimName(column.type.kind)}});
    return structure;
}

const char* itemTypeOf(const FolderEntry& entry) {
    return entry.isFolder ? "Folder" : "File";
}

Json metadataTime(const QDateTime& time) {
    return time.isValid() ? Json(time.toUTC().toString(Qt::ISODate)) : Json();
}

class FileMetadata {
public:
    FileMetadata(const Endpoint& dataset, CopyContext& context)
        : dataset_(dataset),
          context_(context),
          store_(storeOf(dataset, context)),
          path_(fileLocationOf(dataset.dataset).path()),
          entry_(store_->find(path_)) {}

    bool exists() const { return entry_.has_value(); }
    QString place() const { return store_->fullPath(path_); }

    /// Null where the item has no such thing.
    Json valueOf(const QString& field) const {
        if (field == "itemName")
            return entry_->name;
        if (field == "itemType")
            return itemTypeOf(*entry_);
        if (field == "created")
            return metadataTime(store_->created(path_));
        if (field == "lastModified")
            return metadataTime(entry_->modified);
        if (entry_->isFolder)
            return field == "childItems" ? childItems() : Json();
        if (field == "size")
            return entry_->size;
        if (field == "contentMD5")
            return md5();
        return isAboutColumns(field) ? columnMetadata(field, columnsOfItem(dataset_, context_).value()) : Json();
    }

private:
    Json childItems() const {
        const auto start = dataset_.activity.timestamp(kModifiedStart);
        const auto end = dataset_.activity.timestamp(kModifiedEnd);
        Json children = Json::array();
        for (const FolderEntry& entry : store_->list(path_))
            if ((!start && !end) ||
                (!entry.isFolder && (!start || entry.modified >= *start) && (!end || entry.modified < *end)))
                children.push_back({{"name", entry.name}, {"type", itemTypeOf(entry)}});
        for (const UnlistedEntry& unlisted : store_->unlisted(path_))
            context_.warn(Tr::tr("%1 cannot be read, so it is left out.").arg(joinPath(path_, unlisted.entry.name)));
        return children;
    }

    QString md5() const {
        const QString kept = store_->propertiesOf(path_).md5;
        return kept.isEmpty() ? checksumOf(*store_->open(path_), path_, context_).md5 : kept;
    }

    const Endpoint& dataset_;
    CopyContext& context_;
    std::shared_ptr<FileStore> store_;
    QString path_;
    std::optional<FolderEntry> entry_;
};

void runGetMetadata(Work& work) {
    const Endpoint dataset = datasetOfWork(work);
    std::optional<FileMetadata> file;
    std::optional<Columns> table;
    if (isFiles(dataset))
        file.emplace(dataset, work.context);
    else
        table = columnsOfItem(dataset, work.context);
    const bool exists = file ? file->exists() : table.has_value();

    QStringList wanted = wantedMetadata(work.settings());
    Json output = Json::object();
    if (wanted.removeOne("exists"))
        output["exists"] = exists;
    else if (!exists)
        throw EngineError({.code = file ? kFileNotFound : kSqlTableNotFound,
                           .cause = (file ? Tr::tr("There is nothing at %1.").arg(file->place())
                                          : Tr::tr("There is no such table.")) +
                                    ' ' + Tr::tr("To test for that, add Exists to the field list."),
                           .item = dataset.datasetName});
    for (const QString& field : exists ? wanted : QStringList()) {
        if (Json value = file ? file->valueOf(field) : columnMetadata(field, *table); !value.is_null())
            output[field.toStdString()] = std::move(value);
        else
            work.context.warn(Tr::tr("%1 has no %2, so the output lacks it.").arg(file->place(), field));
    }
    if (output.dump().size() > kMostOutputBytes)
        throw EngineError({.code = "UserErrorMetadataTooLarge",
                           .cause = Tr::tr("The output would pass the limit of %1 MB.").arg(kMostOutputMegabytes)});
    work.output = std::move(output);
}

} // namespace

ActivityType getMetadataType() {
    return {.kind = {.type = "GetMetadata",
                     .label = Tr::tr("Get metadata"),
                     .description = Tr::tr("List a folder, or describe a file or table"),
                     .group = ActivityGroup::Data,
                     .hasPolicy = true,
                     .fields = activityDatasetFields() +
                               Fields{&kFieldList, inTypeProperties(kModifiedStart), inTypeProperties(kModifiedEnd)} +
                               fieldsIn(kMetadataStoreMembers) + otherStoreFields(),
                     .blank = {{"typeProperties", {{"fieldList", Json::array({"exists"})}}}}},
            .check = checkGetMetadata,
            .prepare = plainAttempt(runGetMetadata)};
}

} // namespace penstock
