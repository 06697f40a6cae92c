#include "tests/bench/responsiveness.h"

#include "engine/api/history.h"
#include "engine/api/inspect.h"
#include "engine/sample/orders.h"
#include "tests/bench/tables.h"
#include "tests/bench/timed_process.h"
#include "tests/support/copy_steps.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "ui/mapping/findings.h"
#include "ui/mapping/mapping_edits.h"
#include "ui/mapping/matching.h"
#include "ui/session/session.h"
#include "ui/shell/main_window.h"
#include "ui/support/translator.h"

#include <QAbstractButton>
#include <QApplication>
#include <QElapsedTimer>
#include <QSettings>
#include <QTest>
#include <QTimer>
#include <unistd.h>

#include <print>

namespace penstock::bench {
namespace {

double medianOf(int rounds, const std::function<double()>& figure) {
    std::vector<double> figures(rounds);
    std::ranges::generate(figures, figure);
    std::ranges::sort(figures);
    return figures[figures.size() / 2];
}

double medianSeconds(int rounds, const std::function<void()>& work) {
    return medianOf(rounds, [&] {
        QElapsedTimer clock;
        clock.start();
        work();
        return static_cast<double>(clock.nsecsElapsed()) / 1e9;
    });
}

void measurePreview(const test::FactoryFixture& factory, int rounds) {
    constexpr qint64 kSize = 5'000'000'000;
    QFile orders(factory.path("orders.csv"));
    QFile large(factory.path("large.csv"));
    if (!orders.open(QIODevice::ReadOnly) || !large.open(QIODevice::WriteOnly))
        throw std::runtime_error("The large file could not be made.");
    large.write(orders.readLine());
    QByteArray lines = orders.read(50'000'000);
    lines.truncate(lines.lastIndexOf('\n') + 1);
    while (large.size() < kSize)
        if (large.write(lines) != lines.size())
            throw std::runtime_error("There is no room for 5 GB.");
    large.close();
    const QString penstock = QCoreApplication::applicationDirPath() + "/penstock";
    const double command =
        medianOf(rounds, [&] { return measure({penstock, "preview", large.fileName(), "--rows", "100"}).seconds; });
    const double peer = medianOf(rounds, [&] {
        return measure({qEnvironmentVariable("PENSTOCK_TEST_TOOLS") + "/duckdb", "-c",
                        "from '" + large.fileName() + "' limit 100"})
            .seconds;
    });
    Snapshot snapshot = factory.snapshot();
    snapshot.assumed.parameters["name"] = "large.csv";
    const double pane = medianSeconds(rounds, [&] { previewDataset(snapshot, "csv", 100, {}).value(); });
    std::println("  Preview of 5 GB  {:6.3f} s in the window; {:.3f} s as a command, {:.2f}× the speed of DuckDB's",
                 pane, command, peer / command);
    large.remove();
}

/// In seconds, from the click on Run until the run has ended.
double longestStallOfRun(MainWindow& window) {
    QElapsedTimer sinceTick;
    qint64 longest = 0;
    QTimer ticks;
    ticks.setTimerType(Qt::PreciseTimer);
    ticks.callOnTimeout([&] { longest = std::max(longest, sinceTick.restart()); });
    const RunTracker& runs = window.session()->runs;
    const QString earlier = runs.latestOf("main") ? runs.latestOf("main")->id : QString();
    QEventLoop loop;
    QObject::connect(&runs, &RunTracker::changed, &loop, [&] {
        if (const RunRecord* run = runs.latestOf("main"); run && run->id != earlier && isFinished(run->status))
            loop.exit(run->status == RunStatus::Succeeded ? 0 : 1);
    });
    sinceTick.start();
    ticks.start(1);
    window.findChild<QAbstractButton*>("runButton")->click();
    if (loop.exec() != 0)
        throw std::runtime_error("The copy failed.");
    return static_cast<double>(longest) / 1000;
}

void measureStall(const test::FactoryFixture& factory, int rounds) {
    MainWindow window;
    window.openWorkspace(factory.workspace());
    window.show();
    QTest::qWait(1000);
    double worst = 0;
    const double median = medianOf(rounds, [&] {
        QFile::remove(factory.path("db.sqlite"));
        const double stall = longestStallOfRun(window);
        worst = std::max(worst, stall);
        return stall;
    });
    std::println("  Longest stall    {:6.3f} s during a copy to SQLite; {:.3f} s in the worst round", median, worst);
}

/// Multiplies the last run, with its real details.
void measureHistory(const test::FactoryFixture& factory, int rounds) {
    const QString id = listRuns(factory.workspace(), 1).value().at(0).id;
    test::sqliteRows(
        qEnvironmentVariable("PENSTOCK_STATE_DIR") + "/history.sqlite",
        QString("insert into runs select value, workspace, pipeline, status, started - value, ended, saved, details "
                "from runs, generate_series(1, 10000) where id = '%1';"
                "insert into activity_runs select r.value, p.value, id, name, type, status, attempt, started, ended, "
                "details from activity_runs, generate_series(1, 10000) r, generate_series(0, 9) p where run_id = '%1'")
            .arg(id));
    std::println("  History          {:6.3f} s to list, {:.3f} s to search and {:.3f} s to open a run, among 100,000 "
                 "activity runs",
                 medianSeconds(rounds, [&] { listRuns(factory.workspace(), 200, CalledRuns::LeftOut).value(); }),
                 medianSeconds(rounds, [&] { findRuns(factory.workspace(), {.isTriggered = true}, 200).value(); }),
                 medianSeconds(rounds, [&] { loadRun(factory.workspace(), "5000").value(); }));
}

void measureMatching(int rounds) {
    MappingFacts facts{CopySchemas{.destinationExists = true}};
    for (int column = 0; column < 1000; ++column) {
        facts.schemas->source.push_back({QString("Unit Price %1").arg(column)});
        facts.schemas->destination.push_back({QString("unit_price_%1").arg(column)});
    }
    const ColumnMappings implied = impliedMappings(*facts.schemas);
    std::println("  Matching         {:6.3f} s to check and pair 1,000 columns", medianSeconds(rounds, [&] {
                     findingsOf(implied, facts);
                     MappingEdits(Settings(), implied).matchByName(facts);
                 }));
}

} // namespace

int showWindowAndExit(int argc, char** argv) {
    const QApplication application(argc, argv);
    installTranslators();
    MainWindow window;
    window.show();
    const bool isShown = QTest::qWaitForWindowExposed(&window);
    window.repaint();
    ::_exit(isShown ? 0 : 1);
}

void measureResponsiveness(std::int64_t rows, int rounds) {
    const test::FactoryFixture factory;
    const QTemporaryDir own;
    for (const char* variable : {"PENSTOCK_STATE_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, QFile::encodeName(own.path()));
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, own.path());
    test::defineNamedDatasets(factory);
    writeOrdersCsv(factory.path("orders.csv"), rows, {});
    Json copy = test::copyStep("orders.csv", "orders");
    copy["typeProperties"].update(kOrders.mapping());
    factory.definePipeline("main", {copy});
    factory.define(DocumentKind::Dataset, "csv", [&] {
        Json dataset = jsonAt(*factory.snapshot().find(DocumentKind::Dataset, "csv")->json, "/properties");
        dataset["typeProperties"]["escapeChar"] = "\"";
        return dataset;
    }());

    std::println("{}: on Qt's {} platform. Medians of {} rounds.", kResponsiveness.toStdString(),
                 QApplication::platformName().toStdString(), rounds);
    std::println("  Usable window    {:6.3f} s from the start of the process", medianOf(rounds, [] {
                     return measure({QCoreApplication::applicationFilePath(), kShowWindowArgument}).seconds;
                 }));
    measurePreview(factory, rounds);
    measureStall(factory, rounds);
    measureHistory(factory, rounds);
    measureMatching(rounds);
    BackgroundJob::waitForAll();
}

} // namespace penstock::bench
