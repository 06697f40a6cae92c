#include "engine/validation/idle_definitions.h"

#include "model/definitions/links.h"
#include "model/pipeline/environment.h"
#include "model/pipeline/nesting.h"
#include "model/triggers/trigger.h"

namespace penstock {
namespace {

using DefinitionSet = std::set<const Definition*>;

/// A call is not followed, since the pipeline can also run by itself.
void addLinked(const Snapshot& snapshot, const Json& json, DefinitionSet& reached) {
    for (const Link& link : linksIn(json)) {
        const Definition* target = link.kind == DocumentKind::Pipeline ? nullptr : snapshot.find(link.kind, link.name);
        if (target && reached.insert(target).second)
            addLinked(snapshot, *target->json, reached);
    }
}

struct SplitActivities {
    /// With their overrides.
    Activities executed;
    /// Without those inside them.
    Activities passedOver;
};

void splitList(const Environment& environment, const Activities& list, SplitActivities& split) {
    for (const Activity& declared : list) {
        if (!environment.executes(declared)) {
            split.passedOver.push_back(declared);
            continue;
        }
        const Activity activity = environment.overridden(declared);
        split.executed.push_back(activity);
        for (const Branch& branch : branchesOf(activity))
            splitList(environment, activitiesIn(branch.list), split);
    }
}

SplitActivities splitActivitiesOf(const Snapshot& snapshot) {
    const Environment environment(snapshot);
    SplitActivities split;
    for (const Definition& definition : snapshot.definitions)
        if (definition.kind == DocumentKind::Pipeline)
            splitList(environment, activitiesOf(definition), split);
    return split;
}

/// Null unless it is a trigger of storage events.
const Definition* connectionWatchedBy(const Snapshot& snapshot, const Definition& definition) {
    Problems reportedWithTheTrigger;
    const std::optional<Trigger> trigger = definition.kind == DocumentKind::Trigger
                                               ? readTrigger(snapshot, definition, reportedWithTheTrigger)
                                               : std::nullopt;
    const auto* events = trigger ? std::get_if<StorageEvents>(&trigger->when) : nullptr;
    return events ? snapshot.find(DocumentKind::Connection, events->connection) : nullptr;
}

} // namespace

std::set<const Definition*> idleDefinitionsOf(const Snapshot& declared, const Snapshot& upgraded) {
    DefinitionSet idle;
    // The upgrade keeps the datasets only of a copy.
    for (const Activity& activity : splitActivitiesOf(declared).passedOver)
        addLinked(upgraded, activity.settings.json(), idle);
    if (idle.empty())
        return idle;
    DefinitionSet needed;
    for (const Activity& activity : splitActivitiesOf(upgraded).executed)
        addLinked(upgraded, evaluatedPartOf(activity), needed);
    for (const Definition& definition : upgraded.definitions)
        needed.insert(connectionWatchedBy(upgraded, definition));
    std::erase_if(idle, [&](const Definition* definition) { return needed.contains(definition); });
    return idle;
}

} // namespace penstock
