#include "engine/run/start_check.h"

#include "engine/api/history.h"
#include "engine/state/secrets.h"
#include "engine/support/error.h"
#include "model/pipeline/nesting.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

/// The breakpoint with all inside it, its containers, and what those wait for.
QSet<QString> namesUpTo(const Definition& pipeline, const Activity& breakpoint) {
    QSet<QString> names;
    for (const Activities& some : {allActivitiesIn({breakpoint}), activitiesAround(pipeline, breakpoint.pointer()),
                                   activitiesBefore(pipeline, breakpoint)})
        for (const Activity& activity : some)
            names << activity.name;
    return names;
}

Json withSecretsFound(const Definition& pipeline, Json given) {
    for (const Declaration& parameter : parametersOf(pipeline))
        if (parameter.type == ValueType::SecureString && !findMember(given, parameter.name))
            if (const auto secret = findSecret(parameter.name))
                given[parameter.name.toStdString()] = *secret;
    return given;
}

Json bindGivenParameters(const Definition& pipeline, const Json& stated, Problems& problems) {
    const Json given = withSecretsFound(pipeline, stated);
    const Settings declared(*pipeline.json, pipeline.location(QString("/properties") + kParameters.key));
    Problems refused;
    Json bound = bindParameters(pipeline, declared.withJson(given), true, refused);
    // A name that a person mistyped must not be passed over.
    for (Problem& problem : refused)
        problem.severity = Severity::Error;
    append(problems, refused);
    for (const QString& name : unsetParameters(pipeline, given))
        problems.push_back({Severity::Error, declared.location().below(childPointer({}, name)),
                            Tr::tr("The parameter %1 has no default, so the run needs a value for it.").arg(name)});
    return bound;
}

/// The window parameters take the place of the pipeline's own period.
void planSlicesOfRun(const Schedule& schedule, PipelineRun::Start& start, Problems& problems) {
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const Settings given = Settings().withJson(start.parameters);
    const auto timeOf = [&](const Field& field) {
        return schedule.isOneTime && !given.isSet(field) ? std::optional(now) : given.timestamp(field);
    };
    const auto refuse = [&](const char* member, const QString& message) {
        problems.push_back({Severity::Error, schedule.properties.location().below(member), message});
    };
    const auto from = timeOf({.key = "/windowStart"});
    const auto to = timeOf({.key = "/windowEnd"});
    if (schedule.isPaused)
        return refuse("/isPaused", Tr::tr("A paused pipeline runs no slice. Set isPaused to false."));
    if (!from || !to)
        return refuse("/start", Tr::tr("The run needs windowStart and windowEnd, each a date and time such as "
                                       "2025-01-31T18:00:00Z."));
    if (*to < *from)
        return refuse("/end", Tr::tr("windowEnd lies before windowStart."));
    auto backfill = planBackfill(schedule, {*from, *to}, now, [&](const QString& activity) {
        return !start.only || start.only->contains(activity);
    });
    if (!backfill)
        return refuse("/start", backfill.error());
    start.backfill = *std::move(backfill);
}

QString resumerOf(const RunRecord& run) {
    const auto later = findRuns(run.workspace, {.pipeline = run.pipeline, .isRehearsal = false, .resumes = run.id}, 1);
    return later && !later->empty() ? later->front().id : QString();
}

std::shared_ptr<const Resumption> runToResume(RunFamily& family, const Definition& pipeline, const RunOptions& options,
                                              Problems& problems) {
    const QString& runId = options.resumes;
    const auto earlier = outcomeOf(
        [&] { return std::make_shared<const Resumption>(family.snapshot().root, runId, options.rerunsFrom); });
    QString refusal;
    if (!earlier)
        refusal = describe(earlier.error());
    else if (const RunRecord& run = (*earlier)->run(); run.pipeline != pipeline.name)
        refusal = Tr::tr("The run %1 was of the pipeline %2.").arg(runId, run.pipeline);
    else if (run.isRehearsal)
        refusal = Tr::tr("The run %1 was a rehearsal, which did nothing to go on from.").arg(runId);
    else if (!options.rerunsFrom.isEmpty() && !indexOfActivity(allActivitiesOf(pipeline), options.rerunsFrom))
        refusal = Tr::tr("There is no activity called %1 to rerun from.").arg(options.rerunsFrom);
    else if ((run.status == RunStatus::Succeeded && options.rerunsFrom.isEmpty()) || !isFinished(run.status))
        refusal = (isFinished(run.status) ? Tr::tr("The run %1 succeeded, so there is nothing to resume.")
                                          : Tr::tr("The run %1 is still at work."))
                      .arg(runId);
    else if (family.upgrade().scheduleOf(pipeline))
        refusal = Tr::tr("A version 1 pipeline is not resumed. Run it for the period of its failed slices.");
    else if (const QString later = resumerOf(run); !later.isEmpty() && options.rerunsFrom.isEmpty())
        refusal =
            Tr::tr("The run %1 has been resumed already, as %2. Resuming it again would repeat what that one did.")
                .arg(runId, later);
    if (refusal.isEmpty())
        return *earlier;
    problems.push_back({Severity::Error, pipeline.location(), refusal});
    return nullptr;
}

/// The history has no secrets, so those are looked up again.
Json withEarlierParameters(Json given, const RunRecord& earlier, const Definition& pipeline) {
    for (const Declaration& parameter : parametersOf(pipeline))
        if (const Json* value = findMember(earlier.parameters, parameter.name);
            value && !findMember(given, parameter.name) && !isMasked(*value))
            given[parameter.name.toStdString()] = *value;
    return given;
}

void resume(std::shared_ptr<const Resumption> earlier, const Snapshot& snapshot, const Definition& pipeline,
            PipelineRun::Start& start, Problems& problems) {
    const RunRecord& run = earlier->run();
    QString change = run.environment == Environment(snapshot).name() ? QString() : Tr::tr("the environment");
    if (const QString name = changedParameter(run, start.parameters); !name.isEmpty())
        change = Tr::tr("the parameter %1").arg(name);
    if (!change.isEmpty()) {
        problems.push_back({Severity::Warning, pipeline.location(),
                            Tr::tr("The run starts over, because %1 has changed.").arg(change)});
        return;
    }
    start.resumedRunId = run.id;
    start.lineage = earlier->rerunFrom().isEmpty() ? earlier->firstRunId() : QString();
    start.resumption = std::move(earlier);
}

} // namespace

std::expected<PipelineRun::Start, Problems> checkStart(RunFamily& family, const Definition& pipeline,
                                                       const RunOptions& options) {
    Problems problems = family.problemsOf(pipeline);
    PipelineRun::Start start{
        .runId = options.runId, .triggerName = options.triggerName, .triggerType = options.triggerType};
    if (!options.until.isEmpty()) {
        const Activities all = allActivitiesOf(pipeline);
        if (const auto index = indexOfActivity(all, options.until)) {
            start.breakpoint = all[*index].name;
            start.only = namesUpTo(pipeline, all[*index]);
            std::erase_if(problems, [&](const Problem& problem) {
                return !problem.activity.isEmpty() && !start.only->contains(problem.activity);
            });
        } else {
            problems.push_back({Severity::Error, pipeline.location(kActivitiesPointer),
                                Tr::tr("There is no activity called %1 to stop at.").arg(options.until)});
        }
    }
    const Schedule* schedule = family.upgrade().scheduleOf(pipeline);
    const auto earlier = options.resumes.isEmpty() ? nullptr : runToResume(family, pipeline, options, problems);
    start.parameters = bindGivenParameters(
        schedule ? periodParametersOf(*schedule) : pipeline,
        earlier ? withEarlierParameters(options.parameters, earlier->run(), pipeline) : options.parameters, problems);
    if (earlier)
        resume(earlier, family.snapshot(), pipeline, start, problems);
    if (schedule && !hasErrors(problems))
        planSlicesOfRun(*schedule, start, problems);
    if (hasErrors(problems))
        return std::unexpected(problems);
    start.warnings = std::move(problems);
    return start;
}

} // namespace penstock
