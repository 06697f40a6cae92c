#include "engine/stores/remote/upload_journal.h"

#include "engine/http/http_client.h"
#include "engine/state/log.h"
#include "engine/support/fingerprint.h"
#include "engine/support/new_id.h"
#include "engine/support/state_folder.h"

#include <QDir>

namespace penstock {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Access, acl, owner, group)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(FileProperties, metadata, contentType, contentLanguage, contentEncoding,
                                                contentDisposition, cacheControl, md5, access)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Upload, path, properties, token, parts, isTemporaryFile, firstPart)

namespace {

QString journalPrefixOf(const Transport& transport) {
    return fingerprintOf(transport.address({})) + '-';
}

struct LeftUpload {
    Upload upload;
    bool isToPublish = false;
};

/// A login that may not list uploads cannot clear them up either.
void abandonUnclaimedUpload(Transport& transport, const QString& path, const QDateTime& time) {
    try {
        transport.abandonUnclaimed(path, time);
    } catch (const EngineError& error) {
        if (!isRefusal(error))
            throw;
    }
}

void recoverLeftUploads(AppendLog& log, const Remote& remote) {
    std::map<QString, LeftUpload> left;
    std::map<QString, QDateTime> unclaimed;
    log.read([&](const Json& record) {
        if (record.contains("begins"))
            unclaimed[textAt(record, "/begins")] = QDateTime::fromSecsSinceEpoch(record.at("time"));
        unclaimed.erase(textAt(record, "/began/path"));
        if (record.contains("began"))
            left[textAt(record, "/began/token")] = {record["began"].get<Upload>()};
        for (const Json& upload : jsonAt(record, "/publish"))
            left[textAt(upload, "/token")] = {upload.get<Upload>(), true};
        left.erase(textAt(record, "/ended"));
    });
    for (const auto& [token, each] : left) {
        Outcome<void> finished;
        if (each.isToPublish)
            finished = outcomeOf([&] { remote.await(remote.start(std::bind_back(finishUpload, each.upload))); });
        if (!finished && finished.error().code != kUploadIsGone)
            throw EngineError(finished.error());
        if (!each.isToPublish || !finished)
            abandonUpload(remote, each.upload);
        log.append({{"ended", token}});
    }
    for (const auto& [path, time] : unclaimed)
        remote.await(remote.start(std::bind_back(abandonUnclaimedUpload, path, time)));
    log.remove();
}

} // namespace

UploadJournal::UploadJournal(const Transport& transport)
    : log_(stateFolder("uploads") + '/' + journalPrefixOf(transport) + newId() + ".jsonl") {}

UploadJournal::~UploadJournal() {
    if (open_ == 0)
        log_.remove();
}

QString UploadJournal::begin(const Remote& remote, const Upload& upload) {
    const QDateTime now = QDateTime::currentDateTimeUtc();
    log_.append({{"begins", upload.path}, {"time", now.toSecsSinceEpoch()}});
    ++open_;
    Upload begun = upload;
    try {
        begun.token = remote.await(remote.start([=, isRepeat = std::make_shared<bool>()](Transport& transport) {
            if (std::exchange(*isRepeat, true))
                abandonUnclaimedUpload(transport, upload.path, now);
            return transport.begin(upload);
        }));
    } catch (const std::exception& error) {
        if (isRefusal(error) || !remote.transport().namesUploads())
            --open_;
        throw;
    }
    began(begun);
    --open_;
    return begun.token;
}

void UploadJournal::began(const Upload& upload) {
    ++open_;
    log_.append(
        {{"began", Upload{.path = upload.path, .token = upload.token, .isTemporaryFile = upload.isTemporaryFile}}});
}

void UploadJournal::willPublish(const std::vector<Upload>& uploads) {
    log_.append({{"publish", uploads}});
}

void UploadJournal::ended(const Upload& upload) {
    if (outcomeOf([&] { log_.append({{"ended", upload.token}}); }))
        --open_;
}

void recoverUploads(const Remote& remote) {
    const QString pattern = journalPrefixOf(remote.transport()) + "*.jsonl";
    for (const QFileInfo& file : QDir(stateFolder("uploads")).entryInfoList({pattern}, QDir::Files)) {
        AppendLog log(file.filePath());
        if (!log.isHeld())
            continue;
        const auto outcome = outcomeOf([&] { recoverLeftUploads(log, remote); });
        writeLog(outcome ? LogLevel::Info : LogLevel::Warning,
                 QString("Uploads that an interrupted copy left in %1: %2")
                     .arg(remote.transport().address({}), outcome ? "recovered." : describe(outcome.error())));
    }
}

void abandonUpload(const Remote& remote, const Upload& upload) {
    if (!upload.isTemporaryFile)
        remote.call(&Transport::abandon, upload);
    else if (remote.call(&Transport::find, upload.path))
        remote.call(&Transport::remove, upload.path);
}

bool isRefusal(const std::exception& error) {
    const auto* known = dynamic_cast<const EngineError*>(&error);
    return known != nullptr && known->failure.code != "UserErrorFailedToConnect" &&
           dynamic_cast<const StoreIsBusy*>(known) == nullptr && dynamic_cast<const ConnectionBroke*>(known) == nullptr;
}

void finishUpload(Transport& transport, const Upload& upload) {
    transport.finish(upload);
    if (upload.properties.access != Access())
        transport.grant(upload.path, upload.properties.access);
}

} // namespace penstock
