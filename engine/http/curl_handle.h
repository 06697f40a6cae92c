#pragma once

#include "engine/platform/authorities.h"

#include <curl/curl.h>

#include <memory>

namespace penstock {

using CurlHandle = std::unique_ptr<CURL, decltype(&curl_easy_cleanup)>;

inline CurlHandle newCurlHandle() {
    [[maybe_unused]] static const CURLcode initialized = curl_global_init(CURL_GLOBAL_DEFAULT);
    CurlHandle handle(curl_easy_init(), curl_easy_cleanup);
    curl_easy_setopt(handle.get(), CURLOPT_CAINFO, systemAuthorities().toUtf8().constData());
    return handle;
}

/// Whether a connection that had been made broke.
inline bool isPassingFault(CURLcode result) {
    return result == CURLE_PARTIAL_FILE || result == CURLE_GOT_NOTHING || result == CURLE_SEND_ERROR ||
           result == CURLE_RECV_ERROR;
}

} // namespace penstock
