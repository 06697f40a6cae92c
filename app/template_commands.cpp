#include "app/command.h"
#include "app/console.h"
#include "model/import/arm_export.h"
#include "model/import/arm_import.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

std::expected<ArmTemplate, QString> withAssignments(ArmTemplate source, const QStringList& assignments) {
    QStringList names;
    for (const TemplateParameter& parameter : source.parameters)
        names << parameter.name;
    for (const QString& assignment : assignments) {
        if (!assignment.contains('='))
            return std::unexpected(Tr::tr("--param takes NAME=VALUE."));
        const QString name = assignment.section('=', 0, 0);
        const qsizetype index = names.indexOf(name, 0, Qt::CaseInsensitive);
        if (index < 0)
            return std::unexpected(
                Tr::tr("The template has no parameter called %1. It has: %2.").arg(name, names.join(", ")));
        TemplateParameter& parameter = source.parameters[static_cast<std::size_t>(index)];
        const auto value = parameterValue(parameter, assignment.section('=', 1));
        if (!value)
            return std::unexpected(value.error());
        parameter.value = *value;
    }
    return source;
}

ExitStatus importTemplate(const QCommandLineParser& arguments) {
    const QString path = arguments.positionalArguments().at(0);
    const QString folder = arguments.positionalArguments().at(1);
    const QString found = findArmTemplate(path);
    const auto imported =
        readArmTemplate(found.isEmpty() ? path : found)
            .and_then([&](ArmTemplate source) { return withAssignments(std::move(source), arguments.values("param")); })
            .and_then(importArmTemplate);
    if (const QString problem = imported ? newFolderProblem(folder) : imported.error(); !problem.isEmpty())
        return reportBadUsage(problem);
    if (const auto written = writeWorkspace(*imported, folder); !written) {
        printError(written.error());
        return ExitStatus::Failed;
    }
    std::ranges::for_each(imported->notes, printWarning);
    for (const DefinitionFile& file : imported->files)
        printLine(file.file);
    return ExitStatus::Succeeded;
}

ExitStatus exportTemplate(const QCommandLineParser& arguments) {
    const QStringList operands = arguments.positionalArguments();
    const auto notes = loadSnapshot(operands[0]).and_then([&](const Snapshot& snapshot) {
        return exportArmTemplate(snapshot, operands[1]);
    });
    if (!notes)
        return reportBadUsage(notes.error());
    std::ranges::for_each(*notes, printWarning);
    return ExitStatus::Succeeded;
}

} // namespace

Command importCommand() {
    return {
        .name = "import",
        .summary = Tr::tr("Make a new workspace from an ARM export or a gallery template."),
        .operands = {{"TEMPLATE", Tr::tr("The template's file, or the folder that holds it.")},
                     {"WORKSPACE", Tr::tr("A folder that is empty or does not exist yet.")}},
        .options = {{"param", Tr::tr("A template parameter's value. A list or an object is JSON. Repeat it for each."),
                     "NAME=VALUE"}},
        .run = importTemplate};
}

Command exportCommand() {
    return {.name = "export",
            .summary = Tr::tr("Write a workspace as one ARM template."),
            .operands = {workspaceOperand(), {"FILE", Tr::tr("The template to write.")}},
            .run = exportTemplate};
}

} // namespace penstock
