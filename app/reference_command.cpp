#include "app/command.h"
#include "app/console.h"
#include "engine/api/reference.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

ExitStatus printReference(const QCommandLineParser& /*arguments*/) {
    for (const QString& line : referencePage().trimmed().split('\n'))
        printLine(line);
    return ExitStatus::Succeeded;
}

} // namespace

Command referenceCommand() {
    return {.name = "reference",
            .summary = Tr::tr("Print every setting and function, as Markdown."),
            .run = printReference};
}

} // namespace penstock
