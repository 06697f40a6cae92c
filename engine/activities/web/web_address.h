#pragma once

#include "engine/http/http_client.h"
#include "engine/registry/resolve.h"

/// Where a Web or WebHook activity calls, and whether the environment lets it.
namespace penstock {

extern const Field kWebUrl;
/// Fabric's: it follows the address that a connection holds.
extern const Field kWebRelativeUrl;

/// Of an evaluated activity.
QUrl webUrlOf(const Activity& activity);
/// Of one with its expressions in place: at least the scheme, host and port. Absent if an expression decides those.
std::optional<QUrl> knownWebUrlOf(const Activity& activity);

/// Why the environment forbids the activity to call `target`, or empty text. `own` is the activity's URL.
QString refusalOfCall(const Environment& environment, const Activity& activity, const QUrl& own, const QUrl& target);
/// For an evaluated activity, which must outlive it.
HttpClient::Guard guardOf(const Environment& environment, const Activity& activity);

Problems checkWebAddress(const Resolver& resolver, const Activity& activity);

} // namespace penstock
