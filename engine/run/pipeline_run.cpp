#include "engine/run/pipeline_run.h"

#include "engine/history/run_recorder.h"
#include "engine/run/concurrency.h"
#include "engine/run/frame.h"
#include "engine/run/slice_runner.h"
#include "engine/state/log.h"
#include "engine/state/secrets.h"
#include "engine/support/error.h"
#include "engine/support/new_id.h"
#include "model/pipeline/nesting.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

constexpr std::chrono::milliseconds kCancelPollInterval(200);
constexpr int kPollsPerSave = 5;
constexpr int kLastSaveAttempts = 3;

Json shownParameters(const Definition& pipeline, const PipelineRun::Start& start) {
    Json parameters = start.parameters;
    for (const Declaration& parameter : parametersOf(pipeline))
        if (parameter.type == ValueType::SecureString)
            rememberSecret(expressionText(std::exchange(parameters[parameter.name.toStdString()], kMask)));
    return start.hidesParameters ? Json::object() : jsonWithoutSecrets(std::move(parameters));
}

} // namespace

PipelineRun::PipelineRun(RunFamily& family, const Definition& pipeline, Start start, const PipelineRun* caller)
    : family_(family),
      definition_(pipeline),
      start_(std::move(start)),
      callers_(caller ? caller->callers_ + QStringList{caller->definition_.name} : QStringList()),
      facts_{start_.runId.isEmpty() ? newId() : start_.runId,
             QDateTime::currentDateTimeUtc(),
             caller ? caller->definition_.name : QString(),
             caller ? caller->id() : QString(),
             start_.parameters,
             start_.triggerName,
             start_.triggerType,
             start_.resumption ? start_.resumption->groupId() : QString()},
      environment_(snapshot()),
      variables_(pipeline),
      scope_(runScopeOf(snapshot(), pipeline, facts_)),
      ledger_({.id = id(),
               .workspace = snapshot().root,
               .pipeline = pipeline.name,
               .status = takesTurns() ? RunStatus::Queued : RunStatus::InProgress,
               .started = facts_.started,
               .parentRunId = facts_.callerRunId,
               .resumedRunId = start_.resumedRunId,
               .rerunFrom = start_.resumption ? start_.resumption->rerunFrom() : QString(),
               .trigger = start_.triggerName,
               .isRehearsal = family.rehearsal() != nullptr,
               .environment = environment_.name(),
               .breakpoint = start_.breakpoint,
               .parameters = shownParameters(pipeline, start_)}) {
    scope_.variables = std::bind_front(&Variables::get, &variables_);
    family_.admit(definition_.name, callers_);
}

PipelineRun::~PipelineRun() {
    family_.leave(definition_.name, callers_);
}

bool PipelineRun::stopsInside(const Activity& container) const {
    return indexOfActivity(allActivitiesIn({container}), start_.breakpoint).value_or(0) > 0;
}

std::optional<Pin> PipelineRun::pinOf(const Activity& activity) const {
    return environment_.pinOf(definition_.name, activity.name);
}

/// A warning about the whole pipeline goes with its first activity.
QStringList PipelineRun::warningsOf(const Activity& activity) const {
    QStringList warnings;
    for (const Problem& warning : start_.warnings)
        if (warning.activity.isEmpty() ? activity.pointer() == kActivitiesPointer + "/0"
                                       : warning.activity == activity.name)
            warnings << warning.message;
    warnings.removeDuplicates();
    return warnings;
}

bool PipelineRun::takesTurns() const {
    return concurrencyOf(definition_) && !family_.rehearsal();
}

Ending PipelineRun::runInTurn(std::stop_token stop) {
    if (start_.backfill)
        return runSlices(*this, *family_.upgrade().scheduleOf(definition_), *start_.backfill, std::move(stop));
    std::unique_ptr<ProcessLock> turn;
    if (takesTurns()) {
        turn = takeTurn(snapshot().root, definition_, stop);
        if (!turn)
            return {RunStatus::Cancelled};
        ledger_.changeSummary([](RunRecord& run) { run.status = RunStatus::InProgress; });
    }
    return Frame(*this).run({*definition_.json, definition_.location(kActivitiesPointer)}, {}, {}, std::move(stop));
}

void PipelineRun::warnOfMissedBreakpoint() {
    RunRecord record;
    ledger_.refresh(record);
    const auto isReached = [&](const ActivityRun& run) {
        return run.name == start_.breakpoint && run.status != RunStatus::Skipped;
    };
    if (std::ranges::any_of(record.activities, isReached) || record.activities.empty())
        return;
    record.activities.front().warnings << Tr::tr("The run never reached its breakpoint, %1.").arg(start_.breakpoint);
    ledger_.put(record.activities.front());
}

/// The first run lasts as long as any that it started, so that it can be cancelled until then.
Ending PipelineRun::runWithFamily(std::stop_token stop) {
    Ending ending = endingOf(outcomeOf([&] { return runInTurn(stop); }));
    if (!callers_.isEmpty())
        return ending;
    if (!start_.breakpoint.isEmpty() && ending.status == RunStatus::Succeeded)
        warnOfMissedBreakpoint();
    const bool wasStopped = stop.stop_requested();
    const std::optional<Failure> runaway = family_.waitForDetached();
    if (!wasStopped && stop.stop_requested())
        return {RunStatus::Cancelled};
    if (runaway && ending.status == RunStatus::Succeeded)
        return {.status = RunStatus::Failed, .error = runaway};
    return ending;
}

/// The activities have a thread of their own, so that a busy history never holds one up.
Ending PipelineRun::execute(std::stop_token stop) {
    writeLog(LogLevel::Info, QString("Run %1 of %2 in %3 started.").arg(id(), definition_.name, snapshot().root));
    std::stop_source cancel;
    const std::stop_callback forwardStop(std::move(stop), [&cancel] { cancel.request_stop(); });
    RunRecorder recorder(id());
    RunRecord record;
    auto work = std::async(std::launch::async, &PipelineRun::runWithFamily, this, cancel.get_token());
    int polls = 0;
    std::ptrdiff_t endedWhenSaved = 0;
    do {
        if (recorder.isCancelRequested()) {
            if (callers_.isEmpty())
                family_.cancel();
            else
                cancel.request_stop();
        }
        // A resumed run would repeat an activity whose end was not saved.
        ledger_.refresh(record);
        const auto ended = std::ranges::count_if(record.activities, isFinished, &ActivityRun::status);
        if (polls++ % kPollsPerSave == 0 || ended > endedWhenSaved)
            recorder.save(record);
        endedWhenSaved = ended;
    } while (work.wait_for(kCancelPollInterval) != std::future_status::ready);

    Ending ending = work.get();
    ledger_.refresh(record);
    std::int64_t rowsWritten = 0;
    for (const ActivityRun& activity : record.activities)
        rowsWritten += activity.copy ? activity.copy->rowsWritten : 0;
    const auto end = [&, ended = QDateTime::currentDateTimeUtc()](RunRecord& run) {
        run.status = ending.status;
        run.ended = ended;
        run.rowsWritten = rowsWritten;
        run.error = ending.errorFromOutside().transform([](const Failure& error) { return withoutSecrets(error); });
    };
    end(record);
    std::optional<Failure> failure = recorder.save(record);
    // No later save makes up for this one, and another process may have held the history.
    for (int attempt = 1; failure && attempt < kLastSaveAttempts; ++attempt)
        failure = recorder.save(record);
    if (failure) {
        const QString warning = Tr::tr("This run could not be saved in the history. %1").arg(describe(*failure));
        writeLog(LogLevel::Warning, warning);
        if (!record.activities.empty()) {
            record.activities.front().warnings << warning;
            ledger_.put(record.activities.front());
        }
    }
    writeLog(LogLevel::Info, QString("Run %1: %2.").arg(id(), statusName(ending.status)));
    ledger_.changeSummary(end);
    return ending;
}

} // namespace penstock
