#pragma once

#include <QString>

namespace penstock::test {

/// Microsoft publishes both, for every Azurite.
inline constexpr const char* kAzuriteAccount = "devstoreaccount1";
inline constexpr const char* kAzuriteKey =
    "Eby8vdM02xNOcqFlqUwJPLlmEtlCDXJ1OUzFT50uSRZ6IFsuFq2UVErCz4I6tq/K1SZFPTOtr/KBHBeksoGMGw==";

/// `service` is `blob`, `queue` or `table`. Each starts when it is first asked for, and serves the whole process.
QString azuriteOrigin(const QString& service);
/// That of the account.
QString azuriteUrl(const QString& service = "blob");
/// What the blob service takes in place of the key.
QString azuriteSignature();

} // namespace penstock::test
