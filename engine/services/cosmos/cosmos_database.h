#pragma once

#include "engine/connectors/login.h"
#include "engine/formats/json/json_view.h"
#include "engine/http/service_client.h"

namespace penstock {

Fields cosmosFields();
Problems checkCosmos(const Connection& connection);
QString cosmosHostOf(const Connection& connection);

/// One database of an account, through the gateway's REST API.
class CosmosDatabase {
public:
    /// Reads secrets, and makes no request.
    CosmosDatabase(const Connection& connection, const std::stop_token& stop);

    const ServiceClient& client() const { return client_; }
    /// Of what lies below the database, such as `{"colls", name, "docs"}`.
    QUrl urlOf(const QStringList& names) const;
    /// Gives each element of the member `list` to `take`, following continuations while `wantsPage` says so.
    void readFeed(const HttpRequest& first, const char* list, const std::function<void(const JsonView&)>& take,
                  const std::function<bool()>& wantsPage = {}) const;

private:
    CosmosDatabase(const Login& login, bool usesPrincipal, const std::stop_token& stop);

    QString database_;
    ServiceClient client_;
};

} // namespace penstock
