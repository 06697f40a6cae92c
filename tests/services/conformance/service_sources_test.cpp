#include "model/definitions/definition_file.h"
#include "tests/services/conformance/enrolled_services.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>
#include <QTest>

#include <set>

namespace penstock::test {
namespace {

class ServiceSourcesTest : public QObject {
    Q_OBJECT

protected:
    static constexpr const char* kColumns = "id int, txt text, amount int";

    EnrolledService service;
    std::unique_ptr<CopyFixture> fixture;
    std::set<const FakeService*> filled;

    /// Three pages where they are small, because the fake of OData spells its links in two ways.
    int manyRows() const { return (service.pageSize < 1000 ? 2 : 1) * service.pageSize + 50; }

    CopyResult read(const QString& table) const {
        return fixture->copy(service.table(table), parquetSide("out.parquet"), service.mapping);
    }

    QStringList written(const QString& columns) const {
        return duckdbRows(QString("SELECT %1 FROM '%2' ORDER BY ALL").arg(columns, fixture->path("out.parquet")));
    }

    void verifyEachRowOnce(const CopyResult& result) const {
        QCOMPARE(result.message(), "");
        QCOMPARE(written("count(*), count(DISTINCT id), max(id::int)"),
                 QStringList{QString("%1|%1|%1").arg(manyRows())});
    }

    /// The fault meets the request for the last page of a second copy.
    CopyResult readSpoiled(const char* fault, int count) const {
        const int before = service.requests();
        read("many");
        writeFile(fixture->path("out.parquet"), "older");
        service.spoil(fault, count, service.requests() - before - 1);
        return read("many");
    }

    void verifyFailsUntouched(const char* fault, const QString& words) const {
        PENSTOCK_VERIFY_CONTAINS(readSpoiled(fault, 99).message(), words);
        QCOMPARE(filesBelow(fixture->path()), QStringList{"out.parquet"});
        QCOMPARE(readFile(fixture->path("out.parquet")), "older");
    }

private Q_SLOTS:
    void init() {
        QFETCH(const QString, name);
        service = enrolledService(name);
        fixture = std::make_unique<CopyFixture>();
        if (!filled.insert(service.server).second)
            return;
        Json rows = Json::array();
        for (int id = 1; id <= manyRows(); ++id)
            rows.push_back({id, "row", 7});
        service.load("many", kColumns, rows);
        service.load("few", kColumns, json("[[1, `one`, 10]]"));
    }

    void testsItsConnectionAndListsItsTables_data() { addSourceRows(); }
    void testsItsConnectionAndListsItsTables() {
        fixture->define(service.table("few"), csvSide("out.csv"));
        const Snapshot snapshot = loadSnapshot(fixture->workspace()).value();
        const auto answer = testConnection(snapshot, "source", {});
        QVERIFY2(answer, qPrintable(describe(answer.error_or(Failure()))));
        if (!service.listsTables)
            return;
        QCOMPARE(listTables(snapshot, "source", {}).value_or(QStringList()).filter(QRegularExpression("^(few|many)$")),
                 (QStringList{"few", "many"}));
    }

    void previewsItsFirstRows_data() { addSourceRows(); }
    void previewsItsFirstRows() {
        const QStringList few = fixture->rowsRead(service.table("few"), service.mapping);
        QCOMPARE(few.size(), 2);
        PENSTOCK_VERIFY_CONTAINS(few.first(), "id|txt|amount");
        PENSTOCK_VERIFY_CONTAINS(few.last(), "1|one|10");
        QCOMPARE(fixture->rowsRead(service.table("many"), service.mapping).size(), 1 + std::min(manyRows(), 100));
    }

    void readsEveryPageOnce_data() { addSourceRows(); }
    void readsEveryPageOnce() { verifyEachRowOnce(read("many")); }

    void keepsHostileTextAndNulls_data() { addSourceRows(); }
    void keepsHostileTextAndNulls() {
        Json rows = Json::array({{10, nullptr, nullptr}});
        QStringList expected{service.hasNullText ? "10|<null>|<null>" : "10||<null>"};
        for (const QString& text : hostileServiceTexts()) {
            const qsizetype id = 10 + expected.size();
            rows.push_back({id, text, -1});
            const QString read = (service.isPage ? text.simplified() : text).toUtf8().toHex().toUpper();
            expected << QString("%1|%2|-1").arg(id).arg(service.isPage && read.isEmpty() ? "<null>" : read);
        }
        service.load("hostile", kColumns, rows);
        QCOMPARE(read("hostile").message(), "");
        QCOMPARE(written("id, hex(txt), amount"), expected);
    }

    void readsAnEmptyTable_data() { addSourceRows(); }
    void readsAnEmptyTable() {
        service.load("vacant", kColumns);
        const CopyResult result = fixture->copy(service.table("vacant"), csvSide("out.csv"), service.mapping);
        QCOMPARE(result.message(), "");
        QCOMPARE(result.progress.rowsWritten, 0);
    }

    void refusesAMissingTable_data() { addSourceRows(); }
    void refusesAMissingTable() {
        PENSTOCK_VERIFY_CONTAINS(read("absent").message(), service.whenTableIsMissing);
        QCOMPARE(filesBelow(fixture->path()), QStringList());
    }

    void waitsWhenThrottled_data() { addSourceRows(&EnrolledService::canThrottle); }
    void waitsWhenThrottled() { verifyEachRowOnce(readSpoiled("throttle", 1)); }

    void asksAgainAfterOneCutReply_data() { addSourceRows(&EnrolledService::isOnTheWeb); }
    void asksAgainAfterOneCutReply() { verifyEachRowOnce(readSpoiled("cut", 1)); }

    void renewsAnExpiredTokenOnce_data() { addSourceRows(&EnrolledService::usesToken); }
    void renewsAnExpiredTokenOnce() {
        const int before = service.tokensIssued();
        verifyEachRowOnce(readSpoiled("expire", 1));
        // One for each of the two copies, and the renewal.
        QCOMPARE(service.tokensIssued() - before, 3);
    }

    void failsOnAPagingLoop_data() {
        addSourceRows([](const EnrolledService& each) { return each.pageSize > 0 && each.isOnTheWeb; });
    }
    void failsOnAPagingLoop() { verifyFailsUntouched("loop", "would never end"); }

    void failsWhenEveryReplyIsCut_data() { addSourceRows(&EnrolledService::isOnTheWeb); }
    void failsWhenEveryReplyIsCut() { verifyFailsUntouched("cut", "bytes missing"); }

    void failsOnAWebPage_data() { addSourceRows(&EnrolledService::isOnTheWeb); }
    void failsOnAWebPage() { verifyFailsUntouched("html", service.isPage ? "table" : "a web page instead of data"); }

    void refusesAWrongSecretWithoutShowingIt_data() { addSourceRows(&EnrolledService::isOnTheWeb); }
    void refusesAWrongSecretWithoutShowingIt() {
        const QString wrong = service.useWrongSecret();
        const QString ofCopy = read("few").message();
        const auto answer = testConnection(loadSnapshot(fixture->workspace()).value(), "source", {});
        QVERIFY(!answer);
        for (const QString& message : {ofCopy, describe(answer.error())}) {
            QVERIFY2(message.contains(QRegularExpression("status (40[013]|500)\\. \\w")), qPrintable(message));
            QVERIFY(!message.contains(wrong));
        }
        QCOMPARE(filesBelow(fixture->path()), QStringList());
    }
};

} // namespace

PENSTOCK_TEST(ServiceSourcesTest)

} // namespace penstock::test

#include "service_sources_test.moc"
