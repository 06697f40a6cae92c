#include "engine/api/run.h"
#include "engine/state/journal.h"
#include "engine/stores/local/local_staging.h"
#include "engine/support/state_folder.h"
#include "model/definitions/definition_file.h"
#include "tests/support/definitions.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>
#include <QTest>

namespace penstock {

class RunTest : public QObject {
    Q_OBJECT

    static auto start(const test::CopyFixture& fixture, const QString& pipeline = "copy") {
        return Run::start(loadSnapshot(fixture.workspace()).value(), pipeline);
    }

    static RunRecord finished(const std::shared_ptr<Run>& run) {
        run->waitFor(std::chrono::minutes(2));
        return run->record();
    }

    static QByteArray engineLog() { return test::readFile(stateFolder("logs") + "/penstock.log"); }

private Q_SLOTS:
    void initTestCase() { startEngine(); }

    void aCopyGivesDataFactorysOutput() {
        const test::CopyFixture fixture;
        Json properties = test::typedMapping({"id Int32"});
        properties["enableSkipIncompatibleRow"] = true;
        test::defineCsvCopy(fixture, "id\n1\nx\n3\n", properties);
        const RunRecord run = finished(start(fixture, "COPY").value());
        QCOMPARE(run.status, RunStatus::Succeeded);
        QCOMPARE(run.pipeline, "copy");
        const ActivityRun& copy = run.activities.at(0);
        QVERIFY(run.started <= copy.started && copy.started <= copy.ended && copy.ended <= run.ended);
        const Json expected{{"dataRead", 9},          {"dataWritten", test::readFile(fixture.path("out.csv")).size()},
                            {"filesRead", 1},         {"filesWritten", 1},
                            {"rowsRead", 3},          {"rowsCopied", 2},
                            {"rowsSkipped", 1},       {"usedParallelCopies", 1},
                            {"errors", Json::array()}};
        for (const auto& [name, value] : expected.items())
            QVERIFY2(copy.output.at(name) == value, qPrintable(jsonText(copy.output)));
        QCOMPARE_GE(copy.output.at("copyDuration").get<int>(), 1);
        QCOMPARE(textAt(copy.output, "/executionDetails/0/status"), "Succeeded");
        QCOMPARE(textAt(copy.output, "/executionDetails/0/source/type"), "FileServer");
        QCOMPARE(copy.skippedRows.at(0).position, 3);
        QCOMPARE(copy.samples.back().rowsWritten, 2);
        QVERIFY(engineLog().contains("Run " + run.id.toUtf8() + ": Succeeded."));
    }

    void aBinaryCopyCountsNoRows() {
        const test::CopyFixture fixture;
        test::writeFile(fixture.path("a.bin"), "12345");
        fixture.define(test::binarySide("a.bin"), test::binarySide("b.bin"));
        const Json output = finished(start(fixture).value()).activities.at(0).output;
        QCOMPARE(output.at("dataWritten").get<int>(), 5);
        QVERIFY(!output.contains("rowsRead") && !output.contains("rowsCopied"));
    }

    void aFailureIsLocatedAndCopiesNothing() {
        const test::CopyFixture fixture;
        test::defineCsvCopy(fixture, "id\n1\nx\n", test::typedMapping({"id Int32"}));
        const RunRecord run = finished(start(fixture).value());
        QCOMPARE(run.status, RunStatus::Failed);
        const ActivityRun& copy = run.activities.at(0);
        QCOMPARE(copy.error->position, 3);
        QCOMPARE(copy.error->value, "x");
        QCOMPARE(textAt(copy.output, "/errors/0/Message"), describe(*copy.error));
        QCOMPARE(copy.output.at("rowsCopied").get<int>(), 0);
        QCOMPARE(test::filesBelow(fixture.path()), QStringList{"in.csv"});
    }

    void secureValuesReachNoFileOfTheState_data() {
        QTest::addColumn<QString>("column");
        QTest::addColumn<QByteArray>("value");
        QTest::addColumn<bool>("skips");
        QTest::newRow("an error") << "id Int32" << QByteArray("private-1") << false;
        QTest::newRow("a skipped row") << "id Int32" << QByteArray("private-2") << true;
        QTest::newRow("a row that cannot be split") << "id Int32" << QByteArray("private-3,extra") << true;
        QTest::newRow("a lossy value") << "id Decimal(9,1)" << QByteArray("7654321.987") << false;
    }

    void secureValuesReachNoFileOfTheState() {
        QFETCH(QString, column);
        QFETCH(QByteArray, value);
        QFETCH(bool, skips);
        const test::CopyFixture fixture;
        Json properties = test::typedMapping({column});
        properties["enableSkipIncompatibleRow"] = skips;
        test::defineCsvCopy(fixture, "id\n" + value + '\n', properties);
        test::patchCopy(fixture, R"({"policy": {"secureOutput": true}})");
        const ActivityRun copy = finished(start(fixture).value()).activities.at(0);
        QVERIFY(copy.error || copy.copy->rowsSkipped + copy.copy->lossyValues == 1);
        for (const QString& file : test::filesBelow(stateFolder()))
            QVERIFY2(!test::readFile(stateFolder() + '/' + file).contains(value.left(9)), qPrintable(file));
    }

    void aDefinitionWithErrorsDoesNotStart() {
        const test::CopyFixture fixture;
        test::defineCsvCopy(fixture, "id\n1\n");
        QCOMPARE(start(fixture, "other").error().at(0).message, "There is no pipeline called other.");
        test::patchCopy(fixture, R"({"outputs": []})");
        QCOMPARE(start(fixture).error().at(0).message, "Choose a destination dataset.");
    }

    void warningsOfValidationStayWithTheRun() {
        const test::CopyFixture fixture;
        test::defineCsvCopy(fixture, "id\n1\n", {{"colour", "red"}});
        QCOMPARE(finished(start(fixture).value()).activities.at(0).warnings,
                 QStringList{"Penstock does not know the setting colour, and ignores it."});
    }

    void cancelEndsAWaitingRun() {
        const test::CopyFixture fixture;
        test::defineWaitingCopy(fixture);
        const std::shared_ptr<Run> run = start(fixture).value();
        QTRY_VERIFY_WITH_TIMEOUT(!run->record().activities.empty() && run->record().activities.at(0).error, 60'000);
        QCOMPARE(run->record().activities.at(0).status, RunStatus::InProgress);
        QVERIFY(!run->waitFor({}));
        run->cancel();
        QCOMPARE(finished(run).status, RunStatus::Cancelled);
    }

    void startingFinishesWhatAKilledProcessLeft() {
        const test::CopyFixture fixture;
        const auto stage = [&](const QString& name) {
            const QString folder = fixture.path(kStagingPrefix + name);
            test::writeFile(folder + "/0", name.toUtf8());
            return folder;
        };
        const QString publishing = stage("publishing");
        Journal({.stagingFolder = publishing, .renames = {{publishing + "/0", fixture.path("out.csv")}}}).keep();
        Journal({.stagingFolder = stage("abandoned")}).keep();
        const Journal alive({.stagingFolder = stage("alive")});
        startEngine();
        QCOMPARE(test::filesBelow(fixture.path()), QStringList({kStagingPrefix + QString("alive/0"), "out.csv"}));
        QCOMPARE(test::readFile(fixture.path("out.csv")), "publishing");
        QCOMPARE(test::filesBelow(stateFolder("journals")).filter(QRegularExpression("json$")).size(), 1);
    }

    void timeLeftFollowsTheFractionDone() {
        QCOMPARE(secondsLeft({.fraction = 0.25, .elapsedSeconds = 2}), 6.0);
        QVERIFY(!secondsLeft({.fraction = 0, .elapsedSeconds = 2}));
        QVERIFY(!secondsLeft({.elapsedSeconds = 2}));
    }
};

PENSTOCK_TEST(RunTest)

} // namespace penstock

#include "run_test.moc"
