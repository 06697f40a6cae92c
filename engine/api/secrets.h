#pragma once

#include "engine/api/failure.h"
#include "model/definitions/snapshot.h"

#include <stop_token>

/// Those that take a stop token may wait for the person to unlock the keyring, so the GUI thread must not call them.
namespace penstock {

struct SecretNeed {
    QString name;
    /// The environment variable that would supply it.
    QString variable;
    /// From that variable or the desktop keyring.
    bool isAvailable = false;

    bool operator==(const SecretNeed&) const = default;
};

/// The pipeline's SecureString parameters without a default, then the Key Vault secrets that a run would read, in
/// child pipelines too. A name that an expression gives is left out.
std::vector<SecretNeed> secretsNeededBy(const Snapshot& snapshot, const QString& pipeline, std::stop_token stop = {});

/// In the desktop keyring, in place of any earlier value.
Outcome<void> storeSecret(const QString& name, const QString& value, std::stop_token stop = {});

/// In this process's memory, where it comes before the keyring's value until `storeSecret` has stored the same.
/// Empty text withdraws it.
void holdSecret(const QString& name, const QString& value);

/// Absent unless the value is a Key Vault reference.
std::optional<QString> keyVaultSecretName(const Json& value);
/// The environment variable for a secret.
QString secretVariable(const QString& name);

/// Whether the history has hidden a secret in it.
bool isMasked(const Json& value);

/// Whether a connection string, finished or not, spells out a password or a token.
bool spellsOutSecret(const QString& connectionString);

} // namespace penstock
