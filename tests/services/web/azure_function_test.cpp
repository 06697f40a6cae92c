#include "tests/services/web/rest_sides.h"
#include "tests/support/stores/test_store.h"
#include "tests/support/test_registry.h"

namespace penstock::test {
namespace {

/// `settings` and `login` are JSON with backticks.
RunResult calledFunction(const FakeWebServer& server, const QString& settings = "{}", const QString& login = "{}",
                         const QString& connection = "app") {
    Json app{{"functionAppUrl", server.url()}, {"functionKey", secretHolding("function-key")}};
    app.merge_patch(json(login));
    Json properties = json("{`functionName`: `greet`, `method`: `GET`}");
    properties.update(json(settings));
    Json call = activity("call", "AzureFunctionActivity", properties);
    call["linkedServiceName"] = {{"referenceName", connection}, {"type", "LinkedServiceReference"}};
    const FactoryFixture factory;
    factory.define(DocumentKind::Connection, "app", {{"type", "AzureFunction"}, {"typeProperties", app}});
    return factory.runOf({call});
}

} // namespace

class AzureFunctionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sendsTheKeyAndGivesTheReply() {
        const FakeWebServer server({jsonReply("{`said`: {`n`: 1}}", {{"X-Trace", "t"}})});
        const RunResult run =
            calledFunction(server, "{`functionName`: `@concat('greet/a b', '?to=x%26y')`, `headers`: {`X-A`: `b`}}");
        QCOMPARE(run.outcome(), "Succeeded");
        QCOMPARE(targetsOf(server), QStringList{"/api/greet/a%20b?to=x%26y"});
        QCOMPARE(sentHeaders(server, "x-functions-key"), QStringList{"function-key"});
        QCOMPARE(sentHeaders(server, "X-A"), QStringList{"b"});
        QCOMPARE(jsonText(jsonAt(run["call"].output, "/said")), "{\"n\":1}");
        QCOMPARE(textAt(run["call"].output, "/ADFWebActivityResponseHeaders/X-Trace"), "t");
    }

    void otherRepliesAreWrappedAndNotPolled() {
        const FakeWebServer server({FakeReply{202, "[1]", {{"Location", "/status"}}}});
        const RunResult run = calledFunction(server, "{`functionName`: `/greet`}", "{`functionKey`: null}");
        QCOMPARE(textAt(run["call"].output, "/Response"), "[1]");
        QCOMPARE(targetsOf(server), QStringList{"/api/greet"});
        QCOMPARE(sentHeaders(server, "x-functions-key"), QStringList{"(none)"});
    }

    void usesItsMethod() {
        const FakeWebServer server;
        for (const QString method : {"GET", "POST", "PUT", "DELETE", "OPTIONS", "TRACE"}) {
            const bool hasBody = method.startsWith('P');
            const QString body = hasBody ? ", `body`: {`n`: `@add(1, 2)`}" : "";
            QCOMPARE(calledFunction(server, "{`method`: `" + method + '`' + body + '}').outcome(), "Succeeded");
            const HttpRequest request = server.requests().back();
            QCOMPARE(request.method, method);
            QCOMPARE(*request.body, hasBody ? "{\"n\":3}" : "");
            QCOMPARE(headerOf(request, "Content-Type"), hasBody ? "application/json" : "(none)");
        }
    }

    void failureIsQuotedWithoutSecretsAndNotRepeated() {
        const FakeWebServer echo([](const HttpRequest& request) {
            return FakeReply{502, "Broken " + headerOf(request, "x-functions-key") + ' ' +
                                      headerOf(request, "Authorization")};
        });
        for (const QString headers : {"{}", "{`Authorization`: `Bearer own-token`, `X-Functions-Key`: `own-key`}"}) {
            const RunResult run = calledFunction(echo, "{`headers`: " + headers + '}');
            PENSTOCK_VERIFY_CONTAINS(run.outcome(), "status 502. Broken");
            QCOMPARE(run["call"].error->code, "2108");
            for (const char* secret : {"function-key", "own-token", "own-key"})
                QVERIFY2(!recordedText(run).contains(secret), qPrintable(recordedText(run)));
        }
        QCOMPARE(echo.requests().size(), 2);
    }

    void throttledCallIsMadeAgain() {
        const FakeWebServer server({{429, "", {{"Retry-After", "0"}}}, {}});
        QCOMPARE(calledFunction(server).outcome(), "Succeeded");
        QCOMPARE(server.requests().size(), 2);
    }

    void keyDoesNotFollowARedirectElsewhere() {
        const FakeWebServer other;
        const FakeWebServer server({FakeReply{302, "", {{"Location", other.url().toUtf8()}}}});
        QCOMPARE(calledFunction(server).outcome(), "Succeeded");
        QCOMPARE(sentHeaders(other, "x-functions-key"), QStringList{"(none)"});
    }

    void servicePrincipalStandsInForAManagedIdentity() {
        const FakeWebServer entra({jsonReply("{`access_token`: `app-token`}")});
        qputenv("AZURE_AUTHORITY_HOST", entra.url().toUtf8());
        const FakeWebServer server;
        for (const QString login : {"{`authentication`: `MSI`}", "{`resourceId`: `api://f`}"})
            PENSTOCK_VERIFY_CONTAINS(calledFunction(server, "{}", login).outcome(), "Name a service principal");
        for (const QString login : {"{`authentication`: `Anonymous`, `resourceId`: `api://f`}",
                                    "{`authentication`: `MSI`, `resourceId`: `api://f`, `tenant`: `t1`,"
                                    " `servicePrincipalId`: `app`, `servicePrincipalKey`: `sesame`}"})
            QCOMPARE(calledFunction(server, "{}", login).outcome(), "Succeeded");
        QCOMPARE(sentHeaders(server, "Authorization"), (QStringList{"(none)", "Bearer app-token"}));
        QVERIFY(entra.requests().at(0).body->endsWith("resource=api%3A%2F%2Ff"));
    }

    void mistakenDefinitionCallsNothing() {
        const FakeWebServer server;
        PENSTOCK_VERIFY_CONTAINS(calledFunction(server, "{`functionName`: ``}").outcome(), "Function name");
        PENSTOCK_VERIFY_CONTAINS(calledFunction(server, "{`method`: `FETCH`}").outcome(), "Method");
        PENSTOCK_VERIFY_CONTAINS(calledFunction(server, "{`headers`: {`a b`: `c`}}").outcome(), "the name of a header");
        PENSTOCK_VERIFY_CONTAINS(calledFunction(server, "{}", "{}", "files").outcome(),
                                 "a connection to Azure Function");
        QVERIFY(server.requests().empty());
    }
};

PENSTOCK_TEST(AzureFunctionTest)

} // namespace penstock::test

#include "azure_function_test.moc"
