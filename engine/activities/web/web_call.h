#pragma once

#include "engine/activity_types/activity_type.h"
#include "engine/http/http_client.h"

/// What the Web and WebHook activities share.
namespace penstock {

extern const Field kWebBody;

/// The URL, `method`, headers, body and login, then `others`.
Fields webCallFields(const Field& method, const Fields& others);
Problems checkWebCall(const Resolver& resolver, const Activity& activity);

/// With the URL and the headers. Text and binary data in `body` go as they are, and anything else but null as JSON.
HttpRequest webRequestOf(const Activity& activity, const QString& method, const Json& body);
/// The body as a JSON object that more can be added to. No body counts as an empty one.
std::optional<Json> bodyObjectOf(const Activity& activity);

/// The response's JSON object, or any other body under `Response`, with its headers.
Json outputOf(const HttpResponse& response);
/// Throws EngineError unless its status is 2xx.
void requireSuccess(const HttpResponse& response, bool hidesValues);

} // namespace penstock
