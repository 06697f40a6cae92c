#include "engine/stores/local/local_connector.h"

#include "engine/connectors/common_fields.h"
#include "engine/connectors/login.h"
#include "engine/connectors/store_identity.h"
#include "engine/stores/file_connector.h"
#include "engine/stores/local/local_store.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace penstock {
namespace {

const Field kHost{.key = "/host",
                  .kind = FieldKind::LocalFolder,
                  .label = QT_TRANSLATE_NOOP("Field", "Folder"),
                  .help = QT_TRANSLATE_NOOP("Field", "Absolute, or relative to the workspace."),
                  .required = true};

const char* const kOwnRights = QT_TRANSLATE_NOOP("Field", "Files are opened with your own rights.");
const std::array kCredentials{noEffectField("/userId", kOwnRights), noEffectField("/userid", kOwnRights),
                              noEffectField("/password", kOwnRights),
                              noEffectField("/encryptedCredential", kOwnRights)};

const Field kMountPath{
    .key = "/penstock/mountPath",
    .kind = FieldKind::LocalFolder,
    .label = QT_TRANSLATE_NOOP("Field", "Mounted share"),
    .help = QT_TRANSLATE_NOOP("Field", "The folder where this machine has the share mounted, by SMB or NFS.")};
/// They say how Data Factory reaches the share. Here the mount does that.
const std::array kShareMembers{
    unlistedField("/connectionString"), unlistedField("/fileShare"), unlistedField("/accountKey"),
    unlistedField("/sasUri"),           unlistedField("/sasToken"),  unlistedField("/serviceEndpoint"),
    unlistedField("/credential"),       unlistedField("/host"),      missingField("/snapshot")};

QString folderNamedBy(const Connection& connection, const Field& field) {
    return QDir::cleanPath(QDir(connection.workspaceRoot).absoluteFilePath(connection.settings.text(field)));
}

QString describeFolder(const FileStore& store) {
    return Tr::tr("%1 holds %n item(s).", nullptr, static_cast<int>(store.list({}).size())).arg(store.fullPath({}));
}

class LocalConnector : public FileConnector {
public:
    LocalConnector()
        : FileConnector({.type = "FileServer",
                         .label = Tr::tr("Folder"),
                         .description = Tr::tr("Files in a folder on this machine"),
                         .fields = Fields{&kHost} + fieldsIn(kCredentials)},
                        {.location = "FileServer", .settings = "FileServer", .accounts = Accounts::ThisMachine}) {}

    std::shared_ptr<FileStore> fileStore(const Connection& connection, const StoreUse&) const override {
        return localStore(folderNamedBy(connection, kHost));
    }

    Problems checkConnection(const Connection& connection) const override {
        static const QRegularExpression windowsPath(R"(^([A-Za-z]:($|[\\/])|\\\\))");
        const QString host = connection.settings.text(kHost);
        if (!host.contains(windowsPath))
            return {};
        return {asUnbound(connection.settings.error(
            kHost, Tr::tr("The connection %1 leads to %2, which is a Windows path. Map it to a folder on this machine "
                          "in an environment.")
                       .arg(connection.name, host)))};
    }

    QString test(const Connection& connection, CopyContext&) const override {
        const auto store = fileStore(connection, {});
        if (!store->find({}))
            throw EngineError(
                {.code = kFileNotFound,
                 .cause =
                     Tr::tr("There is no folder at %1. A copy that writes here creates it.").arg(store->fullPath({}))});
        return describeFolder(*store);
    }
};

class AzureFilesConnector : public FileConnector {
public:
    AzureFilesConnector()
        : FileConnector({.type = "AzureFileStorage",
                         .label = Tr::tr("Azure Files"),
                         .description = Tr::tr("A file share that is mounted on this machine"),
                         .fields = Fields{&kMountPath} + fieldsIn(kShareMembers) + fieldsIn(kCredentials),
                         .testedAgainst = Tr::tr("Tested against a folder, never a mounted share.")},
                        {.location = "AzureFileStorage", .settings = "AzureFileStorage", .hasPrefixes = true}) {}

    /// Files that went into a missing mount point would stay on this machine.
    std::shared_ptr<FileStore> fileStore(const Connection& connection, const StoreUse&) const override {
        const QString folder = folderNamedBy(connection, kMountPath);
        if (!QFileInfo(folder).isDir())
            throw EngineError({.code = kFileNotFound,
                               .cause = Tr::tr("There is no folder at %1. Mount the share there.").arg(folder),
                               .item = connection.name});
        return localStore(folder);
    }

    QString remoteHostOf(const Connection& connection) const override {
        const QString account = storageAccountOf(connection.settings.json()).name;
        return account.isEmpty() ? Tr::tr("a mounted file share") : account + ".file.core.windows.net";
    }

    Problems checkConnection(const Connection& connection) const override {
        if (connection.settings.isSet(kMountPath))
            return {};
        return {needsLogin(connection, Tr::tr("Mount the share and name its folder"))};
    }

    QString test(const Connection& connection, CopyContext&) const override {
        return describeFolder(*fileStore(connection, {}));
    }
};

} // namespace

const Connector& localConnector() {
    static const LocalConnector connector;
    return connector;
}

const Connector& azureFilesConnector() {
    static const AzureFilesConnector connector;
    return connector;
}

} // namespace penstock
