#include "tests/support/databases/database_suite.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/stores/test_store.h"
#include "tests/support/test_registry.h"

#include <QProcess>
#include <QTest>

namespace penstock::test {
namespace {

#ifdef NDEBUG
constexpr int kManyFiles = 20'000;
#else
constexpr int kManyFiles = 1000;
#endif

Json outputOfProgram(const QStringList& arguments) {
    QProcess program;
    program.start(QCoreApplication::applicationDirPath() + "/penstock", arguments + QStringList{"--json"});
    program.waitForFinished(-1);
    return Json::parse(program.readAllStandardOutput().toStdString());
}

/// Each blob's name and the time that it was written.
QSet<QString> blobsIn(const TestStore& store) {
    const QStringList rows = rcloneRows({"lsf", "--recursive", "--files-only", "--fast-list", "--use-server-modtime",
                                         "--format=pt", "blob:" + store.root});
    return {rows.begin(), rows.end()};
}

class KilledTransferTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void resumesWithoutCopyingAFinishedFileAgain() {
        const auto from = makeTestStore("S3");
        const auto to = makeTestStore("Blob");
        std::map<QString, QByteArray> files;
        for (int index = 0; index < kManyFiles; ++index)
            files[QString("%1/%2").arg(index / (kManyFiles / 20), 2, 10, QChar('0')).arg(index)] =
                QByteArray::number(index);
        from->put(files);
        const CopyFixture fixture;
        fixture.define(from->holding(binarySide("")), to->holding(binarySide("")), {{"validateDataConsistency", true}});

        QProcess first;
        first.start(QCoreApplication::applicationDirPath() + "/penstock", {"run", fixture.workspace(), "copy"});
        while (!first.waitForFinished(2000) && rcloneRows({"lsf", "blob:" + to->root + "/10"}).isEmpty()) {
        }
        QCOMPARE(first.state(), QProcess::Running);
        first.kill();
        first.waitForFinished();

        // One finished file is spoiled, and keeps its size.
        writeFile(fixture.path("7"), "X");
        rcloneRows({"copy", "--ignore-times", fixture.path("7"), "blob:" + to->root + "/00"});
        const QSet<QString> before = blobsIn(*to);
        QVERIFY(before.size() >= kManyFiles / 2 - 8 && before.size() < kManyFiles);

        const QString runId = outputOfProgram({"runs", fixture.workspace()}).at("runs").at(0).at("runId");
        const Json copy =
            outputOfProgram({"run", fixture.workspace(), "copy", "--resume", runId}).at("activityRuns").at(0);
        QVERIFY2(copy.at("status") == "Succeeded", copy.dump().c_str());
        const Json& output = copy.at("output");
        QCOMPARE(output.at("penstock").at("resumed").get<qsizetype>(), before.size() - 1);
        QCOMPARE(output.at("filesWritten").get<qsizetype>(), kManyFiles - before.size() + 1);
        QCOMPARE(textAt(output, "/dataConsistencyVerification/VerificationResult"), "Verified");
        PENSTOCK_VERIFY_CONTAINS(jsonText(copy.at("warnings")), "00/7");
        QCOMPARE((before - blobsIn(*to)).size(), 1);
        rcloneRows({"check", "--fast-list", "s3:" + from->root, "blob:" + to->root});
    }
};

PENSTOCK_TEST(KilledTransferTest)

} // namespace
} // namespace penstock::test

#include "killed_transfer_test.moc"
