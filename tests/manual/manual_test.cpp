#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <filesystem>

namespace penstock::test {
namespace {

QStringList manualPages() {
    return QDir(sourcePath("docs")).entryList({"*.md"}).replaceInStrings(QRegularExpression("^"), "docs/")
           << "README.md";
}

QStringList capturesIn(const QString& text, const QString& pattern) {
    QStringList captures;
    for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        captures << match.captured(1);
    return captures;
}

QString blocksOf(const QString& page, const QString& language) {
    return capturesIn(readFile(sourcePath(page)), "^```" + language + "\\n([\\s\\S]*?)^```").join(QString());
}

QStringList anchorsOf(const QString& path) {
    QStringList anchors;
    for (const QString& heading : capturesIn(readFile(path), "^#+ (.*)"))
        anchors << heading.toLower().remove(QRegularExpression("[^\\w -]")).replace(' ', '-');
    return anchors;
}

struct ShellResult {
    int status = 0;
    QString output;
};

/// In a fresh copy of the examples, with the program and the tests' tools on the PATH.
ShellResult runInExamples(const QString& script) {
    // `schedule` runs until it is stopped.
    const QString preamble = "PATH=$1:$PENSTOCK_TEST_TOOLS:$PATH; export PENSTOCK_STATE_DIR=$PWD/.state TMPDIR=$PWD\n"
                             "penstock() { if [[ $1 == schedule ]]; then timeout --preserve-status 8 penstock \"$@\"; "
                             "else command penstock \"$@\"; fi; }\n";
    const QTemporaryDir folder;
    std::filesystem::copy(sourcePath("resources/examples").toStdString(), folder.path().toStdString(),
                          std::filesystem::copy_options::recursive);
    QProcess shell;
    shell.setWorkingDirectory(folder.path());
    shell.setProcessChannelMode(QProcess::MergedChannels);
    shell.start("bash", {"-c", preamble + script, "bash", QCoreApplication::applicationDirPath()});
    shell.waitForFinished(-1);
    return {shell.exitCode(), shell.readAll()};
}

void addPagesWith(const QString& language) {
    QTest::addColumn<QString>("text");
    for (const QString& page : manualPages())
        if (const QString text = blocksOf(page, language); !text.isEmpty())
            QTest::newRow(qPrintable(page)) << text;
}

/// A block marked `bash` builds, installs or needs a desktop, and is not run.
class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyCommandSucceeds_data() { addPagesWith("sh"); }
    void everyCommandSucceeds() {
        QFETCH(QString, text);
        const ShellResult result = runInExamples("set -euo pipefail\n" + text);
        QVERIFY2(result.status == 0, qPrintable(result.output));
    }

    void everyTranscriptIsTrue_data() { addPagesWith("console"); }
    void everyTranscriptIsTrue() {
        QFETCH(QString, text);
        const QString commands = capturesIn(text, "^\\$ (.*)").join('\n');
        QCOMPARE(runInExamples(commands).output,
                 text.remove(QRegularExpression("^\\$ .*\\n", QRegularExpression::MultilineOption)));
    }

    void noBlockEscapesByItsIndent() {
        for (const QString& page : manualPages())
            QVERIFY2(capturesIn(readFile(sourcePath(page)), "^ +```(sh|console)$").isEmpty(), qPrintable(page));
    }

    void everyLinkLeadsSomewhere() {
        QStringList broken;
        for (const QString& page : manualPages()) {
            for (const QString& link : capturesIn(readFile(sourcePath(page)), "\\]\\((?!https:)([^) ]+)\\)")) {
                const QString file = link.section('#', 0, 0);
                const QString path =
                    file.isEmpty() ? sourcePath(page) : QFileInfo(sourcePath(page)).dir().filePath(file);
                if (!QFileInfo::exists(path) || (link.contains('#') && !anchorsOf(path).contains(link.section('#', 1))))
                    broken << page + ": " + link;
            }
        }
        QCOMPARE(broken.join(", "), QString());
    }

    void theIndexListsEveryPage() {
        const QString index = readFile(sourcePath("docs/README.md"));
        for (const QString& page : QDir(sourcePath("docs")).entryList({"*.md"}))
            QVERIFY2(page == "README.md" || index.contains('(' + page + ')'), qPrintable(page));
    }

    void bashCompletesCommandsOptionsAndNames() {
        const auto choices = [](const QString& words) {
            return runInExamples(QString("source <(penstock completion); COMP_WORDS=(penstock %1); "
                                         "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _penstock; echo \"${COMPREPLY[*]}\"")
                                     .arg(words))
                .output.trimmed();
        };
        QCOMPARE(choices("val"), "validate");
        QCOMPARE(choices("run shop Lo"), "Load orders");
        QCOMPARE(choices("run shop x --reh"), "--rehearse");
        QCOMPARE(choices("validate shop --env ''"), "local");
        QCOMPARE(choices("preview ord"), "");
    }
};

PENSTOCK_TEST(ManualTest)

} // namespace
} // namespace penstock::test

#include "manual_test.moc"
