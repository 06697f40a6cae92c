#pragma once

#include "engine/api/failure.h"

#include <stop_token>

/// The desktop keyring, through libsecret's `secret-tool`: a process of its own can be ended, whatever the keyring
/// does. Without a session bus nothing is started. A locked keyring has a minute to be unlocked.
namespace penstock {

std::optional<QString> findInKeyring(const QString& key, const std::stop_token& stop);
Outcome<void> storeInKeyring(const QString& key, const QString& secret, const std::stop_token& stop);

} // namespace penstock
