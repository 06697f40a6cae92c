#include "engine/platform/lock_holder.h"

#include "model/support/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <sys/stat.h>

namespace penstock {
namespace {

QString procText(const QString& path) {
    QFile file("/proc/" + path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).trimmed() : QString();
}

} // namespace

std::optional<QString> lockHolderOf(const QString& database) {
    const QString locks = procText("locks");
    const QString file = QFileInfo(database).canonicalFilePath();
    // In WAL mode a writer locks the -shm file, and every idle connection has a read lock on the database.
    for (const auto& [path, kind] : {std::pair{file + "-shm", "WRITE"}, {file, "WRITE"}, {file, "READ"}}) {
        struct stat facts{};
        if (::stat(path.toUtf8().constData(), &facts) != 0)
            continue;
        // The device is not compared, since on overlayfs and Btrfs it differs from the one that stat gives.
        const QRegularExpression lock(
            QString(R"(\d: POSIX +ADVISORY +%1 +(\d+) +\w+:\w+:%2 )").arg(kind).arg(facts.st_ino));
        for (const QRegularExpressionMatch& match : lock.globalMatch(locks))
            if (const QString process = match.captured(1); process.toLongLong() != QCoreApplication::applicationPid())
                return Tr::tr("%1 (process %2)").arg(procText(process + "/comm"), process).trimmed();
    }
    return std::nullopt;
}

} // namespace penstock
