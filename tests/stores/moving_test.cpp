#include "model/definitions/definition_file.h"
#include "tests/support/databases/database_suite.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/readers.h"
#include "tests/support/stores/fake_webhdfs.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {
namespace {

Side moved(const Side& source) {
    return source.with(R"({"storeSettings": {"deleteFilesAfterCompletion": true}})");
}

class MovingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aResumedMergeKeepsWhatItsDeletedSourcesHeld() {
        FakeWebHdfs store(FakeWebHdfs::Kind::Hadoop);
        store.put({{"in/a", "a"}, {"in/pinned", "b"}});
        store.locksFiles = true;
        const CopyFixture fixture;
        fixture.define(moved(store.holding(binarySide("in/"))),
                       binarySide("all").with(R"({"storeSettings": {"copyBehavior": "MergeFiles"}})"));
        const Snapshot snapshot = loadSnapshot(fixture.workspace()).value();
        const RunResult failed = runToTheEnd(snapshot, "copy");
        PENSTOCK_VERIFY_CONTAINS(failed.outcome(), "Source files deleted: 1");
        store.locksFiles = false;
        store.put({{"in/new", "c"}});
        QCOMPARE(runToTheEnd(snapshot, "copy", {.resumes = failed.record.id}).outcome(), "Succeeded");
        QCOMPARE(readFile(fixture.path("all")), "ab");
        QCOMPARE(store.files(), QStringList{"in/new"});
    }

    void refusesOneFolderUnderTwoAddresses() {
        const auto store = makeTestStore("FTP");
        store->put({{"a", "a"}});
        Side local = binarySide("");
        local.connection["typeProperties"]["host"] = store->download();
        PENSTOCK_VERIFY_CONTAINS(CopyFixture().copy(moved(store->holding(binarySide(""))), local).message(),
                                 "both a source and a destination");
        QCOMPARE(store->files(), QStringList{"a"});
    }

    void keepsAnArchiveWhoseLinksWereLeftOut() {
        const CopyFixture fixture;
        pythonRows(fixture.path("in"),
                   "import tarfile\nlink = tarfile.TarInfo('b')\nlink.type, link.linkname = tarfile.LNKTYPE, 'a'\nwith "
                   "tarfile.open('a.tar', 'w') as t:\n    t.addfile(tarfile.TarInfo('a'))\n    t.addfile(link)");
        QCOMPARE(
            fixture
                .copy(moved(binarySide("in/")).withDataset(R"({"compression": {"type": "Tar"}})"), binarySide("out/"))
                .message(),
            "");
        QCOMPARE(filesBelow(fixture.path()), QStringList({"in/a.tar", "out/a.tar/a"}));
    }

    void copiesLinksBeforeTheirTargetsGoAndDeletesNothingElsewhere() {
        const CopyFixture fixture;
        writeFile(fixture.path("in/a"), "a");
        writeFile(fixture.path("keep/k"), "k");
        QVERIFY(QFile::link("a", fixture.path("in/b")) && QFile::link("../keep", fixture.path("in/other")));
        QCOMPARE(fixture.copy(moved(binarySide("in/")), binarySide("out/"), {{"parallelCopies", 1}}).message(), "");
        QCOMPARE(filesBelow(fixture.path()), QStringList({"keep/k", "out/a", "out/b", "out/other/k"}));
    }

    void followsNoLinkToAFolderOnAServer() {
        const auto store = makeTestStore("FTP");
        store->put({{"a", "a"}});
        QVERIFY(QFile::link(".", store->download() + "/self"));
        QCOMPARE(CopyFixture().copy(store->holding(binarySide("")), binarySide("out/")).progress.filesWritten, 1);
    }

    void warnsOfADestinationInsideTheSource() {
        const CopyFixture fixture;
        writeFile(fixture.path("in/a"), "new");
        writeFile(fixture.path("in/done/a"), "old");
        PENSTOCK_VERIFY_CONTAINS(fixture.copy(binarySide("in/"), binarySide("in/done/")).warnings.join(' '),
                                 "in/done/a may be replaced");
    }
};

PENSTOCK_TEST(MovingTest)

} // namespace
} // namespace penstock::test

#include "moving_test.moc"
