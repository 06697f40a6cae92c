#include "app/command.h"
#include "app/console.h"
#include "engine/api/process.h"
#include "engine/api/worker.h"
#include "model/support/tr.h"

#include <QFile>

namespace penstock {
namespace {

ExitStatus workOnTask(const QCommandLineParser& arguments) {
    // Spark ends a task by killing the process that started this one.
    endWithParent();
    QFile input;
    const bool isOpen = input.open(stdin, QIODevice::ReadOnly);
    const QString job = isOpen ? QString::fromUtf8(input.readLine()) : QString();
    const QString task = isOpen ? QString::fromUtf8(input.readLine()) : QString();
    const WorkerAnswer answer = runClusterTask(job, task,
                                               {.number = arguments.value("attempt").toInt(),
                                                .isLast = arguments.isSet("last-attempt"),
                                                .threads = std::max(arguments.value("threads").toInt(), 1)});
    if (answer.kind == WorkerAnswer::Kind::Result) {
        printJson(Json::parse(answer.text.toStdString()));
        return ExitStatus::Succeeded;
    }
    printError(answer.text);
    return answer.kind == WorkerAnswer::Kind::Fault ? ExitStatus::Failed : ExitStatus::BadUsage;
}

} // namespace

Command workerCommand() {
    return {.name = "worker",
            .summary = Tr::tr("Run the task of a copy that standard input holds. Spark calls this on its workers."),
            .options = {{"attempt", Tr::tr("Which attempt at the task this is, from 0."), "N"},
                        QCommandLineOption("last-attempt", Tr::tr("Report a fault, since no attempt follows.")),
                        {"threads", Tr::tr("How many threads read and convert."), "N"}},
            .run = workOnTask};
}

} // namespace penstock
