#include "app/command.h"
#include "app/console.h"
#include "app/display.h"
#include "engine/api/process.h"
#include "ui/shell/preferences.h"
#include "ui/support/translator.h"

#include <QApplication>

#include <cstdlib>

int main(int argc, char** argv) {
    using namespace penstock;
    prepareProcess();

    const QStringList arguments(argv, argv + argc);
    const std::unique_ptr<QCoreApplication> application = opensWindow(arguments)
                                                              ? std::make_unique<QApplication>(argc, argv)
                                                              : std::make_unique<QCoreApplication>(argc, argv);
    QCoreApplication::setApplicationName("Penstock");
    QCoreApplication::setApplicationVersion(PENSTOCK_VERSION);
    QGuiApplication::setDesktopFileName("penstock");
    // Commands stay in English, which scripts may match.
    installTranslators(opensWindow(arguments) ? Preferences().locale() : QLocale::English);

    const ExitStatus status = runCommandLine(arguments);
    const int code = static_cast<int>(flushResults() ? status : std::max(status, ExitStatus::Failed));
    if (hasStoreClients())
        std::_Exit(code);
    return code;
}
