#include "tests/containers/workbook_bytes.h"
#include "tests/limits/limit_cases.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <sys/resource.h>

namespace penstock::test {
namespace {

/// A sanitizer needs all its address space, and a build without optimisation many times the time.
void capMemoryAndTime() {
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
    const rlimit memory{2048 * kMegabyte, 2048 * kMegabyte};
    setrlimit(RLIMIT_DATA, &memory);
#endif
#ifdef NDEBUG
    const rlimit seconds{30, 30};
    setrlimit(RLIMIT_CPU, &seconds);
#endif
}

/// An empty `refusal` means that the program must succeed.
void verifyOutcome(const QStringList& arguments, const QString& refusal) {
    QProcess program;
    program.setChildProcessModifier(capMemoryAndTime);
    program.setProcessChannelMode(QProcess::MergedChannels);
    program.start(QCoreApplication::applicationDirPath() + "/penstock", arguments);
    QVERIFY(program.waitForFinished(-1));
    const QString output = program.readAll();
    QVERIFY2(program.exitStatus() == QProcess::NormalExit, "It crashed, or reached a cap.");
    QVERIFY2((program.exitCode() == 0) == refusal.isEmpty() && output.contains(refusal), qPrintable(output.right(600)));
}

class LimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void acceptsUpToEachLimitAndRefusesPastIt_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("refusal");
        QTest::addColumn<Maker>("content");
        addLimitCases();
    }

    void acceptsUpToEachLimitAndRefusesPastIt() {
        QFETCH(const QString, file);
        QFETCH(const QString, refusal);
        QFETCH(const Maker, content);
        const QTemporaryDir folder;
        writeFile(folder.filePath(file), QByteArray::fromStdString(content()));
        verifyOutcome(file.startsWith("pipeline/")
                          ? QStringList{"run", folder.path(), "p"}
                          : QStringList{"copy", folder.filePath(file), folder.filePath("out.csv")},
                      refusal);
    }

    void refusesALargeXlsUnread() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.xls"), QByteArray(kCompoundFileMark));
        QVERIFY(QFile::resize(folder.filePath("a.xls"), 513 * kMegabyte));
        verifyOutcome({"preview", folder.filePath("a.xls")}, "more than 512 MB");
    }

    void readsManyCellsOfOneLongSharedText() {
        const QTemporaryDir folder;
        const XlsxContent content{repeated("<row><c t='s'><v>0</v></c></row>", 3000),
                                  "<si><t>" + repeated("x", 2 * kMegabyte) + "</t></si>"};
        writeFile(folder.filePath("a.xlsx"), QByteArray::fromStdString(archived(xlsxParts(content))));
        verifyOutcome({"preview", folder.filePath("a.xlsx"), "--no-header", "--rows", "1"}, {});
    }
};

PENSTOCK_TEST(LimitsTest)

} // namespace
} // namespace penstock::test

#include "limits_test.moc"
