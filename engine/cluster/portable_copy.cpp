#include "engine/cluster/portable_copy.h"

#include "engine/api/secrets.h"
#include "engine/connectors/common_fields.h"
#include "engine/state/secrets.h"

#include <QCoreApplication>

namespace penstock {
namespace {

/// Fabric's spelling of a source or sink, which holds its dataset and connection.
Json inlineSideOf(const Endpoint& side) {
    const Connection& connection = side.connection;
    Json settings = side.activity.json().is_object() ? side.activity.json() : Json::object();
    // The limit is on the whole copy, so the driver spends it on tasks that have one connection each.
    if (side.activity.integer(kStoreConnections))
        settings[Json::json_pointer(kStoreConnections.key)] = 1;
    const Json properties{{"type", connection.connector->kind().type}, {"typeProperties", connection.settings.json()}};
    settings["datasetSettings"] = {{"type", side.kind->type},
                                   {"typeProperties", side.dataset.json()},
                                   {"structure", side.structure.json()},
                                   {"linkedService", {{"name", connection.name}, {"properties", properties}}}};
    return settings;
}

void gatherSecrets(const Json& value, std::map<QString, QString>& secrets, const std::stop_token& stop) {
    if (const std::optional<QString> name = keyVaultSecretName(value)) {
        if (const std::optional<QString> secret = findSecret(*name, stop))
            secrets[*name] = *secret;
    } else if (value.is_structured()) {
        for (const Json& member : value)
            gatherSecrets(member, secrets, stop);
    }
}

} // namespace

ClusterJob jobOf(const CopyDefinition& copy, const Settings& activity, bool sendsSecrets, const std::stop_token& stop) {
    const Json settings{{"source", inlineSideOf(*copy.source)},
                        {"sink", inlineSideOf(*copy.sink)},
                        {"translator", jsonAt(activity.json(), "/typeProperties/translator")}};
    // A legacy dataset travels in today's spelling, which lacks all but the first.
    const Json rules{{"skipsIncompatibleRows", copy.skipsIncompatibleRows},
                     {"mapsUnnamedByPosition", copy.rules.mapsUnnamedByPosition},
                     {"nestingSeparator", copy.rules.nestingSeparator},
                     {"sourceIsLegacy", copy.source->legacy.has_value()},
                     {"sinkIsLegacy", copy.sink->legacy.has_value()}};
    ClusterJob job{
        .version = QCoreApplication::applicationVersion(),
        .activity = {{"name", copy.name}, {"type", "Copy"}, {"typeProperties", settings}, {"penstock", rules}},
        .workspaceRoot = copy.source->connection.workspaceRoot};
    if (sendsSecrets)
        gatherSecrets(settings, job.secrets, stop);
    return job;
}

CopyDefinition copyOf(const ClusterJob& job, int threads) {
    for (const auto& [name, secret] : job.secrets) {
        // The worker's own variable would win, and might lead to another server than the driver's.
        qunsetenv(qPrintable(secretVariable(name)));
        holdSecret(name, secret);
    }
    const Snapshot nothing{.root = job.workspaceRoot};
    CopyDefinition copy = readCopy(Resolver(nothing, Scope()), Settings(job.activity, {}));
    // The driver has checked the settings. Only what keeps a side from being found matters here.
    if (!copy.source || !copy.sink)
        throwFirstError(copy.problems());
    const Json& rules = job.activity.at("penstock");
    copy.skipsIncompatibleRows = rules.at("skipsIncompatibleRows").get<bool>();
    copy.source.value().copy.skipsIncompatibleRows = copy.skipsIncompatibleRows;
    copy.sink.value().copy.skipsIncompatibleRows = copy.skipsIncompatibleRows;
    copy.rules.mapsUnnamedByPosition = rules.at("mapsUnnamedByPosition").get<bool>();
    copy.rules.nestingSeparator = rules.at("nestingSeparator").get<QString>();
    if (rules.at("sourceIsLegacy").get<bool>())
        copy.source.value().legacy.emplace();
    if (rules.at("sinkIsLegacy").get<bool>())
        copy.sink.value().legacy.emplace();
    copy.parallelLimit = threads;
    return copy;
}

} // namespace penstock
