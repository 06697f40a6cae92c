#include "engine/connectors/connection_limit.h"

#include "engine/connectors/common_fields.h"

namespace penstock {

int withinConnectionLimit(const Endpoint& endpoint, int otherwise) {
    const bool isFiles = endpoint.connection.connector->kind().isFileStore;
    const auto limit = endpoint.activity.integer(isFiles ? kStoreConnections : kDatabaseConnections);
    return static_cast<int>(std::min<std::int64_t>(otherwise, limit.value_or(otherwise)));
}

} // namespace penstock
