#include "engine/databases/database_file.h"

#include "engine/platform/lock_holder.h"
#include "model/support/tr.h"

#include <QDir>

#include <filesystem>

namespace penstock {
namespace {

/// The path and those of its folders that do not exist, innermost first.
QStringList missingAlong(QString path) {
    QStringList missing;
    for (; !QFileInfo::exists(path) && !QFileInfo(path).isSymLink(); path = QFileInfo(path).path())
        missing << path;
    return missing;
}

} // namespace

const Field kDatabasePath{
    .key = "/path",
    .kind = FieldKind::LocalFile,
    .label = QT_TRANSLATE_NOOP("Field", "Database file"),
    .help = QT_TRANSLATE_NOOP("Field", "Absolute, or relative to the workspace. A copy that writes here creates it."),
    .required = true};
const Field kLockTimeout{
    .key = "/penstock/lockTimeout",
    .kind = FieldKind::Duration,
    .label = QT_TRANSLATE_NOOP("Field", "Lock timeout"),
    .help = QT_TRANSLATE_NOOP("Field", "How long to wait while another program has the database locked."),
    .fallback = "00:00:10",
    .advanced = true};

QString databasePathOf(const Connection& connection) {
    return QDir::cleanPath(QDir(connection.workspaceRoot).absoluteFilePath(connection.settings.text(kDatabasePath)));
}

Failure databaseIsLocked(const QString& path) {
    return {.code = "SqlDatabaseLocked",
            .cause = Tr::tr("The database is locked by %1. Let it finish, or raise the connection's Lock timeout.")
                         .arg(lockHolderOf(path).value_or(Tr::tr("another program"))),
            .item = path};
}

DatabaseFileGuard::DatabaseFileGuard(const QString& path, const QString& product, Recover recover)
    : entry_{.database = path, .created = missingAlong(path), .product = product}, journal_(entry_), recover_(recover) {
    std::error_code error;
    const QString folder = QFileInfo(path).path();
    std::filesystem::create_directories(folder.toStdString(), error);
    if (!error)
        return;
    recover_(entry_);
    throw EngineError(
        {.code = "UserErrorFailedFileOperation",
         .cause = Tr::tr("The folder cannot be created: %1.").arg(QString::fromStdString(error.message())),
         .item = folder});
}

DatabaseFileGuard::~DatabaseFileGuard() {
    // A full disk can also keep SQLite from playing back its journal.
    if (!isCommitted_ && !recover_(entry_) &&
        (!entry_.created.isEmpty() || QFileInfo::exists(entry_.database + "-journal")))
        journal_.keep();
}

} // namespace penstock
