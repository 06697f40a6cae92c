#include "engine/api/validate.h"
#include "engine/connectors/login.h"
#include "engine/registry/resolve.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {

class BindingTest : public QObject {
    Q_OBJECT

    static void defineTable(const FactoryFixture& factory, const QString& type, const QString& settings) {
        factory.define(
            DocumentKind::Dataset, "table",
            json(QString("{`type`: `%1`, `linkedServiceName`: {`referenceName`: `server`}, `typeProperties`: %2}")
                     .arg(type, settings)));
    }

private Q_SLOTS:
    void onlyAConnectionMayBeLeftToAnEnvironment_data() {
        QTest::addColumn<QString>("connection");
        QTest::addColumn<QString>("source");
        QTest::addColumn<bool>("isRunnable");
        QTest::newRow("missing") << "" << "{}" << true;
        QTest::newRow("blank") << "{`type`: `AzureSqlDatabase`, `typeProperties`: {`connectionString`: ``}}" << "{}"
                               << true;
        QTest::newRow("bad setting behind it") << "" << "{`isolationLevel`: `None such`}" << false;
    }

    void onlyAConnectionMayBeLeftToAnEnvironment() {
        QFETCH(const QString, connection);
        QFETCH(const QString, source);
        const FactoryFixture factory;
        if (!connection.isEmpty())
            factory.define(DocumentKind::Connection, "server", json(connection));
        defineTable(factory, "AzureSqlTable", "{`table`: `t`}");
        factory.definePipeline(
            "main",
            {activity("look", "Lookup", json("{`dataset`: {`referenceName`: `table`}, `source`: " + source + '}'))});
        const Snapshot snapshot = factory.snapshot();
        const Problems problems =
            validateAll(snapshot)[snapshot.find(DocumentKind::Pipeline, "main") - snapshot.definitions.data()];
        QVERIFY(hasErrors(problems));
        QTEST(std::ranges::none_of(problems, blocksAnyEnvironment), "isRunnable");
    }

    void anExpressionDoesNotHideAnUnsupportedSetting() {
        const FactoryFixture factory;
        defineTable(factory, "DynamicsEntity", "{`entityName`: `contact`}");
        Json copy = activity("copy", "Copy",
                             json("{`source`: {}, `sink`: {`bypassBusinessLogicExecution`: `@pipeline().RunId`}}"));
        copy["inputs"] = copy["outputs"] = json("[{`referenceName`: `table`}]");
        factory.definePipeline("main", {copy});
        QVERIFY(factory.problemsOf("main").contains("does not support bypassBusinessLogicExecution"));
    }

    void aDatasetPicksItsDatabaseOnSqlServer() {
        const FactoryFixture factory;
        factory.define(
            DocumentKind::Connection, "server",
            json("{`type`: `SqlServer`, `typeProperties`: {`connectionString`: `Server=localhost;Database=first`}}"));
        defineTable(factory, "SqlServerTable", "{`table`: `t`, `database`: `second`}");
        const Snapshot snapshot = factory.snapshot();
        Problems problems;
        const auto table = Resolver(snapshot).dataset(*snapshot.find(DocumentKind::Dataset, "table"), problems);
        QCOMPARE(Login(table.value().connection).text({&kLoginDatabase, {"Database"}}), "second");
    }

    void anInlineFabricItemOnlyNeedsAnEnvironment_data() {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("item");
        QTest::addColumn<bool>("isRunnable");
        QTest::newRow("by its id") << "FabricSqlDatabase" << "{`workspaceId`: `W`, `artifactId`: `A`}" << true;
        QTest::newRow("without a login") << "DataWarehouse" << "{`endpoint`: `localhost`, `artifactId`: `A`}" << true;
        QTest::newRow("unnamed") << "DataWarehouse" << "{`workspaceId`: `W`}" << false;
    }

    void anInlineFabricItemOnlyNeedsAnEnvironment() {
        QFETCH(const QString, type);
        QFETCH(const QString, item);
        const FactoryFixture factory;
        const Json connection{{"name", "item"}, {"properties", {{"type", type}, {"typeProperties", json(item)}}}};
        const Json table{
            {"type", QString(type + "Table")}, {"linkedService", connection}, {"typeProperties", {{"table", "t"}}}};
        factory.definePipeline("main",
                               {activity("look", "Lookup", {{"datasetSettings", table}, {"source", Json::object()}})});
        const Snapshot snapshot = factory.snapshot();
        const Problems problems = validate(snapshot, *snapshot.find(DocumentKind::Pipeline, "main"));
        QVERIFY(hasErrors(problems));
        QTEST(std::ranges::none_of(problems, blocksAnyEnvironment), "isRunnable");
    }

    void aTableOfAStorageAccountIsJudgedByItsOwnHost() {
        FactoryFixture factory;
        factory.define(
            DocumentKind::Connection, "server",
            json("{`type`: `AzureStorage`, `typeProperties`: {`connectionString`: `AccountName=a;AccountKey=a2V5;"
                 "BlobEndpoint=http://localhost;TableEndpoint=https://tables.invalid`}}"));
        defineTable(factory, "AzureTable", "{`tableName`: `t`}");
        factory.definePipeline(
            "main", {activity("look", "Lookup", json("{`dataset`: {`referenceName`: `table`}, `source`: {}}"))});
        factory.useEnvironment(json("{`passThrough`: []}"));
        PENSTOCK_VERIFY_CONTAINS(factory.problemsOf("main"), "leads to tables.invalid");
    }
};

PENSTOCK_TEST(BindingTest)

} // namespace penstock::test

#include "binding_test.moc"
