#include "engine/validation/check_parts.h"

#include "engine/activity_types/activity_type.h"
#include "engine/connectors/key_vault.h"
#include "model/definitions/links.h"
#include "model/pipeline/nesting.h"
#include "model/pipeline/parameters.h"
#include "model/support/tr.h"
#include "model/triggers/trigger.h"
#include "model/validation/check_expressions.h"

namespace penstock {
namespace {

/// Whether the value at the pointer is an expression, lies inside one, or is a list that holds one.
bool isKnownOnlyInRun(const Json& root, QString pointer) {
    if (const Json& list = jsonAt(root, pointer); list.is_array() && std::ranges::any_of(list, isExpression))
        return true;
    for (; !pointer.isEmpty(); pointer.truncate(pointer.lastIndexOf('/')))
        if (isExpression(jsonAt(root, pointer)))
            return true;
    return false;
}

/// `part` may differ from the snapshot, through an override.
Problems withoutDeferred(Problems problems, const Snapshot& snapshot, const Settings& part = {}) {
    std::erase_if(problems, [&](const Problem& problem) {
        const Location& at = problem.location;
        const Location& own = part.location();
        if (isWithin(at, own))
            return isKnownOnlyInRun(part.json(), at.pointer.mid(own.pointer.size()));
        const Definition* definition = snapshot.find(at.kind, at.document);
        return definition && isKnownOnlyInRun(*definition->json, at.pointer);
    });
    return problems;
}

/// Those of a dataset and of its connection too, unless a stand-in takes that one's place.
Problems checkExpressionsFrom(const Snapshot& snapshot, const Definition& definition, const Settings& part) {
    Problems problems = checkExpressions(snapshot, definition, part);
    for (const Link& link : linksIn(part.json())) {
        const bool leadsOn = link.kind > definition.kind && link.kind <= DocumentKind::Connection;
        const Definition* target = leadsOn ? snapshot.find(link.kind, link.name) : nullptr;
        if (!target || (link.kind == DocumentKind::Connection && Environment(snapshot).standInFor({link.name})))
            continue;
        append(problems, checkDeclarations(parametersOf(*target)));
        append(problems, checkExpressionsFrom(snapshot, *target, evaluatedPartOf(*target)));
    }
    return problems;
}

Problem unsupportedType(const Activity& activity) {
    return {Severity::Error, activity.settings.location().below("/type"),
            activity.type.isEmpty()
                ? Tr::tr("The activity needs a type, such as Copy.")
                : Tr::tr("Penstock does not support %1 activities. Pin its output in an environment, or deactivate it.")
                      .arg(activity.type)};
}

Problems checkStandIns(const Snapshot& snapshot, const Definition& environment) {
    Snapshot under = snapshot;
    under.environment = environment.name;
    Problems problems;
    if (const Json& standIns = jsonAt(*environment.json, Environment::kStandIns); standIns.is_object())
        for (const auto& standIn : standIns.items())
            Resolver(under).standIn(QString::fromStdString(standIn.key()), problems);
    return withoutDeferred(std::move(problems), snapshot);
}

} // namespace

Problems checkActivity(const Snapshot& snapshot, const Definition& pipeline, const Activity& activity,
                       const Activities& containers) {
    const ActivityType* type = findActivityType(activity.type);
    if (!type)
        return {unsupportedType(activity)};
    Problems problems =
        withoutDeferred(checkSettings(*type, Resolver(snapshot), activity), snapshot, activity.settings);
    append(problems, checkExpressionsFrom(snapshot, pipeline, activity.settings.withJson(evaluatedPartOf(activity))));
    if (const QString refusal = nestingProblem(activity.type, containers); !refusal.isEmpty())
        problems.push_back({Severity::Warning, activity.settings.location().below("/type"),
                            Tr::tr("%1 Penstock runs it.").arg(refusal)});
    for (const Branch& branch : branchesOf(activity))
        if (const Json& list = branch.list.json(); !list.is_array() && !list.is_null())
            problems.push_back({Severity::Error, branch.list.location(),
                                Tr::tr("%1 must be a list of activities.").arg(branch.list.key())});
    return problems;
}

Problems checkDefinitionAlone(const Snapshot& snapshot, const Definition& definition) {
    Problems problems;
    if (definition.kind == DocumentKind::Environment) {
        problems = checkEnvironment(snapshot, definition);
        append(problems, checkStandIns(snapshot, definition));
    } else if (definition.kind == DocumentKind::Trigger) {
        readTrigger(snapshot, definition, problems);
        // They keep it from being turned on, but no pipeline from running.
        for (Problem& problem : problems)
            problem.severity = Severity::Warning;
    } else if (definition.kind == DocumentKind::Dataset || definition.kind == DocumentKind::Connection) {
        if (definition.kind == DocumentKind::Dataset)
            Resolver(snapshot).dataset(definition, problems);
        else if (!isKeyVault(textAt(*definition.json, "/properties/type")))
            Resolver(snapshot).connection(definition, problems);
        problems = withoutDeferred(std::move(problems), snapshot);
        append(problems, checkDeclarations(parametersOf(definition)));
        append(problems, checkExpressionsFrom(snapshot, definition, evaluatedPartOf(definition)));
    }
    return problems;
}

Problems checkEnvironmentInUse(const Snapshot& snapshot, const Definition& pipeline) {
    if (snapshot.environment.isEmpty())
        return {};
    const Definition* environment = snapshot.find(DocumentKind::Environment, snapshot.environment);
    if (!environment)
        return {{Severity::Error, pipeline.location(),
                 Tr::tr("There is no environment called %1.").arg(snapshot.environment)}};
    Problems problems;
    if (parses(*environment, problems))
        problems = checkEnvironment(snapshot, *environment);
    return problems;
}

} // namespace penstock
