#pragma once

#include "engine/connectors/connector.h"
#include "engine/http/service_client.h"
#include "engine/support/spool.h"

namespace penstock {

Fields clusterFields();
Problems checkCluster(const Connection& connection);
QString clusterHostOf(const Connection& connection);

/// `['name']`.
QString kustoName(const QString& name);
Column kustoColumn(const QString& name, const QString& type);

/// One database of a Data Explorer cluster.
class Cluster {
public:
    enum class Door { Engine, Ingestion };

    /// `timeout` is the server's for each request.
    Cluster(const Connection& connection, Door door, std::chrono::milliseconds timeout, const std::stop_token& stop);

    const QString& database() const { return database_; }
    QUrl url() const { return client_.urlOf({}); }

    /// The rows of a control command's first table, as objects.
    Json command(const QString& text, Repeat repeat = Repeat::Harmless) const;
    /// The frames of a query's answer. The query cannot change anything.
    std::shared_ptr<Spool> query(const QString& text, Json options) const;

private:
    HttpRequest requestFor(const QString& path, const QString& text, Json options) const;

    QString database_;
    std::chrono::milliseconds timeout_;
    ServiceClient client_;
};

} // namespace penstock
