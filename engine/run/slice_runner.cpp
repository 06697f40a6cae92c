#include "engine/run/slice_runner.h"

#include "engine/run/frame.h"
#include "engine/run/pipeline_run.h"
#include "engine/support/error.h"
#include "engine/support/new_id.h"
#include "model/support/tr.h"

#include <condition_variable>
#include <ranges>
#include <set>
#include <thread>

namespace penstock {
namespace {

/// `2014-06-01 18:00 – 19:00`
QString sliceName(const TimeWindow& window) {
    const bool isDays = window.start.time() == QTime(0, 0) && window.end.time() == QTime(0, 0);
    const QString format = isDays ? "yyyy-MM-dd" : "yyyy-MM-dd HH:mm";
    const bool endsThatDay = !isDays && window.start.date() == window.end.date();
    return window.start.toString(format) + " – " + window.end.toString(endsThatDay ? "HH:mm" : format);
}

/// The runner decides when it starts, so it loses its dependencies.
Activity aloneWith(const Activity& activity, const Json& patch = Json::object()) {
    Json json = activity.settings.json();
    json.erase("dependsOn");
    json.merge_patch(patch);
    return activityIn(activity.settings.withJson(std::move(json)));
}

bool holdsAnyOf(const std::set<std::int64_t>& places, const SliceRange& range) {
    const auto found = places.lower_bound(range.first);
    return found != places.end() && *found < range.end;
}

class SliceRunner {
public:
    SliceRunner(PipelineRun& pipeline, const Schedule& schedule, const Backfill& backfill, std::stop_token stop)
        : pipeline_(pipeline),
          schedule_(schedule),
          backfill_(backfill),
          stop_(std::move(stop)),
          upgraded_(activitiesOf(pipeline.definition())),
          queues_(schedule.activities.size()) {}

    Ending run() {
        enqueue();
        {
            std::vector<std::jthread> workers;
            for (std::size_t activity = 0; activity < queues_.size(); ++activity)
                for (std::int64_t count = std::min<std::int64_t>(schedule_.activities[activity].policy.concurrency,
                                                                 std::ssize(backfill_.slices[activity]));
                     count > 0; --count)
                    workers.emplace_back(&SliceRunner::work, this, activity);
        }
        return outcome();
    }

private:
    /// The places of one activity's slices in the backfill.
    struct Queue {
        std::set<std::int64_t> waiting;
        std::set<std::int64_t> unfinished;
        std::set<std::int64_t> unsuccessful;
    };

    struct Window {
        ActivityRun record;
        int activitiesLeft = 0;
        /// The worst ending so far.
        Ending ending;
    };

    using WindowKey = std::pair<QDateTime, QDateTime>;

    Window& windowOf(const DueSlice& slice) { return windows_[{slice.window.start, slice.window.end}]; }

    void enqueue() {
        for (std::size_t activity = 0; activity < queues_.size(); ++activity) {
            for (const auto& [place, slice] : std::views::enumerate(backfill_.slices[activity])) {
                queues_[activity].waiting.insert(place);
                Window& window = windowOf(slice);
                if (window.activitiesLeft++ == 0)
                    window.record = {.id = newId(),
                                     .name = sliceName(slice.window),
                                     .type = "Slice",
                                     .input = windowParameters(slice.window)};
            }
            queues_[activity].unfinished = queues_[activity].waiting;
        }
        if (backfill_.nextDue)
            windows_.rbegin()->second.record.warnings << Tr::tr("Later slices are not due yet. The next is due at %1.")
                                                             .arg(windowTimeText(*backfill_.nextDue));
        for (const Window& window : windows_ | std::views::values)
            pipeline_.ledger().put(window.record);
    }

    bool needsAny(const DueSlice& slice, std::set<std::int64_t> Queue::* places) const {
        return std::ranges::any_of(
            slice.needs, [&](const SliceRange& range) { return holdsAnyOf(queues_[range.activity].*places, range); });
    }

    std::optional<std::int64_t> nextReady(std::size_t activity) const {
        const auto firstIn = [&](const auto& places) -> std::optional<std::int64_t> {
            for (const std::int64_t place : places)
                if (!needsAny(backfill_.slices[activity][place], &Queue::unfinished))
                    return place;
            return std::nullopt;
        };
        const std::set<std::int64_t>& waiting = queues_[activity].waiting;
        return schedule_.activities[activity].policy.isNewestFirst ? firstIn(waiting | std::views::reverse)
                                                                   : firstIn(waiting);
    }

    /// Shifted inputs can make slices wait for each other.
    bool isStuck() const {
        return running_ == 0 && std::ranges::none_of(std::views::iota(0UZ, queues_.size()), [&](std::size_t activity) {
                   return nextReady(activity).has_value();
               });
    }

    void work(std::size_t activity) {
        std::unique_lock lock(mutex_);
        Queue& queue = queues_[activity];
        while (!queue.waiting.empty()) {
            const auto ready = stop_.stop_requested() ? std::optional(*queue.waiting.begin()) : nextReady(activity);
            if (!ready && !isStuck()) {
                sliceEnded_.wait(lock);
                continue;
            }
            const std::int64_t place = ready.value_or(*queue.waiting.begin());
            const DueSlice& slice = backfill_.slices[activity][place];
            queue.waiting.erase(place);
            const Ending ending = attempt(activity, slice, ready.has_value(), lock);
            queue.unfinished.erase(place);
            if (ending.status != RunStatus::Succeeded)
                queue.unsuccessful.insert(place);
            finish(windowOf(slice), ending);
            sliceEnded_.notify_all();
        }
    }

    Ending attempt(std::size_t activity, const DueSlice& slice, bool isReady, std::unique_lock<std::mutex>& lock) {
        Window& window = windowOf(slice);
        if (stop_.stop_requested())
            return {RunStatus::Cancelled};
        if (!isReady)
            return passOver(
                activity, window.record.id, RunStatus::Failed,
                Failure{.code = "InvalidDefinition", .cause = Tr::tr("The slices that it waits for form a circle.")});
        if (needsAny(slice, &Queue::unsuccessful))
            return passOver(activity, window.record.id, RunStatus::Skipped);
        if (window.record.status == RunStatus::Queued) {
            window.record.status = RunStatus::InProgress;
            window.record.started = QDateTime::currentDateTimeUtc();
            pipeline_.ledger().put(window.record);
        }
        const QString windowId = window.record.id;
        ++running_;
        lock.unlock();
        const Outcome<Ending> ending = outcomeOf([&] { return runSlice(activity, slice, windowId); });
        lock.lock();
        --running_;
        return endingOf(ending);
    }

    Ending passOver(std::size_t index, const QString& windowId, RunStatus status,
                    const std::optional<Failure>& error = {}) const {
        const Activity& activity = upgraded_[index];
        pipeline_.ledger().put({.id = newId(),
                                .name = activity.name,
                                .type = activity.type,
                                .status = status,
                                .error = error,
                                .parentId = windowId});
        return {status, activity.name, error};
    }

    Ending runSlice(std::size_t index, const DueSlice& slice, const QString& windowId) const {
        const ScheduledActivity& activity = schedule_.activities[index];
        const SlicePolicy& policy = activity.policy;
        Frame frame(pipeline_, windowParameters(slice.window), [&policy](int attempt) {
            return attempt % policy.attemptsInRound == 0 ? policy.pauseBetweenRounds : std::chrono::seconds();
        });
        for (const ScheduledInput& input : activity.inputs) {
            if (input.check.isEmpty())
                continue;
            // Nothing is gained by waiting for a slice that was due long ago.
            const std::chrono::seconds left =
                input.dataset.patience - std::chrono::seconds(slice.due.secsTo(QDateTime::currentDateTimeUtc()));
            const Json patch{{"typeProperties", {{"timeout", left.count() > 0 ? timeSpanText(left) : "00:00:00.001"}}}};
            const Activity& check = upgraded_[indexOfActivity(upgraded_, input.check).value()];
            if (Ending ending = frame.runAll({aloneWith(check, patch)}, windowId, {}, stop_);
                ending.status != RunStatus::Succeeded) {
                passOver(index, windowId, ending.status == RunStatus::Failed ? RunStatus::Skipped : ending.status);
                return ending;
            }
        }
        return frame.runAll({aloneWith(upgraded_[index])}, windowId, {}, stop_);
    }

    void finish(Window& window, const Ending& ending) {
        using enum RunStatus;
        const auto rankOf = [](RunStatus status) {
            static constexpr std::array kBestFirst{Succeeded, Skipped, Cancelled, Failed};
            return std::ranges::find(kBestFirst, status);
        };
        wasCancelled_ = wasCancelled_ || ending.status == Cancelled;
        if (rankOf(ending.status) > rankOf(window.ending.status))
            window.ending = ending;
        if (--window.activitiesLeft > 0)
            return;
        window.record.status = window.ending.status;
        if (window.record.started.isValid())
            window.record.ended = QDateTime::currentDateTimeUtc();
        pipeline_.ledger().put(window.record);
    }

    Ending outcome() const {
        if (wasCancelled_)
            return {RunStatus::Cancelled};
        const auto windows = windows_ | std::views::values;
        const auto hasFailed = [](const Window& window) { return window.ending.status == RunStatus::Failed; };
        const auto first = std::ranges::find_if(windows, hasFailed);
        if (first == windows.end())
            return {RunStatus::Succeeded};
        return {.status = RunStatus::Failed,
                .error = Failure{.code = "ActionFailed",
                                 .cause = Tr::tr("%1 of %2 slices failed. In %3, %4")
                                              .arg(std::ranges::count_if(windows, hasFailed))
                                              .arg(windows_.size())
                                              .arg((*first).record.name, (*first).ending.errorFromOutside()->cause)}};
    }

    PipelineRun& pipeline_;
    const Schedule& schedule_;
    const Backfill& backfill_;
    const std::stop_token stop_;
    /// The schedule's activities in its order, and then their checks.
    const Activities upgraded_;

    std::mutex mutex_;
    std::condition_variable sliceEnded_;
    std::vector<Queue> queues_;
    std::map<WindowKey, Window> windows_;
    int running_ = 0;
    bool wasCancelled_ = false;
};

} // namespace

Ending runSlices(PipelineRun& pipeline, const Schedule& schedule, const Backfill& backfill, std::stop_token stop) {
    return SliceRunner(pipeline, schedule, backfill, std::move(stop)).run();
}

} // namespace penstock
