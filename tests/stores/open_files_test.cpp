#include "engine/platform/open_files.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

namespace penstock::test {
namespace {

class OpenFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsTheDescriptorOfAFileOnlyWhileItIsOpen() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("other"), "");
        QFile file(folder.filePath("a file"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        QVERIFY(file.link(folder.filePath("link")));
        QCOMPARE(openDescriptorOf(file.fileName()).value_or(-1), file.handle());
        QCOMPARE(openDescriptorOf(folder.filePath("link")).value_or(-1), file.handle());
        QVERIFY(!openDescriptorOf(folder.filePath("other")));
        QVERIFY(!openDescriptorOf(folder.filePath("missing")));
        file.close();
        QVERIFY(!openDescriptorOf(file.fileName()));
    }
};

PENSTOCK_TEST(OpenFilesTest)

} // namespace
} // namespace penstock::test

#include "open_files_test.moc"
