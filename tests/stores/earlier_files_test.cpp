#include "engine/activities/copy_activity.h"
#include "engine/support/error.h"
#include "model/definitions/definition_file.h"
#include "tests/support/databases/database_suite.h"
#include "tests/support/stores/fake_webhdfs.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {
namespace {

class EarlierFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void warnsOfTheNumberedTwinOfANameWithDots() {
        FakeWebHdfs store(FakeWebHdfs::Kind::Hadoop);
        store.put({{"out/sales.2025_00000.csv", "id\n0\n"}});
        const CopyFixture fixture;
        writeFile(fixture.path("sales.2025.csv"), "id\n1\n");
        const CopyResult result = fixture.copy(csvSide("sales.2025.csv"), store.holding(csvSide("out/")));
        PENSTOCK_VERIFY_CONTAINS(result.warnings.join(' '), "out/sales.2025_00000.csv is left from an earlier run");
    }

    void aStopAfterPublishingDoesNotFailTheCopy() {
        FakeWebHdfs store(FakeWebHdfs::Kind::Hadoop);
        const CopyFixture fixture;
        writeFile(fixture.path("a.csv"), "id\n1\n2\n");
        fixture.define(csvSide("a.csv"),
                       store.holding(csvSide("out/")).with("{\"formatSettings\": {\"maxRowsPerFile\": 1}}"));
        const Snapshot snapshot = loadSnapshot(fixture.workspace()).value();
        const Location place{DocumentKind::Pipeline, "copy", "/properties/activities/0"};
        const CopyDefinition copy =
            readCopy(Resolver(snapshot), {*snapshot.find(DocumentKind::Pipeline, "copy")->json, place});
        CopyContext context({}, "run");
        context.observeFiles([&](FileEvent event, const FileFacts&) {
            if (event == FileEvent::WriteFinished)
                context.requestStop();
        });
        QCOMPARE(outcomeOf([&] { runCopy(copy, context); }).error_or(Failure{.code = "none"}).code, "none");
        QVERIFY(context.stop().stop_requested());
        QCOMPARE(store.files(), QStringList({"out/a_00000.csv", "out/a_00001.csv"}));
    }
};

PENSTOCK_TEST(EarlierFilesTest)

} // namespace
} // namespace penstock::test

#include "earlier_files_test.moc"
