#pragma once

#include "engine/connectors/connector.h"
#include "engine/formats/json/json_view.h"
#include "engine/http/service_client.h"

#include <map>

namespace penstock {

/// The older linked service logs in as a user, and the newer as a connected app.
Fields salesforceFields(bool isOlder);
Problems checkSalesforce(const Connection& connection, bool isOlder);
QString salesforceHostOf(const Connection& connection, bool isOlder);

/// An organisation's REST API. Making it logs in.
class SalesforceOrg {
public:
    SalesforceOrg(const Connection& connection, bool isOlder, const std::stop_token& stop);

    /// `path` is below the API's version, unless it starts with a slash.
    JsonDocument get(const QString& path) const;
    /// The column for a field such as `Name` or `Owner.Name`, in its own letter case. Absent if there is none.
    std::optional<Column> columnOf(const QString& object, const QString& path);
    /// Without compound fields, whose parts are fields too.
    QStringList fieldsOf(const QString& object);

private:
    std::vector<JsonView> describe(const QString& object);

    QString version_;
    ServiceClient client_;
    std::map<QString, JsonDocument> descriptions_;
};

} // namespace penstock
