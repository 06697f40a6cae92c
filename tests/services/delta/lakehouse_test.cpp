#include "tests/services/delta/delta_tables.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/stores/test_store.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {
namespace {

/// Copies `in.csv` to an inline dataset twice, and from there to `out.csv`. `types` starts its source's and sink's.
QString copyThroughStandIn(const FactoryFixture& factory, const Json& table, const QString& types) {
    writeFile(factory.path("in.csv"), "id,name\n1,a\n");
    const auto file = [](const QString& name) {
        Json dataset = csvSide(name).dataset;
        dataset["linkedServiceName"] = {{"referenceName", "files"}, {"type", "LinkedServiceReference"}};
        return Json{{"datasetSettings", dataset}};
    };
    const auto side = [&](const char* role) {
        return Json{{"type", QString(types + role)}, {"datasetSettings", table}};
    };
    Json load{{"source", file("in.csv")}, {"sink", side("Sink")}};
    if (types == "DataWarehouse")
        load["sink"].update(json("{`allowCopyCommand`: true, `tableOption`: `autoCreate`}"));
    return factory
        .runOf({activity("First", "Copy", load), activity("Second", "Copy", load, "First"),
                activity("Back", "Copy", {{"source", side("Source")}, {"sink", file("out.csv")}}, "Second")})
        .outcome();
}

Json fabricTable(const QString& type, const QString& connection) {
    return json(QString("{`type`: `%1`, `typeProperties`: {`schema`: `sales`, `table`: `t`}, `linkedService`: "
                        "{`name`: `house`, `properties`: {`type`: `%2`, `typeProperties`: "
                        "{`workspaceId`: `1`, `artifactId`: `42`%3}}}}")
                    .arg(type, connection, connection == "Lakehouse" ? ", `rootFolder`: `Tables`" : ""));
}

Json standInAs(const QString& key, const QString& type, const QString& properties) {
    return json(
        QString("{`linkedServices`: {`%1`: {`type`: `%2`, `typeProperties`: {%3}}}}").arg(key, type, properties));
}

class LakehouseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsAndWritesTablesOnAzurite() {
        const auto store = makeAzuriteStore("Lakehouse");
        const QString tables = "blob:" + textAt(store->connection, "/typeProperties/workspaceId") + "/lake/Tables";
        const CopyFixture fixture;
        deltalakeRows(fixture.path("up"), "write('dbo/t', pa.table({'id': [1], 'p': ['a b%']}), partition_by=['p'])\n"
                                          "DeltaTable('dbo/t').create_checkpoint()");
        rcloneRows({"copy", fixture.path("up"), tables});
        Side table = deltaSide("t").withDataset(R"({"schema": "dbo"})");
        table.connection = store->connection;
        QCOMPARE(fixture.rowsRead(table), QStringList({"id|p", "1|a b%"}));
        PENSTOCK_VERIFY_CONTAINS(fixture.rowsRead(table.with(R"({"timestampAsOf": "2001-01-01T00:00:00Z"})")).join(""),
                                 "no version from before");

        writeFile(fixture.path("in.csv"), "id,p\n2,c/é\n");
        QCOMPARE(fixture.copy(csvSide("in.csv"), table).message(), "");
        QCOMPARE(fixture.copy(table, table.withDataset(R"({"table": "new"})")).message(), "");
        QCOMPARE(fixture.copy(csvSide("in.csv"), table.with(R"({"tableActionOption": "Overwrite"})")).message(), "");
        rcloneRows({"copy", tables, fixture.path("down")});
        QCOMPARE(deltalakeRows(fixture.path("down"), "show('dbo/new'); show('dbo/t')"),
                 QStringList({"1|a b%", "2|c/é", "2|c/é"}));
    }

    void aDeltaFolderStandsIn_data() {
        QTest::addColumn<QString>("dataset");
        QTest::addColumn<QString>("connection");
        QTest::addColumn<QString>("types");
        QTest::addColumn<QString>("standIn");
        QTest::newRow("lakehouse") << "LakehouseTable" << "Lakehouse" << "LakehouseTable" << "DeltaFolder";
        QTest::newRow("plain folder") << "LakehouseTable" << "Lakehouse" << "LakehouseTable" << "FileServer";
        QTest::newRow("warehouse") << "DataWarehouseTable" << "DataWarehouse" << "DataWarehouse" << "DeltaFolder";
        QTest::newRow("explorer") << "AzureDataExplorerTable" << "AzureDataExplorer" << "AzureDataExplorer"
                                  << "DeltaFolder";
    }

    void aDeltaFolderStandsIn() {
        QFETCH(const QString, dataset);
        QFETCH(const QString, connection);
        QFETCH(const QString, types);
        QFETCH(const QString, standIn);
        FactoryFixture factory;
        factory.useEnvironment(
            standInAs(connection == "Lakehouse" ? "42/Tables" : "42", standIn, "`host`: `data/lake`"));
        QCOMPARE(copyThroughStandIn(factory, fabricTable(dataset, connection), types), "Succeeded");
        QCOMPARE(deltalakeRows(factory.path(), "show('lake/sales/t')"), QStringList({"1|a", "1|a"}));
        QCOMPARE(duckdbRows("from '" + factory.path("out.csv") + "'"), QStringList({"1|a", "1|a"}));
    }

    void duckDbStandsInForALakehouse() {
        FactoryFixture factory;
        factory.useEnvironment(standInAs("house/Tables", "DuckDb", "`path`: `data/lake.duckdb`"));
        QCOMPARE(copyThroughStandIn(factory, fabricTable("LakehouseTable", "Lakehouse"), "LakehouseTable"),
                 "Succeeded");
        QCOMPARE(duckdbRows("from sales.t", factory.path("lake.duckdb")), QStringList({"1|a", "1|a"}));
        QCOMPARE(duckdbRows("from '" + factory.path("out.csv") + "'"), QStringList({"1|a", "1|a"}));
    }

    void aDeltaFolderRefusesAQuery() {
        const CopyFixture fixture;
        Side table = deltaSide("t");
        table.dataset["type"] = "AzureDataExplorerTable";
        PENSTOCK_VERIFY_CONTAINS(fixture.copy(table.with(R"({"query": "t | take 1"})"), csvSide("out.csv")).message(),
                                 "query");
    }
};

PENSTOCK_TEST(LakehouseTest)

} // namespace
} // namespace penstock::test

#include "lakehouse_test.moc"
