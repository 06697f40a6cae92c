#include "model/definitions/definition_file.h"
#include "tests/support/databases/database_suite.h"
#include "tests/support/definitions.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/stores/test_store.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QProcess>
#include <QTest>

namespace penstock::test {
namespace {

RunResult runCopyOf(const CopyFixture& fixture, const QString& resumes = {}) {
    return runToTheEnd(loadSnapshot(fixture.workspace()).value(), "copy", {.resumes = resumes});
}

/// Three files, of which the last has a bad row.
RunResult failAtTheThirdFile(const CopyFixture& fixture) {
    for (const auto& [name, content] : {std::pair("a", "id\n1\n"), {"b", "id\n2\n"}, {"c", "id\nx\n"}})
        writeFile(fixture.path(QString("in/%1.csv").arg(name)), content);
    Json settings = typedMapping({"id Int32"});
    settings["parallelCopies"] = 1;
    fixture.define(csvSide("in/"),
                   parquetSide("out/all.parquet").with(R"({"storeSettings": {"copyBehavior": "MergeFiles"}})"),
                   settings);
    RunResult failed = runCopyOf(fixture);
    writeFile(fixture.path("in/c.csv"), "id\n3\n");
    return failed;
}

QStringList idsCopiedBy(const CopyFixture& fixture) {
    return duckdbRows("FROM '" + fixture.path("out/all.parquet") + '\'');
}

class ResumeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void resumesRowsAndPublishesOnce() {
        const CopyFixture fixture;
        const RunResult failed = failAtTheThirdFile(fixture);
        PENSTOCK_VERIFY_CONTAINS(failed.outcome(), "in/c.csv, line 2");
        QCOMPARE(filesBelow(fixture.path("out")), QStringList());
        const RunResult resumed = runCopyOf(fixture, failed.record.id);
        QCOMPARE(resumed.outcome(), "Succeeded");
        QCOMPARE(resumed["Copy"].copy.value().resumed, 2);
        QCOMPARE(idsCopiedBy(fixture), QStringList({"1", "2", "3"}));
        PENSTOCK_VERIFY_CONTAINS(runCopyOf(fixture, resumed.record.id).outcome(), "succeeded");
    }

    void startsOverWhenTheSourceHasChanged() {
        const CopyFixture fixture;
        const RunResult failed = failAtTheThirdFile(fixture);
        writeFile(fixture.path("in/b.csv"), "id\n20\n");
        const ActivityRun again = runCopyOf(fixture, failed.record.id)["Copy"];
        PENSTOCK_VERIFY_CONTAINS(again.warnings.join(' '), "starts over. in/b.csv has changed");
        QCOMPARE(idsCopiedBy(fixture), QStringList({"1", "20", "3"}));
    }

    void startsOverWhenTheSettingsHaveChanged() {
        const CopyFixture fixture;
        const RunResult failed = failAtTheThirdFile(fixture);
        patchDefinition(fixture, "dataset/source.json", "/properties/typeProperties", R"({"nullValue": "2"})");
        PENSTOCK_VERIFY_CONTAINS(runCopyOf(fixture, failed.record.id)["Copy"].warnings.join(' '),
                                 "settings have changed");
        QCOMPARE(idsCopiedBy(fixture), QStringList({"1", "<null>", "3"}));
    }

    void resumesTheSlicesOfATable() {
        const auto database = makePostgresDatabase();
        database->run("CREATE TABLE t AS SELECT n AS id, CASE n WHEN 400 THEN 'x' ELSE n::text END AS v FROM "
                      "generate_series(1, 400) n");
        const CopyFixture fixture;
        const Side source = database->side("t").with(
            R"({"maxConcurrentConnections": 1, "partitionOption": "DynamicRange", "partitionSettings": {"partitionColumnName": "id"}})");
        Json settings = typedMapping({"v Int32"});
        settings["parallelCopies"] = 4;
        fixture.define(source, parquetSide("out/all.parquet"), settings);
        const RunResult failed = runCopyOf(fixture);
        QVERIFY(failed["Copy"].error);
        database->run("UPDATE t SET v = '400' WHERE id = 400");
        QVERIFY(runCopyOf(fixture, failed.record.id)["Copy"].copy.value().resumed > 0);
        QCOMPARE(duckdbRows("SELECT count(*), sum(v) FROM '" + fixture.path("out/all.parquet") + '\''),
                 QStringList{"400|80200"});
    }

    void doesNotRepeatWhatHadSucceeded() {
        const FactoryFixture factory;
        writeFile(factory.path("db.sqlite"), "");
        sqliteRows(factory.path("db.sqlite"), "create table first(n)");
        const auto inserting = [](const QString& table, const QString& after) {
            Json script = activity(
                table, "Script",
                {{"scripts", Json::array({{{"type", "NonQuery"}, {"text", "insert into " + table + " values (1)"}}})}},
                after);
            script["linkedServiceName"] = {{"referenceName", "db"}};
            return script;
        };
        const RunResult failed = factory.runOf({inserting("first", {}), inserting("second", "first")});
        sqliteRows(factory.path("db.sqlite"), "create table second(n)");
        const RunResult resumed = factory.run("main", {.resumes = failed.record.id});
        QCOMPARE(resumed.outcome(), "Succeeded");
        QVERIFY(resumed["first"].isReused);
        QCOMPARE(sqliteRows(factory.path("db.sqlite"), "select count(*) from first; select count(*) from second"),
                 QStringList({"1", "1"}));
    }

    void skipsFinishedFilesOnARetry() {
        const CopyFixture fixture;
        for (const QString name : {"a", "b", "c"})
            writeFile(fixture.path("in/" + name), name.toUtf8());
        writeFile(fixture.path("out/c/in the way"), "");
        fixture.define(binarySide("in/"), binarySide("out/"), {{"parallelCopies", 1}});
        patchCopy(fixture, R"({"policy": {"retry": 1, "retryIntervalInSeconds": 1}})");
        const ActivityRun second = runCopyOf(fixture)["Copy"];
        QCOMPARE(second.attempt, 2);
        QCOMPARE(second.copy.value().resumed, 2);
        QCOMPARE(second.copy->filesWritten, 0);
    }

    /// As after a power cut that undid the renames, though the checkpoint had recorded them.
    void comparesACopyThatIsOlderThanItsAttempt() {
        const CopyFixture fixture;
        for (const QString name : {"a", "b", "c"})
            writeFile(fixture.path("in/" + name), name.toUtf8());
        writeFile(fixture.path("out/c/in the way"), "");
        fixture.define(binarySide("in/"), binarySide("out/"), {{"parallelCopies", 1}});
        const RunResult failed = runCopyOf(fixture);
        QVERIFY(QDir(fixture.path("out/c")).removeRecursively());
        writeFile(fixture.path("out/a"), "x");
        for (const QString name : {"a", "b"}) {
            QFile file(fixture.path("out/" + name));
            QVERIFY(file.open(QIODevice::Append));
            QVERIFY(file.setFileTime(QDateTime::currentDateTimeUtc().addDays(-1), QFile::FileModificationTime));
        }
        const RunResult resumed = runCopyOf(fixture, failed.record.id);
        QCOMPARE(resumed.outcome(), "Succeeded");
        QCOMPARE(resumed["Copy"].copy.value().resumed, 1);
        QCOMPARE(readFile(fixture.path("out/a")), "a");
    }

    void unpacksAnArchiveWithLinksAgainWithoutCallingItChanged() {
        const CopyFixture fixture;
        writeFile(fixture.path("x"), "x");
        writeFile(fixture.path("out/b.tar/x/in the way"), "");
        pythonRows(fixture.path(), "import os, tarfile\n"
                                   "os.mkdir('in')\n"
                                   "os.symlink('x', 'link')\n"
                                   "for name in ('in/a.tar', 'in/b.tar'):\n"
                                   "    with tarfile.open(name, 'w') as archive:\n"
                                   "        archive.add('x')\n"
                                   "        archive.add('link')\n");
        fixture.define(binarySide("in/").withDataset(R"({"compression": {"type": "Tar"}})"), binarySide("out/"),
                       {{"parallelCopies", 1}});
        const RunResult failed = runCopyOf(fixture);
        QCOMPARE(readFile(fixture.path("out/a.tar/x")), "x");
        const QString warnings = runCopyOf(fixture, failed.record.id)["Copy"].warnings.join(' ');
        PENSTOCK_VERIFY_CONTAINS(warnings, "The links in in/a.tar");
        QVERIFY2(!warnings.contains("have changed"), qPrintable(warnings));
    }
};

PENSTOCK_TEST(ResumeTest)

} // namespace
} // namespace penstock::test

#include "resume_test.moc"
