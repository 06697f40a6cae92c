#pragma once

#include "engine/api/failure.h"

#include <QCommandLineParser>

#include <vector>

namespace penstock {

enum class ExitStatus { Succeeded = 0, Failed = 1, BadUsage = 2 };

struct Operand {
    /// As the usage line shows it: `WORKSPACE`.
    QString name;
    QString help;
    bool optional = false;
};

/// One command of the program. Its help and the checks on its arguments come from this.
struct Command {
    /// Empty for the one that runs when none is named.
    QString name;
    QString summary;
    std::vector<Operand> operands;
    QList<QCommandLineOption> options;
    /// The arguments have the right options and number of operands.
    ExitStatus (*run)(const QCommandLineParser& arguments) = nullptr;
};

Command windowCommand();
Command runCommand();
Command runsCommand();
Command cancelCommand();
Command scheduleCommand();
Command triggersCommand();
Command validateCommand();
Command previewCommand();
Command copyCommand();
Command importCommand();
Command exportCommand();
Command upgradeCommand();
Command evalCommand();
Command sampleCommand();
Command referenceCommand();
Command completionCommand();
Command workerCommand();
/// In the order of the help.
std::vector<Command> allCommands();

/// Shared by several commands.
Operand workspaceOperand();
Operand sourceOperand();
QCommandLineOption encodingOption();
QCommandLineOption cultureOption();
QCommandLineOption headerOption();
QCommandLineOption noHeaderOption();
std::optional<bool> headerChoiceIn(const QCommandLineParser& arguments);
QCommandLineOption jsonOption();
QCommandLineOption environmentOption();

/// Both print the error, and give the status to exit with.
ExitStatus reportBadUsage(const QString& problem);
ExitStatus reportFailure(const Failure& failure);

/// Picks the command, checks its arguments and runs it. `arguments` starts with the program.
ExitStatus runCommandLine(QStringList arguments);

} // namespace penstock
