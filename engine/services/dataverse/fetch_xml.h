#pragma once

#include "engine/http/service_client.h"
#include "engine/services/common/fetched_source.h"

namespace penstock {

/// Empty if it names an entity.
QString faultOfFetchXml(const QString& query);

/// Reads every page of a FetchXML query, or without one the whole entity.
Columns readFetchXml(const ServiceClient& client, const QString& entity, const QString& query, Records& records);

} // namespace penstock
