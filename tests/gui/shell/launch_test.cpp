#include "engine/http/http_listener.h"
#include "tests/gui/shell/shell_steps.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"
#include "ui/widgets/notice_list.h"
#include "ui/workbench/workbench.h"

#include <QDialog>
#include <QLineEdit>
#include <QTest>

namespace penstock::test {

class LaunchTest : public QObject {
    Q_OBJECT

    static QLineEdit* box(const QWidget& dialog, const QString& parameter) {
        return dialog.findChild<QLineEdit*>("parameter." + parameter);
    }

private Q_SLOTS:
    void asksForTypedParametersAndRemembersAllButTheSecret() {
        WindowDriver driver;
        writePipeline(driver, "Count",
                      {loopOver("Each", "@range(0, pipeline().parameters.times)", {waitOf("Rest", 0)})},
                      json("{`parameters`: {`times`: {`type`: `Int`}, `region`: {`type`: `String`, `defaultValue`: "
                           "`north`}, `token`: {`type`: `SecureString`}}}"));
        driver.open();
        QStringList refusals;
        driver.onDialog([&](QWidget& dialog) {
            box(dialog, "token")->setText("hunter2-hunter2");
            for (const char* typed : {"", "two", "2"}) {
                box(dialog, "times")->setText(typed);
                dynamic_cast<QDialog&>(dialog).accept();
                for (const Notice& notice : dialog.findChild<NoticeList*>("problem.times")->notices())
                    refusals << notice.text;
            }
        });
        driver.click("runButton");
        QCOMPARE(refusals,
                 QStringList({"It has no default, so the run needs a value.", "It must be of type Int, not \"two\"."}));
        waitForRun(driver, "Succeeded");
        QCOMPARE(driver.column("activities"), QStringList({"Each", "Iteration 1", "Iteration 2"}));
        QVERIFY(driver.text("runParameters").startsWith("times = 2 · region = \"north\""));
        QVERIFY(!driver.text("runParameters").contains("hunter2"));

        QStringList offered;
        driver.onDialog([&](QWidget& dialog) {
            offered = {box(dialog, "times")->text(), box(dialog, "region")->text(), box(dialog, "token")->text()};
            dialog.close();
        });
        driver.click("runButton");
        QCOMPARE(offered, QStringList({"2", "north", ""}));
        QSettings stored("penstock", "workspaces");
        stored.sync();
        QVERIFY(readFile(stored.fileName()).contains("times"));
        QVERIFY(!readFile(stored.fileName()).contains("hunter2"));
    }

    void asksOnceBeforeReachingEachHost() {
        WindowDriver driver;
        const HttpListener server;
        // The breakpoint keeps the run from making the call.
        writePipeline(driver, "Call",
                      {waitOf("Rest", 0),
                       activity("Ping", "WebActivity", {{"url", server.origin()}, {"method", "GET"}}, "Rest")});
        driver.open();
        const auto run = [&] { driver.window().findChild<Workbench*>()->run("Rest"); };
        driver.answer("Cancel");
        run();
        QVERIFY(driver.lastQuestion().contains("127.0.0.1"));
        QVERIFY(driver.window().session()->runs.runs().empty());
        driver.answer("Allow and run");
        run();
        waitForRun(driver, "Succeeded");
        run();
        QTRY_COMPARE(driver.window().session()->runs.runs().size(), 2);
        waitForRun(driver, "Succeeded");

        driver.pipeline().apply("Edit", {Edit::set("/properties/activities/1/typeProperties/url",
                                                   server.origin().replace("127.0.0.1", "localhost"))});
        driver.answer("Cancel");
        run();
        QVERIFY(driver.lastQuestion().contains("localhost"));
    }

    void stopsAtABreakpointBeforeWhatCannotRun() {
        WindowDriver driver;
        driver.editPipelineFile(
            {Edit::insert("/properties/activities/-", activity("Score", "Mystery", {}, "Copy people"))});
        driver.open();
        driver.window().findChild<Workbench*>()->run("Copy people");
        waitForRun(driver, "Succeeded");
        QVERIFY(driver.text("runFacts").endsWith("up to Copy people"));
        QCOMPARE(driver.column("activities", 1), QStringList({"Succeeded", "Skipped"}));
    }
};

PENSTOCK_TEST(LaunchTest)

} // namespace penstock::test

#include "launch_test.moc"
