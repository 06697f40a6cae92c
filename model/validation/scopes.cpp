#include "model/validation/scopes.h"

#include "model/definitions/fabric_item.h"
#include "model/pipeline/environment.h"
#include "model/pipeline/nesting.h"
#include "model/pipeline/parameters.h"
#include "model/triggers/trigger_fields.h"

#include <QFileInfo>
#include <QUuid>

namespace penstock {
namespace {

QString stableGuid(const QString& name) {
    return QUuid::createUuidV5(QUuid(), name).toString(QUuid::WithoutBraces);
}

QString factoryName(const Snapshot& snapshot) {
    const auto factory = std::ranges::find(snapshot.definitions, DocumentKind::Factory, &Definition::kind);
    return factory == snapshot.definitions.end() ? QFileInfo(snapshot.root).fileName() : factory->name;
}

Json systemVariables(const QString& factory, const Definition& pipeline, const RunFacts& facts) {
    const bool isFabric = pipeline.dialect == Dialect::Fabric;
    const bool isTriggered = !facts.triggerName.isEmpty();
    const bool isCalled = !facts.callerRunId.isEmpty();
    const QString id = pipeline.id.isEmpty() ? stableGuid(pipeline.name) : pipeline.id;
    return {{"DataFactory", isFabric ? stableGuid(factory) : factory},
            {"Pipeline", isFabric ? id : pipeline.name},
            {"PipelineName", pipeline.name},
            {"RunId", facts.runId},
            {"GroupId", facts.groupId.isEmpty() ? facts.runId : facts.groupId},
            {"TriggerId", isCalled ? facts.callerRunId : facts.runId},
            {"TriggerName", isCalled      ? facts.callerRunId
                            : isTriggered ? facts.triggerName
                                          : QString("Manual")},
            {"TriggerType", isCalled      ? QString("PipelineActivity")
                            : isTriggered ? facts.triggerType
                                          : QString("Manual")},
            {"TriggerTime", roundTripText(facts.started)},
            {"TriggerEvent", nullptr},
            {"TriggeredByPipelineName", isCalled ? Json(facts.callerName) : Json()},
            {"TriggeredByPipelineRunId", isCalled ? Json(facts.callerRunId) : Json()}};
}

std::function<Value(const QString&)> membersOf(Json object) {
    return [whole = valueOf(std::move(object))](const QString& name) {
        const Json* member = findMember(*whole, name);
        return member ? Value(whole, member) : Value();
    };
}

/// One that has no value is left out, so that reading it is an error.
Json assumedParameters(const Snapshot& snapshot, const Definition& definition) {
    Problems ignored;
    Json bound = bindParameters(definition, Settings().withJson(snapshot.assumed.parameters), true, ignored);
    for (const QString& name : unsetParameters(definition, snapshot.assumed.parameters))
        bound.erase(name.toStdString());
    return bound;
}

Json assumedResults(const Snapshot& snapshot, const Definition& pipeline) {
    const Environment environment(snapshot);
    Json results = Json::object();
    for (const Activity& activity : allActivitiesOf(pipeline)) {
        const Json* assumed = findMember(snapshot.assumed.activityOutputs, activity.name);
        if (const auto pin = environment.pinOf(pipeline.name, activity.name); pin || assumed)
            results[activity.name.toStdString()] = {
                {"status", "Succeeded"}, {"output", assumed ? *assumed : pin->output}, {"error", nullptr}};
    }
    return results;
}

Value firstItem(const Activity& loop, const Scope& scope) {
    const auto items = evaluateJson(jsonAt(loop.settings.json(), "/typeProperties/items"), scope);
    return items && items->is_array() && !items->empty() ? valueOf(items->front()) : Value();
}

} // namespace

QString roundTripText(const QDateTime& time) {
    return time.toUTC().toString("yyyy-MM-dd'T'HH:mm:ss.zzz'0000Z'");
}

Scope runScopeOf(const Snapshot& snapshot, const Definition& pipeline, const RunFacts& facts) {
    Json run = systemVariables(factoryName(snapshot), pipeline, facts);
    const Json trigger{
        {"name", run["TriggerName"]}, {"startTime", run["TriggerTime"]}, {"scheduledTime", run["TriggerTime"]}};
    const Json globals = globalParametersOf(snapshot);
    Json library = libraryVariablesOf(snapshot, pipeline);
    library.update(globals);
    run.update({{"parameters", facts.parameters}, {"globalParameters", globals}, {"libraryVariables", library}});
    return {.pipeline = valueOf(std::move(run)), .trigger = valueOf(trigger), .triggerBody = valueOf(nullptr)};
}

Scope firingScopeOf(const FiringFacts& firing) {
    const Json body = firing.file.isEmpty() ? Json()
                                            : Json{{"fileName", firing.file.section('/', -1)},
                                                   {"folderPath", firing.file.section('/', 0, -2)}};
    Json facts{{"name", firing.trigger},
               {"startTime", roundTripText(firing.started)},
               {"scheduledTime", roundTripText(firing.closes.isValid() ? firing.closes : firing.opens)},
               {"outputs", {{"body", body}}}};
    if (firing.closes.isValid())
        facts["outputs"].update(
            {{"windowStartTime", roundTripText(firing.opens)}, {"windowEndTime", roundTripText(firing.closes)}});
    return {.trigger = valueOf(facts), .triggerBody = valueOf(body)};
}

QStringList systemVariableNames() {
    QStringList names;
    const Json variables = systemVariables({}, {}, {});
    for (const auto& variable : variables.items())
        names << QString::fromStdString(variable.key());
    return names;
}

Scope assumedScope(const Snapshot& snapshot, const Location& location) {
    const Definition* definition = snapshot.find(location.kind, location.document);
    if (!definition)
        return {};
    const Json parameters = assumedParameters(snapshot, *definition);
    const QString runId = QUuid().toString(QUuid::WithoutBraces);
    Scope scope = runScopeOf(snapshot, *definition, {runId, QDateTime::currentDateTimeUtc(), {}, {}, parameters});
    if (location.kind == DocumentKind::Trigger) {
        const QDateTime now = QDateTime::currentDateTimeUtc();
        const QDateTime hour = now.addMSecs(-(now.toMSecsSinceEpoch() % 3'600'000));
        const QString type = textAt(*definition->json, "/properties/type");
        return firingScopeOf({definition->name, now, hour.addSecs(-3600), type == kTumblingTrigger ? hour : QDateTime(),
                              type == kEventTrigger ? "container/folder/file.csv" : ""});
    }
    if (location.kind != DocumentKind::Pipeline) {
        (location.kind == DocumentKind::Dataset ? scope.dataset : scope.linkedService) = valueOf(parameters);
        return scope;
    }
    Json variables = initialVariables(*definition);
    variables.update(snapshot.assumed.variables);
    scope.variables = membersOf(std::move(variables));
    scope.activity = membersOf(assumedResults(snapshot, *definition));
    for (const Activity& activity : activitiesAround(*definition, location.pointer))
        if (activity.is("ForEach") || activity.is("Filter"))
            scope.item = firstItem(activity, scope);
    if (snapshot.assumed.item)
        scope.item = valueOf(*snapshot.assumed.item);
    return scope;
}

std::vector<Reference> valuesReadAt(const Snapshot& snapshot, const Location& location) {
    std::vector<Reference> read;
    const Definition* definition = snapshot.find(location.kind, location.document);
    if (!definition)
        return read;
    const std::array kinds{parameterKindOf(location.kind), ReferenceKind::Variable, ReferenceKind::Activity,
                           ReferenceKind::Item};
    const Activities around = activitiesAround(*definition, location.pointer);
    const Json json =
        around.empty() ? *definition->json : evaluatedPartOf(Environment(snapshot).overridden(around.back()));
    forEachExpression(json, {}, [&](const QString&, const QString& text) {
        for (const Reference& reference : referencesIn(text)) {
            const auto isSame = [&](const Reference& other) {
                return other.kind == reference.kind && other.name.compare(reference.name, Qt::CaseInsensitive) == 0;
            };
            if (std::ranges::contains(kinds, reference.kind) && std::ranges::none_of(read, isSame))
                read.push_back(reference);
        }
    });
    return read;
}

bool lacks(const Scope& scope, const Reference& reference) {
    return !evaluate('@' + referenceCode(reference.kind, reference.name), scope);
}

} // namespace penstock
