#include "engine/platform/keyring.h"

#include "model/support/tr.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QLibraryInfo>
#include <QProcess>
#include <QStandardPaths>

namespace penstock {
namespace {

constexpr std::chrono::minutes kLongestUnlock(1);
constexpr int kKeyringPollMs = 100;
/// `secret-tool` would cut a longer one short.
constexpr qsizetype kLongestStoredSecret = 8'191;

/// With neither of these, D-Bus would launch a bus of its own.
bool hasSessionBus() {
    const QString address = qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS");
    const QString runtime = qEnvironmentVariable("XDG_RUNTIME_DIR");
    return address.isEmpty() ? !runtime.isEmpty() && QFileInfo::exists(runtime + "/bus") : address.startsWith("unix:");
}

QString secretToolPath() {
    const QString own = QStandardPaths::findExecutable("secret-tool");
    return own.isEmpty() ? QLibraryInfo::path(QLibraryInfo::PrefixPath) + "/bin/secret-tool" : own;
}

/// Its output, or else a sentence.
std::expected<QByteArray, QString> runSecretTool(const QStringList& command, const QString& key,
                                                 const QByteArray& input, const std::stop_token& stop) {
    if (!hasSessionBus())
        return std::unexpected(Tr::tr("There is no desktop session."));
    QProcess tool;
    tool.start(secretToolPath(), command + QStringList{"application", "penstock", "name", key});
    if (!tool.waitForStarted())
        return std::unexpected(Tr::tr("secret-tool, which comes with libsecret, is not installed."));
    tool.write(input);
    tool.closeWriteChannel();
    const QDeadlineTimer patience(kLongestUnlock);
    while (tool.state() != QProcess::NotRunning && !stop.stop_requested() && !patience.hasExpired())
        tool.waitForFinished(kKeyringPollMs);
    if (tool.state() != QProcess::NotRunning) {
        tool.kill();
        tool.waitForFinished();
        return std::unexpected(Tr::tr("The keyring did not answer."));
    }
    if (tool.exitStatus() != QProcess::NormalExit || tool.exitCode() != 0)
        return std::unexpected(Tr::tr("The keyring refused: %1.").arg(tool.readAllStandardError().simplified()));
    return tool.readAllStandardOutput();
}

} // namespace

std::optional<QString> findInKeyring(const QString& key, const std::stop_token& stop) {
    const auto output = runSecretTool({"lookup"}, key, {}, stop);
    return output ? std::optional(QString::fromUtf8(*output)) : std::nullopt;
}

Outcome<void> storeInKeyring(const QString& key, const QString& secret, const std::stop_token& stop) {
    const QByteArray bytes = secret.toUtf8();
    const auto output = bytes.size() > kLongestStoredSecret
                            ? std::unexpected(Tr::tr("It is longer than %1 bytes.").arg(kLongestStoredSecret))
                            : runSecretTool({"store", "--label=" + key}, key, bytes, stop);
    if (output)
        return {};
    return std::unexpected(Failure{
        .code = "KeyringUnavailable",
        .cause =
            Tr::tr("The secret was not stored. %1 Set the environment variable %2 instead.").arg(output.error(), key)});
}

} // namespace penstock
