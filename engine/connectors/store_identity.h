#pragma once

#include "model/support/json.h"

namespace penstock {

/// Which storage account or database a connection leads to, as far as its JSON says.
struct StoreIdentity {
    /// The same for connections that lead to the same place. Empty where that is unknown, as behind a secret.
    QString id;
    /// A good name for its stand-in, or empty text. It may hold `@{linkedService().name}`.
    QString name;
};

/// Both take a connection's `typeProperties`.
StoreIdentity storageAccountOf(const Json& typeProperties);
StoreIdentity databaseIdentityOf(const Json& typeProperties);

/// Text as one name in a path. `@{linkedService().name}` stays, and other odd characters become `_`.
QString asPathName(const QString& text);

} // namespace penstock
