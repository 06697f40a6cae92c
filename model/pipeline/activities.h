#pragma once

#include "model/definitions/edit.h"
#include "model/definitions/snapshot.h"
#include "model/fields/settings.h"

namespace penstock {

enum class DependencyCondition { Succeeded, Failed, Completed, Skipped };

struct Dependency {
    QString activity;
    /// Any one of them is enough.
    std::vector<DependencyCondition> conditions;

    bool operator==(const Dependency&) const = default;
};

/// It points into its pipeline's JSON.
struct Activity {
    QString name;
    QString type;
    Settings settings;
    std::vector<Dependency> dependsOn;

    const QString& pointer() const { return settings.location().pointer; }
    /// Ignores letter case.
    bool is(const char* otherType) const { return type.compare(otherType, Qt::CaseInsensitive) == 0; }
};

using Activities = std::vector<Activity>;

inline const QString kActivitiesPointer = "/properties/activities";

/// ADF's spelling.
QString conditionName(DependencyCondition condition);
Json toJson(const Dependency& dependency);

/// Those at the top level.
Activities activitiesOf(const Definition& pipeline);
Activity activityIn(const Settings& settings);
Activities activitiesIn(const Settings& list);
bool isDeactivated(const Activity& activity);

std::optional<std::size_t> indexOfActivity(const Activities& activities, const QString& name);

/// For each of `activities`, whether `activity` waits for it, directly or through others.
std::vector<bool> awaitedBy(const Activities& activities, std::size_t activity);
bool waitsFor(const Activities& activities, std::size_t activity, std::size_t other);

/// Names that are missing or repeated, and dependencies that are unknown or circular.
Problems checkActivityGraph(const Activities& activities);

/// Pointers to the entries of `dependsOn` that name it. Last first, so that removing one leaves the others valid.
QStringList dependenciesOn(const Activities& activities, std::size_t index);

} // namespace penstock
