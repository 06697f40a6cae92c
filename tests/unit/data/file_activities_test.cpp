#include "tests/unit/data/data_factory.h"

#include <QTimeZone>

namespace penstock {
namespace {

using namespace test;

void writeDatedFile(const QString& path, const QByteArray& content, int year) {
    writeFile(path, content);
    QFile file(path);
    QVERIFY(file.open(QIODevice::ReadWrite));
    QVERIFY(file.setFileTime(QDateTime({year, 1, 2}, {3, 4, 5}, QTimeZone::UTC), QFileDevice::FileModificationTime));
}

void writeTree(const DataFactory& factory) {
    writeDatedFile(factory.path("in/a.csv"), "id,name\n1,x\n", 2020);
    writeDatedFile(factory.path("in/b.txt"), "b", 2024);
    writeDatedFile(factory.path("in/sub/c.csv"), "c", 2020);
}

class FileActivitiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void describesFilesAndFolders() {
        const DataFactory factory;
        writeTree(factory);
        QCOMPARE(outputOf(factory.runOn("GetMetadata", factory.files("DelimitedText", "in", "a.csv"),
                                        "{`fieldList`: [`itemName`, `itemType`, `size`, `lastModified`, `structure`, "
                                        "`columnCount`, `Exists`]}")),
                 "{`exists`:true,`itemName`:`a.csv`,`itemType`:`File`,`size`:12,`lastModified`:`2020-01-02T03:04:05Z`,"
                 "`structure`:[{`name`:`id`,`type`:`String`},{`name`:`name`,`type`:`String`}],`columnCount`:2}");
        QCOMPARE(outputOf(factory.runOn("GetMetadata", factory.files("Binary", "in", "b.txt"),
                                        "{`fieldList`: [`contentMD5`]}")),
                 "{`contentMD5`:`kutf/uauL+w61xx3dTFXjw==`}");
        const Json folder = factory.files("Binary", "in");
        QCOMPARE(outputOf(factory.runOn("GetMetadata", folder, "{`fieldList`: [`childItems`]}"), "/childItems"),
                 "[{`name`:`a.csv`,`type`:`File`},{`name`:`b.txt`,`type`:`File`},{`name`:`sub`,`type`:`Folder`}]");
        QCOMPARE(outputOf(factory.runOn(
                     "GetMetadata", folder,
                     "{`fieldList`: [`childItems`], `storeSettings`: {`modifiedDatetimeStart`: `2021-01-01`}}")),
                 "{`childItems`:[{`name`:`b.txt`,`type`:`File`}]}");
    }

    void failsForAMissingItemUnlessAsked() {
        const DataFactory factory;
        QCOMPARE(
            outputOf(factory.runOn("GetMetadata", factory.files("Binary", "no"), "{`fieldList`: [`exists`, `size`]}")),
            "{`exists`:false}");
        PENSTOCK_VERIFY_CONTAINS(
            outputOf(factory.runOn("GetMetadata", factory.files("Binary", "no"), "{`fieldList`: [`size`]}")),
            "add Exists");
    }

    void describesTables() {
        const DataFactory factory;
        const QString fields = "{`fieldList`: [`exists`, `structure`]}";
        QCOMPARE(outputOf(factory.runOn("GetMetadata", factory.table("t"), fields)), "{`exists`:false}");
        factory.sql("create table t(id integer)");
        QCOMPARE(outputOf(factory.runOn("GetMetadata", factory.table("u"), fields)), "{`exists`:false}");
        QCOMPARE(outputOf(factory.runOn("GetMetadata", factory.table("t"), fields)),
                 "{`exists`:true,`structure`:[{`name`:`id`,`type`:`Int64`}]}");
        PENSTOCK_VERIFY_CONTAINS(outputOf(factory.runOn("GetMetadata", factory.table("t"), "{`fieldList`: [`size`]}")),
                                 "Refused");
    }

    void deletes_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QStringList>("left");
        QTest::addColumn<bool>("keepsFolder");
        QTest::newRow("a file") << "a.csv" << "{`recursive`: true}" << QStringList{"in/b.txt", "in/sub/c.csv"} << true;
        QTest::newRow("a missing file") << "no.csv" << "{}" << QStringList{"in/a.csv", "in/b.txt", "in/sub/c.csv"}
                                        << true;
        QTest::newRow("a folder's files") << "" << "{}" << QStringList{"in/sub/c.csv"} << true;
        QTest::newRow("a folder") << "" << "{`recursive`: true}" << QStringList{} << false;
        QTest::newRow("a wildcard") << "" << "{`wildcardFileName`: `*.csv`}" << QStringList{"in/b.txt", "in/sub/c.csv"}
                                    << true;
        QTest::newRow("all files") << "" << "{`wildcardFileName`: `*`, `recursive`: true}" << QStringList{} << true;
        QTest::newRow("old files") << "" << "{`modifiedDatetimeEnd`: `2021-01-01`, `recursive`: true}"
                                   << QStringList{"in/b.txt"} << true;
    }

    void deletes() {
        QFETCH(const QString, file);
        QFETCH(const QString, settings);
        QFETCH(const QStringList, left);
        QFETCH(const bool, keepsFolder);
        const DataFactory factory;
        writeTree(factory);
        QCOMPARE(outputOf(factory.runOn("Delete", factory.files("Binary", "in", file),
                                        "{`storeSettings`: " + settings + '}'),
                          "/filesDeleted"),
                 QString::number(3 - left.size()));
        QCOMPARE(filesBelow(factory.path()), left);
        QCOMPARE(QFileInfo::exists(factory.path("in/sub")), keepsFolder);
    }

    void logsWhatItDeletes() {
        const DataFactory factory;
        writeTree(factory);
        const RunResult result = factory.runOn("Delete", factory.files("Binary", "in/sub"),
                                               "{`recursive`: true, `enableLogging`: true, `logStorageSettings`: "
                                               "{`linkedServiceName`: {`referenceName`: `files`}, `path`: `log`}}");
        QCOMPARE(outputOf(result, "/logPath"), "`log/" + result["A"].id + '`');
        QCOMPARE(duckdbRows(QString("select Name, Category, Status from '%1'").arg(factory.path("log/*/*.csv"))),
                 QStringList({"in/sub/c.csv|File|Deleted", "in/sub|Folder|Deleted"}));
    }

    void deletesNothingOutsideItsFolder() {
        const DataFactory factory;
        writeTree(factory);
        const QString outside = factory.workspace() + "/outside";
        writeFile(outside + "/keep.csv", "k");
        QVERIFY(QFile::link(outside, factory.path("in/link")));
        const QString recursively = "{`storeSettings`: {`recursive`: true}}";
        PENSTOCK_VERIFY_CONTAINS(outputOf(factory.runOn("Delete", factory.files("Binary", ""), recursively)),
                                 "Its path is empty");
        PENSTOCK_VERIFY_CONTAINS(outputOf(factory.runOn("Delete", factory.files("Binary", "../outside"))),
                                 "must stay inside");
        PENSTOCK_VERIFY_CONTAINS(outputOf(factory.runOn("Delete", factory.files("Binary", "in/link"))),
                                 "A link takes it out");
        PENSTOCK_VERIFY_CONTAINS(outputOf(factory.runOn("Delete", factory.files("Binary", "in", "link/keep.csv"))),
                                 "`filesDeleted`:0");
        QCOMPARE(outputOf(factory.runOn("Delete", factory.files("Binary", "in"),
                                        "{`storeSettings`: {`recursive`: true, `wildcardFileName`: `*.csv`}}"),
                          "/filesDeleted"),
                 "2");
        QCOMPARE(outputOf(factory.runOn("Delete", factory.files("Binary", "in"), recursively), "/filesDeleted"), "1");
        QVERIFY(!QFileInfo::exists(factory.path("in")));
        QCOMPARE(filesBelow(outside), {"keep.csv"});
    }

    void validatesOrTimesOut() {
        const DataFactory factory;
        writeTree(factory);
        const auto validate = [&](const Json& dataset, const QString& more) {
            return outputOf(factory.runOn("Validation", dataset, "{`timeout`: `00:00:00.02`" + more + '}'));
        };
        QCOMPARE(validate(factory.files("Binary", "in", "b.txt"), ""), "{`exists`:true,`itemName`:`b.txt`,`size`:1}");
        PENSTOCK_VERIFY_CONTAINS(validate(factory.files("Binary", "in", "b.txt"), ", `minimumSize`: 2"),
                                 "smaller than 2 bytes");
        PENSTOCK_VERIFY_CONTAINS(validate(factory.files("Binary", "no"), ""), "The wait ran out. There is nothing at");
        PENSTOCK_VERIFY_CONTAINS(validate(factory.files("Binary", "in"), ", `childItems`: true"), "`exists`:true");
        PENSTOCK_VERIFY_CONTAINS(validate(factory.files("Binary", "in"), ", `childItems`: false"), "is not empty");
    }

    void waitsForATableThatAnotherActivityMakes() {
        const DataFactory factory;
        QCOMPARE(outputOf(factory.runOf(
                     {activity("A", "Validation", {{"dataset", factory.table("t")}, {"sleep", 1}}),
                      activity("Pause", "Wait", {{"waitTimeInSeconds", 1}}),
                      DataFactory::onDatabase(
                          activity("Make", "Script", json("{`scripts`: [{`text`: `create table t(v)`}]}"), "Pause"))})),
                 "{`exists`:true}");
    }
};

PENSTOCK_TEST(FileActivitiesTest)

} // namespace
} // namespace penstock

#include "file_activities_test.moc"
