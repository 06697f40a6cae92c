#include "model/expression/function.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QLockFile>
#include <QProcess>
#include <QScopeGuard>
#include <QTest>
#include <QTimeZone>

#include <filesystem>

namespace penstock::test {
namespace {

/// As in freeze.py.
const QString kReleasedPlace = "/tmp/penstock-released";
constexpr qint64 kReleasedFileTime = 1'700'000'000;

struct Answer {
    int status = 0;
    QByteArray output;
};

Answer answerTo(const QStringList& arguments, const QString& folder = {}) {
    QProcess program;
    program.setWorkingDirectory(folder);
    program.start(QCoreApplication::applicationDirPath() + "/penstock", arguments);
    program.waitForFinished(-1);
    return {program.exitStatus() == QProcess::NormalExit ? program.exitCode() : -1, program.readAllStandardOutput()};
}

enum class Keeps { Shape, Values };

/// What `now` has lost of `then`. An object may gain members.
QStringList lossesOf(const Json& then, const Json& now, Keeps keeps, const QString& pointer) {
    const bool isSameKind = then.type() == now.type() || (then.is_number() && now.is_number());
    const bool mayDiffer = keeps == Keeps::Shape || then.is_object();
    if (!isSameKind || (!mayDiffer && (then.is_array() ? then.size() != now.size() : then != now)))
        return {QString("%1 was %2, and is %3").arg(pointer, jsonText(then), jsonText(now))};
    if (!then.is_structured())
        return {};
    QStringList losses;
    for (const auto& [key, value] : then.items()) {
        const QString step = '/' + QString::fromStdString(key);
        if (then.is_object() ? now.contains(key) : step.mid(1).toULongLong() < now.size())
            losses << lossesOf(value, then.is_object() ? now.at(key) : jsonAt(now, step), keeps, pointer + step);
        else if (then.is_object())
            losses << pointer + step + " is gone";
    }
    return losses;
}

/// Git keeps no times. A checkpoint goes by those of its sources, and is itself as new as its copy.
void restore(const QString& stored) {
    QDir(kReleasedPlace).removeRecursively();
    std::filesystem::copy(stored.toStdString(), kReleasedPlace.toStdString(), std::filesystem::copy_options::recursive);
    const QDir sources(kReleasedPlace + "/shop/local/lake/raw");
    for (const QString& name : filesBelow(sources.path())) {
        QFile file(sources.filePath(name));
        QVERIFY(file.open(QIODevice::ReadWrite));
        QVERIFY(file.setFileTime(QDateTime::fromSecsSinceEpoch(kReleasedFileTime, QTimeZone::UTC),
                                 QFile::FileModificationTime));
    }
}

void addReleasedVersions() {
    QTest::addColumn<QString>("version");
    const QDir versions(sourcePath("tests/compatibility/versions"));
    for (const QString& name : versions.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        QTest::newRow(qPrintable(name)) << versions.filePath(name);
}

class ReleasedVersionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsCommandsFlagsAndFunctions_data() { addReleasedVersions(); }
    void keepsCommandsFlagsAndFunctions() {
        QFETCH(QString, version);
        const Json contract = Json::parse(readFile(version + "/contract.json").toStdString());
        for (const auto& [command, flags] : contract.at("usages").items()) {
            const QByteArray usage = answerTo({QString::fromStdString(command), "--help"}).output.split('\n')[0];
            QVERIFY2(usage.startsWith("Usage: penstock " + QByteArray::fromStdString(command)), command.c_str());
            for (const Json& flag : flags) {
                // One that takes a value is recorded with the first letter of the value's name.
                const QByteArray spelled = QByteArray::fromStdString(flag.get<std::string>());
                const QByteArray wanted = spelled.contains(' ') ? spelled.chopped(1) : spelled + ']';
                QVERIFY2(usage.contains('[' + wanted), (usage + " lacks " + spelled).constData());
            }
        }
        for (const Json& function : contract.at("functions"))
            QVERIFY2(findFunction(function.get<QString>()), function.dump().c_str());
    }

    void opensWhatItStoredAndAnswersAlike_data() { addReleasedVersions(); }
    void opensWhatItStoredAndAnswersAlike() {
        QFETCH(QString, version);
        QLockFile turn(kReleasedPlace + ".lock");
        turn.setStaleLockTime(0);
        QVERIFY(turn.lock());
        const auto remove = qScopeGuard([] { QDir(kReleasedPlace).removeRecursively(); });
        restore(version + "/stored");
        qputenv("PENSTOCK_STATE_DIR", (kReleasedPlace + "/state").toUtf8());

        for (const QByteArray& line : readFile(version + "/answers.jsonl").trimmed().split('\n')) {
            const Json then = Json::parse(line.toStdString());
            QStringList arguments;
            for (const Json& argument : then.at("arguments"))
                arguments << argument.get<QString>();
            const Answer now = answerTo(arguments, kReleasedPlace);
            QStringList losses = lossesOf(then.at("status"), now.status, Keeps::Values, "The exit status");
            const Json output = Json::parse(now.output.toStdString(), nullptr, false);
            if (!then.at("output").is_null())
                losses << lossesOf(then.at("output"), output, Keeps::Shape, {});
            for (const Json& exact : then.at("exact")) {
                const auto pointer = exact.get<QString>();
                losses << lossesOf(jsonAt(then.at("output"), pointer), jsonAt(output, pointer), Keeps::Values, pointer);
            }
            QVERIFY2(losses.isEmpty(), qPrintable(arguments.join(' ') + ": " + losses.join("; ")));
        }
    }

    void tellsALossFromAGain() {
        const auto losses = [](const char* now, Keeps keeps) {
            return lossesOf(Json::parse("{\"a\": [1, null]}"), Json::parse(now), keeps, {});
        };
        QCOMPARE(losses("{\"a\": [1, null], \"b\": 2}", Keeps::Values), QStringList());
        QCOMPARE(losses("{\"a\": [2.5]}", Keeps::Shape), QStringList());
        QCOMPARE(losses("{\"a\": [2, null]}", Keeps::Values), QStringList{"/a/0 was 1, and is 2"});
        QCOMPARE(losses("{\"a\": [true]}", Keeps::Shape), QStringList{"/a/0 was 1, and is true"});
        QCOMPARE(losses("{\"b\": [1, null]}", Keeps::Shape), QStringList{"/a is gone"});
    }
};

PENSTOCK_TEST(ReleasedVersionsTest)

} // namespace
} // namespace penstock::test

#include "released_versions_test.moc"
