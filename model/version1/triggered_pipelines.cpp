#include "model/version1/triggered_pipelines.h"

#include "model/fields/names.h"
#include "model/pipeline/activities.h"
#include "model/support/tr.h"
#include "model/version1/upgrade_parts.h"

namespace penstock {
namespace {

constexpr std::int64_t kShortestTriggerMinutes = 5;
constexpr std::size_t kMostTriggerDependencies = 5;
/// An `end` in this year means never.
constexpr int kEndlessYear = 9999;

struct ActivityGroupOfSlices {
    const Schedule* schedule = nullptr;
    std::optional<Cadence> cadence;
    std::vector<const ScheduledActivity*> activities;
    TriggeredPipeline result;
    /// The groups whose triggers its own depends on.
    std::vector<std::size_t> awaited;

    bool hasTrigger() const { return cadence && schedule->period; }
};

bool firesTogether(const std::optional<Cadence>& one, const std::optional<Cadence>& other) {
    return one && other ? one->hasSameSlices(*other) && one->isDueAtStart == other->isDueAtStart : !one && !other;
}

/// Whether each window of the reader's trigger is made of whole windows of the writer's.
bool canAwait(const Cadence& reader, const Cadence& writer) {
    const TimeWindow first = reader.slice(0);
    return firesTogether(reader, writer) ||
           (!reader.isDueAtStart && !writer.isDueAtStart && reader.minutes > 0 && writer.minutes > 0 &&
            reader.minutes % writer.minutes == 0 && writer.slice(writer.firstIn(first)).start == first.start);
}

/// A trigger fires when its window ends. For a slice that is due at its start, that is the window before.
Json triggerParametersOf(const Cadence& cadence) {
    const QString end = "trigger().outputs.windowEndTime";
    if (!cadence.isDueAtStart)
        return {{"windowStart", "@trigger().outputs.windowStartTime"}, {"windowEnd", '@' + end}};
    return {{"windowStart", '@' + end},
            {"windowEnd", QString("@addToTime(%1, %2, '%3')")
                              .arg(end, QString::number(cadence.months + cadence.minutes),
                                   cadence.months > 0 ? "Month" : "Minute")}};
}

Json triggerSettingsOf(const ActivityGroupOfSlices& group) {
    const Cadence& cadence = *group.cadence;
    const TimeWindow& period = *group.schedule->period;
    const bool isHours = cadence.minutes % 60 == 0;
    const int earlier = cadence.isDueAtStart ? 1 : 0;
    Json settings{{"frequency", isHours ? "Hour" : "Minute"},
                  {"interval", cadence.minutes / (isHours ? 60 : 1)},
                  {"startTime", windowTimeText(cadence.slice(cadence.firstIn(period) - earlier).start)}};
    if (cadence.months > 0)
        settings.update({{"frequency", "Month"}, {"interval", cadence.months}});
    if (period.end.date().year() < kEndlessYear)
        settings["endTime"] = windowTimeText(cadence.slice(cadence.lastIn(period) - earlier).end);
    std::chrono::seconds delay{};
    std::int64_t concurrency = group.activities.front()->policy.concurrency;
    for (const ScheduledActivity* activity : group.activities) {
        delay = std::max(delay, activity->policy.delay);
        concurrency = std::min(concurrency, activity->policy.concurrency);
        for (const ScheduledInput& input : activity->inputs)
            if (input.dataset.isExternal)
                delay = std::max(delay, input.dataset.dataDelay);
    }
    settings.update({{"delay", timeSpanText(delay)}, {"maxConcurrency", concurrency}});
    return settings;
}

/// With their checks, and without their dependencies on other groups.
Json activitiesOfGroup(const Definition& upgraded, const ActivityGroupOfSlices& group) {
    const Activities all = activitiesOf(upgraded);
    QStringList names;
    for (const ScheduledActivity* activity : group.activities) {
        for (const ScheduledInput& input : activity->inputs)
            if (!input.check.isEmpty())
                names << input.check;
        names << activity->name;
    }
    Json activities = Json::array();
    for (const QString& name : std::as_const(names)) {
        Json json = all[indexOfActivity(all, name).value()].settings.json();
        std::erase_if(json["dependsOn"].get_ref<Json::array_t&>(),
                      [&](const Json& dependency) { return !names.contains(textAt(dependency, "/activity")); });
        activities.push_back(std::move(json));
    }
    return activities;
}

class TriggerPlanner {
public:
    TriggerPlanner(const Upgrade& upgrade, Problems& differences) : upgrade_(upgrade), differences_(differences) {}

    void add(const Definition& pipeline) {
        const Schedule& schedule = *upgrade_.scheduleOf(pipeline);
        const std::size_t first = groups_.size();
        for (const ScheduledActivity& activity : schedule.activities) {
            const auto fits = [&](const auto& group) { return firesTogether(group.cadence, activity.cadence); };
            const auto group = std::find_if(groups_.begin() + static_cast<std::ptrdiff_t>(first), groups_.end(), fits);
            if (group == groups_.end())
                groups_.push_back({&schedule, activity.cadence, {&activity}});
            else
                group->activities.push_back(&activity);
        }
        if (groups_.size() == first)
            groups_.push_back({&schedule});
        for (std::size_t index = first; index < groups_.size(); ++index)
            name(groups_[index], upgrade_.counterpartOf(pipeline), index == first);
    }

    std::vector<TriggeredPipeline> finish() {
        for (std::size_t index = 0; index < groups_.size(); ++index)
            for (const ScheduledActivity* activity : groups_[index].activities)
                for (const ScheduledInput& input : activity->inputs)
                    awaitWritersOf(index, *activity, input);
        std::vector<TriggeredPipeline> results;
        for (ActivityGroupOfSlices& group : groups_) {
            if (group.hasTrigger())
                group.result.trigger = triggerOf(group);
            results.push_back(group.result);
        }
        return results;
    }

private:
    void note(const Location& location, const QString& message, const QString& activity = {}) {
        append(differences_, {{Severity::Warning, location, message, activity}});
    }

    QString freeName(DocumentKind kind, const QString& wanted) const {
        return numberedName(wanted, [&](const QString& name) {
            return upgrade_.snapshot().find(kind, name) || std::ranges::any_of(groups_, [&](const auto& group) {
                       return group.result.name == name || group.result.triggerName == name;
                   });
        });
    }

    void name(ActivityGroupOfSlices& group, const Definition& upgraded, bool isFirst) {
        TriggeredPipeline& result = group.result;
        result.declaredName = upgraded.name;
        result.name = isFirst ? upgraded.name : freeName(DocumentKind::Pipeline, upgraded.name);
        result.triggerName = freeName(DocumentKind::Trigger, result.name + "_Trigger");
        result.properties = jsonAt(*upgraded.json, "/properties");
        result.properties["activities"] = activitiesOfGroup(upgraded, group);
        if (!isFirst)
            for (const ScheduledActivity* activity : group.activities)
                note(activity->settings.location(),
                     Tr::tr("A trigger has one size of window, so it moves to the pipeline %1.").arg(result.name),
                     activity->name);
        if (group.cadence && !group.hasTrigger())
            note(upgraded.location("/properties"), Tr::tr("It has no start and end, so it gets no trigger."));
    }

    bool awaits(std::size_t group, std::size_t other) const {
        return group == other ||
               std::ranges::any_of(groups_[group].awaited, [&](std::size_t next) { return awaits(next, other); });
    }

    void awaitWritersOf(std::size_t index, const ScheduledActivity& activity, const ScheduledInput& input) {
        ActivityGroupOfSlices& reader = groups_[index];
        const auto writesIt = [&](const ScheduledActivity* other) { return other->writes(input.dataset); };
        for (std::size_t other = 0; other < groups_.size() && !input.dataset.isExternal; ++other) {
            const ActivityGroupOfSlices& writer = groups_[other];
            const bool isSettled = other == index || std::ranges::contains(reader.awaited, other);
            if (std::ranges::none_of(writer.activities, writesIt) || (isSettled && !input.isShifted()))
                continue;
            if (!input.isShifted() && reader.hasTrigger() && writer.hasTrigger() && !awaits(other, index) &&
                canAwait(*reader.cadence, *writer.cadence) && reader.awaited.size() < kMostTriggerDependencies)
                reader.awaited.push_back(other);
            else
                note(input.location,
                     Tr::tr("It no longer waits for %1 to write %2. Add a dependency to its trigger.")
                         .arg(writer.result.name, input.dataset.name),
                     activity.name);
        }
    }

    Json triggerOf(const ActivityGroupOfSlices& group) {
        Json settings = triggerSettingsOf(group);
        for (const std::size_t other : group.awaited)
            settings["dependsOn"].push_back(
                {{"type", "TumblingWindowTriggerDependencyReference"},
                 {"referenceTrigger", referenceTo(DocumentKind::Trigger, groups_[other].result.triggerName)}});
        for (const ScheduledActivity* activity : group.activities) {
            const Location& location = activity->settings.location();
            if (activity->policy.isNewestFirst)
                note(location.below("/policy/executionPriorityOrder"),
                     Tr::tr("A trigger takes the oldest window first."), activity->name);
            if (group.cadence->months == 0 && group.cadence->minutes < kShortestTriggerMinutes)
                note(location, Tr::tr("Data Factory refuses a trigger whose window is under 5 minutes."),
                     activity->name);
        }
        return {{"type", "TumblingWindowTrigger"},
                {"runtimeState", group.schedule->isPaused ? "Stopped" : "Started"},
                {"pipeline",
                 {{"pipelineReference", referenceTo(DocumentKind::Pipeline, group.result.name)},
                  {"parameters", triggerParametersOf(*group.cadence)}}},
                {"typeProperties", settings}};
    }

    const Upgrade& upgrade_;
    Problems& differences_;
    std::vector<ActivityGroupOfSlices> groups_;
};

} // namespace

std::vector<TriggeredPipeline>
triggeredPipelinesOf(const Upgrade& upgrade, const std::vector<const Definition*>& pipelines, Problems& differences) {
    TriggerPlanner planner(upgrade, differences);
    for (const Definition* pipeline : pipelines)
        planner.add(*pipeline);
    return planner.finish();
}

} // namespace penstock
