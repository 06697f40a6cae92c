#include "model/version1/connection_secrets.h"
#include "model/version1/spelling.h"
#include "model/version1/upgrade_parts.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {
namespace {

class OlderStoresTest : public QObject {
    Q_OBJECT

    Problems problems_;

    /// Both are `typeProperties`.
    Json upgraded(const QString& type, const QString& settings) {
        const Json declared{{"type", type}, {"typeProperties", json(settings)}};
        return upgradeConnection(Settings().withJson(declared), problems_).at("typeProperties");
    }

private Q_SLOTS:
    void init() { problems_.clear(); }

    void mongoFieldsBecomeAUri_data() {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("uri");
        QTest::newRow("anonymous") << "`server`: `h`, `authenticationType`: `Anonymous`, `username`: `u`"
                                   << "mongodb://h";
        QTest::newRow("a login")
            << "`server`: `h`, `port`: `1`, `username`: `u`, `password`: `@:/`, `authSource`: `admin`"
            << "mongodb://u:%40%3A%2F@h:1/?authSource=admin";
        QTest::newRow("IPv6 and TLS") << "`server`: `::1`, `port`: 1, `enableSsl`: true"
                                      << "mongodb://[::1]:1/?tls=true";
    }

    void mongoFieldsBecomeAUri() {
        QFETCH(const QString, fields);
        const Json settings = upgraded("OnPremisesMongoDb", "{`databaseName`: `d`, " + fields + '}');
        QTEST(textAt(settings, "/connectionString"), "uri");
        QCOMPARE(textAt(settings, "/database"), "d");
        QCOMPARE(settings.size(), 2U);
        QVERIFY(problems_.empty());
    }

    void aMongoPasswordIsNotWrittenOut() {
        const auto written = [&](const QString& fields) {
            Json settings = upgraded("OnPremisesMongoDb", fields);
            replaceSecretsIn(settings, [](const QString&) { return Json("a secret"); });
            return textAt(settings, "/connectionString");
        };
        QCOMPARE(written("{`server`: `h`, `username`: `u`, `password`: `p;@`}"), "a secret");
        QCOMPARE(written("{`server`: `h`, `port`: 1}"), "mongodb://h:1");
    }

    void aMongoPasswordCannotBeAReference() {
        upgraded("OnPremisesMongoDb", "{`server`: `h`, `username`: `u`, `password`: {`secretName`: `p`}}");
        QVERIFY(hasErrors(problems_));
    }

    void sapKeepsItsUser() {
        for (const char* type : {"SapHana", "SapBw"})
            QCOMPARE(textAt(upgraded(type, "{`username`: `u`}"), "/userName"), "u");
    }

    void cassandraKeepsItsKeyspace() {
        const Settings table =
            Settings().withJson(json("{`type`: `CassandraTable`, `typeProperties`: {`keySpace`: `k`}}"));
        QCOMPARE(textAt(respelledDataset(table).json(), "/typeProperties/keyspace"), "k");
    }
};

PENSTOCK_TEST(OlderStoresTest)

} // namespace
} // namespace penstock::test

#include "older_stores_test.moc"
