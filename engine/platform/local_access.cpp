#include "engine/platform/local_access.h"

#include "engine/support/error.h"
#include "model/support/tr.h"

#include <linux/limits.h>

#include <QFile>

#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace penstock {
namespace {

constexpr const char* kPosixAcl = "system.posix_acl_access";

void requireAccessCall(bool succeeded, const QString& path) {
    if (!succeeded)
        throw EngineError({.code = "UserErrorFailedFileOperation",
                           .cause = Tr::tr("Its access rights cannot be preserved: %1.").arg(qt_error_string()),
                           .item = path});
}

} // namespace

Access localAccessOf(const QString& path) {
    const QByteArray name = QFile::encodeName(path);
    struct stat facts{};
    requireAccessCall(::stat(name.constData(), &facts) == 0, path);
    QByteArray acl(XATTR_SIZE_MAX, Qt::Uninitialized);
    acl.truncate(::getxattr(name.constData(), kPosixAcl, acl.data(), acl.size()));
    return {QString::number(facts.st_mode & ACCESSPERMS, 8) + ':' + acl.toHex(), QString::number(facts.st_uid),
            QString::number(facts.st_gid)};
}

void grantLocally(const QString& path, const Access& access) {
    const QByteArray name = QFile::encodeName(path);
    const auto idOf = [](const QString& text) { return text.isEmpty() ? ~0U : text.toUInt(); };
    if (!access.owner.isEmpty() || !access.group.isEmpty())
        requireAccessCall(::chown(name.constData(), idOf(access.owner), idOf(access.group)) == 0, path);
    if (access.acl.isEmpty())
        return;
    if (const QByteArray acl = QByteArray::fromHex(access.acl.section(':', 1).toLatin1()); acl.isEmpty())
        ::removexattr(name.constData(), kPosixAcl);
    else
        requireAccessCall(::setxattr(name.constData(), kPosixAcl, acl.constData(), acl.size(), 0) == 0, path);
    requireAccessCall(::chmod(name.constData(), access.acl.section(':', 0, 0).toUInt(nullptr, 8)) == 0, path);
}

} // namespace penstock
