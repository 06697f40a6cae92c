#include "engine/survey/executed_parts.h"

#include "engine/activities/execute_pipeline.h"
#include "engine/activities/web/web_types.h"
#include "model/definitions/links.h"
#include "model/pipeline/nesting.h"

namespace penstock {
namespace {

void addExecuted(const Environment& environment, const Activities& list, Activities& executed) {
    for (const Activity& declared : list) {
        if (!environment.executes(declared))
            continue;
        const Activity activity = environment.overridden(declared);
        executed.push_back(activity);
        for (const Branch& branch : branchesOf(activity))
            addExecuted(environment, activitiesIn(branch.list), executed);
    }
}

void addOpened(const Snapshot& snapshot, const Json& json, std::vector<const Definition*>& opened) {
    for (const Link& link : linksIn(json)) {
        const bool isOpened = link.kind == DocumentKind::Dataset ||
                              (link.kind == DocumentKind::Connection && !Environment(snapshot).standInFor({link.name}));
        const Definition* target = isOpened ? snapshot.find(link.kind, link.name) : nullptr;
        if (target && !std::ranges::contains(opened, target)) {
            opened.push_back(target);
            addOpened(snapshot, *target->json, opened);
        }
    }
}

} // namespace

Activities executedActivities(const Snapshot& snapshot, const QString& pipeline) {
    const Resolver resolver(snapshot);
    std::vector<const Definition*> reached;
    Activities executed;
    const auto reach = [&](const Definition* definition) {
        if (definition && !std::ranges::contains(reached, definition)) {
            reached.push_back(definition);
            addExecuted(resolver.environment(), activitiesOf(*definition), executed);
        }
    };
    reach(snapshot.find(DocumentKind::Pipeline, pipeline));
    Problems leftToValidation;
    for (std::size_t next = 0; next < executed.size(); ++next)
        reach(calledPipeline(resolver, executed[next], leftToValidation));
    return executed;
}

std::vector<const Definition*> definitionsOpenedBy(const Snapshot& snapshot, const Activity& activity) {
    std::vector<const Definition*> opened;
    // A web call only passes definitions on.
    if (!isWebCall(activity))
        addOpened(snapshot, evaluatedPartOf(activity), opened);
    return opened;
}

} // namespace penstock
