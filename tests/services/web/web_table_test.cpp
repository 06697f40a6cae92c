#include "tests/services/web/rest_sides.h"
#include "tests/support/test_registry.h"

namespace penstock::test {
namespace {

Side webTableSide(const FakeWebServer& server, int index = 0) {
    return {{{"type", "Web"}, {"typeProperties", {{"url", server.url("/wiki")}, {"authenticationType", "Anonymous"}}}},
            {{"type", "WebTable"}, {"typeProperties", {{"path", "Page?a=1"}, {"index", index}}}},
            {{"type", "WebSource"}}};
}

QString tableOfPage(const QByteArray& page, int index = 0, const HttpHeaders& headers = {}) {
    const FakeWebServer server({FakeReply{200, page, headers}});
    return CopyFixture().rowsRead(webTableSide(server, index)).join(" / ");
}

} // namespace

class WebTableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void waitsWhenThrottled() {
        const FakeWebServer server({{429, "", {{"Retry-After", "0"}}}, {200, "<table><tr><th>a<tr><td>1</table>", {}}});
        QCOMPARE(CopyFixture().rowsRead(webTableSide(server)), (QStringList{"a", "1"}));
    }

    void readsATable_data() {
        QTest::addColumn<QString>("inside");
        QTest::addColumn<QString>("rows");
        QTest::newRow("header") << "<caption>c</caption><TR><TH>a<TH>b<tr><th>01<td>2" << "a|b / 01|2";
        QTest::newRow("no header") << "<tr><th>1<td>2" << "Column1|Column2 / 1|2";
        QTest::newRow("thead") << "<thead><tr><td>a</thead><tbody><tr><td>1" << "a / 1";
        QTest::newRow("open thead") << "<thead><tr><th>a<tr><td>1" << "a / 1";
        QTest::newRow("only a header") << "<tr><th>a<th>b" << "a|b";
        QTest::newRow("empty first row") << "<tr></tr><tr><th>a<tr><td>1" << "a / 1";
        QTest::newRow("odd names") << "<tr><th>a<th>A<th><th>x.y['z']<tr><td>1<td>2<td>3<td>4"
                                   << "a|A_2|Prop_2|x.y['z'] / 1|2|3|4";
        QTest::newRow("ragged") << "<tr><th>a<tr><td>1<td>2<tr><td> <tr><td>3"
                                << "a|Column2 / 1|2 / <null>|<null> / 3|<null>";
        QTest::newRow("entities") << "<tr><th>a<tr><td>&lt;&amp;&eacute;&#x20AC;&#128512;&nbsp;&quot;\\"
                                  << "a / <&é€😀 \"\\";
        QTest::newRow("markup") << "<tr><th>a<tr><td> <b>x</b>y<br>z\n <script>s</script><style>t</style><!-- c -->"
                                << "a / xy z";
        QTest::newRow("spans") << "<tr><td rowspan=2>1<td colspan=2>2<tr><td>3<td rowspan=9>4<tr><td colspan=x>5<td>6"
                               << "Column1|Column2|Column3 / 1|2|2 / 1|3|4 / 5|6|4";
        QTest::newRow("spanning header") << "<tr><th rowspan=2>n<th colspan=2>size<tr><th>w<th>h<tr><td>1<td>2<td>3"
                                         << "n|size w|size h / 1|2|3";
        QTest::newRow("thead of two rows") << "<thead><tr><th>a<tr><th>b</thead><tr><td>1" << "a b / 1";
        QTest::newRow("tags left open") << "<tr><th>a<th>b<tr><td><div>1<td><em>2<tr><td>3<td>4" << "a|b / 1|2 / 3|4";
        QTest::newRow("inner table") << "<tr><th>a<tr><td><table><tr><th>x<th>y</table><tr><td>2" << "a / x y / 2";
    }

    void readsATable() {
        QFETCH(QString, inside);
        QFETCH(QString, rows);
        QCOMPARE(tableOfPage("<!DOCTYPE html><table>" + inside.toUtf8() + "</table>"), rows);
    }

    void indexCountsTablesAsTheyStart() {
        const QByteArray page = "<table><tr><td><table><tr><td>inner</table></table><table><tr><td>last</table>";
        QCOMPARE(tableOfPage(page, 1), "Column1 / inner");
        QCOMPARE(tableOfPage(page, 2), "Column1 / last");
        PENSTOCK_VERIFY_CONTAINS(tableOfPage(page, 3), "no table with the index 3. It has 3");
        PENSTOCK_VERIFY_CONTAINS(tableOfPage(page, -1), "Table index");
        PENSTOCK_VERIFY_CONTAINS(tableOfPage(""), "It has 0");
    }

    void decodesAsThePageOrItsServerSays() {
        const QByteArray table = "<table><tr><td>\xe9\x80</table>";
        QCOMPARE(tableOfPage("<meta charset=\"windows-1252\">" + table), "Column1 / é€");
        QCOMPARE(
            tableOfPage("<meta charset=\"utf-8\">" + table, 0, {{"Content-Type", "text/html; charset=windows-1252"}}),
            "Column1 / é€");
    }

    void pageBeyondALimitIsAnError() {
        PENSTOCK_VERIFY_CONTAINS(tableOfPage("<table><tr><td colspan=2000000000>1"), "more than 1000 columns");
        PENSTOCK_VERIFY_CONTAINS(tableOfPage("<table>" + QByteArray("<tr><td><div>1").repeated(3000)),
                                 "Excessive depth");
    }

    void copiesWithTypesAndALogin() {
        const FakeWebServer server({{200, "<table><tr><th>n<th>s<tr><td>007<td>a</table>"}, {404, ""}});
        Side source = webTableSide(server);
        source.connection["typeProperties"].update(
            json("{`authenticationType`: `Basic`, `username`: `ann`, `password`: `sesame`}"));
        const CopyFixture fixture;
        QCOMPARE(fixture.copy(source, csvSide("a.csv"), typedMapping({"n Int32", "s String"})).message(), "");
        QCOMPARE(fixture.rowsRead(csvSide("a.csv")), (QStringList{"n|s", "7|a"}));
        QCOMPARE(targetsOf(server), QStringList{"/wiki/Page?a=1"});
        QCOMPARE(sentHeaders(server, "Authorization"), QStringList{"Basic YW5uOnNlc2FtZQ=="});
        PENSTOCK_VERIFY_CONTAINS(failureOfReading(source), "status 404");
        PENSTOCK_VERIFY_CONTAINS(fixture.copy(csvSide("a.csv"), webTableSide(server)).message(), "can only be read");
    }
};

PENSTOCK_TEST(WebTableTest)

} // namespace penstock::test

#include "web_table_test.moc"
