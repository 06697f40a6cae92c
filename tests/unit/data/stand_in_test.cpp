#include "engine/api/catalog.h"
#include "engine/api/local_run.h"
#include "tests/unit/data/data_factory.h"

namespace penstock {
namespace {

using namespace test;

/// `lake` and `sql` are in the cloud, and the environment maps them to the fixture's own.
class CloudFactory : public DataFactory {
public:
    CloudFactory() {
        define(DocumentKind::Connection, "lake", json("{`type`: `AzureBlobStorage`, `typeProperties`: {}}"));
        define(DocumentKind::Connection, "sql", json("{`type`: `AzureSqlDatabase`, `typeProperties`: {}}"));
        useEnvironment(json("{`linkedServices`: {`lake`: {`type`: `FileServer`, `typeProperties`: {`host`: `data`}}, "
                            "`sql`: {`type`: `Sqlite`, `typeProperties`: {`path`: `data/db.sqlite`}}}}"));
    }

    /// The outcome, then any warnings.
    QString copy(const Json& from, const QString& source, const Json& to, const QString& sink) const {
        Json copy = activity("A", "Copy", {{"source", json(source)}, {"sink", json(sink)}});
        copy["inputs"].push_back(from);
        copy["outputs"].push_back(to);
        const RunResult result = runOf({copy});
        return (QStringList{result.outcome()} + (result.refusal.isEmpty() ? result["A"].warnings : QStringList()))
            .join(' ');
    }

    Json blobs(const QString& name, const QString& location) const {
        return dataset(name, "Binary", "lake", "{`location`: " + location + '}');
    }

    QString query(const QString& text) const {
        const Json script{{"text", text}};
        return outputOf(runOf({onDatabase(activity("A", "Script", {{"scripts", Json::array({script})}}), "sql")}),
                        "/resultSets/0/rows");
    }
};

QStringList linesOf(const LocalRunProposal& proposal) {
    QStringList lines;
    for (const ProposedStandIn& standIn : proposal.connections)
        lines << standIn.key + ' ' + standIn.path;
    for (const ProposedValue& value : proposal.values)
        lines << '$' + value.name;
    lines.sort();
    return lines;
}

class StandInTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsCloudLocationsInAFolder_data() {
        QTest::addColumn<QString>("location");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QStringList>("copied");
        const QStringList one{"a.txt"};
        QTest::newRow("container") << "{`container`: `box`, `folderPath`: `in`, `fileName`: `a.txt`}" << "{}" << one;
        QTest::newRow("file system") << "{`fileSystem`: `box`, `folderPath`: `in`}" << "{`recursive`: false}" << one;
        QTest::newRow("URL") << "{`relativeUrl`: `/box/in/a.txt`}" << "{`requestMethod`: `GET`}" << one;
        QTest::newRow("wildcard") << "{`bucketName`: `box`, `folderPath`: `no`}" << "{`wildcardFolderPath`: `in/s*`}"
                                  << QStringList{"sub/b.txt"};
        QTest::newRow("prefix") << "{`container`: `box`}" << "{`prefix`: `in/su`, `recursive`: false}"
                                << QStringList{"sub/b.txt"};
    }

    void findsCloudLocationsInAFolder() {
        QFETCH(const QString, location);
        QFETCH(const QString, settings);
        QFETCH(const QStringList, copied);
        const CloudFactory factory;
        for (const char* file : {"box/in/a.txt", "box/in/sub/b.txt", "in/sub/decoy.txt"})
            writeFile(factory.path(file), file);
        QCOMPARE(factory.copy(factory.blobs("from", location), "{`storeSettings`: " + settings + '}',
                              factory.blobs("to", "{`container`: `out`, `folderPath`: `x`}"), "{}"),
                 "Succeeded");
        QCOMPARE(filesBelow(factory.path("out/x")), copied);
    }

    void movesFilesButNeverOntoThemselves() {
        const CloudFactory factory;
        writeFile(factory.path("in/a.txt"), "a");
        const QString move = "{`storeSettings`: {`deleteFilesAfterCompletion`: true}}";
        const Json from = factory.blobs("from", "{`container`: `in`}");
        PENSTOCK_VERIFY_CONTAINS(factory.copy(from, move, from, "{}"), "both a source and a destination");
        QCOMPARE(factory.copy(from, move, factory.blobs("to", "{`container`: `out`}"), "{}"), "Succeeded");
        QCOMPARE(filesBelow(factory.path()), {"out/a.txt"});
    }

    void runsLegacyDatasets() {
        const CloudFactory factory;
        writeFile(factory.path("box/a.txt"), "title\n1|\"x\"\n2|\\N\n3|\n");
        writeFile(factory.path("box/b.dat"), "other");
        const Json text =
            factory.dataset("text", "AzureBlob", "lake",
                            "{`folderPath`: `box/`, `fileName`: `*.txt`, `format`: {`type`: `TextFormat`, "
                            "`columnDelimiter`: `|`, `rowDelimiter`: ``, `skipLineCount`: 1}}");
        const Json table = factory.dataset("table", "AzureSqlTable", "sql", "{`tableName`: `t`}");
        QCOMPARE(factory.copy(text, "{`type`: `BlobSource`, `recursive`: false}", table,
                              "{`type`: `SqlSink`, `tableOption`: `autoCreate`}"),
                 "Succeeded");
        QCOMPARE(factory.sql("select * from t"), QStringList({"1|\"x\"", "2|<null>", "3|<null>"}));

        const Json plain = factory.dataset("plain", "AzureBlobFSFile", "lake", "{`folderPath`: `out`}");
        QCOMPARE(factory.copy(table, "{`type`: `SqlSource`}", plain, "{`type`: `AzureBlobFSSink`}"), "Succeeded");
        QCOMPARE(readFile(factory.path("out/t.txt")), "1,\"x\"\r\n2,\\N\r\n3,\\N\r\n");
        QCOMPARE(factory.copy(factory.dataset("share", "FileShare", "lake", "{`folderPath`: `box`}"),
                              "{`type`: `FileSystemSource`}", plain,
                              "{`type`: `AzureBlobFSSink`, `writeBatchSize`: 0}"),
                 "Succeeded");
        QCOMPARE(readFile(factory.path("out/b.dat")), "other");

        const Json piped =
            factory.dataset("piped", "AzureBlob", "lake",
                            "{`folderPath`: `piped`, `format`: {`type`: `TextFormat`, `columnDelimiter`: `|`}}");
        QCOMPARE(
            factory.copy(factory.dataset("share", "FileShare", "lake", "{`folderPath`: `out`, `fileName`: `t.txt`}"),
                         "{`type`: `FileSystemSource`}", piped, "{`type`: `BlobSink`}"),
            "Succeeded");
        QCOMPARE(readFile(factory.path("piped/t.txt")), "1|\"x\"\r\n2|\\N\r\n3|\\N\r\n");
    }

    void keepsSchemasApart() {
        const CloudFactory factory;
        for (const QString& schema : QStringList{"dbo", "sales", "hr", "hr"}) {
            writeFile(factory.path("a.csv"), "v\n" + schema.toUtf8());
            QCOMPARE(
                factory.copy(
                    factory.files("DelimitedText", "", "a.csv"), "{}",
                    factory.dataset("to", "AzureSqlTable", "sql", "{`schema`: `" + schema + "`, `table`: `orders`}"),
                    "{`tableOption`: `autoCreate`, `preCopyScript`: `drop table if exists " + schema + ".orders`}"),
                "Succeeded");
        }
        QCOMPARE(factory.sql("select * from orders, [sales.orders], [hr.orders]"), {"dbo|sales|hr"});
    }

    void findsTablesOfSchemasInSql_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("value");
        QTest::newRow("dbo") << "select v from [dbo].[t]" << "1";
        QTest::newRow("qualifier") << "select t.v from \"Sales\".t where t.v > 0" << "2";
        QTest::newRow("three parts") << "select sales.t.v from sales.t" << "2";
        QTest::newRow("aliases") << "select a.v + sales.v as v from dbo.t a, sales . t as sales" << "3";
        QTest::newRow("join")
            << "select b.v from (dbo.t a join sales.t b on a.v is distinct from b.v) order by a.v, b.v" << "2";
        QTest::newRow("subquery") << "select v from (select t.v, t.v as w from sales.t)" << "2";
        QTest::newRow("text") << "select length('from dbo.t') as v -- from x.y" << "10";
        QTest::newRow("changes")
            << "create table hr.u(v); create index i on hr.u(v); insert into hr.u select v from sales.t; "
               "update or ignore hr.u set v = v + 5; create view hr.w as select v from hr.u; "
               "delete from sales.t where t.v = 2; select v from hr.w"
            << "7";
    }

    void findsTablesOfSchemasInSql() {
        QFETCH(const QString, text);
        QFETCH(const QString, value);
        const CloudFactory factory;
        factory.sql("create table t as select 1 as v; create table [sales.t] as select 2 as v");
        QCOMPARE(factory.query(text), "[{`v`:" + value + "}]");
        QCOMPARE(factory.sql("pragma integrity_check"), {"ok"});
    }

    void overwritesALakehouseTable() {
        const CloudFactory factory;
        writeFile(factory.path("a.csv"), "v\n1\n");
        for (const char* action : {"Append", "Append", "OverwriteSchema", "Append"})
            QCOMPARE(factory.copy(factory.files("DelimitedText", "", "a.csv"), "{}",
                                  factory.dataset("to", "LakehouseTable", "sql", "{`table`: `t`}"),
                                  QString("{`tableActionOption`: `%1`}").arg(action)),
                     "Succeeded");
        QCOMPARE(factory.sql("select count(*) from t"), {"2"});
    }

    void saysWhatToDoAboutForeignSqlAndPaths() {
        const CloudFactory factory;
        PENSTOCK_VERIFY_CONTAINS(factory.query("select top 1 * from t"), "with an override");
        for (const char* host : {"C:\\data", "\\\\server\\share"}) {
            factory.define(DocumentKind::Connection, "files",
                           {{"type", "FileServer"}, {"typeProperties", {{"host", host}}}});
            PENSTOCK_VERIFY_CONTAINS(outputOf(factory.runOn("Delete", factory.files("Binary", "in"))),
                                     "is a Windows path. Map it");
        }
    }

    void keepsCloudDatasetsEditable() {
        QCOMPARE(QString(findDatasetKind("AzureBlobFS", "Parquet")->fields[0]->key), "/location/fileSystem");
        QCOMPARE(QString(findDatasetKind("AzureSqlDW", "AzureSqlDWTable")->fields[0]->key), "/schema");
        QVERIFY(!findDatasetKind("AzureKeyVault", "Parquet"));
        QVERIFY(!findDatasetKind("AzureBlobFS", "AzureSqlTable"));
    }

    void proposesAnEnvironmentThatRuns() {
        DataFactory factory;
        const auto connect = [&](const QString& name, const QString& type, const QString& typeProperties) {
            factory.define(DocumentKind::Connection, name,
                           {{"type", type},
                            {"typeProperties", json(typeProperties)},
                            {"parameters", json("{`db`: {`type`: `String`, `defaultValue`: `hr`}}")}});
        };
        connect("blob", "AzureBlobStorage", "{`connectionString`: `AccountName=acme;AccountKey=hidden`}");
        connect("lake", "AzureBlobFS", "{`url`: `https://acme.dfs.core.windows.net/`}");
        connect("secret", "AzureBlobFS", "{`url`: {`type`: `AzureKeyVaultSecret`, `secretName`: `url`}}");
        connect("any", "AzureSqlDatabase",
                "{`connectionString`: `Data Source=a;Initial Catalog=@{linkedService().db}`}");
        connect("one", "AzureSqlDatabase", "{`server`: `a`, `database`: `../shop`}");
        connect("two", "SqlServer", "{`connectionString`: `Server=tcp:b,1433;Database=../shop`}");
        connect("vault", "AzureKeyVault", "{}");
        const Json lakehouse = json("{`type`: `LakehouseTable`, `typeProperties`: {`table`: `t`}, `linkedService`: "
                                    "{`name`: `house`, `properties`: {`type`: `Lakehouse`, `typeProperties`: "
                                    "{`artifactId`: `42`, `rootFolder`: `Tables`}}}}");
        const Json script = json("{`scripts`: [{`text`: `select '@{pipeline().globalParameters.region}'`}]}");
        Json inFabric = activity("Fabric", "Script", script);
        inFabric["externalReferences"] = {{"connection", "0a-1b"}};
        factory.definePipeline(
            "main", {DataFactory::onDatabase(activity("A", "Script", script), "any"), inFabric,
                     activity("B", "GetMetadata",
                              {{"dataset", factory.dataset("d", "Binary", "gone", "{}")}, {"fieldList", {"exists"}}}),
                     activity("C", "GetMetadata", {{"datasetSettings", lakehouse}, {"fieldList", {"exists"}}})});

        const LocalRunProposal proposal = proposeLocalRun(factory.snapshot());
        QCOMPARE(linesOf(proposal), QStringList({"$region", "0a-1b local/0a-1b.sqlite", "42/Tables local/house.sqlite",
                                                 "any local/@{linkedService().db}.sqlite", "blob local/acme",
                                                 "gone local/gone", "lake local/acme", "one local/___shop.sqlite",
                                                 "secret local/secret", "two local/___shop-2.sqlite"}));
        factory.useEnvironment(environmentJson(proposal));
        QCOMPARE(linesOf(proposeLocalRun(factory.snapshot())), QStringList());
        QCOMPARE(factory.run("main").outcome(), "Succeeded");
        QCOMPARE(filesBelow(factory.workspace() + "/local"), QStringList({"0a-1b.sqlite", "hr.sqlite"}));
    }

    void proposesAFolderForFabricsStaging() {
        DataFactory factory;
        const Json staged =
            json("{`enableStaging`: true, `stagingSettings`: {`externalReferences`: {`connection`: `0c`}}}");
        factory.definePipeline("main", {activity("A", "Copy", staged)});
        QCOMPARE(linesOf(proposeLocalRun(factory.snapshot())), QStringList{"0c local/0c"});
    }
};

PENSTOCK_TEST(StandInTest)

} // namespace
} // namespace penstock

#include "stand_in_test.moc"
