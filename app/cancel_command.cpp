#include "app/command.h"
#include "app/console.h"
#include "engine/api/history.h"
#include "model/support/tr.h"
#include "ui/support/status_marks.h"

#include <QDeadlineTimer>
#include <QThread>

namespace penstock {
namespace {

constexpr std::chrono::seconds kLongestCancelWait(30);
constexpr std::chrono::milliseconds kCancelCheckInterval(100);

ExitStatus cancelAndWait(const QCommandLineParser& arguments) {
    const QStringList operands = arguments.positionalArguments();
    Outcome<RunRecord> run = requestCancel(operands[0], operands[1]);
    for (const QDeadlineTimer patience(kLongestCancelWait);
         run && !isFinished(run->status) && !patience.hasExpired();) {
        QThread::sleep(kCancelCheckInterval);
        run = loadRun(operands[0], operands[1]);
    }
    if (!run)
        return reportFailure(run.error());
    if (run->status == RunStatus::Cancelled) {
        printLine(Tr::tr("The run of %1 is cancelled.").arg(run->pipeline));
        return ExitStatus::Succeeded;
    }
    printError(isFinished(run->status) ? Tr::tr("The run had already ended: %1.").arg(statusLabel(run->status))
                                       : Tr::tr("The run has been told to stop, but has not ended yet."));
    return ExitStatus::Failed;
}

} // namespace

Command cancelCommand() {
    return {.name = "cancel",
            .summary = Tr::tr("Cancel a run of any Penstock process, and wait for it to end."),
            .operands = {workspaceOperand(), {"RUN_ID", Tr::tr("As penstock runs lists it.")}},
            .run = cancelAndWait};
}

} // namespace penstock
