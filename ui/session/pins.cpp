#include "ui/session/pins.h"

#include "model/pipeline/environment.h"
#include "model/pipeline/nesting.h"
#include "model/support/tr.h"

namespace penstock {

Document* environmentInUse(const Workspace& workspace) {
    const QString name = workspace.environment();
    return name.isEmpty() ? nullptr : workspace.find(DocumentKind::Environment, name);
}

bool isMendedByPin(const Workspace& workspace, const QString& pipeline, const Problem& problem) {
    if (problem.severity != Severity::Error || problem.activity.isEmpty())
        return false;
    const Document* environment = environmentInUse(workspace);
    const Document* holder = workspace.find(DocumentKind::Pipeline, pipeline);
    if (!environment || environment->definition().syntaxError || !holder ||
        Environment(environment->definition()).pinOf(pipeline, problem.activity))
        return false;
    const Activities all = allActivitiesOf(holder->definition());
    const auto index = indexOfActivity(all, problem.activity);
    // Pinning a container would leave out all that it holds.
    if (!index || !branchesOf(all[*index]).empty())
        return false;
    const auto liesIn = [&](const char* member) {
        return problem.location.kind == DocumentKind::Pipeline &&
               isWithin(problem.location.pointer, all[*index].pointer() + member);
    };
    return !liesIn("/name") && !liesIn("/dependsOn");
}

void pinActivity(const Workspace& workspace, const QString& pipeline, const QString& activity) {
    Document& document = *environmentInUse(workspace);
    const QString pointer =
        Environment(document.definition()).pointerOf(Environment::kPins, Environment::keyOf(pipeline, activity));
    document.apply(Tr::tr("Pin %1").arg(activity),
                   {Edit::set(pointer, {{"status", "Succeeded"}, {"output", Json::object()}})});
}

} // namespace penstock
