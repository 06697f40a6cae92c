#pragma once

#include "model/support/json.h"

#include <functional>

namespace penstock {

/// Gives what takes the place of the secret that `member` holds.
using ReplaceSecret = std::function<Json(const QString& member)>;

/// Version 1 had no Key Vault, so its connections hold their secrets. A password or an account key moves out of its
/// connection string, which then still says where it leads. A URI with a password becomes a secret as a whole.
void replaceSecretsIn(Json& typeProperties, const ReplaceSecret& replace);

} // namespace penstock
