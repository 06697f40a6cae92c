#include "tests/screenshots/scenes.h"
#include "tests/support/test_registry.h"

#include <QApplication>
#include <QLocale>

#include <print>

int main(int argc, char** argv) try {
    using namespace penstock::test;
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QLocale::setDefault(QLocale::c());

    QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 2 || !QDir(arguments[1]).exists()) {
        std::println(stderr, "Usage: penstock_screenshots OUTPUT_FOLDER [NAME…]. The folder must exist.");
        return 2;
    }
    // As a test, the scenes get their own state and settings, and can be picked by name.
    registerTest("scenes", [output = QDir(arguments[1])] { return makeScenes(output); });
    arguments[1] = "scenes";
    return runNamedTest(arguments);
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 1;
}
