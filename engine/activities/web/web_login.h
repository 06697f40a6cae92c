#pragma once

#include "engine/http/http_client.h"
#include "engine/registry/resolve.h"

/// The `authentication` of a Web or WebHook activity.
namespace penstock {

const Fields& webLoginFields();
Problems checkWebLogin(const Resolver& resolver, const Activity& activity);

/// Where it would fetch a token first, if it would.
std::optional<QUrl> tokenServiceOf(const Activity& activity);

/// Reads the secrets, and fetches any token. Throws as the client does.
void addLogin(HttpRequest& request, const Activity& activity, const HttpClient& client, const std::stop_token& stop);

} // namespace penstock
