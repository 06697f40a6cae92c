#include "app/command.h"
#include "app/console.h"
#include "app/display.h"
#include "model/support/tr.h"
#include "ui/shell/start_window.h"

#include <QFileInfo>

namespace penstock {
namespace {

ExitStatus openWindow(const QCommandLineParser& arguments) {
    const QString workspace = arguments.positionalArguments().value(0);
    if (!arguments.positionalArguments().isEmpty() && !QFileInfo(workspace).isDir())
        return reportBadUsage(
            Tr::tr("%1 is neither a command nor a folder. penstock --help lists the commands.").arg(workspace));
    if (!canShowWindow())
        return reportBadUsage(
            Tr::tr("The window needs a display. penstock --help lists the commands that work without one."));
    return startWindow({.workspace = workspace}) == 0 ? ExitStatus::Succeeded : ExitStatus::Failed;
}

} // namespace

Command windowCommand() {
    Operand workspace = workspaceOperand();
    workspace.optional = true;
    return {.summary = Tr::tr("Open the window."), .operands = {workspace}, .run = openWindow};
}

} // namespace penstock
