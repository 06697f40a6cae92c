#include "model/definitions/definition_file.h"
#include "model/import/arm_import.h"
#include "tests/services/explorer/fake_cluster.h"
#include "tests/support/databases/cutting_proxy.h"
#include "tests/support/databases/test_database.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"

#include <QFileInfo>
#include <QTest>

namespace penstock::test {
namespace {

class ExplorerTemplateTest : public QObject {
    Q_OBJECT

    FakeCluster cluster_;
    std::unique_ptr<TestDatabase> postgres_;
    /// The first reading of one partition breaks off at its last row.
    std::unique_ptr<CuttingProxy> proxy_;

    /// Its control table is that of Microsoft's page.
    void fillPostgres() const {
        postgres_->run(
            "CREATE TABLE sales (id bigint, region int, amount numeric(9, 2), note text) PARTITION BY LIST (region);"
            "CREATE TABLE control_table (PartitionId int, SourceQuery varchar(255), ADXTableName varchar(255));"
            "DO $$ BEGIN FOR n IN 0..11 LOOP "
            "EXECUTE format('CREATE TABLE sales_%s PARTITION OF sales FOR VALUES IN (%s)', n, n);"
            "INSERT INTO control_table VALUES (n, 'select * from sales where region = ' || n, 'sales');"
            "END LOOP; END $$;"
            "INSERT INTO sales SELECT n, n % 12, n + 0.25, 'sale, \"' || n || '\"' FROM generate_series(1, 12000) n");
    }

    QString addTemplate(const FactoryFixture& factory, const Json& destination) const {
        factory.define(DocumentKind::Connection, "postgres", postgres_->connection(proxy_->port()));
        factory.define(DocumentKind::Connection, "target", destination);
        QString name =
            factory.useTemplate("explorer", "{`source`: `postgres`, `control`: `postgres`, `destination`: `target`}");
        Json properties = jsonAt(*factory.snapshot().find(DocumentKind::Pipeline, name)->json, "/properties");
        properties["activities"][1]["typeProperties"]["activities"][0]["policy"]["retryIntervalInSeconds"] = 1;
        factory.define(DocumentKind::Pipeline, name, properties);
        return name;
    }

    static int retriesIn(const RunResult& result) {
        int retries = 0;
        for (const ActivityRun& copy : result.runsOf("CopyData"))
            retries += copy.attempt - 1;
        return retries;
    }

    bool areTheSales(QStringList rows) const {
        QStringList expected = postgres_->rows("SELECT * FROM sales");
        expected.sort();
        rows.sort();
        return rows == expected;
    }

private Q_SLOTS:
    void init() {
        postgres_ = makePostgresDatabase();
        fillPostgres();
        proxy_ = std::make_unique<CuttingProxy>(
            postgres_->port(), CuttingProxy::Cut{CuttingProxy::Cut::When::ServerSends, "sale, \"11999\""});
        cluster_.calm();
        cluster_.load("sales", {"id long", "region int32", "amount decimal", "note string"});
    }

    void cleanup() {
        proxy_.reset();
        postgres_.reset();
    }

    void eachRowReachesTheFakeOnce() {
        const FactoryFixture factory;
        const QString pipeline = addTemplate(factory, cluster_.connection());
        QCOMPARE(jsonAt(*factory.snapshot().find(DocumentKind::Pipeline, pipeline)->json,
                        "/properties/activities/1/typeProperties/batchCount"),
                 8);
        cluster_.steer("{`lose_status`: 1}");
        const RunResult result = factory.run(pipeline);
        QCOMPARE(result.outcome(), "Succeeded");
        QCOMPARE(result.runsOf("CopyData").size(), 12U);
        QCOMPARE(retriesIn(result), 2);
        QCOMPARE(cluster_.rows("sales").size(), 12'000);
        QCOMPARE(cluster_.rows("sales").filter("\"77\""), QStringList{"77|5|77.25|sale, \"77\""});
        QVERIFY(areTheSales(cluster_.rows("sales")));
    }

    void eachRowReachesDuckDbOnce_data() {
        QTest::addColumn<bool>("standsIn");
        QTest::newRow("as the destination") << false;
        QTest::newRow("as a stand-in") << true;
    }

    void eachRowReachesDuckDbOnce() {
        QFETCH(const bool, standsIn);
        FactoryFixture factory;
        const auto duckDb = makeDuckDbDatabase();
        const QString pipeline = addTemplate(factory, standsIn ? cluster_.connection() : duckDb->connection());
        if (standsIn)
            factory.useEnvironment({{"linkedServices", {{"target", duckDb->connection()}}}});
        const RunResult result = factory.run(pipeline);
        QCOMPARE(result.outcome(), "Succeeded");
        QCOMPARE(retriesIn(result), 1);
        QVERIFY(areTheSales(duckDb->rows("SELECT * FROM sales")));
        QCOMPARE(cluster_.rows("sales"), QStringList());
    }

    void eachRowReachesADeltaFolderOnce() {
        FactoryFixture factory;
        const QString pipeline = addTemplate(factory, cluster_.connection());
        factory.useEnvironment(
            json("{`linkedServices`: {`target`: {`type`: `DeltaFolder`, `typeProperties`: {`host`: `data`}}}}"));
        const RunResult result = factory.run(pipeline);
        QCOMPARE(result.outcome(), "Succeeded");
        QCOMPARE(retriesIn(result), 1);
        QVERIFY(areTheSales(pythonRows(factory.path(),
                                       "import deltalake, os\n"
                                       "for row in deltalake.DeltaTable('sales').to_pyarrow_table().to_pylist():\n"
                                       "    print(*row.values(), sep='|', flush=True)\n"
                                       "os._exit(0)")));
    }

    /// The gallery fills in its queries, so here they are given at import. It has no retries, so the run is resumed.
    void microsoftsOwnVersionImportsAndRuns() {
        PENSTOCK_REQUIRE_SHARED()
        const Json queries = json("{`ControlTableSQLQuery`: `select * from @{pipeline().parameters.ControlTableName}`,"
                                  "`SourceSQLQuery`: `@item().SourceQuery`}");
        ArmTemplate source =
            readArmTemplate(
                findArmTemplate(sharedPath("corpus/arm/gallery-bulk-copy-from-database-to-azure-data-explorer")))
                .value();
        for (TemplateParameter& parameter : source.parameters)
            if (const QString query = textAt(queries, '/' + parameter.name); !query.isEmpty())
                parameter.value = Json{{"value", query}, {"type", "Expression"}};
        const QTemporaryDir folder;
        QVERIFY(writeWorkspace(importArmTemplate(source).value(), folder.filePath("imported")));
        const Snapshot imported = loadSnapshot(folder.filePath("imported")).value();

        FactoryFixture factory;
        for (const Definition& definition : imported.definitions)
            factory.define(definition.kind, definition.name, jsonAt(*definition.json, "/properties"));
        factory.useEnvironment(
            {{"linkedServices",
              {{"SourceLinkedService", postgres_->connection()}, {"AzureDataExplorer", cluster_.connection()}}}});
        cluster_.steer("{`lose_status`: 3}");
        const QString pipeline = "BulkCopyFromDBToAzureDataExplorer";
        const RunResult first = factory.run(pipeline, {.parameters = {{"ControlTableName", "control_table"}}});
        QVERIFY2(first.outcome().startsWith("Failed"), qPrintable(first.outcome()));
        QCOMPARE(factory.run(pipeline, {.resumes = first.record.id}).outcome(), "Succeeded");
        QCOMPARE(cluster_.rows("sales").size(), 12'000);
        QVERIFY(areTheSales(cluster_.rows("sales")));
    }
};

PENSTOCK_TEST(ExplorerTemplateTest)

} // namespace
} // namespace penstock::test

#include "explorer_template_test.moc"
