#include "tests/faults/destinations/defined_destination.h"

#include "tests/support/definitions.h"
#include "tests/support/files.h"

namespace penstock::test {

QString DefinedDestination::define(const QString& source, int port, const RunPolicy& policy) {
    const QString path = scenario_.mode == Mode::SetOfFiles ? "" : "a.csv";
    Side from = scenario_.isBinary() ? binarySide("") : csvSide(path);
    from.connection["typeProperties"]["host"] = source;
    const CopyFixture& fixture = workspaces_[source];
    fixture.define(from, sink(port));
    const Json stated{{"timeout", QTime(0, 0).addSecs(policy.timeoutSeconds).toString()},
                      {"retry", policy.retries},
                      {"retryIntervalInSeconds", 0}};
    patchCopy(fixture, Json{{"policy", stated}}.dump().c_str());
    const Json look{{"dataset", {{"referenceName", "sink"}, {"type", "DatasetReference"}}},
                    {"fieldList", Json::array({"exists"})}};
    const Json activities = Json::array({{{"name", "Look"}, {"type", "GetMetadata"}, {"typeProperties", look}}});
    writeFile(fixture.workspace() + "/pipeline/visit.json",
              jsonText({{"name", "visit"}, {"properties", {{"activities", activities}}}}).toUtf8());
    return fixture.workspace();
}

std::unique_ptr<Destination> makeDestination(const Scenario& scenario, const QString& folder) {
    using enum DestinationKind;
    return std::ranges::contains(std::array{Sqlite, DuckDb, PostgreSql, MySql}, scenario.kind)
               ? makeTableDestination(scenario, folder)
               : makeStoreDestination(scenario, folder);
}

} // namespace penstock::test
