#include "tests/services/web/rest_sides.h"
#include "tests/support/stores/test_store.h"
#include "tests/support/test_registry.h"

namespace penstock::test {
namespace {

FakeWebServer::Answer numberedTokens() {
    return [count = 0](const HttpRequest&) mutable {
        return jsonReply(QString("{`access_token`: `token-%1`}").arg(++count));
    };
}

QString oauthLogin(const FakeWebServer& issuer) {
    return "{`authenticationType`: `OAuth2ClientCredential`, `clientId`: `app`, `scope`: `read all`, `clientSecret`: " +
           jsonText(secretHolding("k&y+word")) + ", `tokenEndpoint`: `" + issuer.url("/token") + "`}";
}

QString basicRestLogin() {
    return "{`authenticationType`: `Basic`, `userName`: `ann`, `password`: " + jsonText(secretHolding("sesame")) +
           ", `authHeaders`: {`X-Key`: " + jsonText(secretHolding("header-secret")) + "}}";
}

} // namespace

class RestLoginTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void basicAndHeaderLoginsReachEveryPage() {
        const FakeWebServer server({jsonReply("{}", {{"Link", "</2>; rel=next"}}), {}});
        QCOMPARE(failureOfReading(restSide(server, "items", "{}", basicRestLogin())), "");
        QCOMPARE(sentHeaders(server, "Authorization"), QStringList(2, "Basic YW5uOnNlc2FtZQ=="));
        QCOMPARE(sentHeaders(server, "X-Key"), QStringList(2, "header-secret"));
    }

    void recordHoldsNoSecretThatTheServerEchoes() {
        const FakeWebServer echo([](const HttpRequest& request) {
            return FakeReply{401, headerOf(request, "Authorization") + ' ' + headerOf(request, "X-Key")};
        });
        for (const QString settings : {"{}", "{`additionalHeaders`: {`Authorization`: `Bearer stated-token`}}"}) {
            const CopyFixture fixture;
            fixture.define(restSide(echo, "items", settings, basicRestLogin()), jsonSide("a.json"));
            const QString recorded = recordedText(runToTheEnd(loadSnapshot(fixture.workspace()).value(), "copy"));
            PENSTOCK_VERIFY_CONTAINS(recorded, "status 401");
            for (const char* secret : {"YW5uOnNlc2FtZQ", "header-secret", "stated-token"})
                QVERIFY2(!recorded.contains(secret), qPrintable(recorded));
        }
    }

    void clientCredentialFetchesOneTokenForAllPages() {
        const FakeWebServer issuer(numberedTokens());
        const FakeWebServer server({jsonReply("{}", {{"Link", "</2>; rel=next"}}), {}});
        QCOMPARE(failureOfReading(restSide(server, "items", "{}", oauthLogin(issuer))), "");
        QCOMPARE(targetsOf(issuer), QStringList{"/token"});
        QCOMPARE(issuer.requests().at(0).body,
                 "grant_type=client_credentials&client_id=app&client_secret=k%26y%2Bword&scope=read%20all");
        QCOMPARE(sentHeaders(server, "Authorization"), QStringList(2, "Bearer token-1"));
    }

    void servicePrincipalAsksEntra() {
        const FakeWebServer entra(numberedTokens());
        qputenv("AZURE_AUTHORITY_HOST", entra.url().toUtf8());
        const FakeWebServer server;
        const QString login = "{`authenticationType`: `AadServicePrincipal`, `tenant`: `t1`, `servicePrincipalId`: "
                              "`app`, `aadResourceId`: `api://r`, `servicePrincipalKey`: " +
                              jsonText(secretHolding("sesame")) + '}';
        QCOMPARE(failureOfReading(restSide(server, "items", "{}", login)), "");
        QCOMPARE(targetsOf(entra), QStringList{"/t1/oauth2/token"});
        QCOMPARE(entra.requests().at(0).body,
                 "grant_type=client_credentials&client_id=app&client_secret=sesame&resource=api%3A%2F%2Fr");
        QCOMPARE(sentHeaders(server, "Authorization"), QStringList{"Bearer token-1"});
    }

    void statedAuthorizationIsTheOnlyOne() {
        const FakeWebServer issuer(numberedTokens());
        const FakeWebServer server;
        const QString settings = "{`additionalHeaders`: {`Authorization`: `Own key`}}";
        QCOMPARE(failureOfReading(restSide(server, "items", settings, oauthLogin(issuer))), "");
        QCOMPARE(std::ranges::count(server.requests().at(0).headers, QByteArray("Authorization"), &HttpHeader::name),
                 1);
        QCOMPARE(sentHeaders(server, "Authorization"), QStringList{"Own key"});
    }

    void expiredTokenIsRenewed() {
        const FakeWebServer issuer(numberedTokens());
        const FakeWebServer server(
            {jsonReply("{`n`: 1}", {{"Link", "</2>; rel=next"}}), {401, ""}, jsonReply("{`n`: 2}")});
        QCOMPARE(CopyFixture().rowsRead(restSide(server, "items", "{}", oauthLogin(issuer))),
                 (QStringList{"n", "1", "2"}));
        QCOMPARE(sentHeaders(server, "Authorization").join(", "), "Bearer token-1, Bearer token-1, Bearer token-2");
    }

    void refusedTokenIsRenewedOnlyOnce() {
        const FakeWebServer issuer(numberedTokens());
        const FakeWebServer server({FakeReply{401, ""}});
        PENSTOCK_VERIFY_CONTAINS(failureOfReading(restSide(server, "items", "{}", oauthLogin(issuer))), "status 401");
        QCOMPARE(issuer.requests().size(), 2);
        QCOMPARE(server.requests().size(), 2);
    }

    void loginThatCannotWorkCallsNoService() {
        const FakeWebServer issuer({FakeReply{400, "{\"error_description\": \"Unknown client.\"}"}});
        const FakeWebServer server;
        PENSTOCK_VERIFY_CONTAINS(failureOfReading(restSide(server, "items", "{}", oauthLogin(issuer))),
                                 "Unknown client.");
        for (const QString type : {"ManagedServiceIdentity", "AadServicePrincipal", "Basic"})
            PENSTOCK_VERIFY_CONTAINS(
                failureOfReading(restSide(server, "items", "{}", "{`authenticationType`: `" + type + "`}")),
                "has no login that works");
        QVERIFY(server.requests().empty());
    }

    void credentialsStayAtTheirOrigin_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("rules");
        QTest::newRow("302") << 302 << "{}";
        QTest::newRow("307") << 307 << "{}";
        QTest::newRow("Link") << 200 << "{}";
        QTest::newRow("AbsoluteUrl") << 200 << "{`AbsoluteUrl`: `Headers.Location`}";
    }

    void credentialsStayAtTheirOrigin() {
        QFETCH(int, status);
        QFETCH(QString, rules);
        const FakeWebServer issuer(numberedTokens());
        for (const QString& login : {basicRestLogin(), oauthLogin(issuer)}) {
            const FakeWebServer other({jsonReply("{}", {{"Location", "/3"}, {"Link", "</3>; rel=next"}}), {}});
            const QByteArray away = other.url("/2").toUtf8();
            const FakeWebServer server(
                {FakeReply{status, "{}", {{"Location", away}, {"Link", '<' + away + ">; rel=next"}}}});
            const QString settings = "{`additionalHeaders`: {`X-Own`: `mine`}, `paginationRules`: " + rules + '}';
            QCOMPARE(failureOfReading(restSide(server, "items", settings, login)), "");
            QCOMPARE(sentHeaders(server, "X-Own"), QStringList{"mine"});
            QCOMPARE(targetsOf(other), (QStringList{"/2", "/3"}));
            for (const char* name : {"Authorization", "X-Key", "X-Own"})
                QCOMPARE(sentHeaders(other, name), QStringList(2, "(none)"));
        }
    }

    void bodyStaysAtItsOrigin() {
        const FakeWebServer other;
        const QByteArray away = other.url().toUtf8();
        const QString post = "{`requestMethod`: `POST`, `requestBody`: `key=1`}";
        for (const int status : {200, 307}) {
            const FakeWebServer server(
                {FakeReply{status, "{}", {{"Location", away}, {"Link", '<' + away + ">; rel=next"}}}});
            PENSTOCK_VERIFY_CONTAINS(failureOfReading(restSide(server, "items", post)), "may hold secrets");
        }
        const FakeWebServer issuer({FakeReply{307, "", {{"Location", away}}}});
        PENSTOCK_VERIFY_CONTAINS(failureOfReading(restSide(issuer, "items", "{}", oauthLogin(issuer))),
                                 "may hold secrets");
        QVERIFY(other.requests().empty());
    }
};

PENSTOCK_TEST(RestLoginTest)

} // namespace penstock::test

#include "rest_login_test.moc"
