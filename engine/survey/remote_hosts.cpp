#include "engine/api/remote_hosts.h"

#include "engine/activities/execute_pipeline.h"
#include "engine/activities/web/web_types.h"
#include "engine/cluster/obstacles.h"
#include "engine/survey/connection_hosts.h"
#include "engine/survey/executed_parts.h"
#include "model/pipeline/parameters.h"
#include "model/support/tr.h"
#include "model/validation/scopes.h"
#include "model/version1/upgrade.h"

namespace penstock {
namespace {

/// The values that no run can change: global parameters, and the parameters of the pipeline that is started.
Scope knownScopeOf(const Snapshot& snapshot, const QString& pipeline, bool hasItsParameters) {
    Json known = *assumedScope(snapshot, {DocumentKind::Pipeline, pipeline}).pipeline;
    Json parameters = Json::object();
    if (hasItsParameters) {
        parameters = known["parameters"];
        // The list of hosts is shown and remembered, so it must hold no secret.
        for (const Declaration& parameter : parametersOf(*snapshot.find(DocumentKind::Pipeline, pipeline)))
            if (parameter.type == ValueType::SecureString)
                parameters.erase(parameter.name.toStdString());
    }
    return {.pipeline = valueOf({{"parameters", parameters},
                                 {"globalParameters", known["globalParameters"]},
                                 {"libraryVariables", known["libraryVariables"]}})};
}

/// Empty text stands for a host that only a run will know.
QStringList hostsCalledBy(const Snapshot& snapshot, const Activity& activity, const Scope& known) {
    if (isWebCall(activity))
        return webHostsOf(activity);
    if (activity.is("InvokePipeline") || activity.is("ExecutePipeline"))
        return QStringList(isExpression(calledNameOf(activity).json()) ? 1 : 0, QString());
    return connectionHostsOf(snapshot, activity, known);
}

} // namespace

QStringList remoteHostsOf(const Snapshot& declared, const QString& pipeline) {
    const Upgrade upgrade(declared);
    const Snapshot& snapshot = upgrade.snapshot();
    const Resolver resolver(snapshot);
    const Activities executed = executedActivities(snapshot, pipeline);
    const Definition* started = snapshot.find(DocumentKind::Pipeline, pipeline);
    const bool callsItself = std::ranges::any_of(executed, [&](const Activity& activity) {
        Problems leftToValidation;
        return calledPipeline(resolver, activity, leftToValidation) == started;
    });
    QStringList hosts;
    QStringList phrases;
    for (const Activity& activity : executed) {
        const QString& holder = activity.settings.location().document;
        hosts << hostsCalledBy(snapshot, activity,
                               knownScopeOf(snapshot, holder, holder == started->name && !callsItself));
        if (hosts.removeAll(QString()) > 0)
            phrases << Tr::tr("any host that an expression in %1 picks").arg(activity.name);
    }
    // The cluster gets the rows of a copy, and its secrets.
    if (const std::optional<SparkSettings> spark = sparkSettingsOf(snapshot);
        spark && !isMasterOnThisMachine(*spark) &&
        std::ranges::any_of(executed, [](const Activity& activity) { return activity.is("Copy"); }))
        hosts << spark->master;
    hosts.sort();
    hosts << phrases;
    hosts.removeDuplicates();
    return hosts;
}

} // namespace penstock
