#include "engine/validation/validator.h"

#include "engine/activity_types/activity_type.h"
#include "engine/activity_types/policy.h"
#include "engine/validation/check_parts.h"
#include "engine/validation/idle_definitions.h"
#include "model/pipeline/nesting.h"
#include "model/pipeline/parameters.h"
#include "model/support/tr.h"
#include "model/validation/unique_name.h"

namespace penstock {
namespace {

bool followsOnlySuccess(const Activities& list, std::size_t index) {
    std::vector<bool> matters = awaitedBy(list, index);
    matters[index] = true;
    const auto isMetBySuccess = [](const Dependency& dependency) {
        return std::ranges::contains(dependency.conditions, DependencyCondition::Succeeded) ||
               std::ranges::contains(dependency.conditions, DependencyCondition::Completed);
    };
    for (std::size_t other = 0; other < list.size(); ++other)
        if (matters[other] && !std::ranges::all_of(list[other].dependsOn, isMetBySuccess))
            return false;
    return true;
}

/// Those of one list are `checkActivityGraph`'s to find.
Problems checkNamesAcrossLists(const Definition& pipeline) {
    Problems problems;
    QHash<QString, QString> listByName;
    for (const Activity& activity : allActivitiesOf(pipeline)) {
        const QString list = activity.pointer().section('/', 0, -2);
        if (listByName.tryEmplace(activity.name.toLower(), list).iterator.value() != list && !activity.name.isEmpty())
            problems.push_back({Severity::Error, activity.settings.location().below("/name"),
                                Tr::tr("Two activities are called %1.").arg(activity.name), activity.name});
    }
    return problems;
}

/// Locations go by name, so nothing more can be said of a definition that shares its own.
Problems checkFile(const Snapshot& snapshot, const Definition& definition) {
    Problems problems;
    if (!parses(definition, problems))
        return problems;
    return checkUniqueName(snapshot, definition.kind, definition.name);
}

} // namespace

Problems Validator::problemsOf(const Definition& definition, bool followsCalls) {
    if (!upgrade_.isNeeded())
        return problemsOfUpgraded(definition, followsCalls);
    Problems problems = upgrade_.problemsOf(definition);
    for (const Problem& problem : problemsOfUpgraded(upgrade_.counterpartOf(definition), followsCalls))
        append(problems, {upgrade_.relocated(problem)});
    return problems;
}

Problems Validator::problemsOfUpgraded(const Definition& definition, bool followsCalls) {
    if (definition.kind != DocumentKind::Pipeline) {
        const Problems ofFile = checkFile(snapshot_, definition);
        return withIdleErrorsExcused(ofFile.empty() ? checkDefinitionAlone(snapshot_, definition) : ofFile);
    }
    const Findings& findings = findingsOf(definition);
    Problems problems = checkEnvironmentInUse(snapshot_, definition);
    append(problems, findings.problems);
    for (const PipelineCall& call : findings.calls)
        if (const auto problem = followsCalls ? problemOfCall(definition, call) : std::nullopt)
            problems.push_back(*problem);
    return problems;
}

Problems Validator::withIdleErrorsExcused(Problems problems) {
    if (!hasErrors(problems) || !Environment(snapshot_).isInUse())
        return problems;
    if (!idle_)
        idle_ = idleDefinitionsOf(declared_, snapshot_);
    for (Problem& problem : problems) {
        const Location at = problem.location;
        if (problem.severity == Severity::Error && idle_->contains(snapshot_.find(at.kind, at.document)))
            problem = {Severity::Warning, at,
                       Tr::tr("%1 Only pinned or deactivated activities use %2.").arg(problem.message, at.document)};
    }
    return problems;
}

const Validator::Findings& Validator::findingsOf(const Definition& pipeline) {
    const auto [entry, isNew] = findings_.try_emplace(&pipeline);
    Findings& findings = entry->second;
    if (!isNew)
        return findings;
    Problems& problems = findings.problems = checkFile(snapshot_, pipeline);
    if (!problems.empty())
        return findings;
    const Settings properties(*pipeline.json, pipeline.location("/properties"));
    const Json& list = jsonAt(*pipeline.json, kActivitiesPointer);
    if (!properties.json().is_object() || !(list.is_array() || list.is_null())) {
        problems.push_back({Severity::Error, pipeline.location(kActivitiesPointer),
                            Tr::tr("A pipeline needs a list of activities under properties.activities.")});
        return findings;
    }
    problems = checkFields(properties, pipelineFields());
    append(problems, checkDeclarations(parametersOf(pipeline)));
    append(problems, checkDeclarations(variablesOf(pipeline)));
    append(problems, checkNamesAcrossLists(pipeline));
    checkList(pipeline, activitiesOf(pipeline), {}, findings);
    return findings;
}

void Validator::checkList(const Definition& pipeline, const Activities& list, const Activities& containers,
                          Findings& findings) {
    const Environment environment(snapshot_);
    append(findings.problems, checkActivityGraph(list));
    for (std::size_t index = 0; index < list.size(); ++index) {
        const Activity activity = environment.overridden(list[index]);
        if (isDeactivated(activity))
            append(findings.problems, attributedTo(activity.name, checkInactivePolicy(activity)));
        if (!environment.executes(activity))
            continue;
        append(findings.problems,
               attributedTo(activity.name, checkActivity(snapshot_, pipeline, activity, containers)));
        Problems reportedAbove;
        const ActivityType* type = findActivityType(activity.type);
        if (const Definition* target =
                type && type->called ? type->called(Resolver(snapshot_), activity, reportedAbove) : nullptr)
            findings.calls.push_back({activity, target, containers.empty() && followsOnlySuccess(list, index)});
        Activities around = containers;
        around.push_back(activity);
        for (const Branch& branch : branchesOf(activity))
            checkList(pipeline, activitiesIn(branch.list), around, findings);
    }
}

std::vector<const Definition*> Validator::reachedFrom(const Definition& start, bool onlyCertain) {
    std::vector<const Definition*> reached{&start};
    for (std::size_t next = 0; next < reached.size(); ++next)
        for (const PipelineCall& call : findingsOf(*reached[next]).calls)
            if ((call.isCertain || !onlyCertain) && !std::ranges::contains(reached, call.target))
                reached.push_back(call.target);
    return reached;
}

std::optional<Problem> Validator::problemOfCall(const Definition& caller, const PipelineCall& call) {
    const auto error = [&](const QString& message) {
        return Problem{Severity::Error, findActivityType(call.activity.type)->calledName(call.activity).location(),
                       message, call.activity.name};
    };
    std::optional<Problem> unbound;
    for (const Definition* pipeline : reachedFrom(*call.target, false)) {
        if (upgrade_.scheduleOf(*pipeline))
            return error(Tr::tr("%1 is a version 1 pipeline, which cannot be called. Upgrade it.").arg(pipeline->name));
        if (pipeline == &caller && !(call.isCertain && std::ranges::contains(reachedFrom(*call.target, true), &caller)))
            continue;
        if (pipeline == &caller)
            return error(Tr::tr("Calling %1 always leads back to %2, so the recursion never ends.")
                             .arg(call.target->name, caller.name));
        const Problems& problems = findingsOf(*pipeline).problems;
        const auto errorFor = [&](const Problem& cause) {
            return error(Tr::tr("It needs the pipeline %1, which cannot run. %2")
                             .arg(pipeline->name,
                                  cause.activity.isEmpty() ? cause.message : cause.activity + ": " + cause.message));
        };
        if (const auto first = std::ranges::find_if(problems, blocksAnyEnvironment); first != problems.end())
            return errorFor(*first);
        if (const auto first = std::ranges::find(problems, Severity::Error, &Problem::severity);
            first != problems.end() && !unbound)
            unbound = asUnbound(errorFor(*first));
    }
    return unbound;
}

} // namespace penstock
