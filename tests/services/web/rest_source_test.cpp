#include "tests/services/web/rest_sides.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QElapsedTimer>

namespace penstock::test {

class RestSourceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void mapsACollectionIntoCsv() {
        const FakeWebServer server(
            {jsonReply("{`shop`: `Zoë`, `orders`: [{`id`: 1, `to`: {`city`: `A, B`}}, {`id`: 2}], `next`: `/2`}"),
             jsonReply("{`shop`: `Bo`, `orders`: [{`id`: 9007199254740993, `to`: {`city`: `C`}}]}")});
        const Json mapping =
            json("{`translator`: {`type`: `TabularTranslator`, `collectionReference`: `$['orders']`, `mappings`: ["
                 "{`source`: {`path`: `$['shop']`}, `sink`: {`name`: `shop`}},"
                 "{`source`: {`path`: `['id']`}, `sink`: {`name`: `id`}},"
                 "{`source`: {`path`: `['to']['city']`}, `sink`: {`name`: `city`}}]}}");
        const CopyFixture fixture;
        const Side source = restSide(server, "items", "{`paginationRules`: {`AbsoluteUrl`: `$.next`}}");
        QCOMPARE(fixture.copy(source, csvSide("a.csv"), mapping).message(), "");
        QCOMPARE(fixture.rowsRead(csvSide("a.csv")),
                 (QStringList{"shop|id|city", "Zoë|1|A, B", "Zoë|2|<null>", "Bo|9007199254740993|C"}));
    }

    void copiesJsonAsItIs() {
        const FakeWebServer server({jsonReply("\uFEFF{\n `a`: [1.10, {`b`: null}],\n `n`: 12345678901234567890123\n}",
                                              {{"Link", "</2>; rel=next"}}),
                                    jsonReply("[{`a`: `é`}, {`c`: true}]")});
        const CopyFixture fixture;
        QCOMPARE(fixture.copy(restSide(server), jsonSide("a.json")).message(), "");
        QCOMPARE(QString::fromUtf8(readFile(fixture.path("a.json"))).replace('"', '`').simplified(),
                 "{`a`:[1.10,{`b`:null}],`n`:12345678901234567890123} {`a`:`é`} {`c`:true}");
    }

    void nothingToReadIsNoError() {
        for (const FakeReply& reply : {jsonReply("[]"), FakeReply{204, ""}}) {
            const FakeWebServer server({reply});
            const CopyResult result = CopyFixture().copy(restSide(server), jsonSide("a.json"));
            QCOMPARE(result.message(), "");
            QCOMPARE(result.progress.rowsWritten, 0);
        }
    }

    void postsItsBodyForEveryPage() {
        for (const QString body : {"`{\\`q\\`:1}`", "{`q`: 1}"}) {
            const FakeWebServer server({jsonReply("{`next`: `/2`}"), jsonReply("{}")});
            QCOMPARE(failureOfReading(restSide(server, "items",
                                               "{`requestMethod`: `Post`, `additionalHeaders`: {`accept`: `text/xml`},"
                                               " `paginationRules`: {`AbsoluteUrl`: `$.next`}, `requestBody`: " +
                                                   body + '}')),
                     "");
            QCOMPARE(sentHeaders(server, "Accept"), QStringList(2, "application/json"));
            QCOMPARE(sentHeaders(server, "Content-Type"), QStringList(2, "application/json"));
            for (const HttpRequest& request : server.requests())
                QCOMPARE(request.method + *request.body, "POST{\"q\":1}");
        }
    }

    void olderDatasetHoldsTheRequest() {
        const FakeWebServer server({jsonReply("{`next`: `/2`}"), jsonReply("{}")});
        Side source = restSide(server);
        source.dataset["typeProperties"].update(
            json("{`requestMethod`: `POST`, `requestBody`: `a=1`, `paginationRules`: {`AbsoluteUrl`: `$.next`},"
                 " `additionalHeaders`: {`Content-Type`: `text/plain`}}"));
        QCOMPARE(failureOfReading(source), "");
        QCOMPARE(sentHeaders(server, "Content-Type"), QStringList(2, "text/plain"));
        QCOMPARE(server.requests().back().body, "a=1");
    }

    void waitsAsLongAsAThrottlingServerSays() {
        const FakeWebServer server({{429, "", {{"Retry-After", "1"}}}, jsonReply("{`n`: 1}")});
        QElapsedTimer timer;
        timer.start();
        QCOMPARE(CopyFixture().rowsRead(restSide(server)), (QStringList{"n", "1"}));
        QCOMPARE_GE(timer.elapsed(), 1000);
        QCOMPARE(server.requests().size(), 2);
    }

    void endlessThrottlingIsAnError() {
        for (const char* pause : {"0", "86400"}) {
            const FakeWebServer server({FakeReply{429, "Slow down", {{"Retry-After", pause}}}});
            PENSTOCK_VERIFY_CONTAINS(failureOfReading(restSide(server)), "status 429. Slow down");
        }
    }

    void onlyAGetIsRepeatedAfterAFault() {
        const FakeWebServer server({{502, ""}, {}, {502, ""}, {}});
        QCOMPARE(failureOfReading(restSide(server)), "");
        PENSTOCK_VERIFY_CONTAINS(failureOfReading(restSide(server, "items", "{`requestMethod`: `POST`}")),
                                 "status 502");
        QCOMPARE(server.requests().size(), 3);
    }

    void badSecondPageIsAClearErrorAndWritesNothing() {
        const std::vector<std::pair<FakeReply, QString>> cases{
            {jsonReply("{`data`: [1, 2"), "cut off"},
            {{200, ""}, "cut off"},
            {{200, "ff\r\n{}", {{"Transfer-Encoding", "chunked"}}}, "The call failed: transfer closed"},
            {{200, QByteArray(65 << 20, ' ')}, "larger than 64 MB"},
            {{200, "\n<!DOCTYPE html><html><body>Sign in</body></html>"}, "a web page instead of data"},
            {{403, "<html><title>No entry</title><body>Long</body></html>"}, "status 403. No entry"},
            {{400, "{\"error\": {\"message\": \"Bad filter.\"}}"}, "status 400. Bad filter."}};
        for (const auto& [reply, words] : cases) {
            const FakeWebServer server({jsonReply("{`n`: 1}", {{"Link", "</2?key=hidden>; rel=next"}}), reply});
            const CopyFixture fixture;
            const QString message = fixture.copy(restSide(server), jsonSide("a.json")).message();
            PENSTOCK_VERIFY_CONTAINS(message, words);
            PENSTOCK_VERIFY_CONTAINS(message, server.host());
            QVERIFY(!message.contains("hidden"));
            QCOMPARE(filesBelow(fixture.path()), QStringList());
        }
    }

    void silentServerTimesOut() {
        const FakeWebServer server({FakeReply{0}});
        PENSTOCK_VERIFY_CONTAINS(failureOfReading(restSide(server, "items", "{`httpRequestTimeout`: `00:00:01`}")),
                                 "within 1 s");
    }

    void previewsADatasetAndTestsItsConnection() {
        const FakeWebServer server({jsonReply("[{`n`: 1, `s`: `a`}, {`n`: 2}]"), {404, ""}, {401, ""}});
        const CopyFixture fixture;
        fixture.define(restSide(server), csvSide("a.csv"));
        const Snapshot snapshot = loadSnapshot(fixture.workspace()).value();
        QCOMPARE(rowsOf(previewDataset(snapshot, "source", 10, {}).value()), (QStringList{"1|a", "2|<null>"}));
        QCOMPARE(testConnection(snapshot, "source", {}).value(), server.host() + " answers.");
        PENSTOCK_VERIFY_CONTAINS(describe(testConnection(snapshot, "source", {}).error()), "status 401");
    }

    void lookupGivesThePage() {
        const FakeWebServer server({jsonReply("{`value`: [{`n`: 1}]}")});
        Side side = restSide(server);
        side.dataset["linkedServiceName"] = json("{`referenceName`: `api`, `type`: `LinkedServiceReference`}");
        const FactoryFixture factory;
        factory.define(DocumentKind::Connection, "api", side.connection);
        factory.define(DocumentKind::Dataset, "items", side.dataset);
        const RunResult run =
            factory.runOf({activity("look", "Lookup",
                                    json("{`source`: {`type`: `RestSource`}, `dataset`: {`referenceName`: `items`, "
                                         "`type`: `DatasetReference`}}"))});
        QCOMPARE(run.outcome(), "Succeeded");
        QCOMPARE(jsonText(jsonAt(run["look"].output, "/firstRow")), "{\"value\":[{\"n\":1}]}");
    }
};

PENSTOCK_TEST(RestSourceTest)

} // namespace penstock::test

#include "rest_source_test.moc"
