#include "model/definitions/definition_file.h"
#include "tests/services/conformance/enrolled_services.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {
namespace {

class ServiceSinksTest : public QObject {
    Q_OBJECT

protected:
    EnrolledService service;
    std::unique_ptr<CopyFixture> fixture;
    /// The ids in `in.csv`.
    QStringList ids;

    void emptyTheTable() const { service.load("target", "id text, txt text"); }

    CopyResult send(const Side& source = csvSide("in.csv"), const Json& more = Json::object()) const {
        return fixture->copy(source, service.table("target").with(R"({"writeBatchSize": 10})"), more);
    }

    /// The fault meets the last request of a second copy.
    CopyResult sendSpoiled(const char* fault, int count) const {
        const int before = service.requests();
        send();
        emptyTheTable();
        service.spoil(fault, count, service.requests() - before - 1);
        return send();
    }

    void verifyEachRowOnce(const CopyResult& result) const {
        QCOMPARE(result.message(), "");
        QCOMPARE(result.progress.rowsWritten, ids.size());
        QCOMPARE(service.rows("target", {"id"}), ids);
    }

    static bool sendsRequestsThatStay(const EnrolledService& each) { return each.isOnTheWeb && !each.isAtomic; }

private Q_SLOTS:
    void initTestCase() {
        for (int id = 11; id <= 35; ++id)
            ids << QString::number(id);
    }

    void init() {
        QFETCH(const QString, name);
        service = enrolledService(name);
        fixture = std::make_unique<CopyFixture>();
        emptyTheTable();
        writeFile(fixture->path("in.csv"), "id,txt\n" + ids.join(",row\n").toUtf8() + ",row\n");
    }

    void testsItsConnectionAndListsItsTables_data() { addSinkRows(); }
    void testsItsConnectionAndListsItsTables() {
        fixture->define(csvSide("in.csv"), service.table("target"));
        const Snapshot snapshot = loadSnapshot(fixture->workspace()).value();
        QVERIFY(testConnection(snapshot, "sink", {}));
        if (service.listsTables)
            QCOMPARE(listTables(snapshot, "sink", {}).value_or(QStringList()), QStringList{"target"});
    }

    void sendsSeveralBatchesAndWarnsIfTheyWouldStay_data() { addSinkRows(); }
    void sendsSeveralBatchesAndWarnsIfTheyWouldStay() {
        const CopyResult result = send();
        verifyEachRowOnce(result);
        QCOMPARE(result.warnings.join(' ').contains("cannot undo a copy"), !service.isAtomic);
    }

    void keepsHostileTextAndNulls_data() { addSinkRows(); }
    void keepsHostileTextAndNulls() {
        Json documents = json("[{`id`: `10`, `txt`: null}]");
        QStringList expected{service.hasNullText ? "10|<null>" : "10|"};
        for (const QString& text : hostileServiceTexts()) {
            const QString id = QString::number(10 + expected.size());
            documents.push_back({{"id", id}, {"txt", text}});
            expected << id + '|' + text;
        }
        writeFile(fixture->path("in.json"), jsonText(documents, 2).toUtf8());
        QCOMPARE(send(jsonSide("in.json")).message(), "");
        QCOMPARE(service.rows("target", {"id", "txt"}), expected);
    }

    void waitsWhenThrottled_data() { addSinkRows(&EnrolledService::canThrottle); }
    void waitsWhenThrottled() { verifyEachRowOnce(sendSpoiled("throttle", 2)); }

    void renewsAnExpiredTokenOnce_data() { addSinkRows(&EnrolledService::usesToken); }
    void renewsAnExpiredTokenOnce() {
        const int before = service.tokensIssued();
        verifyEachRowOnce(send());
        const int usual = service.tokensIssued() - before;
        emptyTheTable();
        verifyEachRowOnce(sendSpoiled("expire", 1));
        QCOMPARE(service.tokensIssued() - before, 3 * usual + 1);
    }

    void saysWhatAFailedCopyWrote_data() { addSinkRows(sendsRequestsThatStay); }
    void saysWhatAFailedCopyWrote() {
        const CopyResult result = sendSpoiled("html", 99);
        const qsizetype stored = service.rows("target", {"id"}).size();
        QVERIFY(stored >= 20 && stored < ids.size());
        QCOMPARE(result.progress.rowsWritten, stored);
        PENSTOCK_VERIFY_CONTAINS(result.message(), "a web page instead of data");
        PENSTOCK_VERIFY_CONTAINS(result.message(), QString("%1 of 25 rows were written to target").arg(stored));
        PENSTOCK_VERIFY_CONTAINS(result.message(), "Every row before in.csv, line ");
    }

    void admitsDoubtAfterCutReplies_data() { addSinkRows(sendsRequestsThatStay); }
    void admitsDoubtAfterCutReplies() {
        PENSTOCK_VERIFY_CONTAINS(sendSpoiled("cut", 99).message(), "may have been written");
        QCOMPARE(service.rows("target", {"id"}), ids);
    }

    void sendsNothingIfTheLastRowCannotBeRead_data() { addSinkRows(); }
    void sendsNothingIfTheLastRowCannotBeRead() {
        writeFile(fixture->path("in.csv"), readFile(fixture->path("in.csv")) + "x,row\n");
        PENSTOCK_VERIFY_CONTAINS(send(csvSide("in.csv"), typedMapping({"id Int32", "txt String"})).message(),
                                 "line 27");
        QCOMPARE(service.rows("target", {"id"}), QStringList());
    }

    void refusesAWrongSecretWithoutShowingIt_data() { addSinkRows(&EnrolledService::isOnTheWeb); }
    void refusesAWrongSecretWithoutShowingIt() {
        const QString wrong = service.useWrongSecret();
        const QString message = send().message();
        PENSTOCK_VERIFY_CONTAINS(message, "status 40");
        PENSTOCK_VERIFY_CONTAINS(message, "Nothing was written");
        QVERIFY(!message.contains(wrong));
        QCOMPARE(service.rows("target", {"id"}), QStringList());
    }
};

} // namespace

PENSTOCK_TEST(ServiceSinksTest)

} // namespace penstock::test

#include "service_sinks_test.moc"
