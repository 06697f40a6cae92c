#include "ui/session/crash_recovery.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>
#include <QUuid>

namespace penstock {
namespace {

constexpr qint32 kRecoveryVersion = 1;

QString recoveryFolderOf(const QString& root) {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery/" +
           QCryptographicHash::hash(root.toUtf8(), QCryptographicHash::Sha256).toHex().left(32);
}

void writeUnsaved(const QString& path, const std::vector<UnsavedDocument>& unsaved) {
    if (unsaved.empty()) {
        QFile::remove(path);
        return;
    }
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return;
    file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    QDataStream stream(&file);
    stream.setVersion(QDataStream::Qt_6_8);
    stream << kRecoveryVersion;
    for (const auto& [kind, savedFile, savedText, state] : unsaved)
        stream << kind << savedFile << savedText << state.text << state.file << state.exists << state.companions;
    file.commit();
}

/// Absent if it is damaged, or of a later version.
std::optional<std::vector<UnsavedDocument>> readUnsaved(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    QDataStream stream(&file);
    stream.setVersion(QDataStream::Qt_6_8);
    qint32 version = 0;
    stream >> version;
    std::vector<UnsavedDocument> unsaved;
    while (version == kRecoveryVersion && stream.status() == QDataStream::Ok && !stream.atEnd()) {
        auto& [kind, savedFile, savedText, state] = unsaved.emplace_back();
        stream >> kind >> savedFile >> savedText >> state.text >> state.file >> state.exists >> state.companions;
    }
    return version == kRecoveryVersion && stream.status() == QDataStream::Ok ? std::optional(unsaved) : std::nullopt;
}

} // namespace

CrashRecovery::CrashRecovery(Workspace& workspace)
    : workspace_(workspace),
      folder_(recoveryFolderOf(workspace.root())),
      file_(folder_ + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".unsaved"),
      lock_(file_ + ".lock") {
    QDir().mkpath(folder_);
    lock_.tryLock();
    writer_.setMaxThreadCount(1);
    timer_.setSingleShot(true);
    timer_.callOnTimeout(this, &CrashRecovery::keep);
    // Typing on and on must not put it off.
    connect(&workspace, &Workspace::changed, this, [this] {
        if (!timer_.isActive())
            timer_.start(std::chrono::seconds(1));
    });
}

CrashRecovery::~CrashRecovery() {
    writer_.waitForDone();
    QFile::remove(file_);
    lock_.unlock();
    QDir().rmdir(folder_);
}

bool CrashRecovery::holdsChangesOf(const QString& root) {
    return !QDir(recoveryFolderOf(root)).entryList({"*.unsaved"}, QDir::Files).isEmpty();
}

void CrashRecovery::keep() {
    writer_.start([file = file_, unsaved = workspace_.unsavedDocuments()] { writeUnsaved(file, unsaved); });
}

QString CrashRecovery::recover() {
    for (const QFileInfo& left : QDir(folder_).entryInfoList({"*.unsaved"}, QDir::Files, QDir::Time)) {
        QLockFile owner(left.filePath() + ".lock");
        // Only the death of its process frees it.
        owner.setStaleLockTime(0);
        const auto unsaved = owner.tryLock() ? readUnsaved(left.filePath()) : std::nullopt;
        if (!unsaved)
            continue;
        const QStringList outdated = workspace_.recover(*unsaved);
        QFile::rename(left.filePath(), file_);
        // Those of an earlier crash wait for the next opening.
        QString sentence =
            tr("Penstock ended without saving, and your changes are back. Save to keep them, or undo to drop them.");
        if (!outdated.isEmpty())
            sentence += ' ' + tr("Saving overwrites later changes to: %1.").arg(outdated.join(", "));
        return workspace_.isModified() ? sentence : QString();
    }
    return {};
}

} // namespace penstock
