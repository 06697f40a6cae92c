#include "tests/services/web/rest_sides.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QElapsedTimer>

namespace penstock::test {
namespace {

Side pagedSide(const FakeWebServer& server, const QString& rules, const QString& path = "items") {
    return restSide(server, path, "{`paginationRules`: {" + rules + "}}");
}

FakeWebServer::Answer numberedPages() {
    return [page = 0](const HttpRequest&) mutable { return jsonReply(QString("{`n`: %1}").arg(++page)); };
}

} // namespace

class RestPagingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nextAddressComesFromTheBody_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("page");
        QTest::newRow("nested") << "`$.paging.next`" << "{`paging`: {`next`: %1}}";
        QTest::newRow("brackets") << "`$['@odata.nextLink']`" << "{`@odata.nextLink`: %1}";
        QTest::newRow("dot and brackets") << "`$.['@odata.nextLink']`" << "{`@odata.nextLink`: %1}";
        QTest::newRow("doubled root") << "`$.$.next`" << "{`next`: %1}";
        QTest::newRow("dollar in the name") << "`$.$next`" << "{`$next`: %1}";
        QTest::newRow("index") << "`$.links[1].href`" << "{`links`: [{}, {`href`: %1}]}";
        QTest::newRow("exact case first") << "`$.next`" << "{`Next`: `/other`, `next`: %1}";
    }

    void nextAddressComesFromTheBody() {
        QFETCH(QString, rule);
        QFETCH(QString, page);
        const FakeWebServer server([&](const HttpRequest& request) {
            const QString whole = "`http://" + headerOf(request, "Host") + "/v1/more?at=a%2Bb%3D`";
            if (request.url.path() == "/v1/items")
                return jsonReply(page.arg(whole));
            return jsonReply(page.arg(request.url.path() == "/v1/more" ? "`last`" : "null"));
        });
        QCOMPARE(failureOfReading(pagedSide(server, "`AbsoluteUrl`: " + rule)), "");
        QCOMPARE(targetsOf(server), (QStringList{"/v1/items", "/v1/more?at=a%2Bb%3D", "/v1/last"}));
    }

    void refusesARuleThatOnlyLooksLikeAnExpression() {
        const FakeWebServer server;
        QVERIFY(failureOfReading(pagedSide(server, "`AbsoluteUrl`: `@@next`")).contains("is no pagination rule"));
    }

    void ruleMayBeAnExpression() {
        for (const QString rule : {"@string('$.next')", "$.next"}) {
            const FakeWebServer server({jsonReply("{`next`: `/2`}"), jsonReply("{`next`: ``}")});
            const Side source = pagedSide(server, "`AbsoluteUrl`: {`type`: `Expression`, `value`: `" + rule + "`}");
            const CopyFixture fixture;
            fixture.define(source, jsonSide("out.json"));
            QCOMPARE(runToTheEnd(loadSnapshot(fixture.workspace()).value(), "copy").outcome(), "Succeeded");
            QCOMPARE(targetsOf(server), (QStringList{"/v1/items", "/2"}));
        }
    }

    void valueOfAResponseGoesIntoTheNextRequest_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("header");
        const QString same = "/v1/items?at=0&x=a%2Bb";
        const QString changed = "/v1/items?x=a%2Bb&at=";
        QTest::newRow("address") << "`AbsoluteUrl`: `Headers.x-next`" << "/v1/h" << "(none)";
        QTest::newRow("query") << "`QueryParameters.at`: `$.token`" << changed + "a%2B%26%3D%20%25" << "(none)";
        QTest::newRow("number") << "`QueryParameters['at']`: `$.id`" << changed + "9007199254740993" << "(none)";
        QTest::newRow("query of header") << "`QueryParameters.at`: `Headers['X-Next']`" << changed + "h" << "(none)";
        QTest::newRow("header") << "`Headers.X-At`: `$.token`" << same << "a+&= %";
        QTest::newRow("header of header") << "`Headers['X-At']`: `Headers.X-Next`" << same << "h";
        QTest::newRow("two") << "`Headers.X-At`: `$.token`, `QueryParameters.at`: `Headers.X-Next`" << changed + "h"
                             << "a+&= %";
    }

    void valueOfAResponseGoesIntoTheNextRequest() {
        QFETCH(QString, rule);
        QFETCH(QString, target);
        QFETCH(QString, header);
        const FakeWebServer server(
            {jsonReply("{`token`: `a+&= %`, `id`: 9007199254740993}", {{"X-Next", "h"}}), jsonReply("{`id`: null}")});
        QCOMPARE(failureOfReading(pagedSide(server, rule, "items?at=0&x=a%2Bb")), "");
        QCOMPARE(targetsOf(server), (QStringList{"/v1/items?at=0&x=a%2Bb", target}));
        QCOMPARE(sentHeaders(server, "X-At"), (QStringList{"(none)", header}));
    }

    void rangeIncludesBothEnds_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("targets");
        QTest::newRow("query") << "t?o={o}" << "`QueryParameters.{o}`: `RANGE:0:20:10`" << "t?o=0 t?o=10 t?o=20";
        QTest::newRow("path") << "t{id}" << "`AbsoluteUrl.{id}`: `RANGE:1:3:1`" << "t1 t2 t3";
        QTest::newRow("uneven") << "t{id}" << "`AbsoluteUrl.{id}`: `RANGE:1:4:2`" << "t1 t3";
        QTest::newRow("downwards") << "t{id}" << "`AbsoluteUrl.{id}`: `RANGE:2:1:-1`" << "t2 t1";
        QTest::newRow("named") << "t" << "`QueryParameters.page`: `RANGE:1:2:1`" << "t?page=1 t?page=2";
        QTest::newRow("two") << "{a}-{b}" << "`AbsoluteUrl.{a}`: `RANGE:1::5`, `AbsoluteUrl.{b}`: `RANGE:5:10:5`"
                             << "1-5 6-10";
        QTest::newRow("limit") << "t{id}" << "`AbsoluteUrl.{id}`: `RANGE:1::1`, `MaxRequestNumber`: `2`" << "t1 t2";
        QTest::newRow("limit as a number") << "t{id}" << "`AbsoluteUrl.{id}`: `RANGE:1::1`, `MaxRequestNumber`: 1"
                                           << "t1";
        QTest::newRow("no limit") << "t{id}" << "`AbsoluteUrl.{id}`: `RANGE:1:2:1`, `MaxRequestNumber`: ``" << "t1 t2";
    }

    void rangeIncludesBothEnds() {
        QFETCH(QString, path);
        QFETCH(QString, rule);
        QFETCH(QString, targets);
        const FakeWebServer server(numberedPages());
        QCOMPARE(failureOfReading(pagedSide(server, rule, path)), "");
        QCOMPARE(targetsOf(server).join(' ').remove("/v1/"), targets);
    }

    void rangeFillsAHeader() {
        const FakeWebServer server(numberedPages());
        QCOMPARE(failureOfReading(pagedSide(server, "`Headers.{id}`: `RANGE:0:20:10`")
                                      .with(R"({"additionalHeaders": {"X-From": "row {id}"}})")),
                 "");
        QCOMPARE(sentHeaders(server, "X-From"), (QStringList{"row 0", "row 10", "row 20"}));
    }

    void endConditionStopsAnEndlessRange_data() {
        QTest::addColumn<QString>("condition");
        QTest::addColumn<QString>("last");
        QTest::newRow("Empty") << "$.data`: `Empty" << "{`data`: [ ]}";
        QTest::newRow("Empty in another case") << "$.Data`: `Empty" << "{`data`: []}";
        QTest::newRow("NonExist") << "$.data`: `NonExist" << "{}";
        QTest::newRow("Exist") << "$.complete`: `Exist" << "{`complete`: false}";
        QTest::newRow("Const") << "$.done`: `Const:true" << "{`done`: true}";
        QTest::newRow("Const with a colon") << "$.done`: `Const:12:00" << "{`done`: `12:00`}";
        QTest::newRow("header Const") << "headers.Complete`: `Const:1" << "{}";
        QTest::newRow("header Exist") << "headers.CompleteTime`: `Exist" << "{}";
    }

    void endConditionStopsAnEndlessRange() {
        QFETCH(QString, condition);
        QFETCH(QString, last);
        const FakeWebServer server({jsonReply("{`data`: [1], `done`: false}", {{"Complete", "0"}}),
                                    jsonReply("{`data`: [2]}"),
                                    jsonReply(last, {{"Complete", "1"}, {"CompleteTime", "noon"}})});
        const CopyResult result = CopyFixture().copy(
            pagedSide(server, "`QueryParameters.p`: `RANGE:1::1`, `EndCondition:" + condition + '`'), jsonSide("a"));
        QCOMPARE(result.message(), "");
        QCOMPARE(server.requests().size(), 3);
        QCOMPARE(result.progress.rowsWritten, 3);
    }

    void listsEndAtAnEmptyOneOrAtNoContent() {
        for (const FakeReply& last : {jsonReply("[]"), FakeReply{204, ""}}) {
            const FakeWebServer server({jsonReply("[{`n`: 1}, {`n`: 2}]"), jsonReply("[{`n`: 3}]"), last});
            QCOMPARE(CopyFixture().rowsRead(
                         pagedSide(server, "`QueryParameters.p`: `RANGE:1::1`, `EndCondition:$`: `Empty`")),
                     (QStringList{"n", "1", "2", "3"}));
            QCOMPARE(server.requests().size(), 3);
        }
    }

    void linkHeaderLeadsOnUnlessTurnedOff() {
        for (const QString rules : {"", "`supportRFC5988`: `true`", "`SupportRFC5988`: false"}) {
            const FakeWebServer server({jsonReply("{}", {{"Link", "</0>; rel=\"prev\", </2?a=1,2>; rel=\"next\""}}),
                                        jsonReply("{}", {{"Link", "</9>; rel=last"}, {"link", "</3>; rel=next"}}),
                                        jsonReply("{}", {{"Link", "</old>; rel=next-archive"}})});
            QCOMPARE(failureOfReading(pagedSide(server, rules)), "");
            QCOMPARE(targetsOf(server).join(' '), rules.contains("false") ? "/v1/items" : "/v1/items /2?a=1,2 /3");
        }
    }

    void emptyPageWithANextLinkGoesOn() {
        const FakeWebServer server({jsonReply("{`data`: [], `next`: `/2`}"),
                                    jsonReply("{`data`: [{`n`: 1}], `next`: `/3`}"),
                                    jsonReply("{`data`: [], `next`: `/4`}"), jsonReply("{`data`: [{`n`: 2}]}")});
        const CopyFixture fixture;
        const Json mapping = json("{`translator`: {`type`: `TabularTranslator`, `collectionReference`: `$.data`,"
                                  " `mappings`: [{`source`: {`path`: `n`}, `sink`: {`name`: `n`}}]}}");
        QCOMPARE(fixture.copy(pagedSide(server, "`AbsoluteUrl`: `$.next`"), csvSide("a.csv"), mapping).message(), "");
        QCOMPARE(fixture.rowsRead(csvSide("a.csv")), (QStringList{"n", "1", "2"}));
    }

    void circleIsAnErrorAndWritesNothing() {
        const FakeWebServer server({jsonReply("{`next`: `/2`}"), jsonReply("{`next`: `/v1/items`}")});
        const CopyFixture fixture;
        PENSTOCK_VERIFY_CONTAINS(
            fixture.copy(pagedSide(server, "`AbsoluteUrl`: `$.next`"), jsonSide("a.json")).message(),
            "the paging would never end");
        QCOMPARE(server.requests().size(), 2);
        QCOMPARE(filesBelow(fixture.path()), QStringList());
        PENSTOCK_VERIFY_CONTAINS(failureOfReading(pagedSide(server, "`QueryParameters.p`: `RANGE:1::1`")),
                                 "Add an EndCondition");
    }

    void limitEndsAtAPageThatNamesItself() {
        const FakeWebServer server({jsonReply("{`next`: `/2`}")});
        QCOMPARE(failureOfReading(pagedSide(server, "`AbsoluteUrl`: `$.next`, `MaxRequestNumber`: `9`")), "");
        QCOMPARE(targetsOf(server), (QStringList{"/v1/items", "/2"}));
    }

    void mistakenRuleIsRefusedBeforeAnyRequest() {
        const FakeWebServer server;
        for (const QString rule :
             {"`NextPage`: `$.next`", "`AbsoluteUrl`: `next`", "`AbsoluteUrl.{a}`: `RANGE:1:5:0`",
              "`AbsoluteUrl`: `RANGE:1:5:1`", "`EndCondition:$.a`: `Full`", "`MaxRequestNumber`: `many`"})
            PENSTOCK_VERIFY_CONTAINS(failureOfReading(pagedSide(server, rule)), "is no pagination rule");
        PENSTOCK_VERIFY_CONTAINS(failureOfReading(restSide(server, "items", "{`requestInterval`: `soon`}")),
                                 "Request interval must be");
        QVERIFY(server.requests().empty());
    }

    void pausesAtLeastTheInterval() {
        for (const char* interval : {R"({"requestInterval": "00.00:00:00.200"})", R"({"requestInterval": 200})"}) {
            const FakeWebServer server;
            QElapsedTimer timer;
            timer.start();
            QCOMPARE(failureOfReading(pagedSide(server, "`QueryParameters.p`: `RANGE:1:3:1`").with(interval)), "");
            QCOMPARE_GE(timer.elapsed(), 400);
        }
    }

    void previewStopsAfterAFewPages() {
        const FakeWebServer server(numberedPages());
        QCOMPARE(CopyFixture().rowsRead(pagedSide(server, "`QueryParameters.p`: `RANGE:1::1`")),
                 (QStringList{"n", "1", "2", "3"}));
        QCOMPARE(server.requests().size(), 3);
    }
};

PENSTOCK_TEST(RestPagingTest)

} // namespace penstock::test

#include "rest_paging_test.moc"
