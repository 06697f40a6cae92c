#include "engine/api/history.h"
#include "tests/gui/form_driver.h"
#include "tests/gui/shell/shell_steps.h"
#include "tests/support/databases/database_suite.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"
#include "ui/monitor/run_notifier.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVirtualObject>
#include <QProcess>
#include <QTest>

namespace penstock::test {
namespace {

/// A fake of the desktop's service, on a real bus.
class FakeNotifications : public QDBusVirtualObject {
public:
    std::atomic<int> count = 0;
    QString summary;

    QString introspect(const QString&) const override { return {}; }

    bool handleMessage(const QDBusMessage& message, const QDBusConnection&) override {
        summary = message.signature() == "susssasa{sv}i" ? message.arguments().at(3).toString() : message.signature();
        ++count;
        return true;
    }
};

void writeNightlyTrigger(const WindowDriver& driver) {
    writeDocument(driver, DocumentKind::Trigger, "Nightly",
                  json("{`type`: `ScheduleTrigger`, `pipelines`: [{`pipelineReference`: {`referenceName`: `Load "
                       "people`}}], `typeProperties`: {`recurrence`: {`frequency`: `Day`, `startTime`: "
                       "`2024-01-01T00:00:00`, `timeZone`: `Tokyo Standard Time`}}}"));
}

class TriggersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTumblingWindowBackfillsAndACellRunsAgain() {
        FormDriver driver;
        driver.open();
        driver.onDialog([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        goTo(driver, "New trigger");
        driver.choose("triggerType", "Tumbling window");
        driver.type("typeProperties.startTime", "2025-01-01T00:00:00Z");
        QVERIFY(driver.text("nextFirings").startsWith("Wed 2025-01-01 04:00"));
        QCOMPARE(driver.text("triggerState"), "Off on this machine");

        driver.answer("Turn on");
        driver.click("switchTrigger");
        const auto succeeded = [&] { return driver.column("windowCells").filter("Succeeded").size(); };
        PENSTOCK_AWAIT(succeeded(), 3);
        driver.clock().set("2025-01-01T04:00:00");
        PENSTOCK_AWAIT(succeeded(), 4);
        driver.click("switchTrigger");
        PENSTOCK_AWAIT(driver.text("triggerState"), "Off on this machine");

        driver.clickRow("windowCells", "2025-01-01 01:00 to 2025-01-01 02:00 UTC: Succeeded.");
        driver.click("rerunWindow");
        PENSTOCK_AWAIT(findRuns(driver.path(), {.statuses = {RunStatus::Succeeded}}, 9).value().size(), 5U);
        QCOMPARE(sqliteRows(driver.path("out.db"), "select count(*) from people"), QStringList{"15"});
        driver.click("openWindowRun");
        PENSTOCK_AWAIT(driver.text("runFacts").contains("by the trigger Trigger"), true);
    }

    void theScheduleFormShowsItsNextFirings() {
        FormDriver driver;
        writeNightlyTrigger(driver);
        driver.open();
        goTo(driver, "Nightly");
        driver.type("typeProperties.recurrence.schedule.hours", "6, 18");
        QVERIFY(driver.text("nextFirings").startsWith("Wed 2025-01-01 18:00"));
        QCOMPARE(jsonAt(driver.workspace().find(DocumentKind::Trigger, "Nightly")->json(),
                        "/properties/typeProperties/recurrence/schedule/hours"),
                 json("[6, 18]"));
    }

    void asksBeforeLeavingATriggerThatIsOn() {
        FormDriver driver;
        writeNightlyTrigger(driver);
        driver.open();
        goTo(driver, "Nightly");
        driver.click("switchTrigger");
        PENSTOCK_AWAIT(driver.text("triggerState"), "On");

        const QTemporaryDir other;
        driver.answer("Cancel");
        QVERIFY(!driver.window().openWorkspace(other.path()));
        PENSTOCK_VERIFY_CONTAINS(driver.lastQuestion(), "penstock schedule:\n• Nightly");
        driver.answer("Cancel");
        QVERIFY(!driver.window().close());

        driver.click("switchTrigger");
        PENSTOCK_AWAIT(driver.text("triggerState"), "Off on this machine");
        QVERIFY(driver.window().session()->triggers->turnedOn().isEmpty());
        driver.click("switchTrigger");
        PENSTOCK_AWAIT(driver.text("triggerState"), "On");
        driver.answer("Leave");
        QVERIFY(driver.window().close());
    }

    void onlyALongRunNotifiesTheDesktop() {
        const QTemporaryDir folder;
        const QString address = "unix:path=" + folder.filePath("bus");
        QProcess bus;
        bus.start("dbus-daemon", {"--session", "--print-address", "--address=" + address});
        QVERIFY(bus.waitForReadyRead());
        const QScopeGuard stopBus([&] {
            bus.terminate();
            bus.waitForFinished();
        });
        qputenv("DBUS_SESSION_BUS_ADDRESS", address.toUtf8());
        FakeNotifications desktop;
        QDBusConnection connection = QDBusConnection::connectToBus(address, "desktop");
        QVERIFY(connection.registerService("org.freedesktop.Notifications") &&
                connection.registerVirtualObject("/org/freedesktop/Notifications", &desktop));

        const QDateTime start = utc("2025-01-01T00:00:00");
        RunNotifier notifier;
        notifier.follow({{.id = "short"}, {.id = "long"}}, true);
        notifier.follow({{"short", {}, "Quick", RunStatus::Succeeded, start, start.addSecs(2)},
                         {"long", {}, "Nightly", RunStatus::Failed, start, start.addSecs(90)}},
                        true);
        PENSTOCK_AWAIT(desktop.count.load(), 1);
        QCOMPARE(desktop.summary, "Nightly: Failed");
    }
};

PENSTOCK_TEST(TriggersTest)

} // namespace
} // namespace penstock::test

#include "triggers_test.moc"
