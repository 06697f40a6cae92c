#include "engine/api/secrets.h"
#include "engine/state/secrets.h"
#include "tests/support/test_registry.h"
#include "tests/unit/web/fake_keyring.h"
#include "tests/unit/web/web_checks.h"

#include <QLibraryInfo>
#include <QProcess>
#include <QScopeGuard>

namespace penstock::test {
namespace {

QString vaultSecret(const QString& name) {
    return "{`type`: `AzureKeyVaultSecret`, `secretName`: `" + name + "`}";
}

QString basicLogin(const QString& password) {
    return "{`authentication`: {`type`: `Basic`, `username`: `ann`, `password`: " + password + "}}";
}

std::unique_ptr<QProcess> startOpenSsl(const QTemporaryDir& folder, const QString& arguments) {
    auto process = std::make_unique<QProcess>();
    process->setWorkingDirectory(folder.path());
    process->start(QLibraryInfo::path(QLibraryInfo::PrefixPath) + "/bin/openssl", arguments.split(' '));
    return process;
}

} // namespace

class WebLoginTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void passwordReachesTheServerAndNotTheRecord() {
        qputenv("PENSTOCK_SECRET_API_KEY", "from-variable");
        const FakeWebServer echo(
            [](const HttpRequest& request) { return FakeReply{401, headerOf(request, "Authorization")}; });
        for (const auto& [spelled, password] : {std::pair<QString, QByteArray>{vaultSecret("api-key"), "from-variable"},
                                                {"{`type`: `SecureString`, `value`: `from-file`}", "from-file"},
                                                {"`@concat('from', '-text')`", "from-text"}}) {
            const QString recorded =
                recordedText(FactoryFixture().runOf({webActivity(echo.url(), basicLogin(spelled))}));
            const QByteArray encoded = ("ann:" + password).toBase64();
            QCOMPARE(headerOf(echo.requests().back(), "Authorization"), "Basic " + encoded);
            QVERIFY2(!recorded.contains(password) && !recorded.contains(encoded), qPrintable(recorded));
        }
    }

    void missingSecretNamesItsVariable() {
        const FakeWebServer server;
        PENSTOCK_VERIFY_CONTAINS(
            FactoryFixture().runOf({webActivity(server.url(), basicLogin(vaultSecret("no-such")))}).outcome(),
            "PENSTOCK_SECRET_NO_SUCH");
        QVERIFY(server.requests().empty());
    }

    void servicePrincipalFetchesAToken() {
        const FakeWebServer server;
        const FakeWebServer entra(
            {{200, "{\"access_token\": \"t0ken\"}"}, {401, "{\"error_description\": \"Bad key.\"}"}});
        qputenv("AZURE_AUTHORITY_HOST", entra.url().toUtf8());
        const Json call =
            webActivity(server.url(), "{`authentication`: {`type`: `ServicePrincipal`, `userTenant`: `t1`,"
                                      " `username`: `app`, `password`: `k&y+`, `resource`: `api://r`}}");
        FactoryFixture factory;
        QCOMPARE(factory.runOf({call}).outcome(), "Succeeded");
        QCOMPARE(entra.requests().at(0).url.path(), "/t1/oauth2/token");
        QCOMPARE(entra.requests().at(0).body,
                 "grant_type=client_credentials&client_id=app&client_secret=k%26y%2B&resource=api%3A%2F%2Fr");
        QCOMPARE(headerOf(server.requests().at(0), "Authorization"), "Bearer t0ken");
        PENSTOCK_VERIFY_CONTAINS(factory.runOf({call}).outcome(), "status 401. Bad key.");
        factory.useEnvironment({{"passThrough", QStringList{server.host()}}});
        PENSTOCK_VERIFY_CONTAINS(factory.runOf({call}).outcome(),
                                 "Refused: The environment local allows no call to " + entra.host());
    }

    void checksTheServersCertificateAndShowsItsOwn() {
        const QTemporaryDir folder;
        for (const QString command :
             {"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=fake -keyout key -out cert",
              "pkcs12 -export -inkey key -in cert -passout pass:sesame -out pfx"})
            QVERIFY(startOpenSsl(folder, command)->waitForFinished());
        const auto server = startOpenSsl(folder, "s_server -accept 127.0.0.1:0 -key key -cert cert -www -verify 1");
        const QScopeGuard endServer([&] {
            server->kill();
            server->waitForFinished();
        });
        QString said;
        while (!said.contains("ACCEPT ") && server->waitForReadyRead())
            said += server->readAll();
        const QString url = "https://" + said.section("ACCEPT ", 1).trimmed();

        PENSTOCK_VERIFY_CONTAINS(FactoryFixture().runOf({webActivity(url)}).outcome(), "certificate");
        qputenv("PENSTOCK_SECRET_PFX", readFile(folder.filePath("pfx")).toBase64());
        const RunResult run =
            FactoryFixture().runOf({webActivity(url, "{`disableCertValidation`: true, `authentication`: {`type`: "
                                                     "`ClientCertificate`, `password`: `sesame`, `pfx`: " +
                                                         vaultSecret("pfx") + "}}")});
        QCOMPARE(run.outcome(), "Succeeded");
        PENSTOCK_VERIFY_CONTAINS(textAt(run["call"].output, "/Response").section("Client certificate", 1), "CN=fake");
    }

    void keyringKeepsASecretOffTheCommandLine() {
        const FakeKeyring keyring;
        QVERIFY(!findSecret("db-pass"));
        QVERIFY(storeSecret("DB pass", "pä ss\n"));
        QCOMPARE(findSecret("db-pass"), "pä ss\n");
        QVERIFY(!keyring.arguments().contains("pä"));
        qputenv("PENSTOCK_SECRET_DB_PASS", "variable");
        QCOMPARE(findSecret("db-pass"), "variable");
    }

    void keyringIsLeftAloneWithoutASessionBus() {
        const FakeKeyring keyring;
        qunsetenv("DBUS_SESSION_BUS_ADDRESS");
        qunsetenv("XDG_RUNTIME_DIR");
        QVERIFY(!findSecret("any"));
        PENSTOCK_VERIFY_CONTAINS(storeSecret("any", "value").error().cause, "PENSTOCK_SECRET_ANY");
        QCOMPARE(keyring.arguments(), "");
    }

    void lockedKeyringDoesNotHoldUpACancel() {
        const FakeKeyring keyring;
        const FakeWebServer server;
        const FactoryFixture factory;
        factory.definePipeline("main", {webActivity(server.url(), basicLogin(vaultSecret("locked")))});
        const auto run = Run::start(factory.snapshot(), "main", {}).value();
        QTRY_VERIFY_WITH_TIMEOUT(keyring.arguments().contains("LOCKED"), 60'000);
        run->cancel();
        run->waitFor(std::chrono::seconds(50));
        QCOMPARE(statusName(run->record().status), "Cancelled");
    }

    void listsTheSecretsOfAPipeline() {
        qputenv("PENSTOCK_SECRET_HERE", "1234");
        FactoryFixture factory;
        for (const QString name : {"cloud", "mapped"})
            factory.define(DocumentKind::Connection, name,
                           json("{`typeProperties`: {`password`: " + vaultSecret(name) + "}}"));
        const auto script = [](const QString& connection) {
            Json made = activity(connection, "Script", Json::object());
            made["linkedServiceName"] = {{"referenceName", connection}, {"type", "LinkedServiceReference"}};
            return made;
        };
        factory.definePipeline("main",
                               {webActivity("", basicLogin(vaultSecret("here"))), script("cloud"), script("mapped")},
                               json("{`parameters`: {`token`: {`type`: `SecureString`}}}"));
        factory.useEnvironment(json("{`linkedServices`: {`mapped`: {`type`: `Sqlite`}}}"));
        const std::vector<SecretNeed> expected{{"token", "PENSTOCK_SECRET_TOKEN", false},
                                               {"here", "PENSTOCK_SECRET_HERE", true},
                                               {"cloud", "PENSTOCK_SECRET_CLOUD", false}};
        QCOMPARE(secretsNeededBy(factory.snapshot(), "main"), expected);
    }
};

PENSTOCK_TEST(WebLoginTest)

} // namespace penstock::test

#include "web_login_test.moc"
