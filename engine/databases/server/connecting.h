#pragma once

#include "engine/databases/sql_session.h"

namespace penstock {

struct ServerAddress {
    /// That of the linked service.
    QString name;
    QString host;
    QString port;
};

EngineError cannotConnect(const ServerAddress& server, const QString& cause);
/// `detail` may be empty.
EngineError connectionLost(const ServerAddress& server, const QString& detail);

} // namespace penstock
