#include "engine/stores/file_store.h"

#include "engine/connectors/forecaster.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

QStringList namesIn(QString text) {
    QStringList names = text.replace('\\', '/').split('/', Qt::SkipEmptyParts);
    names.removeAll(".");
    return names;
}

QString climbingMessage(const QString& text) {
    return Tr::tr("The path %1 holds \"..\". A path must stay inside its connection's folder.").arg(text);
}

} // namespace

QString UnlistedEntry::nameFault() const {
    if (reason == Reason::LinkLeadsNowhere)
        return {};
    return reason == Reason::NameIsNotUtf8 ? Tr::tr("Its name is not UTF-8")
                                           : Tr::tr("Its name is empty or only dots, or holds a slash");
}

std::shared_ptr<FileStore> storeOf(const Endpoint& endpoint, const CopyContext& context) {
    const bool isRun = !context.activityRunId().isEmpty() && !context.forecaster();
    std::shared_ptr<FileStore> store = endpoint.connection.connector->fileStore(
        endpoint.connection, {endpoint.dataset, endpoint.activity, context.stop(), isRun});
    return store && context.forecaster() ? context.forecaster()->guarded(std::move(store)) : store;
}

std::shared_ptr<FileStore> storeOf(const Connection& connection, const CopyContext& context) {
    return storeOf(Endpoint{.connection = connection}, context);
}

bool FileStore::createIfAbsent(const QString& path, const QByteArray&) const {
    throw EngineError({.code = kNoAtomicCreation,
                       .cause = Tr::tr("This store cannot keep two writers from creating the same file."),
                       .item = path});
}

QString storePath(const QString& text) {
    const QStringList names = namesIn(text);
    if (names.contains(".."))
        throw EngineError({.code = "UserErrorInvalidPath", .cause = climbingMessage(text)});
    return names.join('/');
}

Problems checkStorePath(const Settings& settings, const Field& field) {
    if (!namesIn(settings.text(field)).contains(".."))
        return {};
    return {settings.error(field, climbingMessage(settings.text(field)))};
}

Failure missingFile(const QString& place, const QString& path) {
    return {.code = kFileNotFound, .cause = Tr::tr("There is no file at %1.").arg(place), .item = path};
}

QString joinPath(const QString& folder, const QString& name) {
    return folder.isEmpty() || name.isEmpty() ? folder + name : folder + '/' + name;
}

QString parentPath(const QString& path) {
    return path.section('/', 0, -2);
}

} // namespace penstock
