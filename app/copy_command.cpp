#include "app/console.h"
#include "app/interruption.h"
#include "app/run_command.h"
#include "engine/api/loose_copy.h"
#include "model/support/tr.h"

#include <QDir>

namespace penstock {
namespace {

ExitStatus runUnsaved(const ImportedWorkspace& workspace, bool asJson, std::stop_token stop) {
    Snapshot snapshot{.root = QDir::currentPath()};
    for (const DefinitionFile& file : workspace.files)
        snapshot.definitions.push_back(parseDefinition(file));
    startEngine();
    const auto run = Run::start(snapshot, kLooseCopyPipeline, {});
    if (run)
        return followRun(**run, asJson, std::move(stop));
    for (const Problem& problem : run.error())
        if (problem.severity == Severity::Error)
            printError(problem.message);
    return ExitStatus::BadUsage;
}

QString copyUsageProblem(const QCommandLineParser& arguments) {
    if (arguments.isSet("table") && arguments.isSet("query"))
        return Tr::tr("Give either --table or --query.");
    if (arguments.isSet("upsert") && arguments.value("upsert").split(',').contains(QString()))
        return Tr::tr("--upsert takes column names between commas.");
    return arguments.isSet("save") ? newFolderProblem(arguments.value("save")) : QString();
}

ExitStatus copyNamedPlaces(const QCommandLineParser& arguments) {
    if (const QString problem = copyUsageProblem(arguments); !problem.isEmpty())
        return reportBadUsage(problem);
    const Interruption interruption;
    const auto workspace = workspaceFor({.source = arguments.positionalArguments().at(0),
                                         .destination = arguments.positionalArguments().at(1),
                                         .table = arguments.value("table"),
                                         .query = arguments.value("query"),
                                         .into = arguments.value("into"),
                                         .upsertKeys = arguments.value("upsert").split(',', Qt::SkipEmptyParts),
                                         .encoding = arguments.value("encoding"),
                                         .culture = arguments.value("culture"),
                                         .hasHeader = headerChoiceIn(arguments),
                                         .isKept = arguments.isSet("save")},
                                        interruption.token());
    if (!workspace)
        return reportFailure(workspace.error());
    std::ranges::for_each(workspace->notes, printWarning);
    if (!arguments.isSet("save"))
        return runUnsaved(*workspace, arguments.isSet("json"), interruption.token());
    if (const auto written = writeWorkspace(*workspace, arguments.value("save")); !written) {
        printError(written.error());
        return ExitStatus::Failed;
    }
    return runPipeline({arguments.value("save"), kLooseCopyPipeline, arguments.isSet("json")}, interruption.token());
}

} // namespace

Command copyCommand() {
    return {
        .name = "copy",
        .summary = Tr::tr("Copy a file, table or query to a file or table, with no workspace."),
        .operands = {sourceOperand(),
                     {"DESTINATION", Tr::tr("The same. A file is replaced, and a table is added to or created.")}},
        .options = {{"table", Tr::tr("The table or worksheet to read."), "NAME"},
                    {"query", Tr::tr("A query to read instead."), "SQL"},
                    {"into", Tr::tr("The table or worksheet to write. A table is named after the source by default."),
                     "TABLE"},
                    {"upsert", Tr::tr("Update the rows that have these keys, and insert the others."), "KEY,…"},
                    encodingOption(),
                    cultureOption(),
                    headerOption(),
                    noHeaderOption(),
                    {"save", Tr::tr("Keep the pipeline in a new workspace."), "WORKSPACE"},
                    jsonOption()},
        .run = copyNamedPlaces};
}

} // namespace penstock
