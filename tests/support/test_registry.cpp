#include "tests/support/test_registry.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>

#include <map>
#include <print>

namespace penstock::test {
namespace {

std::map<QString, TestFactory>& registeredTests() {
    static std::map<QString, TestFactory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* sourceFile, TestFactory factory) {
    return registeredTests().emplace(QFileInfo(sourceFile).baseName(), std::move(factory)).second;
}

int runNamedTest(QStringList arguments) {
    const auto found = registeredTests().find(arguments.value(1));
    if (found == registeredTests().end()) {
        std::println(stderr, "Name one of these tests:");
        for (const auto& [name, factory] : registeredTests())
            std::println(stderr, "  {}", name.toStdString());
        return 2;
    }
    const QTemporaryDir home;
    qputenv("PENSTOCK_STATE_DIR", home.filePath("state").toUtf8());
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:"); // Keeps tests out of the keyring.
    arguments.removeAt(1);
    return QTest::qExec(found->second().get(), arguments);
}

bool verifyContains(const QString& text, const QString& part, const char* file, int line) {
    return QTest::qVerify(text.contains(part), "contains", qPrintable(part + " is not in: " + text), file, line);
}

} // namespace penstock::test
