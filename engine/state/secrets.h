#pragma once

#include "engine/api/secrets.h"

#include <stop_token>

/// Every secret that this process has read, so that none is written out again. All may be called from any thread.
namespace penstock {

inline const QString kMask = "**********";

/// From `PENSTOCK_SECRET_<NAME>`, or else the desktop keyring, which may wait to be unlocked. It is remembered.
std::optional<QString> findSecret(const QString& name, const std::stop_token& stop = {});
/// The value of a Secret field: a Key Vault reference, a SecureString or text. Throws EngineError if it is missing.
QString secretIn(const Json& value, const std::stop_token& stop);

void rememberSecret(const QString& secret);

QString withoutSecrets(QString text);
/// The value of a `{type: "SecureString"}` object is masked too.
Json jsonWithoutSecrets(Json value);

} // namespace penstock
