#include "app/console.h"
#include "app/display.h"
#include "app/interruption.h"
#include "app/run_command.h"
#include "engine/api/sample.h"
#include "model/support/tr.h"
#include "ui/shell/start_window.h"

namespace penstock {
namespace {

ExitStatus openOrRunSample(const QCommandLineParser& arguments) {
    if (canShowWindow())
        return startWindow({.openSample = true}) == 0 ? ExitStatus::Succeeded : ExitStatus::Failed;
    const Interruption interruption;
    showStatus(Tr::tr("Preparing the sample…"));
    const auto folder = prepareSample(interruption.token());
    if (!folder)
        return reportFailure(folder.error());
    printNote(Tr::tr("Running the sample workspace in %1").arg(*folder));
    return runPipeline({*folder, kSamplePipeline, arguments.isSet("json")}, interruption.token());
}

} // namespace

Command sampleCommand() {
    return {.name = "sample",
            .summary = Tr::tr("Open the sample workspace. With no display, or with --json, run its pipeline."),
            .options = {jsonOption()},
            .run = openOrRunSample};
}

} // namespace penstock
