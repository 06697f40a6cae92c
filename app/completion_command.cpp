#include "app/command.h"
#include "app/console.h"
#include "model/support/tr.h"

#include <QResource>

namespace penstock {
namespace {

ExitStatus printCompletion(const QCommandLineParser& /*arguments*/) {
    QStringList entries;
    for (const Command& command : allCommands()) {
        QStringList options;
        for (const QCommandLineOption& option : command.options)
            options << "--" + option.names().constLast();
        if (!command.name.isEmpty())
            entries << QString("[%1]='%2'").arg(command.name, options.join(' '));
    }
    QString script = QString::fromUtf8(QResource(":/desktop/completion.bash").uncompressedData());
    for (const QString& line : script.replace("@OPTIONS@", entries.join(' ')).trimmed().split('\n'))
        printLine(line);
    return ExitStatus::Succeeded;
}

} // namespace

Command completionCommand() {
    return {.name = "completion",
            .summary = Tr::tr("Print a script that completes these commands in Bash."),
            .run = printCompletion};
}

} // namespace penstock
