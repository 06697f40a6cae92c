#include "app/command.h"

#include "app/console.h"
#include "engine/api/history.h"
#include "model/support/tr.h"

namespace penstock {
namespace {

QString invocationOf(const Command& command) {
    return ("penstock " + command.name).trimmed();
}

QString spellingOf(const QCommandLineOption& option) {
    return ("--" + option.names().constLast() + ' ' + option.valueName()).trimmed();
}

QString usageOf(const Command& command) {
    QStringList words{invocationOf(command)};
    for (const Operand& operand : command.operands)
        words << (operand.optional ? '[' + operand.name + ']' : operand.name);
    for (const QCommandLineOption& option : command.options)
        words << '[' + spellingOf(option) + ']';
    return words.join(' ');
}

void printOverview() {
    printLine(Tr::tr("Penstock designs, runs and watches Data Factory pipelines on this machine."));
    printLine();
    for (const Command& command : allCommands()) {
        printLine("  " + usageOf(command));
        printLine("      " + command.summary);
    }
    printLine();
    printLine(Tr::tr("penstock COMMAND --help describes a command, and penstock --version gives the version."));
    printLine(Tr::tr("Exit status: 0 succeeded, 1 failed, 2 bad usage or definition."));
}

void printHelp(const Command& command) {
    printLine(Tr::tr("Usage: %1").arg(usageOf(command)));
    printLine();
    printLine(command.summary);
    printLine();
    std::vector<QStringList> rows;
    rows.reserve(command.operands.size() + command.options.size());
    for (const Operand& operand : command.operands)
        rows.push_back({"  " + operand.name, operand.help});
    for (const QCommandLineOption& option : command.options)
        rows.push_back({"  " + spellingOf(option), option.description()});
    printTable(rows);
}

/// Empty if there is none.
QString operandProblem(const Command& command, const QStringList& given) {
    if (given.size() > std::ssize(command.operands))
        return Tr::tr("The argument \"%1\" is one too many. Put quotes around a name that has spaces.")
            .arg(given[std::ssize(command.operands)]);
    if (given.size() < std::ssize(command.operands) && !command.operands[given.size()].optional)
        return Tr::tr("%1 is missing.").arg(command.operands[given.size()].name);
    return {};
}

ExitStatus refuseUsage(const Command& command, const QString& problem) {
    printError(problem);
    printNote(Tr::tr("Usage: %1").arg(usageOf(command)));
    printNote(Tr::tr("%1 --help tells more.").arg(invocationOf(command)));
    return ExitStatus::BadUsage;
}

} // namespace

std::vector<Command> allCommands() {
    return {windowCommand(),     runCommand(),      runsCommand(),    cancelCommand(), scheduleCommand(),
            triggersCommand(),   validateCommand(), previewCommand(), copyCommand(),   evalCommand(),
            importCommand(),     exportCommand(),   upgradeCommand(), sampleCommand(), referenceCommand(),
            completionCommand(), workerCommand()};
}

Operand workspaceOperand() {
    return {"WORKSPACE", Tr::tr("The folder that holds pipeline/, dataset/ and linkedService/.")};
}

Operand sourceOperand() {
    return {"SOURCE", Tr::tr("A data, SQLite or DuckDB file, whose extension gives the format, or a URL such as "
                             "postgresql://user@host/database.")};
}

QCommandLineOption headerOption() {
    return {"header", Tr::tr("The first row of the table names its columns, whatever it looks like.")};
}

QCommandLineOption noHeaderOption() {
    return {"no-header", Tr::tr("The first row of the table is data.")};
}

std::optional<bool> headerChoiceIn(const QCommandLineParser& arguments) {
    return arguments.isSet("header") == arguments.isSet("no-header") ? std::nullopt
                                                                     : std::optional(arguments.isSet("header"));
}

QCommandLineOption encodingOption() {
    return {"encoding", Tr::tr("The encoding of a text file, such as WINDOWS-1252."), "NAME"};
}

QCommandLineOption cultureOption() {
    return {"culture", Tr::tr("How delimited text writes numbers and dates, such as de-DE."), "NAME"};
}

QCommandLineOption jsonOption() {
    return QCommandLineOption("json", Tr::tr("Print the result as JSON."));
}

QCommandLineOption environmentOption() {
    return {"env", Tr::tr("Use .penstock/environments/NAME.json: its stand-ins, overrides and pins."), "NAME"};
}

ExitStatus reportBadUsage(const QString& problem) {
    printError(problem);
    return ExitStatus::BadUsage;
}

ExitStatus reportFailure(const Failure& failure) {
    printError(describe(failure));
    return failure.code == "InvalidDefinition" || failure.code == kRunNotFound ? ExitStatus::BadUsage
                                                                               : ExitStatus::Failed;
}

ExitStatus runCommandLine(QStringList arguments) {
    const std::vector<Command> commands = allCommands();
    const auto named = std::ranges::find(commands, arguments.value(1), &Command::name);
    const Command& command = named == commands.end() ? commands.front() : *named;
    if (!command.name.isEmpty())
        arguments.removeAt(1);

    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    parser.addOption(QCommandLineOption("version"));
    if (!parser.parse(arguments))
        return refuseUsage(command, parser.errorText());
    if (parser.isSet("version"))
        printLine("penstock " + QCoreApplication::applicationVersion());
    else if (parser.isSet("help") && command.name.isEmpty())
        printOverview();
    else if (parser.isSet("help"))
        printHelp(command);
    else if (command.name.isEmpty() && parser.positionalArguments().size() > 1)
        return refuseUsage(command, Tr::tr("There is no command called %1.").arg(parser.positionalArguments().at(0)));
    else if (const QString problem = operandProblem(command, parser.positionalArguments()); !problem.isEmpty())
        return refuseUsage(command, problem);
    else
        return command.run(parser);
    return ExitStatus::Succeeded;
}

} // namespace penstock
