#pragma once

#include <QUrl>

#include <chrono>
#include <functional>
#include <optional>
#include <vector>

namespace penstock {

struct HttpHeader {
    QByteArray name;
    QByteArray value;
};

using HttpHeaders = std::vector<HttpHeader>;

/// Ignores letter case. Absent if there is none.
std::optional<QByteArray> findHeader(const HttpHeaders& headers, QByteArrayView name);
/// A sentence, or empty text if it can be sent. It never quotes the value.
QString headerProblem(const HttpHeader& header);

/// Whether it is http or https, and has a host.
bool isWebUrl(const QUrl& url);
bool isSameOrigin(const QUrl& first, const QUrl& second);
/// The host, with any port. Messages name nothing more, since a path or query may hold a key.
QString hostAndPort(const QUrl& url);

struct ClientCertificate {
    QByteArray pkcs12;
    QByteArray password;
};

struct HttpRequest {
    QByteArray method = "GET";
    QUrl url;
    HttpHeaders headers;
    std::optional<QByteArray> body;
    std::optional<ClientCertificate> certificate;
    bool verifiesServer = true;
    /// For each exchange, from connecting to the last byte.
    std::chrono::milliseconds timeout = std::chrono::minutes(1);
    qsizetype longestResponse = 4 * 1024 * 1024;
    bool followsRedirects = true;
    /// The thread's next such request to that server uses the same connection.
    bool keepsConnection = false;
    /// If it is set, it gets the body of a successful response as that arrives, however long. The timeout then counts
    /// only silence. What it throws ends the call.
    std::function<void(std::string_view)> receiver;

    /// The same for another URL. At another origin it has no certificate, and only headers that cannot hold a key.
    HttpRequest sentTo(const QUrl& target) const;
    /// Without its body, and the headers that describe one.
    HttpRequest asGet() const;
};

struct HttpResponse {
    /// Where it came from, after any redirects.
    QUrl url;
    int status = 0;
    HttpHeaders headers;
    QByteArray body;

    bool isSuccess() const { return status >= 200 && status < 300; }
    /// In the character set that it states, or else UTF-8.
    QString text() const;
    /// Absolute.
    std::optional<QUrl> location() const;
};

} // namespace penstock
