#include "engine/api/remote_hosts.h"
#include "engine/cluster/obstacles.h"
#include "model/definitions/definition_file.h"
#include "tests/cluster/cluster_fixture.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {

class LocalFallbackTest : public QObject {
    Q_OBJECT

    std::optional<FakeSpark> spark_;
    std::unique_ptr<TestStore> store_;

    Side files() const { return store_->holding(csvSide("in/")); }
    Side lake() const { return store_->holding(parquetSide("out/")); }

    Snapshot snapshotOf(const CopyFixture& fixture, const char* patch = "{}") const {
        Json spark{{"master", spark_->master()}, {"minimumMegabytes", 0}, {"taskMegabytes", 0.001}};
        spark.merge_patch(json(patch));
        writeFile(fixture.workspace() + "/.penstock/environments/cluster.json", jsonText({{"spark", spark}}).toUtf8());
        Snapshot snapshot = loadSnapshot(fixture.workspace()).value();
        snapshot.environment = "cluster";
        return snapshot;
    }

    /// Why it ran locally, if it did so and succeeded.
    QString reasonOf(const Side& source, const Side& sink, const char* settings = "{}",
                     const char* spark = "{}") const {
        const CopyFixture fixture;
        writeFile(fixture.path("in/a.csv"), "id\n1\n");
        fixture.define(source, sink, json(settings));
        const ActivityRun run = runToTheEnd(snapshotOf(fixture, spark), "copy")["Copy"];
        const QString start = "The copy runs on this machine, not on Spark. ";
        if (run.error || ranOnSpark(run) || run.copy.value().bytesRead == 0)
            return "It did not run locally. " + errorOf(run);
        return run.warnings.filter(start).join(' ').remove(start);
    }

private Q_SLOTS:
    void initTestCase() {
        store_ = makeTestStore("S3Compatible");
        store_->put({{"in/a.csv", notesCsv(1, 100)},
                     {"in/b.csv", notesCsv(101, 100)},
                     {"one/a.csv", "id\n1\n"},
                     {"json/a.json", "{\"id\": 1}"}});
    }
    void init() { spark_.emplace(); }

    void namesTheStore() {
        QCOMPARE(reasonOf(csvSide("in/"), lake()), "The connection source is a folder on this machine.");
        QCOMPARE(reasonOf(files(), sqliteSide("out.db", "notes").with("{\"tableOption\": \"autoCreate\"}")),
                 "The connection sink is a database file on this machine.");
        const std::unique_ptr<TestDatabase> database = makeEventsDatabase();
        PENSTOCK_VERIFY_CONTAINS(reasonOf(files(), database->side("notes").with("{\"tableOption\": \"autoCreate\"}")),
                                 "one transaction");
        PENSTOCK_VERIFY_CONTAINS(reasonOf(database->side("events"), lake()), "no Partition option");
        PENSTOCK_VERIFY_CONTAINS(
            reasonOf(database->side("events").with("{\"partitionOption\": \"DynamicRange\"}"), lake()),
            "Its table has about 3000 rows");
        const std::unique_ptr<TestStore> server = makeTestStore("SFTP");
        PENSTOCK_VERIFY_CONTAINS(reasonOf(files(), server->holding(parquetSide("out/"))), "cannot take one upload");
    }

    void namesTheSetting() {
        PENSTOCK_VERIFY_CONTAINS(reasonOf(files(), lake(), "{}", "{`minimumMegabytes`: null}"), "4.0 GB or more");
        PENSTOCK_VERIFY_CONTAINS(reasonOf(store_->holding(csvSide("one/")), lake()), "only one task");
        PENSTOCK_VERIFY_CONTAINS(reasonOf(files(), store_->holding(parquetSide("out/all.parquet"))), "names one file");
        PENSTOCK_VERIFY_CONTAINS(reasonOf(files(), lake(), "{`parallelCopies`: 1}"), "one task at a time");
        PENSTOCK_VERIFY_CONTAINS(reasonOf(files(), lake(), "{`validateDataConsistency`: true}"), "verifies");
        const QString logged = "{`logSettings`: {`enableCopyActivityLog`: true, `logLocationSettings`: "
                               "{`linkedServiceName`: {`referenceName`: `sink`}, `path`: `" +
                               store_->root + "/log`}}}";
        PENSTOCK_VERIFY_CONTAINS(reasonOf(files(), lake(), qPrintable(logged)), "would log twice");
        PENSTOCK_VERIFY_CONTAINS(reasonOf(store_->holding(jsonSide("json/")), lake()), "all of its records");
        QCOMPARE(reasonOf(store_->holding(binarySide("in/")), store_->holding(binarySide("out/"))),
                 "It is a binary copy.");
    }

    void saysWhatIsWrongWithSpark() {
        qputenv("FAKE_SPARK", "broken");
        PENSTOCK_VERIFY_CONTAINS(reasonOf(files(), lake()), "Spark did not start. It says \"JAVA_HOME is not set\"");

        const Json closed{{"master", FakeSpark().master()}};
        PENSTOCK_VERIFY_CONTAINS(reasonOf(files(), lake(), "{}", qPrintable(jsonText(closed))), "does not answer");

        const QTemporaryDir empty;
        qputenv("SPARK_HOME", empty.path().toUtf8());
        PENSTOCK_VERIFY_CONTAINS(reasonOf(files(), lake()), "Spark is not installed here.");
    }

    /// Neither of these connects to anything.
    void knowsWhatAFarClusterCannotReachAndListsIt() {
        const CopyFixture fixture;
        fixture.define(files(), lake());
        QCOMPARE(remoteHostsOf(snapshotOf(fixture), "copy"), QStringList());
        const Snapshot snapshot = snapshotOf(fixture, "{`master`: `spark://master.invalid:7077`}");
        QCOMPARE(remoteHostsOf(snapshot, "copy"), {"spark://master.invalid:7077"});
        const Activity activity = activitiesOf(*snapshot.find(DocumentKind::Pipeline, "copy")).front();
        PENSTOCK_VERIFY_CONTAINS(
            obstacleToCluster(readCopy(Resolver(snapshot), activity.settings), sparkSettingsOf(snapshot).value(), {}),
            "only this machine can reach");
    }

    void validatesTheSettings() {
        const auto problemsOf = [](const char* spark) {
            FactoryFixture factory;
            factory.definePipeline("main", {activity("Wait", "Wait", {{"waitTimeInSeconds", 1}})});
            factory.useEnvironment({{"spark", json(spark)}});
            return factory.problemsOf("main");
        };
        for (const char* fine : {"{}", "{`master`: `yarn`}", "{`master`: `spark://a.invalid:1,b.invalid:2`}"})
            QCOMPARE(problemsOf(fine), "");
        for (const char* wrong : {"{`master`: `a.invalid:7077`}", "{`master`: `spark://a.invalid`}",
                                  "{`master`: `spark://me:word@a.invalid:1`}", "{`master`: `--help`}"})
            PENSTOCK_VERIFY_CONTAINS(problemsOf(wrong), "error: The Spark master must be");
        PENSTOCK_VERIFY_CONTAINS(problemsOf("`yarn`"), "error: spark must be an object");
        PENSTOCK_VERIFY_CONTAINS(problemsOf("{`taskMegabytes`: 0}"), "must be above zero");
        PENSTOCK_VERIFY_CONTAINS(problemsOf("{`cores`: 4}"), "does not know the setting cores");
    }
};

PENSTOCK_TEST(LocalFallbackTest)

} // namespace penstock::test

#include "local_fallback_test.moc"
