#include "tests/support/test_registry.h"
#include "tests/unit/web/web_checks.h"

namespace penstock::test {
namespace {

QUrl callBackUriIn(const HttpRequest& request) {
    return textAt(parseJson(*request.body).value(), "/callBackUri");
}

QByteArray callBackHead(const QUrl& uri, const QByteArray& headers) {
    return "POST " + uri.path().toUtf8() + " HTTP/1.1\r\n" + headers + "\r\n\r\n";
}

/// The status of the answer.
QByteArray postCallBack(const QUrl& uri, const QByteArray& body) {
    return sendRawRequest(uri, {callBackHead(uri, "Content-Length: " + QByteArray::number(body.size())) + body})
        .mid(9, 3);
}

/// The fake service calls back before it answers.
RunResult runWithCallBack(const QString& callBack, const QString& settings) {
    const FakeWebServer server([&](const HttpRequest& request) {
        postCallBack(callBackUriIn(request), jsonText(json(callBack)).toUtf8());
        return FakeReply();
    });
    return FactoryFixture().runOf({webActivity(server.url(), settings, "WebHook")});
}

} // namespace

class WebHookTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void waitsForAProperCallBack() {
        const FakeWebServer server;
        const FactoryFixture factory;
        factory.definePipeline("main", {webActivity(server.url(), "{`body`: `@string(json('{}'))`}", "WebHook")});
        const auto run = Run::start(factory.snapshot(), "main", {}).value();
        QTRY_VERIFY_WITH_TIMEOUT(!server.requests().empty(), 60'000);
        const QUrl uri = callBackUriIn(server.requests().at(0));
        QCOMPARE(uri.host(), "127.0.0.1");
        QCOMPARE(postCallBack(uri.resolved(QUrl("other")), "{}"), "404");
        QCOMPARE(postCallBack(uri, "{broken"), "400");
        QCOMPARE(sendRawRequest(uri, {callBackHead(uri, "Content-Length: 5000000")}).mid(9, 3), "413");
        QCOMPARE(statusName(run->record().status), "InProgress");

        const QByteArray answers =
            sendRawRequest(uri, {callBackHead(uri, "Transfer-Encoding: chunked\r\nExpect: 100-continue"),
                                 "1\r\n[\r\n2\r\n7]\r\n0\r\n\r\n"});
        QVERIFY2(answers.startsWith("HTTP/1.1 100") && answers.contains("HTTP/1.1 200"), answers);
        run->waitFor(std::chrono::minutes(1));
        QCOMPARE(jsonText(run->record().activities.at(0).output), "[7]");
    }

    void reportsTheStatusOnlyIfAsked() {
        const QString failed =
            "{`Output`: {`a`: 1}, `Error`: {`ErrorCode`: `E1`, `Message`: `No.`}, `StatusCode`: `403`}";
        const QString reports = "{`reportStatusOnCallBack`: true}";
        const RunResult run = runWithCallBack(failed, reports);
        QCOMPARE(run["call"].error, (Failure{.code = "E1", .cause = "No."}));
        QCOMPARE(run["call"].output, json("{`a`: 1}"));
        QCOMPARE(runWithCallBack("{`Output`: {`a`: 1}, `StatusCode`: 200}", reports).outcome(), "Succeeded");
        const RunResult unreported = runWithCallBack(failed, "{}");
        QCOMPARE(unreported.outcome(), "Succeeded");
        QCOMPARE(unreported["call"].output, json(failed));
    }

    void failsWithoutACallBack() {
        const FakeWebServer server({FakeReply(), {500, "down"}});
        const auto outcome = [&](const QString& more) {
            return FactoryFixture().runOf({webActivity(server.url(), more, "WebHook")}).outcome();
        };
        PENSTOCK_VERIFY_CONTAINS(outcome("{`timeout`: `00:00:01`}"), "No callback came within 1 s");
        PENSTOCK_VERIFY_CONTAINS(outcome("{}"), "status 500. down");
        PENSTOCK_VERIFY_CONTAINS(outcome("{`body`: `text`}"), "Refused: The body must be a JSON object");
    }

    void stopsWaitingWhenCancelled() {
        const FakeWebServer server({FakeReply{.status = 0}});
        const FactoryFixture factory;
        factory.definePipeline("main", {webActivity(server.url(), "{`body`: {`job`: 4}}", "WebHook")});
        const auto run = Run::start(factory.snapshot(), "main", {}).value();
        QTRY_VERIFY_WITH_TIMEOUT(!server.requests().empty(), 60'000);
        QVERIFY(server.requests().at(0).body->startsWith("{\"job\":4,"));
        run->cancel();
        run->waitFor(std::chrono::seconds(50));
        QCOMPARE(statusName(run->record().status), "Cancelled");
    }
};

PENSTOCK_TEST(WebHookTest)

} // namespace penstock::test

#include "web_hook_test.moc"
