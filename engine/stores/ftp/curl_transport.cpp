#include "engine/stores/ftp/curl_transport.h"

#include "engine/http/http_client.h"
#include "engine/support/spool.h"
#include "model/support/tr.h"

#include <arrow/buffer_builder.h>
#include <arrow/io/interfaces.h>

#include <QTimeZone>

#include <format>

namespace penstock {
namespace {

constexpr long kConnectSeconds = 30;

struct Download {
    const std::function<void(std::string_view)>& receive;
    arrow::Status status;

    static std::size_t take(char* bytes, std::size_t, std::size_t count, void* self) {
        Download& download = *static_cast<Download*>(self);
        if (download.receive)
            download.status = statusOf([&] { download.receive({bytes, count}); });
        return download.status.ok() ? count : CURL_WRITEFUNC_ERROR;
    }
};

struct Sending {
    arrow::io::RandomAccessFile& content;
    std::int64_t position = 0;

    static std::size_t give(char* bytes, std::size_t, std::size_t most, void* self) {
        Sending& sending = *static_cast<Sending*>(self);
        const auto count = sending.content.ReadAt(sending.position, static_cast<std::int64_t>(most), bytes);
        sending.position += count.ValueOr(0);
        return count.ok() ? static_cast<std::size_t>(*count) : CURL_READFUNC_ABORT;
    }
};

int endIfStopped(void*, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
    return Transport::requestStop().stop_requested() ? 1 : 0;
}

bool endsCommand(const QString& text) {
    return text.contains('\r') || text.contains('\n') || text.contains(QChar::Null);
}

} // namespace

QString CurlTransport::address(const QString& path) const {
    return QString(server_.origin).replace("://", "://" + server_.user + '@') + server_.start + path;
}

QString CurlTransport::nameProblem(const QString& path) const {
    return endsCommand(path) ? Tr::tr("A name on this server cannot hold a line break.") : QString();
}

std::optional<FolderEntry> CurlTransport::find(const QString& path) {
    if (isFolder(path))
        return FolderEntry{path.section('/', -1), true};
    return path.isEmpty() ? std::nullopt : findFile(path);
}

std::vector<FolderEntry> CurlTransport::list(const QString& folder) {
    std::vector<FolderEntry> entries;
    for (const auto& [entry, isLink] : listing(folder).value_or(std::vector<ListedEntry>())) {
        const QString path = joinPath(folder, entry.name);
        std::optional<FolderEntry> known = entry;
        if (isLink) {
            known = find(path);
            const std::scoped_lock lock(mutex_);
            links_ << path;
        } else if (!entry.isFolder && !entry.modified.isValid()) {
            known = findFile(path).value_or(entry);
        }
        if (known)
            entries.push_back(*known);
    }
    return entries;
}

bool CurlTransport::isLink(const QString& path) {
    const std::scoped_lock lock(mutex_);
    return links_.contains(path);
}

std::shared_ptr<arrow::Buffer> CurlTransport::read(const QString& path, std::int64_t offset, std::int64_t size) {
    const std::string range = std::format("{}-{}", offset, offset + size - 1);
    arrow::BufferBuilder bytes;
    check(bytes.Reserve(size));
    perform({.path = path,
             .prepare = [&](CURL* handle) { curl_easy_setopt(handle, CURLOPT_RANGE, range.c_str()); },
             .receive = [&](std::string_view piece) { check(bytes.Append(piece)); }});
    return unwrap(bytes.Finish());
}

Content CurlTransport::readWhole(const QString& path) {
    if (server_.readsRanges)
        return nullptr;
    Spool spool;
    perform({.path = path, .receive = [&](std::string_view piece) { spool.append(piece); }});
    return spool.content();
}

void CurlTransport::write(const QString& path, const Content& content) {
    Sending sending{*content};
    const curl_off_t size = unwrap(content->GetSize());
    perform({.path = path, .prepare = [&](CURL* handle) {
                 curl_easy_setopt(handle, CURLOPT_UPLOAD, 1L);
                 curl_easy_setopt(handle, CURLOPT_INFILESIZE_LARGE, size);
                 curl_easy_setopt(handle, CURLOPT_READFUNCTION, &Sending::give);
                 curl_easy_setopt(handle, CURLOPT_READDATA, &sending);
             }});
}

CurlTransport::Reply CurlTransport::attempt(const Request& request) {
    if (endsCommand(request.path + request.commands.join(' ')))
        throw EngineError({.code = kInvalidFileName, .cause = nameProblem("\n"), .item = request.path});
    std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> commands(nullptr, curl_slist_free_all);
    for (const QString& command : request.commands)
        commands.reset(curl_slist_append(commands.release(), command.toUtf8().constData()));
    const QByteArray url = (server_.origin + server_.start).toUtf8() + QUrl::toPercentEncoding(request.path, "/", "~") +
                           (request.isFolder && !request.path.isEmpty() ? "/" : "");
    Download download{request.receive};
    std::array<char, CURL_ERROR_SIZE> error{};

    CurlHandle handle = takeHandle();
    CURL* const curl = handle.get();
    curl_easy_setopt(curl, CURLOPT_URL, url.constData());
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, error.data());
    // Earlier than this, FTP would still be in the folder of the last request.
    curl_easy_setopt(curl, CURLOPT_POSTQUOTE, commands.get());
    curl_easy_setopt(curl, CURLOPT_NOBODY, request.receive ? 0L : 1L);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, &Download::take);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &download);
    if (request.prepare)
        request.prepare(curl);
    Reply reply{curl_easy_perform(curl)};

    curl_off_t seconds = -1;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &reply.status);
    curl_easy_getinfo(curl, CURLINFO_CONTENT_LENGTH_DOWNLOAD_T, &reply.size);
    curl_easy_getinfo(curl, CURLINFO_FILETIME_T, &seconds);
    if (seconds >= 0)
        reply.modified = QDateTime::fromSecsSinceEpoch(seconds, QTimeZone::UTC);
    reply.detail = error.front() ? error.data() : curl_easy_strerror(reply.result);
    // It keeps its connection, and forgets what it points to.
    curl_easy_reset(curl);
    {
        const std::scoped_lock lock(mutex_);
        idle_.push_back(std::move(handle));
    }
    check(download.status);
    return reply;
}

CurlTransport::Reply CurlTransport::perform(const Request& request) {
    Reply reply = attempt(request);
    if (reply.result != CURLE_OK)
        fail(reply, request.path);
    return reply;
}

bool CurlTransport::isMissing(const Reply& reply) {
    return reply.result == CURLE_REMOTE_FILE_NOT_FOUND || (reply.result != CURLE_OK && reply.status == 550);
}

void CurlTransport::fail(const Reply& reply, const QString& path) const {
    Failure failure{.code = "UserErrorFailedFileOperation",
                    .cause = Tr::tr("%1 could not do it: %2.").arg(server_.origin, reply.detail),
                    .item = path};
    if (reply.result == CURLE_ABORTED_BY_CALLBACK && requestStop().stop_requested())
        throw Stopped();
    // FTP's replies for too many connections, and for a data connection that failed.
    if (reply.status == 421 || reply.status == 425 || reply.status == 426)
        throw StoreIsBusy(failure);
    if (isPassingFault(reply.result))
        throw ConnectionBroke(failure);
    switch (reply.result) {
    case CURLE_REMOTE_FILE_NOT_FOUND:
        throw EngineError(missingFile(address(path), path));
    case CURLE_LOGIN_DENIED:
        failToConnect(Tr::tr("It refused the login. Check the user name, and the password or key."));
    case CURLE_REMOTE_ACCESS_DENIED:
        failure.code = kFileForbidden;
        [[fallthrough]];
    case CURLE_QUOTE_ERROR:
    case CURLE_UPLOAD_FAILED:
    case CURLE_REMOTE_DISK_FULL:
    case CURLE_SSH:
        throw EngineError(failure);
    default:
        failToConnect(reply.detail);
    }
}

std::optional<FolderEntry> CurlTransport::findFile(const QString& path) {
    const Reply reply =
        attempt({.path = path, .prepare = [](CURL* handle) { curl_easy_setopt(handle, CURLOPT_FILETIME, 1L); }});
    if (isMissing(reply))
        return std::nullopt;
    if (reply.result != CURLE_OK)
        fail(reply, path);
    return FolderEntry{path.section('/', -1), false, std::max<std::int64_t>(reply.size, 0), reply.modified};
}

CurlHandle CurlTransport::takeHandle() {
    std::unique_lock lock(mutex_);
    if (idle_.empty())
        idle_.push_back(newCurlHandle());
    CurlHandle handle = std::move(idle_.back());
    idle_.pop_back();
    lock.unlock();

    CURL* const curl = handle.get();
    curl_easy_setopt(curl, CURLOPT_USERNAME, server_.user.toUtf8().constData());
    curl_easy_setopt(curl, CURLOPT_PASSWORD, server_.password.toUtf8().constData());
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, kConnectSeconds);
    const long silence = std::chrono::ceil<std::chrono::seconds>(server_.longestSilence).count();
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, silence);
    curl_easy_setopt(curl, CURLOPT_SERVER_RESPONSE_TIMEOUT, silence);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, endIfStopped);
    prepare(curl);
    return handle;
}

} // namespace penstock
