#include "engine/activities/data/data_types.h"
#include "engine/activities/data/dataset_item.h"
#include "engine/connectors/common_fields.h"
#include "engine/registry/reference_checks.h"
#include "engine/stores/cloud_stores.h"
#include "engine/stores/file_connector.h"
#include "engine/stores/file_fields.h"
#include "engine/stores/file_location.h"
#include "engine/stores/file_selection.h"
#include "engine/stores/file_store.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

#include <arrow/io/interfaces.h>

namespace penstock {
namespace {

const Field kDeleteRecursively{
    .key = "/typeProperties/storeSettings/recursive",
    .kind = FieldKind::Boolean,
    .label = QT_TRANSLATE_NOOP("Field", "Recursively"),
    .help = QT_TRANSLATE_NOOP("Field", "Delete in subfolders too. Without a filter, the folders go as well."),
    .fallback = "false"};
const Field kLegacyRecursive{
    .key = "/typeProperties/recursive", .kind = FieldKind::Boolean, .fallback = "false", .support = Support::Unlisted};
const Field kDeleteLogging{.key = "/typeProperties/enableLogging",
                           .kind = FieldKind::Boolean,
                           .label = QT_TRANSLATE_NOOP("Field", "Enable logging"),
                           .help = QT_TRANSLATE_NOOP("Field", "List what was deleted in a CSV file."),
                           .fallback = "false"};
const Field kDeleteLogStore{.key = "/typeProperties/logStorageSettings/linkedServiceName",
                            .kind = FieldKind::StoreReference,
                            .label = QT_TRANSLATE_NOOP("Field", "Storage connection name"),
                            .required = true,
                            .shownWhen = {&kDeleteLogging}};
const Field kDeleteLogFolder{.key = "/typeProperties/logStorageSettings/path",
                             .label = QT_TRANSLATE_NOOP("Field", "Folder path"),
                             .shownWhen = {&kDeleteLogging}};
/// Files are deleted one at a time, which is within any limit.
const std::array kOtherDeleteMembers{unlistedField("/typeProperties/maxConcurrentConnections"),
                                     unlistedField("/typeProperties/storeSettings/maxConcurrentConnections"),
                                     unlistedField("/typeProperties/storeSettings/fileFilter")};

std::optional<Connection> deleteLogStore(const Resolver& resolver, const Settings& activity, Problems& problems) {
    if (!activity.boolean(kDeleteLogging))
        return std::nullopt;
    return logStoreOf(resolver, activity, kDeleteLogStore, kDeleteLogFolder, problems);
}

Problems checkDelete(const Resolver& resolver, const Activity& activity) {
    Problems problems;
    const std::optional<Endpoint> dataset = resolver.datasetOf(activity.settings, problems);
    if (dataset && !isFiles(*dataset))
        problems.push_back(activity.settings.error(
            kActivityDataset, Tr::tr("Delete needs a dataset of files. Use a Script to delete from a table.")));
    else if (dataset && styleOf(dataset->connection).isReadOnly)
        problems.push_back(activity.settings.error(kActivityDataset, readOnlyMessage(dataset->connection)));
    else if (dataset)
        append(problems, checkFileSelection(*dataset));
    deleteLogStore(resolver, activity.settings, problems);
    return problems;
}

class Deletion {
public:
    explicit Deletion(Work& work)
        : work_(work),
          dataset_(datasetOfWork(work)),
          store_(storeOf(dataset_, work.context)),
          location_(fileLocationOf(dataset_.dataset)),
          isRecursive_(work.settings().boolean(kDeleteRecursively) || work.settings().boolean(kLegacyRecursive)) {
        // A copy's default is the opposite.
        Json settings = dataset_.activity.json();
        settings["storeSettings"]["recursive"] = isRecursive_;
        dataset_.activity = dataset_.activity.withJson(std::move(settings));
    }

    void run() {
        refuseAccidents();
        const std::vector<Target> targets = plan();
        work_.output = {{"datasetName", dataset_.datasetName},
                        {"type", dataset_.connection.connector->kind().type},
                        {"recursive", isRecursive_},
                        {"isWildcardUsed", isAnySet({&kWildcardFolder, &kWildcardFile, &kFileFilter})},
                        {"filesDeleted", filesDeleted_}};
        openLog();
        for (const Target& target : targets)
            remove(target);
        if (log_)
            check(log_->Close(), logFile_);
    }

private:
    struct Target {
        QString path;
        bool isFolder = false;
    };

    bool isAnySet(std::initializer_list<const Field*> fields) const {
        return std::ranges::any_of(fields, [&](const Field* field) { return dataset_.activity.isSet(*field); });
    }

    bool picksPaths() const { return isAnySet({&kWildcardFolder, &kFileList, &kPrefix}); }
    bool filtersFiles() const { return isAnySet({&kWildcardFile, &kFileFilter, &kModifiedStart, &kModifiedEnd}); }

    /// An empty path is most often a parameter that got no value.
    void refuseAccidents() const {
        const bool needsContainer = hasContainers(textAt(dataset_.dataset.json(), "/location/type"));
        if (location_.path().isEmpty() && !picksPaths() && (needsContainer || !filtersFiles()))
            throw EngineError(
                {.code = "UserErrorInvalidPath",
                 .cause = Tr::tr("Its path is empty, which would delete from all of %1. Name a folder, or "
                                 "set Wildcard folder path to * if that is meant.")
                              .arg(store_->fullPath({})),
                 .item = dataset_.datasetName});
        const Settings stated = work_.declared.settings.below("/typeProperties");
        if (location_.fileName.isEmpty() && !picksPaths() && !filtersFiles())
            for (const Field* filter : {&kWildcardFile, &kModifiedStart, &kModifiedEnd, &kPrefix, &kFileList})
                if (isExpression(stated.raw(*filter)))
                    throw EngineError(
                        {.code = "UserErrorInvalidPath",
                         .cause = Tr::tr("The expression for %1 gave nothing, so every file would be deleted. "
                                         "Remove the setting if that is meant.")
                                      .arg(labelOf(*filter)),
                         .item = location_.folder});
        if (store_->leadsOutside(location_.folder))
            throw EngineError(
                {.code = "UserErrorInvalidPath",
                 .cause = Tr::tr("A link takes it out of the connection's folder, so nothing is deleted."),
                 .item = location_.folder});
    }

    /// Each folder comes after what it holds.
    std::vector<Target> plan() const {
        std::vector<Target> targets;
        const bool namesItem = !picksPaths() && !isAnySet({&kWildcardFile, &kFileFilter});
        const QString path = namesItem ? location_.path() : location_.folder;
        const std::optional<FolderEntry> entry = store_->find(path);
        if (!entry && !picksPaths()) {
            work_.context.warn(Tr::tr("There is nothing to delete at %1.").arg(store_->fullPath(path)));
        } else if (entry && entry->isFolder && location_.fileName.isEmpty() && !picksPaths() && !filtersFiles()) {
            if (jsonAt(dataset_.dataset.json(), "/location").contains("fileName"))
                work_.context.warn(Tr::tr("The file name is empty, so it deletes from all of %1.").arg(path));
            addContents(path, targets);
            if (isRecursive_)
                targets.push_back({path, true});
        } else {
            addSelection(targets);
        }
        return targets;
    }

    /// A link is deleted, and never followed.
    void addContents(const QString& folder, std::vector<Target>& targets) const {
        work_.context.throwIfStopped();
        for (const FolderEntry& entry : store_->list(folder)) {
            const QString path = joinPath(folder, entry.name);
            if (entry.isFolder && isRecursive_ && !store_->isLink(path))
                addContents(path, targets);
            if (!entry.isFolder || isRecursive_)
                targets.push_back({path, entry.isFolder});
        }
        for (const UnlistedEntry& unlisted : store_->unlisted(folder)) {
            const QString path = folder + '/' + unlisted.entry.name;
            if (const QString fault = unlisted.nameFault(); !fault.isEmpty())
                throw EngineError({.code = "UserErrorInvalidPath",
                                   .cause = Tr::tr("%1, so it cannot be deleted. Rename it.").arg(fault),
                                   .item = path});
            targets.push_back({joinPath(folder, unlisted.entry.name)});
        }
    }

    void addSelection(std::vector<Target>& targets) const {
        for (const SelectedFile& file : selectFiles(dataset_, *store_, work_.context)) {
            if (const QString folder = parentPath(file.facts.path); store_->leadsOutside(folder))
                work_.context.warn(
                    Tr::tr("A link takes %1 out of the connection's folder, so its files stay.").arg(folder));
            else
                targets.push_back({file.facts.path});
        }
    }

    void remove(const Target& target) {
        try {
            work_.context.throwIfStopped();
            // The log may lie in it.
            if (target.isFolder && log_ && isWithin(logFile_, store_->realPath(target.path)))
                return;
            if (target.isFolder)
                store_->removeFolder(target.path);
            else
                store_->remove(target.path);
        } catch (const std::exception&) {
            Failure failure = currentFailure();
            addLogLine(target, "Failed", failure.cause);
            failure.aftermath = Tr::tr("Files deleted before that: %1.").arg(filesDeleted_);
            throw EngineError(failure);
        }
        if (!target.isFolder)
            work_.output["filesDeleted"] = ++filesDeleted_;
        addLogLine(target, "Deleted", {});
    }

    void openLog() {
        Problems problems;
        const std::optional<Connection> connection = deleteLogStore(work_.resolver, work_.settings(), problems);
        if (!connection)
            return;
        const auto store = storeOf(*connection, work_.context);
        const QString folder = joinPath(storePath(work_.settings().text(kDeleteLogFolder)), work_.activityRunId);
        const QString path = joinPath(folder, work_.activityRunId + ".csv");
        log_ = store->create(path);
        logFile_ = store->realPath(path);
        work_.output["logPath"] = folder;
        check(log_->Write("Name,Category,Status,Error\r\n"), logFile_);
        check(log_->Flush(), logFile_);
    }

    void addLogLine(const Target& target, const QString& status, const QString& error) const {
        const auto quoted = [](QString text) { return text.isEmpty() ? text : '"' + text.replace('"', "\"\"") + '"'; };
        const QStringList values{quoted(target.path), target.isFolder ? "Folder" : "File", status, quoted(error)};
        if (log_)
            check(log_->Write((values.join(',') + "\r\n").toStdString()), logFile_);
    }

    Work& work_;
    Endpoint dataset_;
    std::shared_ptr<FileStore> store_;
    FileLocation location_;
    bool isRecursive_;
    std::int64_t filesDeleted_ = 0;
    std::shared_ptr<arrow::io::OutputStream> log_;
    QString logFile_;
};

} // namespace

ActivityType deleteType() {
    const Fields own{inTypeProperties(kWildcardFolder),
                     inTypeProperties(kWildcardFile),
                     &kDeleteRecursively,
                     inTypeProperties(kFileList),
                     inTypeProperties(kPrefix),
                     inTypeProperties(kModifiedStart),
                     inTypeProperties(kModifiedEnd),
                     &kDeleteLogging,
                     &kDeleteLogStore,
                     &kDeleteLogFolder,
                     &kLegacyRecursive};
    return {.kind = {.type = "Delete",
                     .label = Tr::tr("Delete"),
                     .description = Tr::tr("Delete files or folders"),
                     .group = ActivityGroup::Data,
                     .hasPolicy = true,
                     .fields = activityDatasetFields() + own + fieldsIn(kOtherDeleteMembers) + otherStoreFields()},
            .check = checkDelete,
            .prepare = plainAttempt([](Work& work) { Deletion(work).run(); })};
}

} // namespace penstock
