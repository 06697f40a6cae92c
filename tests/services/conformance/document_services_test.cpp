#include "tests/services/conformance/enrolled_services.h"
#include "tests/support/files.h"
#include "tests/support/stores/azurite.h"
#include "tests/support/stores/test_store.h"
#include "tests/support/test_registry.h"

#include <QMessageAuthenticationCode>
#include <QTest>

namespace penstock::test {
namespace {

/// What is particular to Table storage, Cosmos DB and AI Search.
class DocumentServicesTest : public QObject {
    Q_OBJECT

protected:
    std::unique_ptr<CopyFixture> fixture;
    const Json skipping{{"enableSkipIncompatibleRow", true}};

    CopyResult send(const QByteArray& csv, const Side& sink, const Json& more = Json::object()) const {
        writeFile(fixture->path("in.csv"), csv);
        return fixture->copy(csvSide("in.csv"), sink, more);
    }

    static Side keyedTable(const EnrolledService& tables, const QString& name) {
        return tables.table(name).with(R"({"azureTablePartitionKeyName": "area", "azureTableRowKeyName": "id"})");
    }

private Q_SLOTS:
    void init() { fixture = std::make_unique<CopyFixture>(); }

    void filtersATable() {
        const EnrolledService tables = enrolledService("Table storage");
        tables.load("filtered", "id int, txt text", json("[[1, `a`], [2, `b`], [3, `c+d & #e`]]"));
        for (const auto& [filter, row] : {std::pair("id eq 2L", "2|b"), {"txt eq 'c+d & #e'", "3|c+d & #e"}}) {
            Side side = tables.table("filtered");
            side.settings["azureTableSourceQuery"] = filter;
            QCOMPARE(fixture->rowsRead(side, typedMapping({"id Int64", "txt String"})), (QStringList{"id|txt", row}));
        }
    }

    void reachesATableWithASignature() {
        EnrolledService tables = enrolledService("Table storage");
        const QByteArray signature = QMessageAuthenticationCode::hash(
                                         "devstoreaccount1\nrwdlacu\nt\nsco\n\n2099-01-01T00:00:00Z\n\n\n2019-12-12\n",
                                         QByteArray::fromBase64(kAzuriteKey), QCryptographicHash::Sha256)
                                         .toBase64();
        const QString token =
            "sv=2019-12-12&ss=t&srt=sco&sp=rwdlacu&se=2099-01-01T00%3A00%3A00Z&sig=" + signature.toPercentEncoding();
        const QString url = tables.server->url() + "/devstoreaccount1";
        for (const Json& login : {Json{{"sasUri", url}, {"sasToken", secretHolding('?' + token)}},
                                  Json{{"sasUri", secretHolding(url + '?' + token)}}}) {
            tables.side.connection["typeProperties"] = login;
            QCOMPARE(send("area,id\nn,1\nn,2\n", keyedTable(tables, "signed")).message(), "");
            const Side side = tables.table("signed").with(R"({"azureTableSourceQuery": "id eq '2'"})");
            QCOMPARE(fixture->rowsRead(side, typedMapping({"id String"})), (QStringList{"id", "2"}));
        }
    }

    void ignoresAMissingTableOnRequest() {
        const Side side =
            enrolledService("Table storage").table("absent").with(R"({"azureTableSourceIgnoreTableNotFound": true})");
        QCOMPARE(fixture->copy(side, csvSide("out.csv")).message(), "");
    }

    void createsATableAndInsertsRowsWithoutKeys() {
        const EnrolledService tables = enrolledService("Table storage");
        QCOMPARE(send("id\n1\n", tables.table("fresh")).message(), "");
        QCOMPARE(send("id\n1\n1\n", tables.table("fresh").with(R"({"azureTableDefaultPartitionKeyValue": "mine"})"))
                     .message(),
                 "");
        QCOMPARE(tables.rows("fresh", {"PartitionKey", "id"}),
                 (QStringList{"DefaultPartitionKey|1", "mine|1", "mine|1"}));
    }

    void mergesOrReplacesEntities() {
        const EnrolledService tables = enrolledService("Table storage");
        const Side side = keyedTable(tables, "merged");
        QCOMPARE(send("area,id,a,b\nn,1,a,b\ns,1,a,b\n", side).message(), "");
        QCOMPARE(send("area,id,a,b\nn,1,early,\nn,1,late,\n", side).message(), "");
        QCOMPARE(send("area,id,a\ns,1,new\n", side.with(R"({"azureTableInsertType": "replace"})")).message(), "");
        QCOMPARE(tables.rows("merged", {"PartitionKey", "RowKey", "a", "b"}),
                 (QStringList{"n|1|late|b", "s|1|new|<null>"}));
    }

    void splitsAPartitionIntoTransactions() {
        const EnrolledService tables = enrolledService("Table storage");
        QCOMPARE(send("id\n" + QByteArray("1\n").repeated(205), tables.table("large")).message(), "");
        QCOMPARE(tables.rows("large", {"id"}).size(), 205);
    }

    void keepsAwkwardTableKeys() {
        const EnrolledService tables = enrolledService("Table storage");
        QCOMPARE(send("area,id\nO'Neil,Größe 1+1\n", keyedTable(tables, "awkward")).message(), "");
        QCOMPARE(tables.rows("awkward", {"PartitionKey", "RowKey"}), QStringList{"O'Neil|Größe 1+1"});
    }

    void stopsAtABadTableKeyOrSkipsIt() {
        const EnrolledService tables = enrolledService("Table storage");
        const QByteArray csv = "area,id\nn,1\nn,a/b\nn,\nn,4\n";
        const QString message = send(csv, keyedTable(tables, "badkeys")).message();
        PENSTOCK_VERIFY_CONTAINS(message, "A key holds no /");
        PENSTOCK_VERIFY_CONTAINS(message, "1 of 4 rows were written");
        QCOMPARE(tables.rows("badkeys", {"RowKey"}), QStringList{"1"});
        const CopyResult skipped = send(csv, keyedTable(tables, "badkeys"), skipping);
        QCOMPARE(skipped.message(), "");
        QCOMPARE(std::ssize(skipped.skippedRows), 2);
        QCOMPARE(skipped.progress.rowsWritten, 2);
        QCOMPARE(tables.rows("badkeys", {"RowKey"}), (QStringList{"1", "4"}));
    }

    void skipsAnEntityThatTheServiceRefuses() {
        const EnrolledService tables = enrolledService("Table storage");
        const CopyResult result = send("area,id,txt\nn,1,a\nn,2," + QByteArray(40'000, 'x') + "\nn,3,c\n",
                                       keyedTable(tables, "refused"), skipping);
        QCOMPARE(result.message(), "");
        QCOMPARE(std::ssize(result.skippedRows), 1);
        QCOMPARE(tables.rows("refused", {"RowKey"}), (QStringList{"1", "3"}));
    }

    void keepsTypesInATable() {
        const EnrolledService tables = enrolledService("Table storage");
        const QByteArray row = "7,9007199254740993,2,true,2024-02-29 01:02:03.1234567,"
                               "0f8fad5b-d9cb-469f-a165-70867728950e,AAH/,12345678901234567890.12";
        QCOMPARE(send("a,b,c,d,e,f,g,h\n" + row + '\n', tables.table("typed"),
                      typedMapping({"a Int32", "b Int64", "c Double", "d Boolean", "e DateTime", "f Guid", "g Byte[]",
                                    "h Decimal(22,2)"}))
                     .message(),
                 "");
        QCOMPARE(tables.rows("typed", {"a", "b", "c", "d", "e", "g", "h"}),
                 QStringList{"7|9007199254740993|2.0|true|2024-02-29T01:02:03.1234567Z|AAH/|12345678901234567890.12"});
        QCOMPARE(fixture->copy(tables.table("typed"), parquetSide("out.parquet")).message(), "");
        const QStringList read = loosePreviewOf(fixture->path("out.parquet"));
        PENSTOCK_VERIFY_CONTAINS(read.first(), "a Int32, b Int64, c Double, d Boolean, e DateTime");
        PENSTOCK_VERIFY_CONTAINS(read.last(), "|7|9007199254740993|2|");
        PENSTOCK_VERIFY_CONTAINS(read.last(), "01:02:03.123456");
    }

    void runsCosmosQueries() {
        const EnrolledService cosmos = enrolledService("Cosmos DB");
        cosmos.load("queried", "id int, n int", json("[[1, 30], [2, 10], [3, 20]]"));
        const auto rowsOfQuery = [&](const char* query) {
            Side side = cosmos.table("queried");
            side.settings = {{"query", query}, {"pageSize", 2}};
            return fixture->rowsRead(side).join(' ');
        };
        QCOMPARE(rowsOfQuery("SELECT * FROM c WHERE c.n = 10"), "id|n 2|10");
        QCOMPARE(rowsOfQuery("SELECT c.id FROM c ORDER BY c.n"), "id 2 3 1");
        QCOMPARE(rowsOfQuery("SELECT VALUE COUNT(1) FROM c"), "value 3");
        PENSTOCK_VERIFY_CONTAINS(rowsOfQuery("SELEKT"), "status 400");
    }

    void refusesACosmosConflictUnlessItUpserts() {
        const EnrolledService cosmos = enrolledService("Cosmos DB");
        cosmos.load("kept", "id int, txt text, more text", json("[[1, `old`, `more`]]"));
        const QString message = send("id,txt\n1,new\n", cosmos.table("kept")).message();
        PENSTOCK_VERIFY_CONTAINS(message, "status 409");
        PENSTOCK_VERIFY_CONTAINS(message, "line 2");
        QCOMPARE(std::ssize(send("id,txt\n1,new\n2,two\n", cosmos.table("kept"), skipping).skippedRows), 1);
        QCOMPARE(cosmos.rows("kept", {"id", "txt"}), (QStringList{"1|old", "2|two"}));
        QCOMPARE(send("id,txt\n1,early\n1,late\né日,new\n", cosmos.table("kept").with(R"({"writeBehavior": "upsert"})"))
                     .message(),
                 "");
        QCOMPARE(cosmos.rows("kept", {"id", "txt", "more"}),
                 (QStringList{"1|late|<null>", "2|two|<null>", "é日|new|<null>"}));
    }

    void copiesNestedDocumentsBetweenContainers() {
        const EnrolledService cosmos = enrolledService("Cosmos DB");
        cosmos.load("nested", "id int, inner json", json("[[1, {`a`: [1, null, {`b`: `c`}]}]]"));
        cosmos.load("twin", "id int");
        QCOMPARE(fixture->copy(cosmos.table("nested"), cosmos.table("twin")).message(), "");
        QCOMPARE(cosmos.rows("twin", {"id", "inner"}), cosmos.rows("nested", {"id", "inner"}));
        PENSTOCK_VERIFY_CONTAINS(send("id\n1\n", cosmos.table("absent")).message(), "status 404");
    }

    void mergesOrUploadsSearchDocuments() {
        const EnrolledService search = enrolledService("fake AI Search");
        search.load("index", "id text, a text, b text", json("[[`1`, `a`, `b`], [`2`, `a`, `b`]]"));
        QCOMPARE(send("id,a,b\n1,early,\n1,late,\n3,new,\n", search.table("index")).message(), "");
        QCOMPARE(send("id,a\n2,new\n", search.table("index").with(R"({"writeBehavior": "Upload"})")).message(), "");
        QCOMPARE(search.rows("index", {"id", "a", "b"}), (QStringList{"1|late|b", "2|new|<null>", "3|new|<null>"}));
    }

    void convertsToTheTypesOfAnIndex() {
        const EnrolledService search = enrolledService("fake AI Search");
        search.load("index", "id text, n int, r real, b bool, t datetime");
        QCOMPARE(send("id,n,r,b,t\n1,9007199254740993,1.5,true,2024-02-29T01:02:03+01:00\n2,,-Infinity,,\n3,,NaN,,\n",
                      search.table("index"))
                     .message(),
                 "");
        QCOMPARE(search.rows("index", {"n", "r", "b", "t"}),
                 (QStringList{"9007199254740993|1.5|true|2024-02-29T00:02:03Z", "<null>|-INF|<null>|<null>",
                              "<null>|NaN|<null>|<null>"}));
        PENSTOCK_VERIFY_CONTAINS(send("id,N\n1,2\n", search.table("index")).message(), "no such field");
    }

    void findsTheSearchDocumentThatIsRefused() {
        const EnrolledService search = enrolledService("fake AI Search");
        search.load("index", "id text");
        const QByteArray csv = "id\n1\n2\nbad key\n4\n";
        const QString message = send(csv, search.table("index")).message();
        PENSTOCK_VERIFY_CONTAINS(message, "Invalid document key");
        PENSTOCK_VERIFY_CONTAINS(message, "2 of 4 rows were written");
        QCOMPARE(std::ssize(send(csv, search.table("index"), skipping).skippedRows), 1);
        QCOMPARE(search.rows("index", {"id"}), (QStringList{"1", "2", "4"}));
    }

    void actsOnEachResultOfASearchBatch() {
        const EnrolledService search = enrolledService("fake AI Search");
        search.load("index", "id text");
        search.server->steer("search", {{"unavailable", 1}, {"status", 400}});
        const QString message = send("id\n1\n2\n3\n", search.table("index")).message();
        PENSTOCK_VERIFY_CONTAINS(message, "line 2");
        PENSTOCK_VERIFY_CONTAINS(message, "2 of 3 rows were written");
        search.server->steer("search", {{"unavailable", 2}, {"status", 503}});
        QCOMPARE(send("id\n4\n5\n6\n", search.table("index")).message(), "");
        QCOMPARE(search.rows("index", {"id"}), (QStringList{"2", "3", "4", "5", "6"}));
    }

    void reachesATableThroughAStorageConnection() {
        EnrolledService tables = enrolledService("Table storage");
        tables.side.connection["type"] = "AzureStorage";
        QCOMPARE(send("area,id\nn,1\n", keyedTable(tables, "older")).message(), "");
        QCOMPARE(tables.rows("older", {"PartitionKey", "RowKey"}), QStringList{"n|1"});
        QCOMPARE(fixture->rowsRead(tables.table("older"), typedMapping({"id String"})), (QStringList{"id", "1"}));
    }

    void nestsCosmosMembersByTheSeparator_data() {
        QTest::addColumn<QString>("sink");
        QTest::addColumn<QString>("members");
        QTest::newRow("the older type") << "{`type`: `DocumentDbCollectionSink`}" << "{`b`:`x`}|<null>|<null>|y";
        QTest::newRow("stated") << "{`nestingSeparator`: `_`}" << "<null>|x|{`d`:`y`}|<null>";
        QTest::newRow("the newer type") << "{`type`: `CosmosDbSqlApiSink`}" << "<null>|x|<null>|y";
    }

    void nestsCosmosMembersByTheSeparator() {
        QFETCH(const QString, sink);
        const EnrolledService cosmos = enrolledService("Cosmos DB");
        cosmos.load("separated", "id int");
        Side side = cosmos.table("separated");
        side.settings = json(sink);
        QCOMPARE(send("id,a.b,c_d\n1,x,y\n", side).message(), "");
        QTEST(cosmos.rows("separated", {"a", "a.b", "c", "c_d"}).join(' ').replace('"', '`').remove(' '), "members");
    }

    void readsCosmosMembersByTheSeparator() {
        const EnrolledService cosmos = enrolledService("Cosmos DB");
        cosmos.load("people", "id int, name json", json("[[1, {`first`: `Ann`, `last`: `Lee`}]]"));
        Side source = cosmos.table("people").with(R"({"type": "DocumentDbCollectionSource", "nestingSeparator": "."})");
        PENSTOCK_VERIFY_CONTAINS(fixture->copy(source, csvSide("out.csv")).warnings.join(' '),
                                 "Nested objects stay whole");
        QCOMPARE(fixture->rowsRead(source, json("{`translator`: {`columnMappings`: `name.last: family`}}")),
                 (QStringList{"family", "Lee"}));
        source.dataset["structure"] = json("[{`name`: `id`}, {`name`: `name.first`}]");
        QCOMPARE(fixture->rowsRead(source), (QStringList{"id|name.first", "1|Ann"}));

        cosmos.load("firsts", "id int");
        QCOMPARE(fixture->copy(source, cosmos.table("firsts").with(R"({"nestingSeparator": "."})")).message(), "");
        QCOMPARE(cosmos.rows("firsts", {"name"}), QStringList{shownValue(json("{`first`: `Ann`}"))});
    }
};

} // namespace

PENSTOCK_TEST(DocumentServicesTest)

} // namespace penstock::test

#include "document_services_test.moc"
