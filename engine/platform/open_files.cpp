#include "engine/platform/open_files.h"

#include "engine/support/error.h"

#include <sys/mman.h>
#include <sys/stat.h>

#include <QDir>

namespace penstock {

std::unique_ptr<QFile> fileInMemory(const QByteArray& content) {
    auto file = std::make_unique<QFile>();
    if (!file->open(::memfd_create("penstock", MFD_CLOEXEC), QIODevice::WriteOnly | QIODevice::Unbuffered,
                    QFile::AutoCloseHandle) ||
        file->write(content) < 0)
        throw EngineError({.code = "UnexpectedError", .cause = file->errorString()});
    return file;
}

QString pathOfOpenFile(const QFile& file) {
    return QString("/proc/self/fd/%1").arg(file.handle());
}

std::optional<int> openDescriptorOf(const QString& path) {
    const QString file = QFileInfo(path).canonicalFilePath();
    for (const QFileInfo& descriptor : QDir("/proc/self/fd").entryInfoList(QDir::Files | QDir::System))
        if (!file.isEmpty() && descriptor.symLinkTarget() == file)
            return descriptor.fileName().toInt();
    return std::nullopt;
}

LastWrite lastWriteTo(int descriptor) {
    struct stat facts{};
    ::fstat(descriptor, &facts);
    return {facts.st_size, facts.st_mtim.tv_sec, facts.st_mtim.tv_nsec};
}

} // namespace penstock
