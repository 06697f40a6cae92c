#include "engine/run/scheduler.h"

#include "engine/activity_types/policy.h"

#include <condition_variable>
#include <thread>

namespace penstock {
namespace {

bool meets(RunStatus ending, DependencyCondition condition) {
    switch (condition) {
    case DependencyCondition::Succeeded:
        return ending == RunStatus::Succeeded;
    case DependencyCondition::Failed:
        return ending == RunStatus::Failed;
    case DependencyCondition::Completed:
        return ending == RunStatus::Succeeded || ending == RunStatus::Failed;
    case DependencyCondition::Skipped:
        return ending == RunStatus::Skipped;
    }
    std::unreachable();
}

class Scheduler {
public:
    Scheduler(const Activities& activities, const std::vector<ActivityRun>& queued, const RunScope& scope)
        : activities_(activities),
          queued_(queued),
          scope_(scope),
          states_(activities.size(), RunStatus::Queued),
          errors_(activities.size()) {}

    Ending run() {
        std::unique_lock lock(mutex_);
        while (!std::ranges::all_of(states_, isFinished)) {
            if (const auto due = nextDue())
                dispatch(*due);
            else
                activityEnded_.wait(lock);
        }
        return outcome();
    }

private:
    std::size_t parentOf(const Dependency& dependency) const {
        return *indexOfActivity(activities_, dependency.activity);
    }

    std::optional<std::size_t> nextDue() const {
        const auto hasEnded = [&](const Dependency& dependency) { return isFinished(states_[parentOf(dependency)]); };
        for (std::size_t index = 0; index < states_.size(); ++index)
            if (states_[index] == RunStatus::Queued && std::ranges::all_of(activities_[index].dependsOn, hasEnded))
                return index;
        return std::nullopt;
    }

    bool conditionsHold(const Activity& activity) const {
        return std::ranges::all_of(activity.dependsOn, [&](const Dependency& dependency) {
            return std::ranges::any_of(dependency.conditions, std::bind_front(meets, states_[parentOf(dependency)]));
        });
    }

    void dispatch(std::size_t index) {
        const Activity& activity = activities_[index];
        if (scope_.cancelled.stop_requested())
            passOver(index, RunStatus::Cancelled, RunStatus::Cancelled);
        else if (!conditionsHold(activity))
            passOver(index, RunStatus::Skipped, RunStatus::Skipped);
        else if (const auto markedAs = readPolicy(activity).inactiveAs)
            passOver(index, RunStatus::Inactive, *markedAs);
        else
            start(index);
    }

    void passOver(std::size_t index, RunStatus shown, RunStatus seenByDependants) {
        ActivityRun run = queued_[index];
        run.status = shown;
        scope_.publish(run);
        run.status = seenByDependants;
        scope_.remember(run);
        states_[index] = seenByDependants;
    }

    void start(std::size_t index) {
        states_[index] = RunStatus::InProgress;
        workers_.emplace_back([this, index] {
            Ending ending = runActivity(activities_[index], queued_[index], scope_);
            const std::scoped_lock lock(mutex_);
            states_[index] = ending.status;
            errors_[index] = std::move(ending.error);
            activityEnded_.notify_one();
        });
    }

    /// The activities that nothing waits for decide. A skipped one hands the decision to its parents.
    Ending outcome() const {
        if (std::ranges::contains(states_, RunStatus::Cancelled))
            return {RunStatus::Cancelled};
        std::vector<bool> decides(states_.size(), true);
        for (const Activity& activity : activities_)
            for (const Dependency& dependency : activity.dependsOn)
                decides[parentOf(dependency)] = false;
        std::vector<std::size_t> pending;
        for (std::size_t index = 0; index < decides.size(); ++index)
            if (decides[index])
                pending.push_back(index);
        while (!pending.empty()) {
            const std::size_t index = pending.back();
            pending.pop_back();
            if (states_[index] == RunStatus::Failed)
                return {RunStatus::Failed, activities_[index].name, errors_[index]};
            if (states_[index] != RunStatus::Skipped)
                continue;
            for (const Dependency& dependency : activities_[index].dependsOn) {
                if (const std::size_t parent = parentOf(dependency); !decides[parent]) {
                    decides[parent] = true;
                    pending.push_back(parent);
                }
            }
        }
        return {RunStatus::Succeeded};
    }

    const Activities& activities_;
    const std::vector<ActivityRun>& queued_;
    const RunScope& scope_;

    std::mutex mutex_;
    std::condition_variable activityEnded_;
    /// As dependants see them, so an inactive activity has the status that it is marked as.
    std::vector<RunStatus> states_;
    std::vector<std::optional<Failure>> errors_;
    /// Last, so that they are joined before the rest is destroyed.
    std::vector<std::jthread> workers_;
};

} // namespace

Ending runActivities(const Activities& activities, const std::vector<ActivityRun>& queued, const RunScope& scope) {
    return Scheduler(activities, queued, scope).run();
}

} // namespace penstock
