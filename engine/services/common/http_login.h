#pragma once

#include "engine/http/service_client.h"
#include "engine/services/common/service_connector.h"

namespace penstock {

/// Relative to a connection.
extern const Field kServiceUrl;

/// The address and the logins of a web service that has no protocol of its own for them.
Fields httpLoginFields();
Problems checkHttpLogin(const Connection& connection);
/// Reads secrets, and makes no request.
ServiceAccess httpAccessOf(const Connection& connection, const std::stop_token& stop);

/// Relative to a source or sink.
Field requestTimeoutField(const char* usual);

/// For a connector with those fields.
class WebServiceConnector : public ServiceConnector {
public:
    using ServiceConnector::ServiceConnector;

    Problems checkConnection(const Connection& connection) const override { return checkHttpLogin(connection); }
    QString test(const Connection& connection, CopyContext& context) const override;

protected:
    QString hostOf(const Connection& connection) const override { return hostIn(connection, kServiceUrl); }
};

} // namespace penstock
