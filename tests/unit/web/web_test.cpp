#include "engine/api/remote_hosts.h"
#include "tests/support/test_registry.h"
#include "tests/unit/web/web_checks.h"

namespace penstock::test {
namespace {

FakeReply movedTo(int status, const QString& url) {
    return {status, "", {{"Location", url.toUtf8()}, {"Retry-After", "0"}}};
}

} // namespace

class WebTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sendsTheRequestAndGivesTheResponse() {
        const FakeWebServer server({{201, "{\"id\": 7}", {{"X-Tag", "a"}, {"X-Tag", "b"}}}});
        const RunResult run = FactoryFixture().runOf({webActivity(
            server.url("/a b/@{add(1, 1)}?s=x%2By"),
            "{`method`: `patch`, `headers`: {`X-Count`: `@add(2, 3)`, `X-Empty`: ``, `Content-Length`: `0`},"
            " `body`: {`name`: `@toUpper('ü')`}, `connectVia`: {`referenceName`: `Edge`}}")});
        QCOMPARE(run.outcome(), "Succeeded");
        const HttpRequest request = server.requests().at(0);
        QCOMPARE(request.method + ' ' + request.url.toEncoded(), "PATCH /a%20b/2?s=x%2By");
        QCOMPARE(request.body, "{\"name\":\"Ü\"}");
        QCOMPARE(headerOf(request, "X-Count") + headerOf(request, "X-Empty"), "5");
        QCOMPARE(headerOf(request, "Content-Type"), "application/json");
        QCOMPARE(run["call"].output["id"], 7);
        QCOMPARE(textAt(run["call"].output, "/ADFWebActivityResponseHeaders/X-Tag"), "a;b");
        PENSTOCK_VERIFY_CONTAINS(run["call"].warnings.join(' '), "integration runtime Edge");
    }

    void putsOtherBodiesUnderResponse() {
        const FakeWebServer server(
            {{200, "[1]"}, {200, "caf\xe9", {{"Content-Type", "text/plain; charset=ISO-8859-1"}}}, {200, ""}});
        for (const QString expected : {"[1]", "café", ""})
            QCOMPARE(FactoryFixture().runOf({webActivity(server.url())})["call"].output["Response"].get<QString>(),
                     expected);
    }

    void sendsBinaryDataAsItIs() {
        const FakeWebServer server;
        FactoryFixture().runOf({webActivity(server.url(), "{`method`: `PUT`, `body`: `@base64ToBinary('/wAB')`}")});
        QCOMPARE(server.requests().at(0).body, QByteArray::fromHex("ff0001"));
    }

    void passesDefinitionsInTheBody() {
        const FakeWebServer server;
        const FactoryFixture factory;
        factory.define(DocumentKind::Dataset, "table",
                       json("{`type`: `SqliteTable`, `parameters`: {`name`: {`type`: `String`}},"
                            " `typeProperties`: {`table`: `@dataset().name`}}"));
        const RunResult run = factory.runOf({webActivity(
            server.url(), "{`method`: `POST`, `body`: {`note`: 1}, `linkedServices`: [{`referenceName`: `db`}],"
                          " `datasets`: [{`referenceName`: `table`, `parameters`: {`name`: `@toLower('T')`}}]}")});
        QCOMPARE(run.outcome(), "Succeeded");
        const Json body = parseJson(*server.requests().at(0).body).value();
        QCOMPARE(body["note"], 1);
        QCOMPARE(textAt(body, "/datasets/0/properties/typeProperties/table"), "t");
        QCOMPARE(textAt(body, "/linkedServices/0/properties/type"), "Sqlite");
    }

    void failsOnAnotherStatusWithoutQuotingTheUrl() {
        const FakeWebServer server({{503, "busy"}});
        const RunResult run = FactoryFixture().runOf({webActivity(server.url("/key?sig=1"))});
        QCOMPARE(describe(*run["call"].error), server.host() + ": The server answered with status 503. busy");
        QCOMPARE(run["call"].error->code, "2108");
        QCOMPARE(textAt(run["call"].output, "/Response"), "busy");
    }

    void refusesMoreThanFourMegabytes() {
        const QByteArray most(4 * 1024 * 1024, 'x');
        const FakeWebServer server({{200, most}, {200, most + 'x'}});
        QCOMPARE(FactoryFixture().runOf({webActivity(server.url())}).outcome(), "Succeeded");
        PENSTOCK_VERIFY_CONTAINS(FactoryFixture().runOf({webActivity(server.url())}).outcome(), "larger than 4 MB");
    }

    void refusesBadRequestsUnsent() {
        const FakeWebServer server;
        const auto outcome = [](const Json& call) { return FactoryFixture().runOf({call}).outcome(); };
        PENSTOCK_VERIFY_CONTAINS(
            outcome(webActivity(server.url(), "{`headers`: {`A`: `@uriComponentToString('1%0D%0AB: 2')`}}")),
            "line break");
        PENSTOCK_VERIFY_CONTAINS(outcome(webActivity(server.url(), "{`headers`: {`A: 1`: `2`}}")), "name of a header");
        PENSTOCK_VERIFY_CONTAINS(outcome(webActivity("ftp://" + server.host())), "Refused: The URL must be an http");
        PENSTOCK_VERIFY_CONTAINS(outcome(webActivity("@toLower('FTP://" + server.host() + "')")), "must be an http");
        PENSTOCK_VERIFY_CONTAINS(
            outcome(webActivity(server.url(), "{`authentication`: {`type`: `MSI`, `resource`: `r`}}")),
            "Refused: A managed identity");
        QVERIFY(server.requests().empty());
    }

    void givesUpAtTheRequestTimeout() {
        const FakeWebServer server({FakeReply{.status = 0}});
        PENSTOCK_VERIFY_CONTAINS(
            FactoryFixture().runOf({webActivity(server.url(), "{`httpRequestTimeout`: `00:00:00.2`}")}).outcome(),
            "within 0.2 s");
    }

    void stopsWaitingWhenCancelled() {
        const FakeWebServer server({FakeReply{.status = 0}});
        const FactoryFixture factory;
        factory.definePipeline("main", {webActivity(server.url(), "{`httpRequestTimeout`: `00:10:00`}")});
        const auto run = Run::start(factory.snapshot(), "main", {}).value();
        QTRY_VERIFY_WITH_TIMEOUT(!server.requests().empty(), 60'000);
        run->cancel();
        run->waitFor(std::chrono::minutes(1));
        QCOMPARE(statusName(run->record().status), "Cancelled");
    }

    void pollsAfterAcceptedUnlessTurnedOff() {
        const std::vector<FakeReply> replies{
            movedTo(202, "/job/1"), {202, "", {{"Retry-After", "0"}}}, {200, "{\"done\": true}"}};
        const FakeWebServer server(replies);
        const RunResult run = FactoryFixture().runOf(
            {webActivity(server.url(), "{`method`: `POST`, `body`: `x`, `headers`: {`X-Key`: `k`}}")});
        QCOMPARE(run["call"].output["done"], true);
        const HttpRequest poll = server.requests().at(2);
        QCOMPARE(poll.method + ' ' + poll.url.toEncoded() + ' ' + headerOf(poll, "X-Key"), "GET /job/1 k");

        const FakeWebServer unpolled(replies);
        QCOMPARE(FactoryFixture().runOf({webActivity(unpolled.url(), "{`turnOffAsync`: true}")}).outcome(),
                 "Succeeded");
        QCOMPARE(unpolled.requests().size(), 1);
    }

    void credentialsStayAtTheirOrigin() {
        for (const int status : {302, 202}) {
            const FakeWebServer other;
            const FakeWebServer server({movedTo(307, "/again"), movedTo(status, other.url())});
            const RunResult run = FactoryFixture().runOf({webActivity(
                server.url(), "{`method`: `POST`, `body`: `b`, `headers`: {`X-Key`: `k`, `Accept`: `a`},"
                              " `authentication`: {`type`: `Basic`, `username`: `u`, `password`: `hunter2`}}")});
            QCOMPARE(run.outcome(), "Succeeded");
            QCOMPARE(headerOf(server.requests().at(1), "Authorization"), "Basic dTpodW50ZXIy");
            QCOMPARE(server.requests().at(1).body, "b");
            const HttpRequest moved = other.requests().at(0);
            QCOMPARE(headerOf(moved, "Authorization") + headerOf(moved, "X-Key") + headerOf(moved, "Accept") +
                         *moved.body,
                     "(none)(none)a");
        }
    }

    void refusesSomeRedirects() {
        const FakeWebServer other;
        for (const auto& [target, cause] : {std::pair<QString, QString>{"/loop", "more than 10 times"},
                                            {"ftp://" + other.host(), "not sent on"},
                                            {other.url(), "not sent on"}}) {
            const FakeWebServer server({movedTo(307, target)});
            PENSTOCK_VERIFY_CONTAINS(
                FactoryFixture().runOf({webActivity(server.url(), "{`method`: `PUT`, `body`: `b`}")}).outcome(), cause);
        }
        const FakeWebServer server({movedTo(302, "ftp://" + other.host())});
        PENSTOCK_VERIFY_CONTAINS(FactoryFixture().runOf({webActivity(server.url())}).outcome(), "Only http and https");
        QVERIFY(other.requests().empty());
    }

    void environmentRefusesAHostThatItDoesNotName() {
        const FakeWebServer server;
        FactoryFixture factory;
        factory.useEnvironment(Json::object());
        const QString refusal = "The environment local allows no call to " + server.host();
        for (const QString type : {"WebActivity", "WebHook"}) {
            for (const QString& url :
                 {server.url(), server.url("/@{guid()}"), "@concat('" + server.url() + "', guid())"})
                PENSTOCK_VERIFY_CONTAINS(factory.runOf({webActivity(url, "{}", type)}).outcome(),
                                         "Refused: " + refusal);
            const RunResult run = factory.runOf({webActivity("@trim('" + server.url() + "')", "{}", type)});
            PENSTOCK_VERIFY_CONTAINS(run.outcome(), "call failed: " + refusal);
            PENSTOCK_VERIFY_CONTAINS(factory.problemsOf("main"), "warning: An expression picks the host");
        }
        factory.useEnvironment(json("{`pinnedOutputs`: {`main/call`: {`output`: {`a`: 1}}}}"));
        QCOMPARE(factory.runOf({webActivity(server.url())})["call"].output["a"], 1);
        QVERIFY(server.requests().empty());
    }

    void environmentLetsThroughWhatItNames() {
        const FakeWebServer production;
        const FakeWebServer server;
        FactoryFixture factory;
        for (const QString& host : {QString("127.0.0.1"), server.host()}) {
            factory.useEnvironment({{"passThrough", QStringList{host}}});
            QCOMPARE(factory.runOf({webActivity(server.url())}).outcome(), "Succeeded");
        }
        factory.useEnvironment(
            json("{`overrides`: {`main/call`: {`url`: `" + server.url("/api") + "`, `authentication`: null}}}"));
        QCOMPARE(factory
                     .runOf({webActivity(production.url(),
                                         "{`authentication`: {`type`: `MSI`}, `relativeUrl`: `/jobs?a=1`}")})
                     .outcome(),
                 "Succeeded");
        QCOMPARE(server.requests().at(2).url.toString(), "/api/jobs?a=1");
        QVERIFY(production.requests().empty());
    }

    void environmentGuardsRedirectsAndPolls() {
        const FakeWebServer other;
        for (const int status : {302, 202}) {
            const FakeWebServer server({movedTo(status, other.url())});
            FactoryFixture factory;
            factory.useEnvironment(json("{`overrides`: {`main/call`: {`url`: `" + server.url() + "`}}}"));
            PENSTOCK_VERIFY_CONTAINS(factory.runOf({webActivity(other.url())}).outcome(),
                                     "allows no call to " + other.host());
            QCOMPARE(server.requests().size(), 1);
        }
        QVERIFY(other.requests().empty());
    }

    void listsTheHostsOfARun() {
        const auto call = [](const QString& name, const QString& url) {
            return activity(name, "WebActivity", {{"url", url}, {"method", "GET"}});
        };
        Json inactive = call("off", "https://inactive.invalid/");
        inactive["state"] = "Inactive";
        const auto execute = [](const QString& name) {
            return activity("run", "ExecutePipeline", {{"pipeline", {{"referenceName", name}}}});
        };
        FactoryFixture factory;
        factory.definePipeline(
            "main", {call("b", "https://B.invalid/@{guid()}"), call("pinned", "https://pinned.invalid/"), inactive,
                     activity("if", "IfCondition", {{"ifFalseActivities", Json::array({execute("child")})}})});
        factory.definePipeline("child", {call("moved", "https://moved.invalid/"),
                                         call("open", "https://b.invalid@{item()}"), execute("main")});
        factory.useEnvironment(
            json("{`pinnedOutputs`: {`main/pinned`: {}}, `overrides`: {`child/moved`: {`url`: `http://a.invalid`}}}"));
        QCOMPARE(remoteHostsOf(factory.snapshot(), "main"),
                 QStringList({"a.invalid", "b.invalid", "any host that an expression in open picks"}));
    }
};

PENSTOCK_TEST(WebTest)

} // namespace penstock::test

#include "web_test.moc"
