#include "model/pipeline/activities.h"

#include "model/fields/names.h"
#include "model/support/tr.h"

#include <array>

namespace penstock {
namespace {

constexpr std::array kConditionNames{"Succeeded", "Failed", "Completed", "Skipped"};

Dependency readDependency(const Json& json) {
    Dependency dependency{.activity = textAt(json, "/activity")};
    for (const Json& spelled : jsonAt(json, "/dependencyConditions"))
        for (std::size_t index = 0; index < kConditionNames.size(); ++index)
            if (textAt(spelled, {}).compare(kConditionNames[index], Qt::CaseInsensitive) == 0)
                dependency.conditions.push_back(static_cast<DependencyCondition>(index));
    return dependency;
}

} // namespace

QString conditionName(DependencyCondition condition) {
    return kConditionNames[static_cast<std::size_t>(condition)];
}

Json toJson(const Dependency& dependency) {
    Json conditions = Json::array();
    for (const DependencyCondition condition : dependency.conditions)
        conditions.push_back(conditionName(condition));
    return {{"activity", dependency.activity}, {"dependencyConditions", conditions}};
}

Activity activityIn(const Settings& settings) {
    Activity activity{textAt(settings.json(), "/name"), textAt(settings.json(), "/type"), settings};
    for (const Json& dependency : jsonAt(settings.json(), "/dependsOn"))
        activity.dependsOn.push_back(readDependency(dependency));
    return activity;
}

bool isDeactivated(const Activity& activity) {
    return textAt(activity.settings.json(), "/state").compare("Inactive", Qt::CaseInsensitive) == 0;
}

Activities activitiesIn(const Settings& list) {
    Activities activities;
    for (std::size_t index = 0; list.json().is_array() && index < list.json().size(); ++index)
        activities.push_back(activityIn(list.below(childPointer({}, index))));
    return activities;
}

Activities activitiesOf(const Definition& pipeline) {
    return activitiesIn({*pipeline.json, pipeline.location(kActivitiesPointer)});
}

std::optional<std::size_t> indexOfActivity(const Activities& activities, const QString& name) {
    for (std::size_t index = 0; index < activities.size(); ++index)
        if (activities[index].name.compare(name, Qt::CaseInsensitive) == 0)
            return index;
    return std::nullopt;
}

std::vector<bool> awaitedBy(const Activities& activities, std::size_t activity) {
    std::vector<bool> reached(activities.size());
    for (std::vector<std::size_t> pending{activity}; !pending.empty();) {
        const Activity& next = activities[pending.back()];
        pending.pop_back();
        for (const Dependency& dependency : next.dependsOn) {
            if (const auto index = indexOfActivity(activities, dependency.activity); index && !reached[*index]) {
                reached[*index] = true;
                pending.push_back(*index);
            }
        }
    }
    return reached;
}

bool waitsFor(const Activities& activities, std::size_t activity, std::size_t other) {
    return awaitedBy(activities, activity)[other];
}

Problems checkActivityGraph(const Activities& activities) {
    Problems problems;
    for (std::size_t index = 0; index < activities.size(); ++index) {
        const Activity& activity = activities[index];
        const auto report = [&](Severity severity, const char* pointer, const QString& message) {
            problems.push_back({severity, activity.settings.location().below(pointer), message, activity.name});
        };
        const QString spelling = spellingProblem(activity.name, kLongestActivityName);
        if (activity.name.isEmpty())
            report(Severity::Error, "/name", spelling);
        else if (indexOfActivity(activities, activity.name) != index)
            report(Severity::Error, "/name", Tr::tr("Two activities are called %1.").arg(activity.name));
        else if (!spelling.isEmpty())
            report(Severity::Warning, "/name", Tr::tr("Data Factory refuses this name. %1").arg(spelling));

        for (const Json& entry : jsonAt(activity.settings.json(), "/dependsOn")) {
            const Dependency dependency = readDependency(entry);
            if (!indexOfActivity(activities, dependency.activity))
                report(Severity::Error, "/dependsOn",
                       Tr::tr("It runs after \"%1\", which is not beside it.").arg(dependency.activity));
            else if (dependency.conditions.empty())
                report(Severity::Error, "/dependsOn",
                       Tr::tr("Its dependency on %1 needs a condition: Succeeded, Failed, Completed or Skipped.")
                           .arg(dependency.activity));
            else if (dependency.conditions.size() < jsonAt(entry, "/dependencyConditions").size())
                report(
                    Severity::Error, "/dependsOn",
                    Tr::tr("Its dependency on %1 has a condition other than Succeeded, Failed, Completed or Skipped.")
                        .arg(dependency.activity));
        }
        if (waitsFor(activities, index, index))
            report(Severity::Error, "/dependsOn", Tr::tr("Its dependencies form a circle, so it could never start."));
    }
    return problems;
}

QStringList dependenciesOn(const Activities& activities, std::size_t index) {
    QStringList pointers;
    for (const Activity& activity : activities)
        for (std::size_t entry = 0; entry < activity.dependsOn.size(); ++entry)
            if (indexOfActivity(activities, activity.dependsOn[entry].activity) == index)
                pointers.prepend(childPointer(activity.settings.location().pointer + "/dependsOn", entry));
    return pointers;
}

} // namespace penstock
