#include "engine/triggers/trigger_driver.h"

#include "engine/api/history.h"
#include "engine/api/run.h"
#include "engine/registry/resolve.h"
#include "engine/run/frame.h"
#include "engine/run/run_family.h"
#include "engine/support/error.h"
#include "engine/support/new_id.h"
#include "engine/support/sleep.h"
#include "engine/triggers/file_watch.h"
#include "model/support/tr.h"
#include "model/validation/scopes.h"

#include <QDeadlineTimer>
#include <QSet>
#include <list>

namespace penstock {
namespace {

constexpr std::int64_t kMostRunsOfOtherTriggers = 20;
constexpr std::chrono::seconds kTimeBetweenLooks(3);
constexpr int kPollsPerReading = 5;

class TriggerDriver {
public:
    TriggerDriver(const QString& name, const TriggerServiceOptions& options, const ReadWorkspace& read,
                  std::stop_token stop)
        : options_(options), read_(read), stop_(std::move(stop)), book_(options.workspace, name) {}

    void run() {
        read_({});
        for (bool isNeeded = true; isNeeded && !stop_.stop_requested(); pause()) {
            const Outcome<bool> stepped = outcomeOf([this] { return step(); });
            isNeeded = stepped.value_or(true) && (stepped || state_.turnedOn || !live_.empty());
            if (!stop_.stop_requested())
                showProblem(stepped ? QString() : describe(stepped.error()));
        }
        handBack();
    }

private:
    struct Live {
        Firing firing;
        std::shared_ptr<Run> run;
    };

    struct WindowPlan {
        QDateTime start;
        QDateTime firstEnd;
        std::optional<QDateTime> end;
        std::chrono::seconds delay{};

        bool operator==(const WindowPlan&) const = default;
    };

    /// False once it is off and idle.
    bool step() {
        now_ = options_.clock();
        state_ = book_.state();
        collectEndedRuns();
        trigger_ = triggerCalled(snapshot(options_.pollInterval * kPollsPerReading), book_.name());
        settleOrphans();
        // A store that is out of reach must not hold back what has been seen.
        const Outcome<void> added = outcomeOf([this] {
            if (!state_.turnedOn)
                return;
            replanIfChanged();
            std::visit([this](const auto& when) { addDue(when); }, trigger_.when);
        });
        startWaiting();
        if (!added)
            throw EngineError(added.error());
        return state_.turnedOn || !live_.empty();
    }

    Snapshot snapshot(std::chrono::milliseconds age) const {
        Snapshot snapshot = read_(age);
        snapshot.environment = options_.environment.isEmpty() ? state_.environment : options_.environment;
        return snapshot;
    }

    void pause() const {
        constexpr std::chrono::milliseconds kGlance(20);
        const auto hasEnded = [](const Live& live) { return live.run->waitFor({}); };
        const QDeadlineTimer deadline(options_.pollInterval);
        while (sleepFor(live_.empty() ? options_.pollInterval : kGlance, stop_) && !deadline.hasExpired() &&
               std::ranges::none_of(live_, hasEnded)) {
        }
    }

    void report(const QString& sentence) const { options_.report(book_.name() + ": " + sentence); }

    void showProblem(const QString& problem) {
        if (problem == state_.problem)
            return;
        book_.setProblem(problem);
        if (!problem.isEmpty())
            report(problem);
    }

    /// Of the firings that were missed, only the last is made up for.
    void addDue(const Recurrence& recurrence) {
        const std::vector<Firing> last = book_.latest(1);
        const std::optional<QDateTime> due = recurrence.lastBetween(
            std::max(*state_.turnedOn, last.empty() ? *state_.turnedOn : last.front().opens), now_);
        if (due)
            book_.inTransaction([&] {
                for (int slot = 0; slot < std::ssize(trigger_.calls); ++slot)
                    book_.add({.opens = *due, .slot = slot});
            });
    }

    /// After a change of the start or the interval, a window is cut to the time that no earlier one has had.
    void addDue(const Tumbling& tumbling) {
        const QDateTime due = tumbling.window(tumbling.countDue(now_)).start;
        const std::int64_t room = TriggerBook::kMostWaiting - std::ssize(book_.waiting());
        if (plannedUntil_ >= due || room <= 0)
            return;
        std::vector<Firing> windows;
        for (TimeWindow gap : book_.gapsIn({plannedUntil_, due}))
            for (; gap.start < gap.end && std::ssize(windows) < room; gap.start = windows.back().closes)
                windows.push_back({gap.start, std::min(gap.end, tumbling.window(tumbling.numberAt(gap.start)).end)});
        book_.inTransaction([&] {
            for (const Firing& window : windows)
                book_.save(window);
        });
        plannedUntil_ = std::ssize(windows) < room ? due : windows.back().closes;
    }

    void replanIfChanged() {
        const auto* tumbling = std::get_if<Tumbling>(&trigger_.when);
        const WindowPlan plan =
            tumbling ? WindowPlan{tumbling->window(0).start, tumbling->window(0).end, tumbling->end, tumbling->delay}
                     : WindowPlan();
        if (plan == plan_)
            return;
        book_.dropQueuedWindows();
        plan_ = plan;
        plannedUntil_ = plan.start;
    }

    void addDue(const StorageEvents& events) {
        if (!lastLook_.isValid() || std::abs(lastLook_.secsTo(now_)) >= kTimeBetweenLooks.count()) {
            lastLook_ = now_;
            looked_ = outcomeOf([&] {
                watch_.compare(lookAtStore(snapshot(options_.pollInterval * kPollsPerReading), events, stop_), trigger_,
                               now_, book_);
            });
        }
        if (!looked_)
            throw EngineError(looked_.error());
    }

    bool isAwaiting(const Firing& firing, const WindowDependency& dependency, const Tumbling& other) {
        const QDateTime from = firing.opens.addSecs(dependency.offset.count());
        const QDateTime to =
            from.addSecs(dependency.size ? dependency.size->count() : firing.opens.secsTo(firing.closes));
        const std::int64_t first = std::max<std::int64_t>(other.numberAt(from), 0);
        std::int64_t last = other.numberAt(std::min(to, other.end.value_or(to)).addMSecs(-1));
        // Months differ in length, so an offset in days may reach into the window itself.
        if (dependency.trigger == trigger_.name)
            last = std::min(last, other.numberAt(firing.opens) - 1);
        return last >= first &&
               !book_.hasSucceededFor(dependency.trigger, {other.window(first).start, other.window(last).end});
    }

    void startWaiting() {
        const auto* tumbling = std::get_if<Tumbling>(&trigger_.when);
        std::vector<std::pair<WindowDependency, Tumbling>> awaited;
        for (const WindowDependency& dependency : tumbling ? tumbling->dependencies : std::vector<WindowDependency>())
            awaited.emplace_back(
                dependency,
                std::get<Tumbling>(
                    triggerCalled(snapshot(options_.pollInterval * kPollsPerReading), dependency.trigger).when));
        QSet<QString> holdingBack;
        for (const Firing& firing : book_.waiting()) {
            if (std::ssize(live_) >= (tumbling ? tumbling->maxConcurrency : kMostRunsOfOtherTriggers) ||
                stop_.stop_requested())
                return;
            if (!firing.isRequested && (!state_.turnedOn || firing.notBefore > now_))
                continue;
            const auto unmet = std::ranges::find_if(awaited, [&](const auto& one) {
                return !firing.isRequested && isAwaiting(firing, one.first, one.second);
            });
            if (unmet == awaited.end())
                start(firing);
            else
                holdingBack << unmet->first.trigger;
        }
        for (const QString& name : std::as_const(holdingBack))
            if (!TriggerBook(options_.workspace, name).state().turnedOn)
                throw EngineError({.cause = Tr::tr("Its windows wait for those of %1, which is off.").arg(name)});
    }

    /// A slip in a pipeline would fail a whole backfill at once, so windows and files wait until it is mended.
    void requireValidPipeline(const Snapshot& workspace, const QString& name) const {
        if (std::holds_alternative<Recurrence>(trigger_.when))
            return;
        RunFamily family(workspace);
        if (const Definition* pipeline = family.snapshot().find(DocumentKind::Pipeline, name))
            throwFirstError(family.problemsOf(*pipeline));
    }

    /// The book has it before the run starts, so that no crash makes it fire twice.
    void start(Firing firing) {
        // The call's parameters, the check and the run share one reading, since a file may be half saved in another.
        const Snapshot workspace = snapshot(options_.pollInterval);
        const Trigger current = triggerCalled(workspace, book_.name());
        if (firing.slot >= std::ssize(current.calls))
            return end(firing, RunStatus::Cancelled, {});
        const auto& call = current.calls[firing.slot];
        requireValidPipeline(workspace, call.pipeline);
        RunOptions run{.runId = newId(), .triggerName = trigger_.name, .triggerType = trigger_.type};
        if (!firing.runId.isEmpty() && loadRun(options_.workspace, firing.runId))
            run.resumes = firing.runId;
        firing.status = RunStatus::InProgress;
        firing.isRequested = false;
        firing.runId = run.runId;
        ++firing.attempts;
        book_.save(firing);
        const Outcome<std::shared_ptr<Run>> started = outcomeOf([&] {
            run.parameters = evaluateOrFail(
                call.parameters, firingScopeOf({trigger_.name, now_, firing.opens, firing.closes, firing.file}));
            const auto checked = Run::start(workspace, call.pipeline, run);
            if (!checked)
                throwFirstError(checked.error());
            return checked.value();
        });
        if (!started) {
            firing.runId = run.resumes;
            return end(firing, RunStatus::Failed, started.error());
        }
        live_.push_back({firing, *started});
        report(Tr::tr("Started %1 for %2, as run %3.").arg(call.pipeline, subjectOf(firing), run.runId));
    }

    static QString subjectOf(const Firing& firing) {
        return firing.file.isEmpty() ? windowTimeText(firing.opens) : firing.file;
    }

    void end(Firing firing, RunStatus status, const std::optional<Failure>& error) {
        const auto* tumbling = std::get_if<Tumbling>(&trigger_.when);
        const bool isRetried = tumbling && firing.attempts <= tumbling->retries &&
                               (status == RunStatus::Failed || status == RunStatus::Interrupted) &&
                               (!error || error->code != kOutcomeUnknown);
        firing.status = isRetried ? RunStatus::Queued : status;
        firing.notBefore = isRetried ? now_.addSecs(tumbling->retryInterval.count()) : QDateTime();
        firing.message = error ? describe(*error) : QString();
        book_.save(firing);
        report(QString("%1: %2. %3").arg(subjectOf(firing), statusName(status), firing.message).trimmed());
    }

    void collectEndedRuns() {
        live_.remove_if([this](const Live& live) {
            if (!live.run->waitFor({}))
                return false;
            const RunRecord record = live.run->record();
            end(live.firing, record.status, record.error);
            return true;
        });
    }

    /// Those of a process that died.
    void settleOrphans() {
        for (const Firing& firing : book_.running()) {
            if (std::ranges::contains(live_, firing.runId, [](const Live& live) { return live.firing.runId; }))
                continue;
            const Outcome<RunRecord> run = loadRun(options_.workspace, firing.runId);
            if (!run && run.error().code == kRunNotFound)
                end(firing, RunStatus::Interrupted, {});
            else if (run && isFinished(run->status))
                end(firing, run->status, run->error);
        }
    }

    void handBack() {
        collectEndedRuns();
        for (const Live& live : live_)
            live.run->cancel();
        for (auto& [firing, run] : live_) {
            while (!run->waitFor(std::chrono::seconds(1))) {
            }
            if (const RunRecord record = run->record(); record.status != RunStatus::Cancelled) {
                end(firing, record.status, record.error);
                continue;
            }
            firing.status = RunStatus::Queued;
            --firing.attempts;
            book_.save(firing);
        }
    }

    const TriggerServiceOptions& options_;
    const ReadWorkspace& read_;
    std::stop_token stop_;
    TriggerBook book_;
    QDateTime now_;
    TriggerState state_;
    Trigger trigger_;
    std::optional<WindowPlan> plan_;
    /// The book has every window up to here.
    QDateTime plannedUntil_;
    FileWatch watch_;
    QDateTime lastLook_;
    Outcome<void> looked_;
    std::list<Live> live_;
};

} // namespace

void driveTrigger(const QString& name, const TriggerServiceOptions& options, const ReadWorkspace& read,
                  std::stop_token stop) {
    TriggerDriver(name, options, read, std::move(stop)).run();
}

Trigger triggerCalled(const Snapshot& snapshot, const QString& name) {
    const Definition* definition = snapshot.find(DocumentKind::Trigger, name);
    if (!definition)
        throw EngineError({.code = "InvalidDefinition", .cause = Tr::tr("There is no trigger called %1.").arg(name)});
    Problems problems;
    const std::optional<Trigger> trigger =
        parses(*definition, problems) ? readTrigger(snapshot, *definition, problems) : std::nullopt;
    throwFirstError(problems);
    return trigger.value();
}

} // namespace penstock
