#pragma once

#include "engine/connectors/login.h"
#include "engine/http/http_message.h"

namespace penstock {

/// What a service's dataset kind needs beyond its own fields. A side without a type cannot be used.
struct ServiceSides {
    const char* source = nullptr;
    const char* sink = nullptr;
    /// Whether a copy into it is all or nothing.
    bool isAtomic = false;
};

/// A store that holds neither files nor SQL tables.
class ServiceConnector : public Connector {
public:
    /// `kind` has one dataset kind at most. `olderTypes` are other names of that.
    ServiceConnector(ConnectionKind kind, const ServiceSides& sides, QStringList olderTypes = {});

    const ConnectionKind& kind() const override { return kind_; }
    const DatasetKind* datasetKind(const QString& datasetType) const override;
    QString remoteHostOf(const Connection& connection) const override;
    Problems checkCopySide(const Endpoint& endpoint, const Endpoint* other, const QStringList& columns) const override;
    QString test(const Connection& connection, CopyContext& context) const override;
    std::unique_ptr<Source> openSource(const Endpoint& endpoint, const Endpoint* destination,
                                       CopyContext& context) const override;
    std::unique_ptr<Sink> openSink(const Endpoint& endpoint, CopyContext& context) const override;

    /// What reading it would send that may change something. Empty if nothing does.
    virtual QString riskOfReading(const Endpoint& /*source*/) const { return {}; }
    /// The same text for every dataset that names one table or resource. It makes no request.
    virtual QString placeOf(const Endpoint& endpoint) const;

protected:
    /// Without reading a secret. Empty where only a run will know.
    virtual QString hostOf(const Connection& connection) const = 0;
    virtual Problems checkSide(const Endpoint& /*endpoint*/) const { return {}; }

private:
    ConnectionKind kind_;
    ServiceSides sides_;
    QStringList olderTypes_;
};

/// Null for files and SQL databases.
const ServiceConnector* serviceOf(const Connection& connection);

/// For `ConnectionKind::testedAgainst`.
QString testedAgainstFake();
/// Relative to a sink.
Field batchSizeField(const char* usual, std::int64_t most);
/// For a dataset: it can be picked from what the connection lists.
Field listedNameField(const char* key, const char* label, bool isRequired = true);

/// An error for each that is absent or empty.
Problems requireFields(const Settings& settings, const Fields& fields);
/// For a connection whose field holds its address.
QString hostIn(const Connection& connection, const Field& url);
/// Those of a TextMap field, or of text with one on each line. Values may be secrets.
HttpHeaders headersIn(const Json& stated, const std::stop_token& stop);

} // namespace penstock
