#include "model/definitions/definition_file.h"
#include "tests/support/databases/database_suite.h"
#include "tests/support/lay_over.h"
#include "tests/support/test_registry.h"

#include <QProcess>
#include <QRegularExpression>

namespace penstock::test {
namespace {

class Version1Test : public DatabaseTest {
    Q_OBJECT

    QStringList databases() const override { return {"SQLite", "DuckDB"}; }

    QString root() const { return fixture->workspace(); }

    /// The factory beside this file, with the test's database and folder in the place of Synapse and Blob Storage.
    void layOutFactory() const {
        layOver(sourcePath("tests/databases/version1/factory"), root());
        const Json storage{{"type", "FileServer"}, {"typeProperties", {{"host", fixture->path()}}}};
        writeFile(root() + "/.penstock/environments/local.json",
                  jsonText({{"linkedServices", {{"pool", db->connection()}, {"storage", storage}}}}).toUtf8());
    }

    /// Merges a patch into a definition's `properties` at the pointer.
    void change(const QString& name, const QString& pointer, const Json& patch) const {
        const QString file = root() + '/' + name + ".json";
        Json definition = parseJson(QString::fromUtf8(readFile(file))).value();
        definition[Json::json_pointer(("/properties" + pointer).toStdString())].merge_patch(patch);
        writeFile(file, jsonText(definition).toUtf8());
    }

    static RunResult runIn(const QString& workspace, const QString& pipeline, const RunOptions& options = {}) {
        Snapshot snapshot = loadSnapshot(workspace).value();
        snapshot.environment = "local";
        return runToTheEnd(snapshot, pipeline, options);
    }

    void writeHour(const QString& hour, const QByteArray& content) const {
        writeFile(fixture->path("box/in/yearno=2015/monthno=05/dayno=01/" + hour + ".csv"), content);
    }

    void createProducts(const QString& more = {}) const {
        run("CREATE TABLE Products (ID INTEGER, Product VARCHAR(20), Quantity INTEGER, ModifiedDate TIMESTAMP" + more +
            ')');
    }

    /// Runs the slice on this file, and gives the table's rows.
    QStringList load(const QByteArray& content) const {
        writeHour("00", content);
        const QString outcome = runIn(root(), "load").outcome();
        return outcome == "Succeeded" ? rows("SELECT Product, Quantity FROM Products ORDER BY ID, Quantity")
                                      : QStringList{outcome};
    }

    const QByteArray washer_ = "6,Flat Washer,3,2015-05-01 00:00:00\n";
    const QByteArray twoTubes_ = "7,Down Tube,2,2015-05-01 00:00:00\n";
    const QByteArray fourTubes_ = "7,Down Tube,4,2015-05-01 00:00:00\n";

private Q_SLOTS:
    void exportsEachHourToItsOwnFolder() {
        layOutFactory();
        change("export", "", {{"end", "2015-05-01T02:00:00"}});
        run("CREATE TABLE Events (id INTEGER, happened TIMESTAMP); INSERT INTO Events VALUES (1, '2015-04-30 "
            "23:59:59'), "
            "(2, '2015-05-01 00:00:00'), (3, '2015-05-01 00:59:59'), (4, '2015-05-01 01:00:00'), (5, '2015-05-01 "
            "02:00:00')");
        QCOMPARE(runIn(root(), "export").outcome(), "Succeeded");
        QStringList found;
        for (const QString& file : filesBelow(fixture->path("box/out")))
            found
                << file.section('/', 0, -2) + ": " +
                       QString::fromUtf8(readFile(fixture->path("box/out/" + file))).remove(QRegularExpression("\t.*"));
        QCOMPARE(found, QStringList({"yearno=2015/monthno=05/dayno=01/hourno=00: 2\n3\n",
                                     "yearno=2015/monthno=05/dayno=01/hourno=01: 4\n"}));
    }

    void loadsAnHoursFileByPolyBase() {
        layOutFactory();
        createProducts();
        writeHour("00", washer_);
        writeHour("01", twoTubes_);
        const RunResult result = runIn(root(), "load");
        QCOMPARE(result.outcome(), "Succeeded");
        QCOMPARE(result["copy"].output.contains("sqlDwPolyBase"), is(Product::DuckDb));
        QCOMPARE(rows("SELECT * FROM Products"), QStringList{"6|Flat Washer|3|2015-05-01 00:00:00"});
    }

    void aRerunAppends() {
        layOutFactory();
        createProducts();
        load(washer_ + twoTubes_);
        QCOMPARE(load(washer_ + fourTubes_),
                 QStringList({"Flat Washer|3", "Flat Washer|3", "Down Tube|2", "Down Tube|4"}));
    }

    void aRerunReplacesItsSlice_data() {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("column");
        QTest::newRow("cleanup script") << "sqlWriterCleanupScript"
                                        << "$$Text.Format('DELETE FROM Products WHERE ModifiedDate >= \\'{0:yyyy-MM-dd "
                                           "HH:mm}\\' AND ModifiedDate < "
                                           "\\'{1:yyyy-MM-dd HH:mm}\\'', WindowStart, WindowEnd)"
                                        << "";
        QTest::newRow("slice identifier") << "sliceIdentifierColumnName" << "Slice" << ", Slice BLOB";
    }

    void aRerunReplacesItsSlice() {
        QFETCH(const QString, setting);
        QFETCH(const QString, value);
        QFETCH(const QString, column);
        layOutFactory();
        createProducts(column);
        change("load", "/activities/0/typeProperties/sink", {{setting.toStdString(), value}});
        change("load", "", {{"end", "2015-05-01T02:00:00"}});
        writeHour("01", "8,Later,1,2015-05-01 01:00:00\n");
        QCOMPARE(load(washer_ + twoTubes_), QStringList({"Flat Washer|3", "Down Tube|2", "Later|1"}));
        change("load", "", {{"end", "2015-05-01T01:00:00"}});
        QCOMPARE(load(washer_ + fourTubes_), QStringList({"Flat Washer|3", "Down Tube|4", "Later|1"}));
        QCOMPARE(load(fourTubes_), QStringList({"Down Tube|4", "Later|1"}));
    }

    void aSliceWithoutItsInputFailsAlone() {
        layOutFactory();
        createProducts();
        change("load", "", {{"end", "2015-05-01T03:00:00"}});
        change("load", "/activities/0/policy", {{"executionPriorityOrder", "NewestFirst"}});
        writeHour("00", washer_);
        writeHour("02", twoTubes_);
        PENSTOCK_VERIFY_CONTAINS(runIn(root(), "load").outcome(), "1 of 3 slices failed. In 2015-05-01 01:00");
        QCOMPARE(rows("SELECT ID FROM Products ORDER BY rowid"), QStringList({"7", "6"}));
    }

    void aStructureNamesAndTypesTheColumns() {
        layOutFactory();
        createProducts();
        change(
            "hourly_files", "",
            json(
                "{`structure`: [{`name`: `Product`}, {`name`: `ID`, `type`: `Int32`}, {`name`: `ModifiedDate`, `type`: "
                "`Datetime`, `format`: `dd.MM.yyyy`}]}"));
        writeHour("00", "Nut,9,02.05.2015\n");
        QCOMPARE(runIn(root(), "load").outcome(), "Succeeded");
        QCOMPARE(rows("SELECT * FROM Products"), QStringList{"9|Nut|<null>|2015-05-02 00:00:00"});
    }

    void refusesASchedulerThatDiffersFromItsOutput() {
        layOutFactory();
        change("load", "/activities/0/scheduler", {{"frequency", "Day"}});
        PENSTOCK_VERIFY_CONTAINS(runIn(root(), "load").refusal, "scheduler");
    }

    void theUpgradedFactoryRunsAWindowAndHoldsNoSecret() {
        layOutFactory();
        createProducts();
        writeHour("01", washer_);
        const QTemporaryDir upgraded;
        QProcess command;
        command.start(QCoreApplication::applicationDirPath() + "/penstock", {"upgrade", root(), upgraded.path()});
        QVERIFY(command.waitForFinished());
        QVERIFY2(command.exitCode() == 0, command.readAllStandardError());

        for (const QString& file : filesBelow(upgraded.path())) {
            const QByteArray text = readFile(upgraded.filePath(file));
            QVERIFY2(!text.contains("not-a-secret") && !text.contains("bm90IGEga2V5") && !text.contains("$$"),
                     qPrintable(file));
        }
        const Snapshot snapshot = loadSnapshot(upgraded.path()).value();
        QVERIFY(!std::ranges::contains(snapshot.definitions, Dialect::Version1, &Definition::dialect));
        QCOMPARE(std::ranges::count(snapshot.definitions, DocumentKind::Trigger, &Definition::kind), 2);
        const Json window{{"windowStart", "2015-05-01T01:00:00Z"}, {"windowEnd", "2015-05-01T02:00:00Z"}};
        QCOMPARE(runIn(upgraded.path(), "load", {.parameters = window}).outcome(), "Succeeded");
        QCOMPARE(rows("SELECT ID FROM Products"), QStringList{"6"});
    }

    void eachSliceKeepsOneFileInAFolderThatTheyShare() {
        layOutFactory();
        change("export", "", {{"end", "2015-05-01T02:00:00"}});
        change("exported", "/typeProperties", {{"folderPath", "box/out"}, {"partitionedBy", nullptr}});
        run("CREATE TABLE Events (id INTEGER, happened TIMESTAMP); INSERT INTO Events VALUES (1, '2015-05-01 "
            "00:00:00')");
        QCOMPARE(runIn(root(), "export").outcome(), "Succeeded");
        const QStringList files = filesBelow(fixture->path("box/out"));
        QCOMPARE(files.filter(QRegularExpression(R"(\AData\.[\da-f-]{36}\.txt\z)")).size(), 2);
        QCOMPARE(runIn(root(), "export").outcome(), "Succeeded");
        QCOMPARE(filesBelow(fixture->path("box/out")), files);
    }

    void rejectsAFirstRowOfAnotherWidthAndNotAllOthers() {
        layOutFactory();
        createProducts();
        change("load", "/activities/0/typeProperties/sink", {{"polyBaseSettings", {{"rejectValue", 1}}}});
        QCOMPARE(load("1,2\n" + washer_ + twoTubes_), QStringList({"Flat Washer|3", "Down Tube|2"}));
    }
};

PENSTOCK_TEST(Version1Test)

} // namespace
} // namespace penstock::test

#include "version1_test.moc"
