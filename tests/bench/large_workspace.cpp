#include "tests/bench/large_workspace.h"

#include "model/pipeline/nesting.h"
#include "tests/support/factory_fixture.h"
#include "ui/session/session.h"
#include "ui/shell/main_window.h"

#include <QElapsedTimer>
#include <QSettings>
#include <QTest>

#include <print>

namespace penstock::bench {
namespace {

using test::activity;
using test::json;

Json datasetUse(int number, const QString& name) {
    return json(QString("{`referenceName`: `data_%1`, `type`: `DatasetReference`, `parameters`: {`name`: "
                        "{`value`: `%2`, `type`: `Expression`}}}")
                    .arg(number)
                    .arg(name));
}

Json datasetProperties(int number) {
    Json properties = json(
        number % 2 == 0
            ? "{`type`: `DelimitedText`, `linkedServiceName`: {`referenceName`: `files`, `type`: "
              "`LinkedServiceReference`},"
              "`typeProperties`: {`location`: {`type`: `FileServerLocation`, `fileName`: `@dataset().name`}, "
              "`firstRowAsHeader`: true}}"
            : "{`type`: `SqliteTable`, `linkedServiceName`: {`referenceName`: `db`, `type`: `LinkedServiceReference`},"
              "`typeProperties`: {`table`: `@dataset().name`}}");
    properties["parameters"] = json("{`name`: {`type`: `string`}}");
    for (int column = 0; column < 10; ++column)
        properties["schema"].push_back({{"name", QString("column_%1").arg(column)}, {"type", "String"}});
    return properties;
}

/// Ten activities on three levels. Pipelines call each other as a binary tree, whose leaves wait instead.
std::vector<Json> activitiesOfNumber(int number, int count) {
    const int file = number - number % 2;
    Json copy = activity("Copy file", "Copy",
                         json("{`source`: {`type`: `DelimitedTextSource`}, `sink`: {`type`: `SqliteSink`},"
                              "`translator`: {`type`: `TabularTranslator`}}"));
    copy["policy"] = json("{`timeout`: `0.12:00:00`, `retry`: 0, `retryIntervalInSeconds`: 30}");
    copy["inputs"] = Json::array({datasetUse(file, "@concat(item().name, '.csv')")});
    copy["outputs"] = Json::array({datasetUse(file + 1, "@item().name")});
    for (int column = 0; column < 10; ++column)
        copy["typeProperties"]["translator"]["mappings"].push_back(json(
            QString("{`source`: {`name`: `column_%1`}, `sink`: {`name`: `column_%1`, `type`: `String`}}").arg(column)));
    const Json note =
        activity("Note file", "AppendVariable", {{"variableName", "done"}, {"value", "@item().name"}}, "Copy file");
    const Json choice =
        activity("If wanted", "IfCondition",
                 {{"expression", "@not(empty(item().name))"},
                  {"ifTrueActivities", {copy, note}},
                  {"ifFalseActivities", Json::array({activity("Pause", "Wait", {{"waitTimeInSeconds", 1}})})}});
    std::vector<Json> all{
        activity("Set day", "SetVariable",
                 {{"variableName", "day"}, {"value", "@formatDateTime(utcNow(), 'yyyy-MM-dd')"}}),
        activity("List files", "Lookup",
                 {{"source", {{"type", "SqliteSource"}}},
                  {"firstRowOnly", false},
                  {"dataset", datasetUse(file + 1, "@pipeline().parameters.control")}},
                 "Set day"),
        activity("Each file", "ForEach",
                 {{"items", "@activity('List files').output.value"}, {"activities", Json::array({choice})}},
                 "List files"),
        activity("Give up", "Fail", {{"message", "No load on @{variables('day')}"}, {"errorCode", "1"}},
                 "Each file:Failed")};
    for (const int child : {2 * number + 1, 2 * number + 2}) {
        const Json call = json(QString("{`pipeline`: {`referenceName`: `load_%1`, `type`: `PipelineReference`},"
                                       "`parameters`: {`control`: `@pipeline().parameters.control`}}")
                                   .arg(child));
        all.push_back(activity(QString("Next %1").arg(child), child < count ? "ExecutePipeline" : "Wait",
                               child < count ? call : Json{{"waitTimeInSeconds", 1}}, "Each file"));
    }
    return all;
}

void generateFactory(const test::FactoryFixture& factory, int count) {
    for (int number = 0; number < count + count % 2; ++number)
        factory.define(DocumentKind::Dataset, QString("data_%1").arg(number), datasetProperties(number));
    for (int number = 0; number < count; ++number)
        factory.definePipeline(QString("load_%1").arg(number), activitiesOfNumber(number, count),
                               json(QString("{`parameters`: {`control`: {`type`: `string`, `defaultValue`: `control`}},"
                                            "`variables`: {`day`: {`type`: `String`}, `done`: {`type`: `Array`}},"
                                            "`folder`: {`name`: `area %1`}}")
                                        .arg(number / 30)));
}

/// Seconds from before the window exists.
struct Opening {
    double shown = 0;
    double validated = 0;
    /// The longest that the window then left an event waiting.
    double longestPause = 0;
    double errors = 0;
};

Opening timeOpening(const QString& folder, int pipelines) {
    QElapsedTimer clock;
    clock.start();
    const auto seconds = [&] { return static_cast<double>(clock.nsecsElapsed()) / 1e9; };
    MainWindow window;
    if (!window.openWorkspace(folder) ||
        std::ssize(window.session()->workspace->documents(DocumentKind::Pipeline)) != pipelines)
        throw std::runtime_error("The generated workspace did not open whole.");
    bool isValidated = false;
    QObject::connect(&window.session()->problems, &ProblemTracker::changed, &window, [&] { isValidated = true; });
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        throw std::runtime_error("The window was not shown.");
    window.repaint();
    QCoreApplication::processEvents();
    Opening opening{.shown = seconds()};
    while (!isValidated) {
        QThread::msleep(2);
        const double before = seconds();
        QCoreApplication::processEvents();
        opening.longestPause = std::max(opening.longestPause, seconds() - before);
    }
    opening.validated = seconds();
    opening.errors =
        static_cast<double>(std::ranges::count(window.session()->problems.all(), Severity::Error, &Problem::severity));
    return opening;
}

} // namespace

void measureLargeWorkspace(int pipelines, int rounds) {
    const test::FactoryFixture factory;
    const QTemporaryDir own;
    qputenv("PENSTOCK_STATE_DIR", QFile::encodeName(own.filePath("state")));
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, own.path());
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, own.path());
    generateFactory(factory, pipelines);
    std::vector<Opening> openings(static_cast<std::size_t>(rounds));
    for (Opening& opening : openings) {
        opening = timeOpening(factory.workspace(), pipelines);
        BackgroundJob::waitForAll();
    }
    const auto middle = [&](double Opening::* figure) {
        std::ranges::sort(openings, {}, figure);
        return openings[openings.size() / 2].*figure;
    };
    std::println("{}: {} pipelines of {} activities, and as many datasets. Medians of {} rounds.",
                 kLargeWorkspace.toStdString(), pipelines,
                 allActivitiesOf(*factory.snapshot().find(DocumentKind::Pipeline, "load_0")).size(), rounds);
    std::println("  Window shown     {:6.2f} s", middle(&Opening::shown));
    std::println("  All validated    {:6.2f} s, with {} errors", middle(&Opening::validated), middle(&Opening::errors));
    std::println("  Longest pause    {:6.2f} s in between", middle(&Opening::longestPause));
}

} // namespace penstock::bench
