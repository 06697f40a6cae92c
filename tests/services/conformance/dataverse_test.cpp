#include "tests/services/conformance/enrolled_services.h"
#include "tests/support/stores/test_store.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {
namespace {

class DataverseTest : public QObject {
    Q_OBJECT

protected:
    static QByteArray idOf(int row) { return "00000000-0000-0000-0000-00000000000" + QByteArray::number(row); }

    QStringList fetched(const QString& query) const {
        Side source = service.table("contact");
        source.settings["query"] = query;
        return fixture->rowsRead(source);
    }

    QString send(const QByteArray& csv, const char* settings = "{}", const Json& more = Json::object()) const {
        writeFile(fixture->path("in.csv"), csv);
        return fixture->copy(csvSide("in.csv"), service.table("contact").with(settings), more).message();
    }

    QStringList stored() const { return service.rows("contact", {"code", "age", "boss"}); }

    EnrolledService service;
    std::unique_ptr<CopyFixture> fixture;

private Q_SLOTS:
    void init() {
        service = enrolledService("fake Dataverse");
        fixture = std::make_unique<CopyFixture>();
        service.load("contact", "code text, age int, boss lookup, seen time",
                     json("[[`a'1`, 30, null, null], [`b`, 40, `" + idOf(1) + "`, `2024-02-29T01:02:03Z`]]"));
    }

    void aQueryGivesItsAttributesEvenWhereTheyAreNull() {
        const QString query = "<fetch %1><entity name='contact'><attribute name='boss'/><attribute name='seen'/>"
                              "<filter><condition attribute='age' operator='eq' value='%2'/></filter></entity></fetch>";
        QCOMPARE(fetched(query.arg("top='1'", "30")), (QStringList{"boss|seen|contactid", "<null>|<null>|" + idOf(1)}));
        QVERIFY(fetched(query.arg("count='1'", "40")).last().startsWith(idOf(1) + "|2024-02-29 01:02:03"));
        PENSTOCK_VERIFY_CONTAINS(fetched("select 1").first(), "not FetchXML");
    }

    void upsertsByPrimaryId() {
        QCOMPARE(send("contactid,code,age\n" + idOf(1) + ",a,\n,c,5\n"), "");
        QCOMPARE(stored(), (QStringList{"a|<null>|<null>", "b|40|" + idOf(1), "c|5|<null>"}));
    }

    void upsertsByAlternateKeyAndMayKeepValues() {
        QCOMPARE(send("code,age,boss\na'1,," + idOf(2) + "\nb,41,\n",
                      R"({"alternateKeyName": "By_Code", "ignoreNullValues": true})"),
                 "");
        QCOMPARE(stored(), (QStringList{"a'1|30|" + idOf(2), "b|41|" + idOf(1)}));
    }

    void skipsARefusedRecordOnlyWhenAsked() {
        const QByteArray rows = "code,boss\nc," + idOf(9) + "\nd,\n";
        PENSTOCK_VERIFY_CONTAINS(send(rows), "Does Not Exist");
        QCOMPARE(stored().size(), 2);
        QCOMPARE(send(rows, "{}", {{"enableSkipIncompatibleRow", true}}), "");
        QCOMPARE(stored().last(), "d|<null>|<null>");
    }

    void refusesWhatTheEntityLacksBeforeItWrites() {
        PENSTOCK_VERIFY_CONTAINS(send("code,Age\nc,1\n"), "no such attribute");
        PENSTOCK_VERIFY_CONTAINS(send("code\nc\n", R"({"alternateKeyName": "other"})"), "no alternate key");
        QCOMPARE(stored().size(), 2);
    }

    void refusesARowWithoutItsAlternateKey() {
        for (const char* rows : {"age\n1\n", "code,age\n,1\n"})
            PENSTOCK_VERIFY_CONTAINS(send(rows, R"({"alternateKeyName": "by_code"})"), "needs a value for code");
        QCOMPARE(stored().size(), 2);
    }

    void keepsADateWithoutATime() {
        service.load("contact", "born day");
        QCOMPARE(send("born\n2024-01-02\n"), "");
        QVERIFY(fetched("<fetch><entity name='contact'/></fetch>").last().startsWith("2024-01-02|"));
    }

    void pagesALinkedQueryByNumberAndKeepsItsColumns() {
        QCOMPARE(fetched("<fetch count='1'><entity name='contact'><attribute name='age'/><link-entity name='contact' "
                         "alias='b'><attribute name='code'/></link-entity></entity></fetch>"),
                 (QStringList{"age|b.code|contactid", "30|<null>|" + idOf(1), "40|<null>|" + idOf(2)}));
    }

    void whoLogsInMayBeASecret() {
        service.side.connection["typeProperties"]["servicePrincipalId"] = secretHolding(FakeService::kClientId);
        QCOMPARE(fetched({}).size(), 3);
    }
};

} // namespace

PENSTOCK_TEST(DataverseTest)

} // namespace penstock::test

#include "dataverse_test.moc"
