#include "engine/databases/duckdb/duckdb_instance.h"

#include "engine/databases/database_file.h"
#include "engine/databases/file_turn.h"
#include "engine/databases/sql_session.h"
#include "engine/platform/shared_library.h"
#include "engine/support/sleep.h"
#include "engine/support/state_folder.h"
#include "model/support/tr.h"

#include <arrow-adbc/adbc.h>

#include <QFileInfo>
#include <QThread>

#include <map>

namespace penstock {
namespace {

/// An entry stays while its instance is being opened or closed, when its pointer is empty.
struct OpenInstances {
    std::mutex mutex;
    std::map<QString, std::weak_ptr<DuckDbInstance>> byPath;
};

OpenInstances& openInstances() {
    static OpenInstances instances;
    return instances;
}

[[noreturn]] void cannotOpenDuckDb(const QString& path, const QString& code, const QString& cause) {
    throw EngineError({.code = code, .cause = cause, .item = path});
}

/// DuckDB would take a CSV or Parquet file for a database in memory, and forget what is written to it.
void checkIsDuckDbFile(const QString& path, DuckDbAccess access) {
    constexpr qsizetype kMagicOffset = 8;
    QFile file(path);
    if (!file.exists() && access == DuckDbAccess::Write)
        return;
    if (!file.exists())
        cannotOpenDuckDb(path, kFileNotFound, Tr::tr("There is no such database."));
    if (QFileInfo(path).isDir())
        cannotOpenDuckDb(path, "UserErrorFailedFileOperation", Tr::tr("It is a folder, not a DuckDB database."));
    if (!file.open(QIODevice::ReadOnly))
        cannotOpenDuckDb(path, "UserErrorFailedFileOperation", file.errorString() + '.');
    // An empty file may be one that another process is creating.
    if (file.size() > 0 && file.read(kMagicOffset + 4).mid(kMagicOffset) != "DUCK")
        cannotOpenDuckDb(path, "UserErrorInvalidData", Tr::tr("It is not a DuckDB database."));
}

} // namespace

std::shared_ptr<DuckDbInstance> DuckDbInstance::open(const DuckDbFile& file, DuckDbAccess access,
                                                     const std::stop_token& stop) {
    constexpr std::chrono::milliseconds kPoll(50);
    const QString path = withoutLinks(file.path);
    const Deadline giveUp = std::chrono::steady_clock::now() + file.lockTimeout;
    OpenInstances& instances = openInstances();
    for (;;) {
        std::shared_ptr<DuckDbInstance> instance;
        std::unique_lock lock(instances.mutex);
        const auto entry = instances.byPath.find(path);
        const bool isOurs = entry == instances.byPath.end();
        if (isOurs) {
            instance.reset(new DuckDbInstance(file, access));
            instances.byPath[path] = {};
        } else {
            instance = entry->second.lock();
        }
        lock.unlock();
        if (isOurs && instance->start(file)) {
            const std::scoped_lock again(instances.mutex);
            instances.byPath[path] = instance;
            return instance;
        }
        if (!isOurs && instance && instance->access_ >= access)
            return instance;
        // Another thread that is opening or closing the file will soon be done.
        const bool isHeld = instance != nullptr;
        instance.reset();
        if (isHeld && std::chrono::steady_clock::now() >= giveUp)
            throw EngineError(databaseIsLocked(file.path));
        if (!sleepFor(kPoll, stop))
            throw Stopped();
    }
}

DuckDbInstance::DuckDbInstance(const DuckDbFile& file, DuckDbAccess access)
    : path_(withoutLinks(file.path)),
      access_(access),
      spill_(stateFolder("staging")),
      database_(std::make_unique<AdbcDatabase>()) {}

DuckDbInstance::~DuckDbInstance() {
    AdbcError error{};
    AdbcDatabaseRelease(handle(), &error);
    takeAdbcMessage(error);
    OpenInstances& instances = openInstances();
    const std::scoped_lock lock(instances.mutex);
    instances.byPath.erase(path_);
}

bool DuckDbInstance::start(const DuckDbFile& file) {
    // What DuckDB's guide to tuning asks for each thread.
    constexpr std::int64_t kMegabytesPerThread = 125;
    checkIsDuckDbFile(path_, access_);
    const std::int64_t threads =
        std::clamp<std::int64_t>(file.memoryMegabytes / kMegabytesPerThread, 1, QThread::idealThreadCount());
    const std::vector<std::pair<const char*, QString>> options{
        {"driver", sharedLibraryNamed("duckdb")},
        {"entrypoint", "duckdb_adbc_init"},
        {"path", path_},
        {"access_mode", access_ == DuckDbAccess::Read ? "READ_ONLY" : "READ_WRITE"},
        {"autoinstall_known_extensions", "false"},
        {"autoload_known_extensions", "false"},
        {"allow_community_extensions", "false"},
        {"allow_persistent_secrets", "false"},
        {"memory_limit", QString("%1MiB").arg(file.memoryMegabytes)},
        {"threads", QString::number(threads)},
        {"temp_directory", spill_.path()}};
    AdbcError error{};
    AdbcStatusCode status = AdbcDatabaseNew(handle(), &error);
    for (const auto& [key, value] : options)
        if (status == ADBC_STATUS_OK)
            status = AdbcDatabaseSetOption(handle(), key, value.toUtf8().constData(), &error);
    // A failed copy may have removed the file that it had created, just as this one got the lock.
    if (status == ADBC_STATUS_OK && AdbcDatabaseInit(handle(), &error) == ADBC_STATUS_OK)
        return QFileInfo::exists(path_);
    const QString message = takeAdbcMessage(error);
    if (message.contains("Could not set lock"))
        return false;
    cannotOpenDuckDb(file.path, "UserErrorFailedFileOperation", Tr::tr("DuckDB cannot open it: %1").arg(message));
}

QString takeAdbcMessage(AdbcError& error) {
    QString message = QString::fromUtf8(error.message);
    if (error.release)
        error.release(&error);
    error = {};
    return message;
}

} // namespace penstock
