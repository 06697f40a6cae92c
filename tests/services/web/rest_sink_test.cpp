#include "tests/services/web/rest_sides.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QElapsedTimer>

namespace penstock::test {
namespace {

CopyResult sentToRest(const FakeWebServer& server, const QString& settings = "{`writeBatchSize`: 2}",
                      const QByteArray& csv = "n\n1\n2\n3\n4\n5\n") {
    const CopyFixture fixture;
    writeFile(fixture.path("in.csv"), csv);
    return fixture.copy(csvSide("in.csv"), restSide(server, "items?key=hidden", settings), typedMapping({"n Int32"}));
}

/// With backticks.
QStringList bodiesSentTo(const FakeWebServer& server) {
    QStringList bodies;
    for (const HttpRequest& request : server.requests())
        bodies << QString::fromUtf8(*request.body).replace('"', '`');
    return bodies;
}

} // namespace

class RestSinkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void postsOneListForEachBatch() {
        const FakeWebServer server({{201, ""}, {204, ""}, {200, "done"}});
        QElapsedTimer timer;
        timer.start();
        const CopyResult result = sentToRest(server, "{`writeBatchSize`: 2, `requestInterval`: 200}");
        QCOMPARE(result.message(), "");
        QCOMPARE_GE(timer.elapsed(), 400);
        QCOMPARE(result.progress.rowsWritten, 5);
        QCOMPARE(bodiesSentTo(server), (QStringList{"[{`n`:1},{`n`:2}]", "[{`n`:3},{`n`:4}]", "[{`n`:5}]"}));
        QCOMPARE(server.requests().at(0).method, "POST");
        QCOMPARE(targetsOf(server), QStringList(3, "/v1/items?key=hidden"));
        QCOMPARE(sentHeaders(server, "Content-Type"), QStringList(3, "application/json"));
        PENSTOCK_VERIFY_CONTAINS(result.warnings.join('\n'), "REST cannot undo a copy");
    }

    void usesItsMethodAndHeaders() {
        for (const QString method : {"PUT", "Patch"}) {
            const FakeWebServer server;
            QCOMPARE(
                sentToRest(server, "{`additionalHeaders`: {`X-A`: `b`}, `requestMethod`: `" + method + "`}").message(),
                "");
            QCOMPARE(server.requests().at(0).method, method.toUpper());
            QCOMPARE(sentHeaders(server, "X-A"), QStringList{"b"});
        }
    }

    void compresses() {
        const FakeWebServer server;
        QCOMPARE(sentToRest(server, "{`httpCompressionType`: `GZip`}").message(), "");
        QCOMPARE(sentHeaders(server, "Content-Encoding"), QStringList{"gzip"});
        const QTemporaryDir folder;
        const QByteArray body = *server.requests().at(0).body;
        QVERIFY(body.startsWith("\x1f\x8b"));
        writeFile(folder.filePath("body.json.gz"), body);
        QCOMPARE(loosePreviewOf(folder.filePath("body.json.gz")).mid(1).join(' '), "1 2 3 4 5");
    }

    void documentsPassAsTheyAre() {
        const FakeWebServer server;
        const CopyFixture fixture;
        writeFile(fixture.path("in.json"), "[{\"a\": {\"b\":\n [1.10, null]}}, {\"c\": \"x\\ny\"}]");
        QCOMPARE(fixture.copy(jsonSide("in.json"), restSide(server)).message(), "");
        QCOMPARE(bodiesSentTo(server), QStringList{"[{`a`:{`b`:[1.10,null]}},{`c`:`x\\ny`}]"});
    }

    void sendsNothingWithoutRowsOrWithABadOne() {
        const FakeWebServer server;
        QCOMPARE(sentToRest(server, "{}", "n\n").message(), "");
        PENSTOCK_VERIFY_CONTAINS(sentToRest(server, "{`writeBatchSize`: 1}", "n\n1\n2\nthree\n").message(), "three");
        QVERIFY(server.requests().empty());
    }

    void throttledBatchIsSentAgain() {
        const FakeWebServer server({{}, {429, "", {{"Retry-After", "0"}}}, {}});
        QCOMPARE(sentToRest(server, "{`writeBatchSize`: 4}").progress.rowsWritten, 5);
        QCOMPARE(bodiesSentTo(server).mid(1), QStringList(2, "[{`n`:5}]"));
    }

    void refusalSaysWhatWasWritten() {
        const FakeWebServer server({{}, {422, "{\"message\": \"No threes.\"}"}});
        const CopyResult result = sentToRest(server);
        PENSTOCK_VERIFY_CONTAINS(result.message(), "status 422. No threes.");
        PENSTOCK_VERIFY_CONTAINS(result.message(),
                                 "2 of 5 rows were written to items, and stay there. Every row before");
        QVERIFY(!result.message().contains("hidden"));
        QCOMPARE(result.progress.rowsWritten, 2);
        QCOMPARE(server.requests().size(), 2);
    }

    void batchOfUnknownFateIsNotSentAgain() {
        for (const FakeReply& reply : {FakeReply{502, ""}, FakeReply{200, "<html>Sign in</html>"}}) {
            const FakeWebServer server({{}, reply});
            PENSTOCK_VERIFY_CONTAINS(sentToRest(server).message(), "Another 2 may have been written.");
            QCOMPARE(server.requests().size(), 2);
        }
    }

    void redirectIsNotTakenForSuccess() {
        const FakeWebServer server({{302, "", {{"Location", "/login"}}}, {}});
        const CopyResult result = sentToRest(server);
        PENSTOCK_VERIFY_CONTAINS(result.message(), "status 302");
        QCOMPARE(result.progress.rowsWritten, 0);
        QCOMPARE(server.requests().size(), 1);
    }

    void previewAndRehearsalSendNothing() {
        const FakeWebServer server;
        const CopyFixture fixture;
        writeFile(fixture.path("in.csv"), "n\n1\n");
        fixture.define(csvSide("in.csv"), restSide(server));
        QCOMPARE(rowsOf(fixture.previewWritten().value()), QStringList{"1"});
        QCOMPARE(runToTheEnd(loadSnapshot(fixture.workspace()).value(), "copy", {.rehearses = true}).outcome(),
                 "Succeeded");
        QVERIFY(server.requests().empty());
    }
};

PENSTOCK_TEST(RestSinkTest)

} // namespace penstock::test

#include "rest_sink_test.moc"
