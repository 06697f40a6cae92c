#pragma once

#include "tests/support/factory_fixture.h"
#include "tests/support/stores/server_process.h"

namespace penstock::test {

/// One of `tests/servers/fakes`, on a loopback port of its own. `fake_server.py` says how to steer it.
class FakeService {
public:
    explicit FakeService(const QString& script, const QStringList& arguments = {});

    QString url() const { return "http://" + server_.address(); }
    int port() const { return server_.port(); }
    /// Posts to `/_fake/command`, and throws unless that works.
    Json steer(const QString& command, const Json& order = Json::object()) const;
    /// Replaces a table. Each column is a name and a type, such as `id int`.
    void load(const QString& table, const QStringList& columns, const Json& rows) const;
    /// Microsoft Entra logins of this process, and of those it starts, go here from now on.
    void actAsLoginService() const;

    /// The one client that every fake knows. The secret is a Key Vault reference.
    static constexpr const char* kClientId = "penstock";
    static Json clientSecret();

private:
    ServerProcess server_;
};

/// A value of a fake's row, as the independent readers print it.
QString shownValue(const Json& value);

/// The arguments that lead `kusto.py` to Azurite.
QStringList azuriteOptions();

/// With failpoints, and without a login.
void startMongo(ServerProcess& server);

} // namespace penstock::test
