#pragma once

#include "engine/connectors/connector.h"
#include "engine/databases/postgres/values/postgres_types.h"

namespace penstock {

/// In the order of ADF's `sslMode`.
enum class PgTls { Disable, Allow, Prefer, Require, VerifyCa, VerifyFull };

struct PgLogin {
    PgFlavor flavor = PgFlavor::PostgreSql;
    /// That of the linked service.
    QString name;
    bool standsInForAnotherProduct = false;
    QString host;
    QString port;
    QString database;
    QString user;
    QString password;
    PgTls tls = PgTls::VerifyFull;
    /// Absolute paths. Each may be empty.
    QString rootCertificate;
    QString clientCertificate;
    QString clientKey;
    QString clientKeyPassword;
    QString applicationName;
    QString searchPath;
    QString timeZone;
    /// Zero for none.
    std::chrono::seconds timeout{};
};

enum class PgService { PostgreSql, Azure, Redshift };

/// The settings of one type of linked service.
class PgLoginForm {
public:
    explicit PgLoginForm(PgService service);

    const Fields& fields() const { return fields_; }
    Problems check(const Connection& connection) const;
    QString remoteHostOf(const Connection& connection) const;
    /// Both read secrets. The first is the same for two connections that name the same host, port and database.
    QString databaseOf(const Connection& connection, const std::stop_token& stop) const;
    PgLogin read(const Connection& connection, const std::stop_token& stop) const;

private:
    PgService service_;
    Fields fields_;
};

} // namespace penstock
