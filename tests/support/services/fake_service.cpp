#include "tests/support/services/fake_service.h"

#include "engine/http/service_client.h"
#include "tests/support/stores/test_store.h"

#include <QDir>

namespace penstock::test {

FakeService::FakeService(const QString& script, const QStringList& arguments) {
    // The steward needs the independent readers' libraries.
    const QString python = script == "steward.py"
                               ? QDir(storeTool({})).relativeFilePath(qEnvironmentVariable("PENSTOCK_TEST_PYTHON"))
                               : "python";
    server_.start(python,
                  QStringList{"-B", sourcePath("tests/servers/fakes/" + script), "--port", QString::number(port())} +
                      arguments);
}

Json FakeService::steer(const QString& command, const Json& order) const {
    const HttpResponse response =
        HttpClient([](const QUrl&) {}, {}).send(jsonRequest("POST", QUrl(url() + "/_fake/" + command), order.dump()));
    requireDone(response);
    return Json::parse(response.body.toStdString());
}

void FakeService::load(const QString& table, const QStringList& columns, const Json& rows) const {
    Json described = Json::array();
    for (const QString& column : columns)
        described.push_back({{"name", column.section(' ', 0, -2)}, {"type", column.section(' ', -1)}});
    steer("load", {{"name", table}, {"columns", described}, {"rows", rows}});
}

void FakeService::actAsLoginService() const {
    qputenv("AZURE_AUTHORITY_HOST", url().toUtf8());
}

Json FakeService::clientSecret() {
    return secretHolding("fake-client-secret");
}

QString shownValue(const Json& value) {
    return value.is_null() ? "<null>" : value.is_string() ? value.get<QString>() : jsonText(value);
}

QStringList azuriteOptions() {
    return {"--blob", azuriteUrl(), "--queue", azuriteUrl("queue"), "--table", azuriteUrl("table")};
}

void startMongo(ServerProcess& server) {
    server.start("mongod",
                 {"--bind_ip", "127.0.0.1", "--nounixsocket", "--port", QString::number(server.port()), "--dbpath",
                  server.path("."), "--wiredTigerCacheSizeGB", "0.25", "--setParameter", "enableTestCommands=1"});
}

} // namespace penstock::test
