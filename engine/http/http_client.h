#pragma once

#include "engine/http/http_message.h"
#include "engine/support/error.h"

#include <functional>
#include <stop_token>

namespace penstock {

/// ADF's code for a call that failed.
inline const QString kHttpFailure = "2108";

/// The call reached the server, and may work if it is made again.
class ConnectionBroke : public EngineError {
public:
    using EngineError::EngineError;
};

class HttpClient {
public:
    /// Sees every URL before anything is sent to it, and refuses one by throwing.
    using Guard = std::function<void(const QUrl&)>;

    HttpClient(Guard guard, std::stop_token stop) : guard_(std::move(guard)), stop_(std::move(stop)) {}

    /// Follows redirects, and gives a response of any other status. Throws EngineError or Stopped.
    HttpResponse send(HttpRequest request) const;

private:
    Guard guard_;
    std::stop_token stop_;
};

} // namespace penstock
