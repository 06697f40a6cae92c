#pragma once

#include "engine/http/http_client.h"
#include "engine/stores/remote/transport.h"

namespace penstock {

/// Stops with the transport's request. A connection's own server decides where a redirect goes.
inline HttpResponse sendForTransport(const HttpRequest& request) {
    return HttpClient([](const QUrl&) {}, Transport::requestStop()).send(request);
}

/// Zero unless the response gives seconds.
inline std::chrono::seconds retryAfterOf(const HttpResponse& response) {
    return std::chrono::seconds(findHeader(response.headers, "Retry-After").value_or("").toUInt());
}

} // namespace penstock
