#pragma once

#include "engine/formats/json/json_view.h"
#include "engine/http/oauth.h"
#include "engine/support/error.h"
#include "engine/support/fingerprint.h"
#include "engine/support/spool.h"

#include <QSet>

namespace penstock {

/// How to reach one service.
struct ServiceAccess {
    /// Headers, tokens and signatures go to no other origin than this one's.
    QUrl url;
    HttpHeaders headers;
    /// Null for a login without one.
    std::shared_ptr<AccessToken> token;
    /// Adds the authorization to each attempt. Without it, a token is sent as a bearer's.
    std::function<void(HttpRequest&, const QString& token)> sign;
    /// For a service that throttles with another status than 429 or 503.
    std::function<bool(const HttpResponse&)> isThrottled;
    bool verifiesServer = true;
    std::chrono::milliseconds timeout = std::chrono::seconds(100);
};

/// The service has answered that it did not do it.
class ServiceRefused : public EngineError {
public:
    ServiceRefused(Failure failure, int status) : EngineError(std::move(failure)), status(status) {}

    int status;
};

/// Whether a request may be sent again although nobody knows what became of it.
enum class Repeat { Harmless, OnlyIfRefused };

/// Logs in, renews an expired token once, and waits while the service throttles. Any thread may call any member.
class ServiceClient {
public:
    static constexpr qsizetype kLongestReply = 64 << 20;

    ServiceClient(ServiceAccess access, const std::stop_token& stop);

    /// `rest` is percent-encoded where it has to be, and may have a query.
    QUrl urlOf(const QString& rest) const;

    /// Gives a response of any status.
    HttpResponse exchange(const HttpRequest& request, Repeat repeat = Repeat::Harmless) const;
    /// Throws unless the status is 2xx.
    HttpResponse send(const HttpRequest& request, Repeat repeat = Repeat::Harmless) const;
    /// For a body of any length.
    std::shared_ptr<Spool> download(HttpRequest request) const;

private:
    HttpRequest prepared(HttpRequest request, const QString& token) const;
    HttpResponse insist(const HttpRequest& request, Repeat repeat, const std::function<void()>& beforeAttempt) const;

    ServiceAccess access_;
    std::stop_token stop_;
    HttpClient client_;
};

/// How long to wait after a failed attempt, counted from 1, where the service does not say.
std::chrono::milliseconds growingPause(int attempt);

/// Throws unless its status is 2xx, with the service's own words.
void requireDone(const HttpResponse& response);
/// Throws unless it is JSON.
JsonDocument jsonOf(const HttpResponse& response);
/// Throws if it is one: a sign-in page often has the status 200.
void refuseWebPage(const HttpResponse& response);
/// For a body that is not what the protocol says. `start` is its beginning.
[[noreturn]] void refuseReply(const QUrl& url, QByteArrayView start, const QString& fault);

HttpRequest jsonRequest(const QByteArray& method, const QUrl& url, std::string_view body);
HttpHeader basicAuthorization(const QString& user, const QString& password);
/// As RFC 1123 spells it.
QByteArray httpDateNow();
/// With one slash between them.
QString joinedUrl(const QString& base, const QString& rest);

/// Ends a paging that goes round in a circle.
class PageTrail {
public:
    /// `next` is whatever leads to the next page. False if it is empty.
    bool follow(const QString& next);
    bool hasFollowed(const QString& next) const { return followed_.contains(fingerprintOf(next)); }

private:
    QSet<QString> followed_;
};

} // namespace penstock
