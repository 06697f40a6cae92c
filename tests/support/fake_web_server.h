#pragma once

#include "engine/http/http_message.h"

#include <functional>
#include <mutex>
#include <thread>

namespace penstock::test {

struct FakeReply {
    /// Zero leaves the caller waiting.
    int status = 200;
    QByteArray body = "{}";
    HttpHeaders headers;
};

/// A web service on a loopback port of its own. It answers one request at a time, on its own thread.
class FakeWebServer {
public:
    using Answer = std::function<FakeReply(const HttpRequest&)>;

    explicit FakeWebServer(Answer answer);
    /// Gives these in turn, and the last from then on.
    explicit FakeWebServer(std::vector<FakeReply> replies = {FakeReply()});

    QString host() const { return QString("127.0.0.1:%1").arg(port_); }
    QString url(const QString& path = "/") const { return "http://" + host() + path; }
    std::vector<HttpRequest> requests() const;

private:
    int port_ = 0;
    mutable std::mutex mutex_;
    std::vector<HttpRequest> requests_;
    std::jthread thread_;
};

/// Sends the pieces to a loopback URL's port as they are, and gives all that comes back.
QByteArray sendRawRequest(const QUrl& url, const QByteArrayList& pieces);

} // namespace penstock::test
