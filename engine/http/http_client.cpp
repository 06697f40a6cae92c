#include "engine/http/http_client.h"

#include "engine/http/curl_handle.h"
#include "engine/support/error.h"
#include "model/support/tr.h"

#include <QHostAddress>

#include <curl/curl.h>

#include <array>

namespace penstock {
namespace {

constexpr int kMostRedirects = 10;

[[noreturn]] void failCall(const QUrl& url, const QString& cause) {
    throw EngineError({.code = kHttpFailure, .cause = cause, .item = hostAndPort(url)});
}

/// It holds the open connections.
std::shared_ptr<CURLM> multiHandleFor(const HttpRequest& request) {
    thread_local std::shared_ptr<CURLM> kept;
    if (request.keepsConnection && kept)
        return kept;
    std::shared_ptr<CURLM> fresh(curl_multi_init(), curl_multi_cleanup);
    if (request.keepsConnection)
        kept = fresh;
    return fresh;
}

/// One request and its response.
class Exchange {
public:
    explicit Exchange(const HttpRequest& request) : request_(request) {
        describeTarget();
        describeHeaders();
        set(CURLOPT_CUSTOMREQUEST, request.method.constData());
        if (request.body) {
            set(CURLOPT_POSTFIELDSIZE_LARGE, curl_off_t{request.body->size()});
            set(CURLOPT_POSTFIELDS, request.body->constData());
        }
        set(request.receiver ? CURLOPT_CONNECTTIMEOUT_MS : CURLOPT_TIMEOUT_MS,
            static_cast<long>(request.timeout.count()));
        if (request.receiver) {
            set(CURLOPT_LOW_SPEED_LIMIT, 1L);
            set(CURLOPT_LOW_SPEED_TIME,
                static_cast<long>(std::chrono::ceil<std::chrono::seconds>(request.timeout).count()));
        }
        set(CURLOPT_NOSIGNAL, 1L);
        // Otherwise a cancel would wait for a slow name server.
        set(CURLOPT_QUICK_EXIT, 1L);
        set(CURLOPT_ERRORBUFFER, error_.data());
        set(CURLOPT_WRITEFUNCTION, &Exchange::receive);
        set(CURLOPT_WRITEDATA, this);
        curl_multi_add_handle(multi_.get(), easy_.get());
    }

    ~Exchange() { curl_multi_remove_handle(multi_.get(), easy_.get()); }
    Q_DISABLE_COPY_MOVE(Exchange)

    HttpResponse run(const std::stop_token& stop) {
        const CURLcode result = transfer(stop);
        check(received_);
        if (isPassingFault(result))
            throw ConnectionBroke({.code = kHttpFailure, .cause = causeOf(result), .item = hostAndPort(request_.url)});
        if (result != CURLE_OK)
            failCall(request_.url, causeOf(result));
        HttpResponse response{.url = request_.url, .status = status(), .body = body_};
        for (curl_header* header = nullptr; (header = curl_easy_nextheader(easy_.get(), CURLH_HEADER, -1, header));)
            response.headers.push_back({header->name, header->value});
        return response;
    }

private:
    int status() const {
        long status = 0;
        curl_easy_getinfo(easy_.get(), CURLINFO_RESPONSE_CODE, &status);
        return static_cast<int>(status);
    }

    static std::size_t receive(char* bytes, std::size_t, std::size_t count, void* self) {
        Exchange& exchange = *static_cast<Exchange*>(self);
        if (exchange.request_.receiver && HttpResponse{.status = exchange.status()}.isSuccess()) {
            exchange.received_ = statusOf([&] { exchange.request_.receiver({bytes, count}); });
            return exchange.received_.ok() ? count : CURL_WRITEFUNC_ERROR;
        }
        exchange.body_.append(bytes, static_cast<qsizetype>(count));
        return exchange.isTooLarge() ? CURL_WRITEFUNC_ERROR : count;
    }

    bool isTooLarge() const { return body_.size() > request_.longestResponse; }

    template <typename Setting>
    void set(CURLoption option, Setting setting) {
        if (const CURLcode result = curl_easy_setopt(easy_.get(), option, setting); result != CURLE_OK)
            failCall(request_.url, causeOf(result));
    }

    void describeTarget() {
        set(CURLOPT_URL, request_.url.toEncoded().constData());
        set(CURLOPT_PROTOCOLS_STR, "http,https");
        if (request_.url.host() == "localhost" || QHostAddress(request_.url.host()).isLoopback())
            set(CURLOPT_PROXY, "");
        set(CURLOPT_SSL_VERIFYPEER, request_.verifiesServer ? 1L : 0L);
        set(CURLOPT_SSL_VERIFYHOST, request_.verifiesServer ? 2L : 0L);
        if (auto certificate = request_.certificate) {
            curl_blob blob{certificate->pkcs12.data(), static_cast<std::size_t>(certificate->pkcs12.size()),
                           CURL_BLOB_COPY};
            set(CURLOPT_SSLCERT_BLOB, &blob);
            set(CURLOPT_SSLCERTTYPE, "P12");
            set(CURLOPT_KEYPASSWD, certificate->password.constData());
        }
    }

    void describeHeaders() {
        const auto add = [&](const QByteArray& line) {
            headers_.reset(curl_slist_append(headers_.release(), line.constData()));
        };
        // To libcurl, `Name:` removes a header of its own, and `Name;` is one with no value.
        add("Expect:");
        if (!findHeader(request_.headers, "Content-Type"))
            add("Content-Type:");
        for (const HttpHeader& header : request_.headers) {
            if (const QString problem = headerProblem(header); !problem.isEmpty())
                failCall(request_.url, problem);
            if (const QByteArray name = header.name.toLower(); name != "content-length" && name != "transfer-encoding")
                add(header.value.trimmed().isEmpty() ? header.name + ';' : header.name + ": " + header.value);
        }
        set(CURLOPT_HTTPHEADER, headers_.get());
        set(CURLOPT_USERAGENT, "Penstock");
    }

    CURLcode transfer(const std::stop_token& stop) {
        constexpr int kLongestPollMs = 1'000;
        const std::stop_callback wake(stop, [&] { curl_multi_wakeup(multi_.get()); });
        while (!stop.stop_requested()) {
            int count = 0;
            if (curl_multi_perform(multi_.get(), &count) != CURLM_OK)
                return CURLE_FAILED_INIT;
            if (const CURLMsg* done = curl_multi_info_read(multi_.get(), &count))
                return done->data.result;
            curl_multi_poll(multi_.get(), nullptr, 0, kLongestPollMs, nullptr);
        }
        throw Stopped();
    }

    QString causeOf(CURLcode result) const {
        if (isTooLarge())
            return Tr::tr("The response is larger than %1 MB.").arg(request_.longestResponse / (1024 * 1024));
        if (result == CURLE_OPERATION_TIMEDOUT)
            return Tr::tr("No whole response came within %1 s.")
                .arg(std::chrono::duration<double>(request_.timeout).count());
        return Tr::tr("The call failed: %1.").arg(error_.front() ? error_.data() : curl_easy_strerror(result));
    }

    const HttpRequest& request_;
    QByteArray body_;
    arrow::Status received_;
    std::array<char, CURL_ERROR_SIZE> error_{};
    std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers_{nullptr, curl_slist_free_all};
    CurlHandle easy_ = newCurlHandle();
    std::shared_ptr<CURLM> multi_ = multiHandleFor(request_);
};

HttpRequest redirected(const HttpRequest& request, int status, const QUrl& target) {
    const bool becomesGet = status == 303 || (status < 303 && request.method == "POST");
    HttpRequest next = (becomesGet ? request.asGet() : request).sentTo(target);
    if (!next.body.value_or("").isEmpty() && !isSameOrigin(request.url, target))
        failCall(request.url, Tr::tr("It redirects to %1. A body may hold secrets, so it is not sent on to another "
                                     "server. Call that one directly.")
                                  .arg(hostAndPort(target)));
    return next;
}

} // namespace

HttpResponse HttpClient::send(HttpRequest request) const {
    constexpr std::array kRedirectStatuses{301, 302, 303, 307, 308};
    for (int redirects = 0; redirects <= kMostRedirects; ++redirects) {
        if (!isWebUrl(request.url))
            failCall(request.url, Tr::tr("Only http and https addresses can be called."));
        guard_(request.url);
        HttpResponse response = Exchange(request).run(stop_);
        const std::optional<QUrl> target = response.location();
        if (!target || !request.followsRedirects || !std::ranges::contains(kRedirectStatuses, response.status))
            return response;
        request = redirected(request, response.status, *target);
    }
    failCall(request.url, Tr::tr("It redirects more than %1 times.").arg(kMostRedirects));
}

} // namespace penstock
