#include "engine/run/activity_runner.h"

#include "engine/activity_types/policy.h"
#include "engine/run/sampler.h"
#include "engine/state/log.h"
#include "engine/state/secrets.h"
#include "engine/support/error.h"
#include "engine/support/sleep.h"
#include "model/support/tr.h"

#include <future>

namespace penstock {
namespace {

constexpr std::chrono::milliseconds kReportInterval(250);
constexpr int kMostRetriesNoted = 20;

/// As ADF shows it: a long list of items is only counted.
Json shownInput(const Activity& evaluated) {
    Json input = jsonAt(evaluated.settings.json(), "/typeProperties");
    if (const Json& items = jsonAt(input, "/items"); items.is_array()) {
        const std::size_t count = items.size();
        input.erase("items");
        input["ItemsCount"] = count;
    }
    return jsonWithoutSecrets(std::move(input));
}

void dropValues(Failure& failure) {
    failure.value.reset();
    failure.key.clear();
    failure.rowValues.clear();
}

class ActivityRunner {
public:
    ActivityRunner(ActivityRun queued, const RunScope& scope) : scope_(scope), base_(std::move(queued)) {}

    Ending run(const Activity& activity) {
        base_.status = RunStatus::InProgress;
        base_.started = QDateTime::currentDateTimeUtc();
        policy_ = readPolicy(activity);
        auto ready = outcomeOf([&] { return scope_.ready(activity); });
        ActivityRun latest = ready ? attemptWithRetries(*std::move(ready)) : refused(ready.error());
        latest.ended = QDateTime::currentDateTimeUtc();
        scope_.remember(latest);
        publish(latest);
        return {latest.status, latest.name, shownError(latest)};
    }

private:
    /// An expression, a database or a server may quote the input in its own words. A copy's errors keep values apart.
    std::optional<Failure> shownError(const ActivityRun& run) const {
        if (!run.error || !policy_.secureInput || run.copy || run.status == RunStatus::Cancelled ||
            run.error->code == "ActionTimedOut")
            return run.error;
        return Failure{.code = run.error->code,
                       .cause = Tr::tr("The cause may quote its input. Turn off Secure input to see it.")};
    }

    void publish(ActivityRun run) const {
        run.error = shownError(run);
        if (policy_.secureOutput && !run.output.is_null())
            run.output = {{"SecureOutput", kMask}};
        scope_.publish(run);
    }

    ActivityRun refused(Failure failure) const {
        ActivityRun run = base_;
        conclude(run, std::move(failure), false);
        logAttempt(run);
        return run;
    }

    ActivityRun attemptWithRetries(ReadyActivity ready) {
        ready_ = std::move(ready);
        policy_ = readPolicy(ready_.evaluated);
        base_.warnings << ready_.warnings;
        base_.warnings.removeDuplicates();
        base_.input = policy_.secureInput ? Json{{"SecureInput", kMask}} : shownInput(ready_.evaluated);
        ActivityRun latest = attemptOnce();
        while (ready_.isRetried && latest.status == RunStatus::Failed && latest.attempt <= policy_.retries &&
               latest.error->code != kOutcomeUnknown) {
            latest.status = RunStatus::InProgress;
            publish(latest);
            if (!sleepFor(scope_.retryPause ? scope_.retryPause(latest.attempt) : policy_.retryInterval,
                          scope_.cancelled)) {
                latest.status = RunStatus::Cancelled;
                break;
            }
            if (base_.attempt <= kMostRetriesNoted) {
                base_.warnings << Tr::tr("Attempt %1 failed. %2")
                                      .arg(QString::number(base_.attempt), describe(*shownError(latest)));
                base_.log = latest.log;
                base_.log.push_back(
                    {QDateTime::currentMSecsSinceEpoch(), Tr::tr("Attempt %1 starts.").arg(base_.attempt + 1)});
            }
            ++base_.attempt;
            latest = attemptOnce();
        }
        return latest;
    }

    ActivityRun attemptOnce() {
        base_.started = QDateTime::currentDateTimeUtc();
        publish(base_);
        std::stop_source stop;
        const std::stop_callback forwardCancel(scope_.cancelled, [&stop] { stop.request_stop(); });
        Sampler sampler;
        std::unique_ptr<Attempt> attempt;
        std::optional<Failure> failure;
        try {
            attempt = ready_.prepare(base_.id, stop.get_token());
            supervise(*attempt, stop, sampler);
        } catch (const std::exception&) {
            failure = currentFailure();
        }

        ActivityRun ended = attempt ? reportOf(*attempt) : base_;
        if (ended.copy)
            sampler.finish(*ended.copy);
        ended.samples = sampler.samples();
        conclude(ended, std::move(failure), stop.stop_requested());
        if (attempt)
            ended.output = attempt->output(ended);
        logAttempt(ended);
        return ended;
    }

    /// Reports on the attempt until it ends, and stops it at the timeout. Throws what it throws.
    void supervise(Attempt& attempt, std::stop_source& stop, Sampler& sampler) const {
        using Clock = std::chrono::steady_clock;
        const Clock::time_point deadline = Clock::now() + policy_.timeout;
        const auto nextReport = [&] {
            const Clock::time_point next = Clock::now() + kReportInterval;
            return stop.stop_requested() ? next : std::min(next, deadline);
        };
        std::future<void> work = std::async(std::launch::async, &Attempt::run, &attempt);
        while (work.wait_until(nextReport()) != std::future_status::ready) {
            if (Clock::now() >= deadline)
                stop.request_stop();
            ActivityRun live = reportOf(attempt);
            if (live.copy)
                sampler.offer(*live.copy);
            live.samples = sampler.samples();
            publish(live);
        }
        work.get();
    }

    ActivityRun reportOf(const Attempt& attempt) const {
        ActivityRun run = base_;
        attempt.report(run);
        run.warnings.removeDuplicates();
        if (policy_.secureOutput)
            std::ranges::for_each(run.skippedRows, dropValues);
        if (policy_.secureOutput && run.forecast)
            run.forecast->insertedRows = run.forecast->updatedRows = {};
        if (policy_.secureInput)
            run.log.clear();
        return run;
    }

    /// An attempt that was stopped too late to prevent its commit has succeeded.
    void conclude(ActivityRun& run, std::optional<Failure> failure, bool wasStopped) const {
        run.status = failure ? RunStatus::Failed : RunStatus::Succeeded;
        if (!failure)
            return;
        if (scope_.cancelled.stop_requested())
            run.status = RunStatus::Cancelled;
        else if (wasStopped)
            failure = Failure{.code = failure->code == kOutcomeUnknown ? kOutcomeUnknown : "ActionTimedOut",
                              .cause = Tr::tr("It ran past its timeout of %1 s. Raise Timeout to give it longer.")
                                           .arg(std::chrono::duration<double>(policy_.timeout).count(), 0, 'g', 12),
                              .aftermath = failure->aftermath};
        if (policy_.secureOutput)
            dropValues(*failure);
        run.error = std::move(failure);
    }

    void logAttempt(const ActivityRun& run) const {
        QString line = QString("Activity run %1 (%2), attempt %3: %4.")
                           .arg(run.id, run.name, QString::number(run.attempt), statusName(run.status));
        if (run.error)
            line += ' ' + run.error->code;
        if (run.error && !policy_.secureInput && !policy_.secureOutput)
            line += ": " + describe(*run.error);
        writeLog(run.status == RunStatus::Failed ? LogLevel::Warning : LogLevel::Info, line);
    }

    const RunScope& scope_;
    ReadyActivity ready_;
    ActivityPolicy policy_;
    /// What every report of the current attempt starts from.
    ActivityRun base_;
};

} // namespace

Ending runActivity(const Activity& activity, ActivityRun queued, const RunScope& scope) {
    return ActivityRunner(std::move(queued), scope).run(activity);
}

} // namespace penstock
