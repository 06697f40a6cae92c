#include "engine/http/service_client.h"

#include "engine/state/secrets.h"
#include "engine/support/sleep.h"
#include "model/support/tr.h"

#include <QRegularExpression>

namespace penstock {
namespace {

using std::chrono::milliseconds;

constexpr int kMostThrottledAttempts = 12;
constexpr int kMostFaultyAttempts = 3;
constexpr std::chrono::minutes kLongestPause(15);

std::optional<milliseconds> statedPauseOf(const HttpResponse& response) {
    if (const auto exact = findHeader(response.headers, "x-ms-retry-after-ms"))
        return milliseconds(std::llround(exact->toDouble()));
    const std::optional<QByteArray> stated = findHeader(response.headers, "Retry-After");
    if (!stated)
        return std::nullopt;
    const QDateTime until = QDateTime::fromString(QString(*stated).replace(" GMT", " +0000"), Qt::RFC2822Date);
    return milliseconds(until.isValid() ? QDateTime::currentDateTimeUtc().msecsTo(until)
                                        : stated->toInt() * qint64{1000});
}

bool isWebPage(QByteArrayView body) {
    const QByteArray start = body.left(300).toByteArray().trimmed().toLower();
    return start.startsWith("<!doctype html") || (start.startsWith('<') && start.contains("<html"));
}

QString wordsIn(const HttpResponse& response) {
    static const QRegularExpression inMarkup("<(?:\\w+:)?(?:title|faultstring|message)\\b[^>]*>([^<]*)",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression inAttribute(R"x(<(?:\w+:)?Error\b[^>]*\bDescription="([^"]*))x");
    const QString text = response.text();
    const Json body = parseJson(text).value_or(nullptr);
    for (const char* pointer : {"/error/@message", "/error/message/value", "/error/message",
                                "/odata.error/message/value", "/0/message", "/message"})
        if (QString words = textAt(body, pointer); !words.isEmpty())
            return words;
    return text.trimmed().startsWith('<') ? inMarkup.match(text).captured(1) + ' ' + inAttribute.match(text).captured(1)
                                          : text;
}

/// A failed login counts as a refusal: the request has not gone, so nothing is in doubt.
QString tokenBeforeSending(AccessToken& token, const HttpClient& client) {
    try {
        return token.value(client);
    } catch (const EngineError& error) {
        throw ServiceRefused(error.failure, 401);
    }
}

} // namespace

ServiceClient::ServiceClient(ServiceAccess access, const std::stop_token& stop)
    : access_(std::move(access)), stop_(stop), client_([](const QUrl&) {}, stop) {}

QUrl ServiceClient::urlOf(const QString& rest) const {
    return joinedUrl(access_.url.toString(QUrl::FullyEncoded), rest);
}

HttpRequest ServiceClient::prepared(HttpRequest request, const QString& token) const {
    request.timeout = access_.timeout;
    request.longestResponse = kLongestReply;
    request.verifiesServer = access_.verifiesServer;

    if (!isSameOrigin(request.url, access_.url)) {
        if (request.body)
            throw EngineError(
                {.code = kHttpFailure,
                 .cause = Tr::tr("The next request would go to %1. Its body may hold secrets, so it is not sent.")
                              .arg(hostAndPort(request.url)),
                 .item = hostAndPort(access_.url)});
        const QUrl target = std::exchange(request.url, access_.url);
        return request.sentTo(target);
    }
    for (const HttpHeader& header : access_.headers)
        if (!findHeader(request.headers, header.name))
            request.headers.push_back(header);
    if (access_.sign)
        access_.sign(request, token);
    else if (access_.token && !findHeader(request.headers, "Authorization"))
        request.headers.push_back({"Authorization", "Bearer " + token.toUtf8()});
    return request;
}

HttpResponse ServiceClient::insist(const HttpRequest& request, Repeat repeat,
                                   const std::function<void()>& beforeAttempt) const {
    bool hasRenewed = false;
    int throttled = 0;
    int faults = 0;
    const auto mayRepeat = [&] { return repeat == Repeat::Harmless && ++faults < kMostFaultyAttempts; };
    for (milliseconds pause{}; sleepFor(pause, stop_);) {
        beforeAttempt();
        const QString token = access_.token ? tokenBeforeSending(*access_.token, client_) : QString();
        HttpRequest attempt = prepared(request, token);
        // libcurl repeats a request by itself when a kept connection turns out to be closed.
        attempt.keepsConnection = repeat == Repeat::Harmless;
        HttpResponse response;
        try {
            response = client_.send(attempt);
        } catch (const ConnectionBroke&) {
            if (!mayRepeat())
                throw;
            pause = growingPause(faults);
            continue;
        }
        const std::optional<milliseconds> stated = statedPauseOf(response);
        const bool isBusy = response.status == 429 ||
                            (response.status == 503 && (stated || repeat == Repeat::Harmless)) ||
                            (access_.isThrottled && access_.isThrottled(response));
        if (response.status == 401 && access_.token && isSameOrigin(response.url, access_.url) &&
            !std::exchange(hasRenewed, true)) {
            access_.token->discard(token);
            pause = {};
        } else if (isBusy && ++throttled < kMostThrottledAttempts && stated <= kLongestPause) {
            pause = stated.value_or(growingPause(throttled));
        } else if ((response.status == 502 || response.status == 504) && mayRepeat()) {
            pause = growingPause(faults);
        } else {
            return response;
        }
    }
    throw Stopped();
}

HttpResponse ServiceClient::exchange(const HttpRequest& request, Repeat repeat) const {
    return insist(request, repeat, [] {});
}

HttpResponse ServiceClient::send(const HttpRequest& request, Repeat repeat) const {
    HttpResponse response = exchange(request, repeat);
    requireDone(response);
    return response;
}

std::shared_ptr<Spool> ServiceClient::download(HttpRequest request) const {
    std::shared_ptr<Spool> body;
    request.receiver = [&](std::string_view piece) { body->append(piece); };
    requireDone(insist(request, Repeat::Harmless, [&] { body = std::make_shared<Spool>(); }));
    return body;
}

milliseconds growingPause(int attempt) {
    return std::min<milliseconds>(milliseconds(125 << attempt), std::chrono::seconds(30));
}

void requireDone(const HttpResponse& response) {
    if (response.isSuccess())
        return;
    const Failure failure{.code = kHttpFailure,
                          .cause = Tr::tr("The server answered with status %1. %2")
                                       .arg(response.status)
                                       .arg(withoutSecrets(wordsIn(response)).simplified().left(1000))
                                       .trimmed(),
                          .item = hostAndPort(response.url)};
    if (response.status < 500 && response.status != 408)
        throw ServiceRefused(failure, response.status);
    throw EngineError(failure);
}

void refuseReply(const QUrl& url, QByteArrayView start, const QString& fault) {
    throw EngineError(
        {.code = "UserErrorInvalidResponse",
         .cause = isWebPage(start)
                      ? Tr::tr("It answered with a web page instead of data. Check the address and the login.")
                      : Tr::tr("Its answer is cut off, or is not what the protocol says. %1").arg(fault).trimmed(),
         .item = hostAndPort(url)});
}

void refuseWebPage(const HttpResponse& response) {
    if (isWebPage(response.body))
        refuseReply(response.url, response.body, {});
}

JsonDocument jsonOf(const HttpResponse& response) {
    JsonDocument document(response.text().toStdString());
    if (!document.fault().isEmpty())
        refuseReply(response.url, response.body, document.fault());
    return document;
}

HttpRequest jsonRequest(const QByteArray& method, const QUrl& url, std::string_view body) {
    return {.method = method,
            .url = url,
            .headers = {{"Content-Type", "application/json; charset=utf-8"}},
            .body = QByteArrayView(body).toByteArray()};
}

HttpHeader basicAuthorization(const QString& user, const QString& password) {
    const QByteArray pair = (user + ':' + password).toUtf8().toBase64();
    rememberSecret(pair);
    return {"Authorization", "Basic " + pair};
}

QByteArray httpDateNow() {
    return QDateTime::currentDateTimeUtc().toString("ddd, dd MMM yyyy HH:mm:ss 'GMT'").toLatin1();
}

QString joinedUrl(const QString& base, const QString& rest) {
    if (rest.isEmpty() || rest.startsWith('?') || base.contains('?'))
        return base + rest;
    return base.chopped(base.endsWith('/') ? 1 : 0) + '/' + rest.mid(rest.startsWith('/') ? 1 : 0);
}

bool PageTrail::follow(const QString& next) {
    if (next.isEmpty())
        return false;
    if (hasFollowed(next))
        throw EngineError(
            {.code = "UserErrorPagingLoop",
             .cause = Tr::tr("The next page is one that has been read already, so the paging would never end.")});
    followed_ << fingerprintOf(next);
    return true;
}

} // namespace penstock
