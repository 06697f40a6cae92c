#include "app/run_command.h"

#include "app/console.h"
#include "app/interruption.h"
#include "app/run_report.h"
#include "app/run_watcher.h"
#include "app/workspace_files.h"
#include "engine/api/history.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

constexpr std::chrono::milliseconds kRedrawInterval(125);

void notePipelineNames(const Snapshot& snapshot) {
    QStringList names;
    for (const Definition& definition : snapshot.definitions)
        if (definition.kind == DocumentKind::Pipeline)
            names << definition.name;
    printNote(names.isEmpty() ? Tr::tr("%1 has no pipeline/ folder with pipelines in it.").arg(snapshot.root)
                              : Tr::tr("The workspace has these pipelines: %1.").arg(names.join(", ")));
}

ExitStatus refuseToRun(const WorkspaceFiles& workspace, const QString& pipeline, const Problems& problems,
                       bool asJson) {
    for (const Problem& problem : problems)
        printNote(workspace.problemLine(problem));
    if (!workspace.snapshot().find(DocumentKind::Pipeline, pipeline))
        notePipelineNames(workspace.snapshot());
    if (asJson)
        printJson({{"runId", nullptr},
                   {"pipelineName", pipeline},
                   {"status", statusName(RunStatus::Failed)},
                   {"activityRuns", Json::array()},
                   {"problems", workspace.problemsJson(problems)}});
    return ExitStatus::BadUsage;
}

RunRecord watchToTheEnd(Run& run, std::stop_token stop) {
    const std::stop_callback cancel(stop, [&] { run.cancel(); });
    RunWatcher watcher;
    RunRecord record;
    for (bool hasEnded = false; !hasEnded;) {
        hasEnded = run.waitFor(kRedrawInterval);
        run.refresh(record);
        watcher.show(record);
    }
    return record;
}

ExitStatus runNamedPipeline(const QCommandLineParser& arguments) {
    const Interruption interruption;
    const QStringList operands = arguments.positionalArguments();
    RunRequest request{operands[0], operands[1], arguments.isSet("json"), arguments.value("env")};
    request.options.until = arguments.value("until");
    request.options.resumes = arguments.value("resume");
    request.options.rerunsFrom = arguments.value("from");
    request.options.rehearses = arguments.isSet("rehearse");
    if (arguments.isSet("resume") && request.options.resumes.isEmpty())
        return reportBadUsage(Tr::tr("--resume takes the id of a run."));
    // Leaving out --env must not move a run from its stand-ins to the real stores.
    if (arguments.isSet("resume") && !arguments.isSet("env"))
        request.environment = loadRun(request.folder, request.options.resumes).value_or(RunRecord()).environment;
    if (arguments.isSet("from") && !arguments.isSet("resume"))
        return reportBadUsage(Tr::tr("--from needs --resume, with the run whose earlier results count."));
    for (const QString& assignment : arguments.values("param")) {
        if (assignment.indexOf('=') < 1)
            return reportBadUsage(Tr::tr("--param takes NAME=VALUE."));
        request.options.parameters[assignment.section('=', 0, 0).toStdString()] = assignment.section('=', 1);
    }
    return runPipeline(request, interruption.token());
}

} // namespace

ExitStatus runPipeline(const RunRequest& request, std::stop_token stop) {
    const auto workspace = WorkspaceFiles::read(request.folder, request.environment);
    if (!workspace)
        return ExitStatus::BadUsage;
    startEngine();
    const auto run = Run::start(workspace->snapshot(), request.pipeline, request.options);
    if (!run)
        return refuseToRun(*workspace, request.pipeline, run.error(), request.asJson);
    return followRun(**run, request.asJson, std::move(stop));
}

ExitStatus followRun(Run& run, bool asJson, std::stop_token stop) {
    const RunRecord finished = watchToTheEnd(run, std::move(stop));
    if (asJson)
        printJson(runJson(finished));
    else
        printRun(finished);
    return finished.status == RunStatus::Succeeded ? ExitStatus::Succeeded : ExitStatus::Failed;
}

Command runCommand() {
    return {
        .name = "run",
        .summary = Tr::tr("Run a pipeline. Ctrl+C cancels it and leaves unfinished destinations as they were."),
        .operands = {workspaceOperand(), {"PIPELINE", Tr::tr("The pipeline's name.")}},
        .options = {environmentOption(),
                    {"param", Tr::tr("A parameter's value. A list or an object is JSON. Repeat it for each."),
                     "NAME=VALUE"},
                    {"until", Tr::tr("Run only this activity and what must run before it."), "ACTIVITY"},
                    {"rehearse", Tr::tr("Read the real sources, change nothing, and report what a run would do.")},
                    {"resume", Tr::tr("Go on from a run that did not succeed, without repeating what it finished."),
                     "RUN_ID"},
                    {"from", Tr::tr("With --resume, of any run: do this activity and all after it again."), "ACTIVITY"},
                    jsonOption()},
        .run = runNamedPipeline};
}

} // namespace penstock
