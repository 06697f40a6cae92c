#include "engine/copy/binary/group_publisher.h"
#include "engine/stores/local/local_output.h"
#include "tests/support/copy_fixture.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <arrow/io/interfaces.h>

#include <QDir>
#include <QTest>

#include <future>

namespace penstock::test {
namespace {

class LocalPublishingTest : public QObject {
    Q_OBJECT

    static void writeMany(const CopyFixture& fixture, int count) {
        for (int index = 0; index < count; ++index)
            writeFile(fixture.path(QString("in/%1/%2").arg(index / 2, 3, 10, QChar('0')).arg(index % 2)),
                      QByteArray::number(index));
    }

private Q_SLOTS:
    void keepsEveryByteAroundTheWriteBack() {
        const QTemporaryDir folder;
        const auto output = createLocalOutput(folder.filePath("file"), "file");
        QByteArray expected;
        for (const int size : {1, 4 << 20, 0, 37 << 20, 77}) {
            const QByteArray piece(size, static_cast<char>('a' + size % 23));
            QVERIFY(output->Write(piece.constData(), size).ok());
            expected += piece;
        }
        QCOMPARE(*output->Tell(), expected.size());
        QVERIFY(output->Close().ok());
        QVERIFY(readFile(folder.filePath("file")) == expected);
    }

    void publishesAGroupWithoutWaitingForMore() {
        std::promise<std::size_t> published;
        std::size_t flushed = 0;
        GroupPublisher publisher([&](std::span<const StagedJob> group) { flushed = group.size(); },
                                 [&](const StagedJob&) { published.set_value(flushed); });
        publisher.add({});
        QCOMPARE(published.get_future().get(), 1U);
    }

    void copiesManyFilesInManyFolders() {
        const CopyFixture fixture;
        writeMany(fixture, 200);
        const CopyResult result = fixture.copy(binarySide("in/"), binarySide("out/"));
        QCOMPARE(result.message(), "");
        QCOMPARE(result.progress.filesWritten, 200);
        QCOMPARE(checksumsBelow(fixture.path("out")).replaceInStrings(fixture.path("out"), fixture.path("in")),
                 checksumsBelow(fixture.path("in")));
    }

    void publishesWhatWasWholeBeforeAFailure() {
        const CopyFixture fixture;
        writeMany(fixture, 100);
        QDir().mkpath(fixture.path("out/040/0"));
        const CopyResult result = fixture.copy(binarySide("in/"), binarySide("out/"), {{"parallelCopies", 1}});
        QVERIFY2(result.message().contains("80 of 100 files were copied whole"), qPrintable(result.message()));
        QCOMPARE(filesBelow(fixture.path("out")), filesBelow(fixture.path("in")).first(80));
    }
};

PENSTOCK_TEST(LocalPublishingTest)

} // namespace
} // namespace penstock::test

#include "local_publishing_test.moc"
