#include "engine/sample/orders.h"
#include "engine/support/state_folder.h"
#include "tests/support/definitions.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"

#include <QProcess>
#include <QScopeGuard>
#include <QTest>

#include <csignal>
#include <list>

#include <pty.h>
#include <unistd.h>

namespace penstock {
namespace {

/// The real program, with no display.
class PenstockProcess {
public:
    /// Standard error goes to `errorDescriptor`, if there is one.
    explicit PenstockProcess(const QStringList& arguments, int errorDescriptor = -1) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
            environment.remove(name);
        environment.insert("LC_ALL", "C");
        environment.insert("TERM", "xterm");
        process_.setProcessEnvironment(environment);
        if (errorDescriptor >= 0)
            process_.setChildProcessModifier([errorDescriptor] { ::dup2(errorDescriptor, STDERR_FILENO); });
        process_.start(QCoreApplication::applicationDirPath() + "/penstock", arguments);
        if (!process_.waitForStarted())
            throw std::runtime_error("penstock is not built. Start the tests with ./run test.");
    }

    void send(int signal) { ::kill(static_cast<pid_t>(process_.processId()), signal); }

    /// Each of these waits for the end. The status is -1 after a crash.
    int status() {
        process_.waitForFinished(120'000);
        const bool exited = process_.state() == QProcess::NotRunning && process_.exitStatus() == QProcess::NormalExit;
        return exited ? process_.exitCode() : -1;
    }

    QString output() {
        status();
        return output_ += process_.readAllStandardOutput();
    }

    QString errors() {
        status();
        return errors_ += process_.readAllStandardError();
    }

    Json json() { return Json::parse(output().toStdString(), nullptr, false); }
    QString at(const QString& pointer) { return jsonText(jsonAt(json(), pointer)); }

private:
    QProcess process_;
    QString output_;
    QString errors_;
};

} // namespace

class CliTest : public QObject {
    Q_OBJECT

    static QString latestStatus(const test::CopyFixture& fixture) {
        return textAt(PenstockProcess({"runs", fixture.workspace(), "--json"}).json(), "/runs/0/status");
    }

    std::optional<QTemporaryDir> state_;

private Q_SLOTS:
    void init() { qputenv("PENSTOCK_STATE_DIR", state_.emplace().path().toUtf8()); }

    void copiesAnUntidyFileIntoATableAndOn() {
        const test::CopyFixture fixture;
        const QString file = fixture.path("sales.2025.csv");
        const QString database = fixture.path("shop.db");
        test::writeFile(
            file, "Sales report\n\n@id;zip;price;day\n1;01067;1.234,50;31.01.2025\n;;;\n2;80331;2,25;01.02.2025\n");
        PenstockProcess copy({"copy", file, database, "--upsert", "@id", "--save", fixture.path("kept"), "--json"});
        QCOMPARE(copy.at("/activityRuns/0/output/rowsCopied"), "2");
        QCOMPARE(PenstockProcess({"run", fixture.path("kept"), "Copy"}).status(), 0);
        QCOMPARE(test::sqliteRows(database, "SELECT * FROM sales_2025"),
                 QStringList({"1|01067|1234.5|2025-01-31", "2|80331|2.25|2025-02-01"}));
        test::writeFile(file, "Sales report\n\n@id;zip;price;day\n3;01067;1,234;31.01.2025\n");
        QCOMPARE(PenstockProcess({"run", fixture.path("kept"), "Copy"}).status(), 1);

        const QString query = "SELECT zip, '@{x}' AS v FROM sales_2025 WHERE price < 3";
        QCOMPARE(PenstockProcess({"copy", database, fixture.path("out/cheap.tsv.gz"), "--query", query}).status(), 0);
        QCOMPARE(test::duckdbRows("FROM read_csv('" + fixture.path("out/cheap.tsv.gz") + "', delim = '\t')"),
                 QStringList{"80331|@{x}"});
        QCOMPARE(PenstockProcess({"preview", fixture.path("out/cheap.tsv.gz"), "--json"}).at("/rows/0/1"), "\"@{x}\"");
    }

    void aCopyForcesNoTypeOnLaterRows() {
        const test::CopyFixture fixture;
        QByteArray text = "id,code,amount,note,day\n";
        for (int id = 0; id < 50'000; ++id)
            text += QByteArray::number(id) + ",12,1.5,3,2025-01-01\n";
        test::writeFile(fixture.path("a.csv"), text + "9000000000,007,1.255,n/a,2025-01-01 10:00:00\n");
        PenstockProcess copy({"copy", fixture.path("a.csv"), fixture.path("b.parquet")});
        QCOMPARE(copy.status(), 0);
        QVERIFY2(!copy.errors().contains("Data Factory"), qPrintable(copy.errors()));
        QCOMPARE(test::duckdbRows("FROM '" + fixture.path("b.parquet") + "' WHERE id > 50000"),
                 QStringList{"9000000000|007|1.255|n/a|2025-01-01 10:00:00"});
    }

    void refusesACopyThatItCannotDescribe() {
        const test::CopyFixture fixture;
        const QString file = fixture.path("a.csv");
        test::writeFile(file, "id\n1\n");
        for (const QStringList& more : std::vector<QStringList>{{fixture.path("b.doc")},
                                                                {fixture.path("b.csv"), "--into", "t"},
                                                                {fixture.path("b.db"), "--query", "x"},
                                                                {fixture.path("b.db"), "--save", fixture.path()},
                                                                {fixture.path("b.parquet.gz")}})
            QCOMPARE(PenstockProcess(QStringList{"copy", file} + more).status(), 2);
        QCOMPARE(test::filesBelow(fixture.path()), QStringList{"a.csv"});
    }

    void describesItself() {
        QVERIFY(PenstockProcess({"--version"}).output().startsWith("penstock 0."));
        PenstockProcess help({"--help"});
        QCOMPARE(help.status(), 0);
        for (const QString command : {"run", "runs", "validate", "preview", "eval", "sample"}) {
            QVERIFY(help.output().contains("penstock " + command + ' '));
            QVERIFY(PenstockProcess({command, "--help"}).output().startsWith("Usage: penstock " + command));
        }
    }

    void takesParametersAnEnvironmentAndABreakpoint() {
        test::FactoryFixture factory;
        const Json fail = test::activity("fail", "Fail", {{"message", "@{item()} @{activity('score').output.n}"}});
        factory.definePipeline(
            "main",
            {test::activity("score", "DatabricksNotebook", Json::object()),
             test::activity("each", "ForEach",
                            {{"items", "@pipeline().parameters.list"}, {"activities", Json::array({fail})}}, "score")},
            test::json("{`parameters`: {`list`: {`type`: `array`}}}"));
        factory.useEnvironment(test::json("{`pinnedOutputs`: {`main/score`: {`output`: {`n`: 7}}}}"));
        const QStringList run{"run", factory.workspace(), "main", "--param", "list=" + jsonText({"a=b", "c"})};
        QCOMPARE(PenstockProcess(run).status(), 2);
        QCOMPARE(PenstockProcess(run + QStringList{"--env", "gone"}).status(), 2);
        QCOMPARE(PenstockProcess(run + QStringList{"--env", "local", "--until", "score"}).status(), 0);
        PenstockProcess failing(run + QStringList{"--env", "local"});
        QCOMPARE(failing.status(), 1);
        QVERIFY2(failing.output().contains("2 × Failed") && failing.output().contains("fail [1]: a=b 7"),
                 qPrintable(failing.output()));
        PenstockProcess unpinned({"validate", factory.workspace(), "--json"});
        QCOMPARE(unpinned.at("/pipelines/0/runnable") + unpinned.at("/pipelines/0/ready"), "falsefalse");
        QCOMPARE(
            PenstockProcess({"validate", factory.workspace(), "--env", "local", "--json"}).at("/pipelines/0/ready"),
            "true");
    }

    void theConnectionOfAPinnedActivityFailsNoValidation() {
        const QString shop = test::sourcePath("resources/examples/shop");
        PenstockProcess local({"validate", shop, "--env", "local"});
        QCOMPARE(local.status(), 0);
        PENSTOCK_VERIFY_CONTAINS(local.output(), "warning: The connection ls_databricks");
        PenstockProcess cloud({"validate", shop});
        QCOMPARE(cloud.status(), 2);
        PENSTOCK_VERIFY_CONTAINS(cloud.output(), "error: The connection ls_databricks");
    }

    void cancelsTheRunOfAnotherProcess() {
        const test::CopyFixture fixture;
        test::defineWaitingCopy(fixture);
        PenstockProcess run({"run", fixture.workspace(), "copy", "--json"});
        QTRY_COMPARE_WITH_TIMEOUT(latestStatus(fixture), "InProgress", 60'000);
        const QString id = textAt(PenstockProcess({"runs", fixture.workspace(), "--json"}).json(), "/runs/0/runId");
        QCOMPARE(PenstockProcess({"cancel", fixture.workspace(), id}).status(), 0);
        QCOMPARE(textAt(run.json(), "/status"), "Cancelled");
        QCOMPARE(PenstockProcess({"cancel", fixture.workspace(), "17"}).status(), 2);
    }

    void evalPrintsJsonOrPointsAtTheFault() {
        PenstockProcess good({"eval", "@createArray(add(1, 2), 'ü')"});
        QCOMPARE(jsonText(good.json()), "[3,\"ü\"]");
        QCOMPARE(good.status(), 0);
        PenstockProcess failing({"eval", "@add(1,\n  div(4, 0))"});
        QCOMPARE(failing.errors(), "error: It divides by zero.\n  div(4, 0))\n         ^\n");
        QCOMPARE(failing.status(), 1);
        PenstockProcess misspelled({"eval", "@ad(1, 2)"});
        QVERIFY(misspelled.errors().endsWith("@ad(1, 2)\n ^^\n"));
        QCOMPARE(misspelled.output(), "");
        QCOMPARE(misspelled.status(), 2);
    }

    void refusesBadUsage_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("complaint");
        const auto row = [](const char* words, const char* complaint) {
            QTest::addRow("penstock %s", words) << words << complaint;
        };
        row("", "needs a display");
        row("rnu", "neither a command nor a folder");
        row("rnu . p", "no command called rnu");
        row("run .", "PIPELINE is missing");
        row("run . Load orders", "one too many");
        row("run . p --fast", "fast");
        row("run nowhere p", "nowhere is not a folder");
        row("runs nowhere", "nowhere is not a folder");
        row("runs . 17", "no run 17");
        row("validate nowhere", "nowhere is not a folder");
        row("preview a.csv --rows many", "--rows");
    }

    void refusesBadUsage() {
        QFETCH(QString, words);
        QFETCH(QString, complaint);
        PenstockProcess program(words.split(' ', Qt::SkipEmptyParts));
        QCOMPARE(program.status(), 2);
        QCOMPARE(program.output(), "");
        QVERIFY2(program.errors().contains(complaint), qPrintable(program.errors()));
    }

    void runsAPipelineAndRemembersIt() {
        const test::CopyFixture fixture;
        test::defineCsvCopy(fixture, "id\n1\n2\n", {{"colour", "red"}});
        PenstockProcess run({"run", fixture.workspace(), "copy", "--json"});
        QCOMPARE(run.status(), 0);
        QCOMPARE(run.errors(), "warning: Copy: Penstock does not know the setting colour, and ignores it.\n");
        QCOMPARE(run.at("/pipelineName") + run.at("/status"), R"("copy""Succeeded")");
        QCOMPARE(run.at("/activityRuns/0/activityName") + run.at("/activityRuns/0/activityType"), R"("Copy""Copy")");
        QCOMPARE(run.at("/activityRuns/0/output/rowsCopied"), "2");
        QCOMPARE(run.at("/activityRuns/0/error"), R"({"errorCode":"","message":""})");
        QVERIFY(run.at("/activityRuns/0/warnings/0").contains("colour"));

        const QString id = textAt(run.json(), "/runId");
        QCOMPARE(PenstockProcess({"runs", fixture.workspace(), id, "--json"}).output(), run.output());
        QVERIFY(PenstockProcess({"runs", fixture.workspace()}).output().contains(id));
        QVERIFY(PenstockProcess({"runs", fixture.workspace(), id}).output().contains("2 rows copied"));
    }

    void aFailedRunSaysWhereAndPrintsNoControls() {
        const test::CopyFixture fixture;
        test::defineCsvCopy(fixture, "id\n\x1b[2J\n", test::typedMapping({"id Int32"}));
        PenstockProcess run({"run", fixture.workspace(), "copy"});
        QCOMPARE(run.status(), 1);
        QVERIFY2(run.output().contains("in.csv, line 2, column id, value \"\\u001b[2J\""), qPrintable(run.output()));
        QCOMPARE(PenstockProcess({"run", fixture.workspace(), "copy", "--json"}).at("/activityRuns/0/error/line"), "2");
    }

    void aBadDefinitionIsLocatedAndNotRun() {
        const test::CopyFixture fixture;
        test::defineCsvCopy(fixture, "id\n1\n");
        PenstockProcess sound({"validate", fixture.workspace(), "--json"});
        QCOMPARE(sound.status(), 0);
        QCOMPARE(sound.at("/pipelines/0/runnable") + sound.at("/pipelines/0/problems"), "true[]");
        QCOMPARE(test::filesBelow(stateFolder()), QStringList());
        QVERIFY(PenstockProcess({"run", fixture.workspace(), "kopy"}).errors().contains("these pipelines: copy."));

        test::writeFile(fixture.workspace() + "/pipeline/copy.json",
                        "{\"properties\": {\"activities\": [\n {\"name\": \"a\", \"type\": \"Spark\"}]}}");
        PenstockProcess validation({"validate", fixture.workspace(), "--json"});
        QCOMPARE(validation.status(), 2);
        QCOMPARE(validation.at("/pipelines/0/runnable"), "false");
        QCOMPARE(validation.at("/pipelines/0/problems/0/severity") + validation.at("/pipelines/0/problems/0/activity"),
                 R"("error""a")");
        PenstockProcess run({"run", fixture.workspace(), "copy", "--json"});
        QCOMPARE(run.status(), 2);
        QVERIFY2(run.errors().startsWith("pipeline/copy.json:2:24: error: a: "), qPrintable(run.errors()));
        QCOMPARE(run.at("/problems"), validation.at("/pipelines/0/problems"));
    }

    void aSignalEndsTheRun_data() {
        QTest::addColumn<int>("signal");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("remembered");
        QTest::newRow("Ctrl+C") << SIGINT << 1 << "Cancelled";
        QTest::newRow("terminate") << SIGTERM << 1 << "Cancelled";
        QTest::newRow("kill") << SIGKILL << -1 << "Interrupted";
    }

    void aSignalEndsTheRun() {
        QFETCH(int, signal);
        const test::CopyFixture fixture;
        test::defineWaitingCopy(fixture);
        PenstockProcess run({"run", fixture.workspace(), "copy"});
        QTRY_COMPARE_WITH_TIMEOUT(latestStatus(fixture), "InProgress", 60'000);
        run.send(signal);
        QTEST(run.status(), "status");
        QTEST(latestStatus(fixture), "remembered");
        QCOMPARE(test::filesBelow(stateFolder("running")), QStringList());
    }

    void severalProcessesShareANewHistory() {
        const test::CopyFixture fixture;
        test::defineCsvCopy(fixture, "id\n1\n");
        std::list<PenstockProcess> runs;
        for (int count = 0; count < 6; ++count)
            runs.emplace_back(QStringList{"run", fixture.workspace(), "copy"});
        for (PenstockProcess& run : runs)
            QCOMPARE(run.errors(), "");
        QCOMPARE(test::sqliteRows(stateFolder() + "/history.sqlite", "SELECT status, count(*) FROM runs GROUP BY 1"),
                 QStringList{"Succeeded|6"});
    }

    void showsProgressOnATerminal() {
        int screen = -1;
        int terminal = -1;
        QCOMPARE(::openpty(&screen, &terminal, nullptr, nullptr, nullptr), 0);
        const auto closeBoth = qScopeGuard([&] {
            ::close(screen);
            ::close(terminal);
        });
        const test::CopyFixture fixture;
        test::defineWaitingCopy(fixture);
        PenstockProcess run({"run", fixture.workspace(), "copy", "--json"}, terminal);
        QByteArray shown;
        for (char byte = 0; !shown.endsWith("waiting to try again\x1b[K") && ::read(screen, &byte, 1) == 1;)
            shown += byte;
        QVERIFY(shown.endsWith("\rCopy  attempt 1 failed, waiting to try again\x1b[K"));
        run.send(SIGINT);
        QCOMPARE(run.at("/status"), R"("Cancelled")");
    }

    void previewsTextWithDetectedTypes() {
        const QString file = state_->filePath("a.csv");
        test::writeFile(file, "id;zip;paid\n1;01234;true\n2;;false\n3;99999;true\n");
        PenstockProcess preview({"preview", file, "--rows", "2", "--json"});
        QCOMPARE(preview.status(), 0);
        QCOMPARE(preview.at("/columns/1"), R"({"name":"zip","type":"String"})");
        QCOMPARE(preview.at("/rows"), R"([[1,"01234",true],[2,null,false]])");
        QVERIFY(PenstockProcess({"preview", file}).output().contains("99999"));
        QCOMPARE(PenstockProcess({"preview", file, "--table", "t"}).status(), 2);
        QCOMPARE(PenstockProcess({"preview", state_->filePath("gone.csv")}).status(), 1);
    }

    void previewsInAGivenEncodingAndCulture() {
        const QString file = state_->filePath("a.csv");
        test::writeFile(file, "city;amount\n\xcc\xe8\xf0;1.234,50\n");
        QCOMPARE(PenstockProcess({"preview", file, "--encoding", "WINDOWS-1251", "--culture", "de-DE", "--json"})
                     .at("/rows"),
                 R"([["Мир","1234.50"]])");
        QCOMPARE(PenstockProcess({"preview", file, "--encoding", "Morse"}).status(), 2);
        QCOMPARE(PenstockProcess({"preview", file, "--culture", "xx-Nowhere"}).status(), 2);
    }

    void previewsATable() {
        const QString file = state_->filePath("a.db");
        test::sqliteRows(file, "CREATE TABLE a (x INTEGER); CREATE TABLE b (y TEXT); INSERT INTO b VALUES ('z')");
        QCOMPARE(PenstockProcess({"preview", file, "--table", "b", "--json"}).at("/rows"), R"([["z"]])");
        QVERIFY(PenstockProcess({"preview", file}).errors().contains("a, b"));
    }

    void runsTheSampleWithoutADisplay() {
        writeOrdersCsv(stateFolder("sample") + "/data/landing/orders.csv", 100, {});
        PenstockProcess sample({"sample"});
        QCOMPARE(sample.status(), 0);
        QCOMPARE(sample.output().count("100 rows copied"), 2);
    }
};

PENSTOCK_TEST(CliTest)

} // namespace penstock

#include "cli_test.moc"
