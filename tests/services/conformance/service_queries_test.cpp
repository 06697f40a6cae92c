#include "tests/services/conformance/enrolled_services.h"
#include "tests/services/web/rest_sides.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {
namespace {

/// What is particular to OData, SOQL and MDX.
class ServiceQueriesTest : public QObject {
    Q_OBJECT

protected:
    CopyFixture fixture;

    static Side asking(Side side, const char* query) {
        side.settings["query"] = query;
        return side;
    }

    /// What DuckDB selects from a copy to Parquet. A failure gives its message.
    QString copied(const Side& source, const QString& columns = "*") const {
        const QString message = fixture.copy(source, parquetSide("out.parquet")).message();
        return message.isEmpty()
                   ? duckdbRows(QString("SELECT %1 FROM '%2'").arg(columns, fixture.path("out.parquet"))).join(", ")
                   : message;
    }

private Q_SLOTS:
    void readsODataTypesInBothVersions() {
        for (const char* name : {"fake OData 4", "fake OData 2"}) {
            const EnrolledService odata = enrolledService(name);
            odata.load("typed", "id int, r real, b bool, d decimal, t datetime",
                       json("[[9007199254740993, 0.1, true, `12345678901234567890.12`, `1969-07-20T20:17:40.123`]]"));
            QCOMPARE(copied(odata.table("typed"), "id + 0, r + 0, b::int, d, typeof(d), t::timestamp"),
                     "9007199254740993|0.1|1|12345678901234567890.12|DECIMAL(38,2)|1969-07-20 20:17:40.123");
        }
    }

    void refusesANestedListThatHasMorePages() {
        const FakeWebServer server({jsonReply("{`value`: [{`id`: 1, `lines`: [], `lines@odata.nextLink`: `more`}]}")});
        Side side = enrolledService("fake OData 4").table("orders");
        side.connection["typeProperties"] = {{"url", server.url()}, {"authenticationType", "Anonymous"}};
        PENSTOCK_VERIFY_CONTAINS(failureOfReading(side), "only a part of this nested list");
    }

    void getMetadataFindsATableMissing() {
        const EnrolledService odata = enrolledService("fake OData 4");
        const Side side = odata.table("absent");
        Json dataset = side.dataset;
        dataset["linkedServiceName"] = {{"referenceName", "service"}, {"type", "LinkedServiceReference"}};
        const FactoryFixture factory;
        factory.define(DocumentKind::Connection, "service", side.connection);
        factory.define(DocumentKind::Dataset, "table", dataset);
        const RunResult result = factory.runOf({activity(
            "look", "GetMetadata", json("{`dataset`: {`referenceName`: `table`}, `fieldList`: [`exists`]}"))});
        QCOMPARE(result.outcome(), "Succeeded");
        QCOMPARE(jsonText(jsonAt(result["look"].output, "/exists")), "false");
    }

    void sendsAnODataQuery() {
        const EnrolledService odata = enrolledService("fake OData 4");
        odata.load("asked", "id int, txt text", json("[[1, `a`], [2, `é #2`], [3, `100%`]]"));
        const Side side = odata.table("asked");
        QCOMPARE(copied(asking(side, "$select=txt&$filter=id gt 1&$top=1")), "é #2");
        QCOMPARE(copied(asking(side, "$filter=txt eq 'é #2'&$select=id")), "2");
        QCOMPARE(copied(asking(side, "?$filter=txt eq '100%'&$select=id")), "3");
        QCOMPARE(fixture.rowsRead(asking(side, "$select=txt&$filter=id gt 9")), QStringList{"txt"});
        PENSTOCK_VERIFY_CONTAINS(copied(asking(side, "$select=absent")), "no property named 'absent'");
    }

    void readsSalesforceTypesAndParents() {
        const EnrolledService org = enrolledService("fake Salesforce");
        org.load("Deal", "Name text, Amount currency, Day date, Seen datetime, Owner.Name text",
                 json("[[`a`, `1234567890123456.78`, `2024-02-29`, `2024-02-29T01:02:03.456`, `Ann`],"
                      " [`b+c`, null, null, null, null]]"));
        const Side side = org.table("Deal");
        QCOMPARE(copied(side, "Amount, typeof(Amount), Day + 1, Seen").section(", ", 0, 0),
                 "1234567890123456.78|DECIMAL(18,2)|2024-03-01|2024-02-29 01:02:03.456");
        QCOMPARE(fixture.rowsRead(asking(side, "select name, owner.name from deal")),
                 (QStringList{"Name|Owner.Name", "a|Ann", "b+c|<null>"}));
        QCOMPARE(copied(asking(side, "SELECT Name FROM Deal WHERE Name = 'b+c'")), "b+c");
        QCOMPARE(fixture.rowsRead(asking(side, "SELECT Name, Day FROM Deal WHERE Name = 'z'")),
                 QStringList{"Name|Day"});
        PENSTOCK_VERIFY_CONTAINS(copied(asking(side, "SELECT Absent FROM Deal")), "No such column 'Absent'");
    }

    void includesDeletedSalesforceRecordsOnRequest() {
        const EnrolledService org = enrolledService("fake Salesforce");
        org.load("Lead", "Name text, IsDeleted bool", json("[[`here`, false], [`gone`, true]]"));
        QCOMPARE(copied(org.table("Lead"), "Name"), "here");
        QCOMPARE(copied(org.table("Lead").with(R"({"includeDeletedObjects": true})"), "Name"), "here, gone");
        QCOMPARE(copied(enrolledService("fake legacy Salesforce").table("Lead").with(R"({"readBehavior": "queryAll"})"),
                        "Name"),
                 "here, gone");
    }

    void doesNotWaitForSalesforcesDailyQuota() {
        const EnrolledService org = enrolledService("fake Salesforce");
        org.server->steer("salesforce", {{"exhausted", true}});
        const int before = org.requests();
        const QString message = copied(org.table("Lead"));
        org.server->steer("salesforce", {{"exhausted", false}});
        PENSTOCK_VERIFY_CONTAINS(message, "TotalRequests Limit exceeded");
        QCOMPARE(org.requests() - before, 1);
    }

    void sendsMdxAndDecodesColumnNames() {
        const EnrolledService warehouse = enrolledService("fake SAP BW");
        warehouse.load("$A&B", "[0REGION].[LEVEL01] text, [Measures].[Net é] decimal",
                       json("[[`North`, `12345678901234567.25`], [`South`, null]]"));
        const Side side = asking(warehouse.side, "SELECT FILTER([Measures].MEMBERS, 1 < 2) ON 0 FROM [$A&B]");
        QCOMPARE(fixture.rowsRead(side).value(0), "[0REGION].[LEVEL01]|[Measures].[Net é]");
        QCOMPARE(copied(side, "#1, #2::decimal(19,2)"), "North|12345678901234567.25, South|<null>");
        PENSTOCK_VERIFY_CONTAINS(copied(warehouse.table("absent")), "The cube absent is unknown.");
    }

    void readsCubeColumnsThatAreNamedLikeXmlaElements() {
        const EnrolledService warehouse = enrolledService("fake SAP BW");
        warehouse.load("clash", "Error text, row text, faultstring text", json("[[`a`, `b`, `c`]]"));
        QCOMPARE(copied(warehouse.table("clash")), "a|b|c");
    }

    void failsOnAnErrorAfterTheFirstRowsOfACube() {
        const EnrolledService warehouse = enrolledService("fake SAP BW");
        warehouse.load("broken", "id int", json("[[1], [2]]"));
        warehouse.server->steer("sap_bw", {{"error_after", 1}});
        writeFile(fixture.path("out.parquet"), "older");
        PENSTOCK_VERIFY_CONTAINS(copied(warehouse.table("broken")), "The result set is too large.");
        QCOMPARE(readFile(fixture.path("out.parquet")), "older");
    }

    void takesVersion1sSalesforceTable() {
        const EnrolledService org = enrolledService("fake legacy Salesforce");
        org.load("Contact", "Name text", json("[[`Ann`], [`Bo`]]"));
        const Side side{org.side.connection,
                        json("{`type`: `RelationalTable`, `typeProperties`: {`tableName`: `Contact`}}"),
                        json("{`type`: `RelationalSource`}")};
        QCOMPARE(copied(side, "Name"), "Ann, Bo");
        QCOMPARE(copied(asking(side, "SELECT Name FROM Contact WHERE Name = 'Bo'")), "Bo");
    }
};

} // namespace

PENSTOCK_TEST(ServiceQueriesTest)

} // namespace penstock::test

#include "service_queries_test.moc"
