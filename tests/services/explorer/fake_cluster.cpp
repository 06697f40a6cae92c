#include "tests/services/explorer/fake_cluster.h"

#include "tests/support/files.h"
#include "tests/support/readers.h"

namespace penstock::test {

FakeCluster::FakeCluster() : service_("kusto.py", azuriteOptions()) {
    service_.actAsLoginService();
}

void FakeCluster::calm() const {
    steer("{`row_limit`: 500000, `partial_failure`: 0, `query_seconds`: 0, `partly_ingest`: 0, `fail_ingestions`: 0,"
          "`lose_status`: 0, `duplicate_status`: `Succeeded`}");
    service_.steer("faults");
}

Json FakeCluster::connection() const {
    return {{"type", "AzureDataExplorer"},
            {"typeProperties",
             {{"endpoint", service_.url()},
              {"database", "telemetry"},
              {"tenant", "tenant"},
              {"servicePrincipalId", FakeService::kClientId},
              {"servicePrincipalKey", FakeService::clientSecret()}}}};
}

Side FakeCluster::side(const QString& table) const {
    return {connection(), {{"type", "AzureDataExplorerTable"}, {"typeProperties", {{"table", table}}}}};
}

void FakeCluster::load(const QString& table, const QStringList& columns, const Json& rows) const {
    service_.load(table, columns, rows);
}

QStringList FakeCluster::rows(const QString& table) const {
    const Json answer = service_.steer("rows", {{"name", table}});
    QStringList lines;
    for (const Json& row : answer["rows"]) {
        QStringList values;
        for (const Json& value : row)
            values << shownValue(value);
        lines << values.join('|');
    }
    return lines;
}

QStringList FakeCluster::commands() const {
    const Json answer = service_.steer("kusto");
    QStringList texts;
    for (const Json& text : answer["commands"])
        texts << text.get<QString>();
    return texts;
}

QStringList FakeCluster::syntaxErrors() const {
    return clientRows(storeTool("node"), {sourcePath("tests/servers/fakes/check_kql.js")}, jsonText(Json(commands())),
                      {"NODE_PATH=" + storeTool("../node_modules")});
}

} // namespace penstock::test
