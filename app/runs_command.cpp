#include "app/command.h"
#include "app/console.h"
#include "app/run_report.h"
#include "app/run_watcher.h"
#include "engine/api/history.h"
#include "engine/api/run.h"
#include "model/support/tr.h"
#include "ui/support/status_marks.h"

#include <QFileInfo>

namespace penstock {
namespace {

ExitStatus showOneRun(const QString& workspace, const QString& runId, bool asJson) {
    const auto run = loadRun(workspace, runId);
    if (!run)
        return reportFailure(run.error());
    if (asJson) {
        printJson(runJson(*run));
    } else {
        RunWatcher().show(*run);
        printRun(*run);
    }
    return ExitStatus::Succeeded;
}

QStringList runRow(const RunRecord& run) {
    return {run.id, run.started.toLocalTime().toString("yyyy-MM-dd HH:mm:ss"), statusLabel(run.status),
            durationText(run.started, run.ended),
            run.isRehearsal ? Tr::tr("%1 (rehearsal)").arg(run.pipeline) : run.pipeline};
}

ExitStatus showAllRuns(const QString& workspace, bool asJson) {
    const auto runs = listRuns(workspace, std::numeric_limits<int>::max());
    if (!runs)
        return reportFailure(runs.error());
    if (asJson) {
        Json list = Json::array();
        std::ranges::transform(*runs, std::back_inserter(list), runSummaryJson);
        printJson({{"runs", list}});
    } else if (runs->empty()) {
        printLine(Tr::tr("This workspace has no runs yet."));
    } else {
        std::vector<QStringList> rows{
            {Tr::tr("Run"), Tr::tr("Started"), Tr::tr("Status"), Tr::tr("Duration"), Tr::tr("Pipeline")}};
        std::ranges::transform(*runs, std::back_inserter(rows), runRow);
        printTable(rows);
    }
    return ExitStatus::Succeeded;
}

ExitStatus showRuns(const QCommandLineParser& arguments) {
    const QStringList operands = arguments.positionalArguments();
    if (!QFileInfo(operands[0]).isDir())
        return reportBadUsage(Tr::tr("%1 is not a folder that can be read.").arg(operands[0]));
    startEngine();
    const bool asJson = arguments.isSet("json");
    return operands.size() > 1 ? showOneRun(operands[0], operands[1], asJson) : showAllRuns(operands[0], asJson);
}

} // namespace

Command runsCommand() {
    return {.name = "runs",
            .summary = Tr::tr("List a workspace's runs, newest first, or show one of them."),
            .operands = {workspaceOperand(), {"RUN_ID", Tr::tr("The run to show, with its activities."), true}},
            .options = {jsonOption()},
            .run = showRuns};
}

} // namespace penstock
