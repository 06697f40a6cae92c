#pragma once

#include "engine/connectors/connector.h"
#include "engine/http/service_client.h"

#include <map>

namespace penstock {

Fields dataverseLoginFields();
Problems checkDataverseLogin(const Connection& connection);
QString dataverseHostOf(const Connection& connection);

/// For the Web API of the connection's environment. Unless a tenant is stated, it asks the service for that.
ServiceClient dataverseClientOf(const Connection& connection, const std::stop_token& stop);

struct DataverseEntity {
    /// Its name in URLs.
    QString set;
    std::string primaryId;
    /// Those that can be read. `physicalType` is the service's `AttributeType`.
    Columns attributes;
    /// The attributes of each alternate key, by its name in lower case.
    std::map<QString, QStringList> keys;
    /// For each lookup attribute, its navigation property by the entity that it may point to.
    std::map<std::string, std::map<QString, std::string>> lookups;
};

DataverseEntity describeEntity(const ServiceClient& client, const QString& logicalName);
/// Only its `set`, which is a far shorter answer.
QString entitySetOf(const ServiceClient& client, const QString& logicalName);

} // namespace penstock
