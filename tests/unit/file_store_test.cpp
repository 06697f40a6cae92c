#include "engine/api/run.h"
#include "engine/state/journal.h"
#include "tests/support/copy_fixture.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTest>

namespace penstock {
namespace {

using namespace test;

class FileStoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theModifiedFilterIncludesItsStartAndNotItsEnd() {
        const CopyFixture fixture;
        for (const int day : {1, 2, 3, 4}) {
            QFile file(fixture.path(QString("in/%1.bin").arg(day)));
            writeFile(file.fileName(), "x");
            QVERIFY(file.open(QIODevice::ReadOnly));
            QVERIFY(file.setFileTime(QDate(2025, 1, day).startOfDay(QTimeZone::UTC), QFile::FileModificationTime));
        }
        const Side source = binarySide("in/").with(R"({"storeSettings": {
            "modifiedDatetimeStart": "2025-01-02T00:00:00Z", "modifiedDatetimeEnd": "2025-01-04T01:00:00+01:00"}})");
        QCOMPARE(fixture.copy(source, binarySide("out/")).message(), "");
        QCOMPARE(filesBelow(fixture.path("out")), QStringList({"2.bin", "3.bin"}));
    }

    void awkwardNamesSurvive() {
        const CopyFixture fixture;
        const QStringList names{" lead", "%41 [1]*?.txt", ".hidden", "a\nb", "back\\slash", "sub/東京 #1.bin"};
        for (const QString& name : names)
            writeFile(fixture.path("in/" + name), name.toUtf8());
        QCOMPARE(fixture.copy(binarySide("in/"), binarySide("out/")).message(), "");
        QCOMPARE(filesBelow(fixture.path("out")), names);
        for (const QString& name : names)
            QCOMPARE(readFile(fixture.path("out/" + name)), name.toUtf8());
    }

    void aPathCannotLeaveTheConnectionsFolder() {
        const CopyFixture fixture;
        writeFile(fixture.path("in.csv"), "id\n1\n");
        const QString message = fixture.copy(csvSide("in.csv"), csvSide("../out.csv")).message();
        QVERIFY2(message.contains(".."), qPrintable(message));
        QVERIFY(!QFile::exists(fixture.path("../out.csv")));
    }

    void aFileCanReplaceItself() {
        const CopyFixture fixture;
        writeFile(fixture.path("in.csv"), "id,name\n1,a\n");
        QCOMPARE(fixture.copy(csvSide("in.csv"), csvSide("in.csv")).message(), "");
        QCOMPARE(filesBelow(fixture.path()), {"in.csv"});
        QCOMPARE(readFile(fixture.path("in.csv")), "id,name\r\n\"1\",\"a\"\r\n");
    }

    void aBadFilePublishesNoneOfTheSet() {
        const CopyFixture fixture;
        writeFile(fixture.path("in/1.csv"), "id\n1\n");
        writeFile(fixture.path("in/2.csv"), "id\n2\nthree\n");
        const CopyResult result = fixture.copy(csvSide("in/"), parquetSide("out/"), typedMapping({"id Int32"}));
        QVERIFY(result.error);
        QCOMPARE(result.error->item, "in/2.csv");
        QCOMPARE(result.error->position, 3);
        QCOMPARE(filesBelow(fixture.path()), QStringList({"in/1.csv", "in/2.csv"}));
    }

    void theNextStartCompletesAHalfPublishedSet() {
        const CopyFixture fixture;
        const QString staging = fixture.path("out/.penstock-staging-1");
        writeFile(fixture.path("out/a.csv"), "a");
        writeFile(staging + "/1", "b");
        Journal({.stagingFolder = staging,
                 .renames = {{staging + "/0", fixture.path("out/a.csv")}, {staging + "/1", fixture.path("out/b.csv")}}})
            .keep();
        startEngine();
        QCOMPARE(filesBelow(fixture.path("out")), QStringList({"a.csv", "b.csv"}));
        QVERIFY(!QFile::exists(staging));
    }

    void aHalfPublishedSetNeverReplacesALaterFile() {
        const CopyFixture fixture;
        const QString staging = fixture.path("out/.penstock-staging-1");
        writeFile(staging + "/1", "older");
        writeFile(fixture.path("in.csv"), "newer");
        Journal({.stagingFolder = staging, .renames = {{staging + "/1", fixture.path("out/b.csv")}}}).keep();
        QCOMPARE(fixture.copy(binarySide("in.csv"), binarySide("out/b.csv")).message(), "");
        startEngine();
        QCOMPARE(readFile(fixture.path("out/b.csv")), "newer");
    }
};

PENSTOCK_TEST(FileStoreTest)

} // namespace
} // namespace penstock

#include "file_store_test.moc"
