#include "engine/api/inspect.h"
#include "engine/api/local_run.h"
#include "engine/api/validate.h"
#include "model/validation/scopes.h"
#include "tests/support/copy_fixture.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"
#include "tests/unit/flow/flow_steps.h"

#include <QTest>

namespace penstock {
namespace {

using namespace test;

class EnvironmentTest : public QObject {
    Q_OBJECT

    static Json csvAt(const QString& fileName) {
        return {{"type", "DelimitedText"},
                {"typeProperties", {{"firstRowAsHeader", true}, {"location", {{"fileName", fileName}}}}}};
    }

    /// Copies the dataset `cloud`, whose file a parameter names, to `out.csv` on a Fabric connection.
    static void defineCloudCopy(const FactoryFixture& factory) {
        writeFile(factory.path("eu/in.csv"), "id\n1\n");
        factory.define(
            DocumentKind::Connection, "lake",
            json("{`type`: `AzureBlobFS`, `parameters`: {`region`: {}}, `connectVia`: {`referenceName`: `ir`}}"));
        Json cloud = csvAt("@dataset().file");
        cloud.update(json("{`parameters`: {`file`: {}}, `linkedServiceName`: {`referenceName`: `lake`, `parameters`: "
                          "{`region`: `eu`}}}"));
        factory.define(DocumentKind::Dataset, "cloud", cloud);
        Json inlined = csvAt("out.csv");
        inlined["externalReferences"] = {{"connection", "1234"}};
        Json copy = activity("copy", "Copy", {{"source", Json::object()}, {"sink", {{"datasetSettings", inlined}}}});
        copy["inputs"] = json("[{`referenceName`: `cloud`, `parameters`: {`file`: `@pipeline().parameters.file`}}]");
        factory.definePipeline("main", {copy}, declared("{`file`: {}}"));
    }

    static Json standIns() {
        return json("{`linkedServices`: {`LAKE`: {`type`: `FileServer`, `typeProperties`: {`host`: "
                    "`data/@{linkedService().region}`}},"
                    "`1234`: {`type`: `FileServer`, `typeProperties`: {`host`: `data`}}}}");
    }

    /// `main` has a notebook on `bricks`, and in a loop a data flow that reads the dataset `events` on `hive`.
    static void defineCloudCompute(const FactoryFixture& factory, const char* loopState = "Active") {
        factory.define(DocumentKind::Connection, "bricks", json("{`type`: `AzureDatabricks`}"));
        factory.define(DocumentKind::Connection, "hive", json("{`type`: `Hive`}"));
        factory.define(DocumentKind::Dataset, "events",
                       json("{`type`: `HiveObject`, `linkedServiceName`: {`referenceName`: `hive`}}"));
        factory.define(DocumentKind::DataFlow, "clean",
                       json("{`type`: `MappingDataFlow`, `typeProperties`: {`sources`: [{`dataset`: {`referenceName`: "
                            "`events`}}]}}"));
        Json notebook = activity("score", "DatabricksNotebook", Json::object());
        notebook["linkedServiceName"]["referenceName"] = "bricks";
        Json loop = loopStep("each", "@range(0, 2)",
                             {activity("flow", "ExecuteDataFlow", json("{`dataflow`: {`referenceName`: `clean`}}"))});
        loop["state"] = loopState;
        factory.definePipeline("main", {notebook, loop});
    }

    /// The names of the definitions that have a problem of this severity, sorted.
    static QString namesWith(Severity severity, const FactoryFixture& factory) {
        const Snapshot snapshot = factory.snapshot();
        const std::vector<Problems> all = validateAll(snapshot);
        QStringList names;
        for (std::size_t index = 0; index < all.size(); ++index)
            if (std::ranges::contains(all[index], severity, &Problem::severity))
                names << snapshot.definitions[index].name;
        names.sort();
        return names.join(' ');
    }

private Q_SLOTS:
    void standsInForCloudConnections() {
        FactoryFixture factory;
        defineCloudCopy(factory);
        const RunOptions options{json("{`file`: `in.csv`}")};
        const QString refusal = factory.run("main", options).refusal;
        QVERIFY2(refusal.contains("AzureBlobFS") && refusal.contains("1234 lives in Fabric"), qPrintable(refusal));
        factory.useEnvironment(standIns());
        const RunResult result = factory.run("main", options);
        QCOMPARE(result.outcome(), "Succeeded");
        QCOMPARE(result.record.environment, "local");
        QVERIFY(result["copy"].warnings.join(' ').contains("not via the integration runtime ir"));
        QCOMPARE(readFile(factory.path("out.csv")).replace('\r', ""), "id\n\"1\"\n");
    }

    void aPreviewTakesTheValuesThatItIsGiven() {
        FactoryFixture factory;
        defineCloudCopy(factory);
        factory.useEnvironment(standIns());
        Snapshot snapshot = factory.snapshot();
        const Location copy{DocumentKind::Pipeline, "main", "/properties/activities/0"};
        const Reference needed = valuesReadAt(snapshot, copy).at(0);
        QCOMPARE(needed.name, "file");
        QVERIFY(lacks(assumedScope(snapshot, copy), needed));
        QVERIFY(!previewSource(snapshot, copy, 5, {}));
        snapshot.assumed.parameters["file"] = "in.csv";
        QCOMPARE(rowsOf(previewWritten(snapshot, copy, 5, {}).value()), QStringList{"1"});
    }

    void pinsOverridesAndGlobalParameters() {
        FactoryFixture factory;
        factory.define(DocumentKind::Factory, "shop",
                       json("{`globalParameters`: {`a`: {`type`: `int`, `value`: 1}, `b`: {`value`: `cloud`}}}"));
        factory.useEnvironment(json("{`globalParameters`: {`b`: `laptop`}, `pinnedOutputs`: {`main/score`: {`output`: "
                                    "{`rows`: 12}}, `main/bad`: {`status`: `Failed`}},"
                                    "`overrides`: {`MAIN/show`: {`value`: `@{activity('score').output.rows} "
                                    "@{pipeline().globalParameters} @{pipeline().DataFactory}`}}}"));
        const RunResult result =
            factory.runOf({activity("score", "DatabricksNotebook", Json::object()), waitStep("bad", 600, "score"),
                           setStep("show", "text", "@broken(", "bad:Failed")},
                          declared());
        QCOMPARE(result.outcome(), "Succeeded");
        QVERIFY(result["score"].isPinned && !result["show"].isPinned);
        QCOMPARE(result["show"].output["value"], "12 " + json("{`a`: 1, `b`: `laptop`}").dump() + " shop");
    }

    void whatOnlyPinnedActivitiesUseDrawsWarnings() {
        FactoryFixture factory;
        defineCloudCompute(factory);
        factory.useEnvironment(json("{`pinnedOutputs`: {`main/score`: {}}}"));
        QCOMPARE(namesWith(Severity::Error, factory), "events hive main");
        factory.useEnvironment(json("{`pinnedOutputs`: {`main/score`: {}, `main/flow`: {}}}"));
        QCOMPARE(namesWith(Severity::Error, factory), "");
        QCOMPARE(namesWith(Severity::Warning, factory), "bricks events hive");

        factory.define(DocumentKind::Connection, "unused", json("{`type`: `Hive`}"));
        QCOMPARE(namesWith(Severity::Error, factory), "unused");
        factory.definePipeline("other",
                               {activity("look", "Validation", json("{`dataset`: {`referenceName`: `events`}}"))});
        QCOMPARE(namesWith(Severity::Error, factory), "events hive other unused");
    }

    void whatADeactivatedContainerUsesIsExcusedOnlyUnderAnEnvironment() {
        FactoryFixture factory;
        defineCloudCompute(factory, "Inactive");
        QCOMPARE(namesWith(Severity::Error, factory), "bricks events hive main");
        factory.useEnvironment(Json::object());
        QCOMPARE(namesWith(Severity::Error, factory), "bricks main");
    }

    void aKeyVaultNeedsNoStandIn() {
        const FactoryFixture factory;
        factory.define(DocumentKind::Connection, "vault", json("{`type`: `AzureKeyVault`}"));
        const Snapshot snapshot = factory.snapshot();
        QVERIFY(validate(snapshot, *snapshot.find(DocumentKind::Connection, "vault")).empty());
        QVERIFY(proposeLocalRun(snapshot).connections.empty());
    }

    void aMistypedPinIsReportedByTheRun() {
        FactoryFixture factory;
        factory.useEnvironment(json("{`pinnedOutputs`: {`main/typo`: {}}}"));
        QVERIFY(factory.runOf({waitStep("a", 0)})["a"].warnings.join(' ').contains("main/typo names no activity"));
        factory.useEnvironment(json("{`pinnedOutputs`: {`main/a`: {`output`: `{oops}`}}}"));
        QVERIFY(factory.problemsOf("main").contains("is text, not a JSON object"));
    }

    void aFilterThatGivesNothingDeletesNothing() {
        const FactoryFixture factory;
        writeFile(factory.path("in/a.csv"), "kept");
        factory.define(DocumentKind::Dataset, "in",
                       json("{`type`: `Binary`, `linkedServiceName`: {`referenceName`: `files`}, `typeProperties`: "
                            "{`location`: {`folderPath`: `in`}}}"));
        const Json settings =
            json("{`dataset`: {`referenceName`: `in`}, `storeSettings`: {`wildcardFileName`: `@trim(' ')`}}");
        QVERIFY(factory.runOf({activity("clean", "Delete", settings)}).outcome().contains("gave nothing"));
        QCOMPARE(readFile(factory.path("in/a.csv")), "kept");
    }

    void aBrokenEnvironmentRunsNothing() {
        FactoryFixture factory;
        factory.useEnvironment(json("{`pinnedOutputs`: {`main/a`: {`status`: `Fine`}}}"));
        QVERIFY(factory.runOf({waitStep("a", 0)}).refusal.contains("Fine"));
        writeFile(factory.workspace() + "/.penstock/environments/local.json", "{,");
        QVERIFY(factory.run("main").refusal.startsWith(".penstock/environments/local.json, line 1, column 2"));
    }
};

PENSTOCK_TEST(EnvironmentTest)

} // namespace
} // namespace penstock

#include "environment_test.moc"
