#include "tests/gui/form_driver.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"
#include "ui/mapping/mapping_model.h"
#include "ui/mapping/mapping_reading.h"
#include "ui/session/consent.h"

#include <QApplication>
#include <QTest>

namespace penstock::test {

class MappingTest : public QObject {
    Q_OBJECT

    inline static const QString kTranslator = "/typeProperties/translator";

    static void openMapping(FormDriver& driver) {
        driver.open();
        driver.showTab("Mapping");
        driver.find<QWidget>("mappingTable");
    }

    static void expect(const FormDriver& driver, MappingModel::Section section, const QStringList& texts) {
        driver.waitForColumn("mappingTable", section, texts);
    }

    static void editDataset(const FormDriver& driver, const QString& name, const Edit& edit) {
        driver.workspace().find(DocumentKind::Dataset, name)->apply("Edit", {edit});
    }

    static QVariant cell(const FormDriver& driver, const QString& table, int row, int section, int role) {
        return driver.find<QAbstractItemView>(table)->model()->index(row, section).data(role);
    }

private Q_SLOTS:
    void showsTheImpliedMappingAndMakesItExplicitOnFirstEdit() {
        FormDriver driver;
        openMapping(driver);
        expect(driver, MappingModel::Source, {"id", "name"});
        expect(driver, MappingModel::SinkType, {"TEXT", "TEXT"});
        QVERIFY(!driver.pipeline().isModified());

        driver.editCell(1, MappingModel::Sink, "person");
        QCOMPARE(driver.copyJson(kTranslator + "/type"), R"("TabularTranslator")");
        QCOMPARE(
            driver.copyJson(kTranslator + "/mappings"),
            R"([{"source":{"name":"id"},"sink":{"name":"id"}},{"source":{"name":"name"},"sink":{"name":"person"}}])");
        QTRY_COMPARE(driver.previewHeadings(), QStringList({"id", "person"}));
        driver.click("showSource");
        QCOMPARE(driver.previewHeadings(), QStringList({"id", "name"}));
        driver.press(QKeySequence::Undo);
        QVERIFY(!driver.pipeline().isModified());
    }

    void aSourceTypeCarriesThroughUnlessTheDestinationStatesOne() {
        FormDriver driver;
        openMapping(driver);
        driver.click("importSchemas");
        QTRY_COMPARE(driver.copyJson(kTranslator + "/mappings/0"),
                     R"({"source":{"name":"id","type":"String"},"sink":{"name":"id"}})");
        driver.editCell(0, MappingModel::SourceType, "Int64");
        expect(driver, MappingModel::SinkType, {"INTEGER", "TEXT"});
        QTRY_VERIFY(cell(driver, "previewTable", 0, 0, Qt::TextAlignmentRole).toInt() & Qt::AlignRight);

        driver.editCell(0, MappingModel::SinkType, "DECIMAL(6,1)");
        QCOMPARE(driver.copyJson(kTranslator + "/mappings/0/sink"), R"j({"name":"id","physicalType":"DECIMAL(6,1)"})j");
        driver.waitForColumn("previewTable", 0, {"1.0", "2.0", "3.0"});
        driver.editCell(0, MappingModel::SinkType, "Decimal(5,2)");
        QCOMPARE(driver.copyJson(kTranslator + "/mappings/0/sink"),
                 R"({"name":"id","type":"Decimal","precision":5,"scale":2})");

        const QString before = driver.pipeline().state().text;
        driver.editCell(1, MappingModel::SourceType, "Words");
        QVERIFY(driver.notices("findings").contains("\"Words\" is not a type"));
        QCOMPARE(driver.pipeline().state().text, before);
    }

    void anEqualDestinationTypeFollowsTheSource() {
        FormDriver driver;
        driver.editPipelineFile({Edit::set(
            FormDriver::kCopy + kTranslator,
            json("{`type`: `TabularTranslator`, `mappings`: ["
                 "{`source`: {`name`: `id`, `type`: `String`}, `sink`: {`name`: `id`, `type`: `String`}}, "
                 "{`source`: {`name`: `id`, `type`: `String`}, `sink`: {`name`: `real`, `type`: `Double`}}]}"))});
        openMapping(driver);
        driver.editCell(0, MappingModel::SourceType, "Int64");
        QCOMPARE(driver.copyJson(kTranslator + "/mappings/0/sink/type"), R"("Int64")");
        driver.editCell(1, MappingModel::SourceType, "Int64");
        QCOMPARE(driver.copyJson(kTranslator + "/mappings/1/sink/type"), R"("Double")");
    }

    void namesTheValueThatItLacksInALoop() {
        FormDriver driver;
        driver.open();
        editDataset(driver, "people_csv", Edit::set("/properties/parameters", json("{`file`: {`type`: `string`}}")));
        editDataset(driver, "people_csv", Edit::set("/properties/typeProperties/location/fileName", "@dataset().file"));
        Json copy = jsonAt(driver.pipeline().json(), FormDriver::kCopy);
        copy["inputs"][0]["parameters"]["file"] = "@item().name";
        Json loop = activity("Each", "ForEach", json("{`items`: `@activity('List').output.childItems`}"), "List");
        loop["typeProperties"]["activities"].push_back(copy);
        driver.pipeline().apply("Edit", {Edit::set("/properties/activities",
                                                   Json::array({loop, activity("List", "Other", Json::object())}))});
        const Location inner =
            driver.pipeline().definition().location(FormDriver::kCopy + "/typeProperties/activities/0");
        const MappingReading reading =
            mappingReader(driver.workspace().snapshot(), inner, false, Consent::of(driver.workspace()))({});
        QVERIFY(!reading.schemas && !reading.written);
        PENSTOCK_VERIFY_CONTAINS(reading.schemas.error().cause, "It needs a value for item().name");
        PENSTOCK_VERIFY_CONTAINS(reading.written.error().cause, "It needs a value for item().name");
    }

    void marksLossyAndFailingValuesAndMendsThem() {
        FormDriver driver;
        writeFile(driver.path("in/people.csv"), "amount,age\n16038.17,3\n5.5,n/a\n,4\n");
        openMapping(driver);
        driver.editCell(0, MappingModel::SourceType, "Decimal(10,1)");
        driver.waitForNotice("findings", "amount loses detail in 1 of 3 rows. 16038.17 would become 16038.2.");
        QCOMPARE(driver.problemCount("Mapping"), "1");
        QVERIFY(cell(driver, "previewTable", 0, 0, Qt::DecorationRole).isValid());
        QVERIFY(!cell(driver, "previewTable", 1, 0, Qt::DecorationRole).isValid());
        QVERIFY(cell(driver, "previewTable", 2, 0, Qt::FontRole).value<QFont>().italic());
        QCOMPARE(driver.text("remedy"), "Use Decimal(11,2)");
        driver.click("remedy");
        driver.waitForColumn("previewTable", 0, {"16038.17", "5.50", "NULL"});
        QCOMPARE(driver.problemCount("Mapping"), "");

        driver.editCell(1, MappingModel::SinkType, "Int32");
        driver.waitForNotice("findings", "age fails in 1 of 3 rows. \"n/a\": ");
        QCOMPARE(cell(driver, "mappingTable", 1, MappingModel::Arrow, MappingModel::SeverityRole),
                 static_cast<int>(Severity::Error));
        QCOMPARE(driver.text("remedy"), "Use String");
        driver.click("remedy");
        QTRY_COMPARE(driver.notices("findings"), "");
    }

    void findingsKeepTheirRoomWhenTheListChanges() {
        FormDriver driver;
        writeFile(driver.path("in/people.csv"), "a,b\nx,y\n");
        openMapping(driver);
        driver.editCell(0, MappingModel::SinkType, "Byte");
        driver.waitForNotice("findings", "a fails");
        driver.editCell(1, MappingModel::SinkType, "Int32");
        driver.waitForNotice("findings", "b fails");
        QCOMPARE_GE(driver.find<QWidget>("findingsArea")->height(), 2 * QFontMetrics(QApplication::font()).height());
    }

    void listsTheDestinationsWarningsBelowTheMappings() {
        FormDriver driver;
        openMapping(driver);
        driver.editCell(0, MappingModel::SinkType, "Decimal(30,2)");
        driver.waitForColumn("previewTable", 0, {"1.00", "2.00", "3.00"});
        driver.waitForNotice("findings", "digits");
        QCOMPARE(driver.notices("previewRemarks"), "");
    }

    void matchesAnExistingTableByName() {
        FormDriver driver;
        writeFile(driver.path("in/people.csv"), "ID,Full Name,note\n1,Ada,x\n");
        sqliteRows(driver.path("out.db"), "create table people(full_name text, id integer primary key)");
        openMapping(driver);
        driver.waitForNotice("findings", "The destination has no column Full Name.");
        driver.click("matchByName");
        expect(driver, MappingModel::Sink, {"id", "full_name"});
        expect(driver, MappingModel::SinkType, {"INTEGER · key", "TEXT"});
        driver.waitForNotice("findings", "Not copied: note.");
        const QAbstractItemModel* model = driver.find<QAbstractItemView>("mappingTable")->model();
        QVERIFY(!model->index(0, MappingModel::SinkType).flags().testFlag(Qt::ItemIsEditable));
    }

    void thePreviewKeepsTheEditedColumnInView() {
        FormDriver driver;
        const QByteArray wide(30, 'x');
        writeFile(driver.path("in/people.csv"), "a,b,c,pay\n" + wide + ',' + wide + ',' + wide + ",1.25\n");
        openMapping(driver);
        driver.editCell(3, MappingModel::SinkType, "Decimal(9,1)");
        driver.waitForNotice("findings", "pay loses detail");
        const auto* table = driver.find<QAbstractItemView>("previewTable");
        QTRY_VERIFY(table->viewport()->rect().contains(table->visualRect(table->model()->index(0, 3))));
    }

    void enterTakesTheTypedTextWhileTheListIsOpen() {
        FormDriver driver;
        sqliteRows(driver.path("out.db"), "create table people(id integer, name text, surname text)");
        openMapping(driver);
        expect(driver, MappingModel::SinkType, {"INTEGER", "TEXT"});
        driver.editCell(1, MappingModel::Sink, "sur");
        expect(driver, MappingModel::Sink, {"id", "sur"});
    }

    void saysWhyTheTypeOfAnExistingColumnIsFixed() {
        FormDriver driver;
        sqliteRows(driver.path("out.db"), "create table people(id integer, name text)");
        openMapping(driver);
        expect(driver, MappingModel::SinkType, {"INTEGER", "TEXT"});
        const auto* table = driver.find<QAbstractItemView>("mappingTable");
        const QPoint type = table->visualRect(table->model()->index(0, MappingModel::SinkType)).center();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, type);
        QTest::mouseDClick(table->viewport(), Qt::LeftButton, {}, type);
        driver.waitForNotice("findings", "The table exists");
    }

    void aTableThatTheScriptDropsIsMappedAsNew_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("type");
        QTest::newRow("dropped") << "DROP TABLE IF EXISTS people" << "TEXT";
        QTest::newRow("quoted") << "delete from log; drop table \"People\";" << "TEXT";
        QTest::newRow("another table") << "drop table people_old" << "INTEGER";
        QTest::newRow("made again") << "drop table people; create table people(id integer)" << "INTEGER";
    }

    void aTableThatTheScriptDropsIsMappedAsNew() {
        QFETCH(QString, script);
        QFETCH(QString, type);
        FormDriver driver;
        sqliteRows(driver.path("out.db"), "create table people(id integer, name text)");
        driver.editPipelineFile({Edit::set(FormDriver::kCopy + "/typeProperties/sink/preCopyScript", script)});
        openMapping(driver);
        expect(driver, MappingModel::SinkType, {type, "TEXT"});
    }

    void addsMovesRemovesAndClears() {
        FormDriver driver;
        openMapping(driver);
        driver.selectCell(1, MappingModel::Source);
        driver.click("moveUp");
        expect(driver, MappingModel::Source, {"name", "id"});
        driver.click("removeMapping");
        expect(driver, MappingModel::Source, {"id"});
        driver.click("addMapping");
        driver.click("addMapping");
        expect(driver, MappingModel::Sink, {"id", "name", "id_2"});
        QTRY_COMPARE(driver.previewHeadings(), QStringList({"id", "name", "id_2"}));
        driver.editCell(2, MappingModel::Sink, "name");
        QVERIFY(driver.notices("findings").contains("Two mappings write to the column name."));
        driver.click("clearMappings");
        QCOMPARE(driver.copyJson(kTranslator + "/mappings"), "null");
        expect(driver, MappingModel::Sink, {"id", "name"});
    }

    void editsOnlyTheMemberThatChanged() {
        FormDriver driver;
        const Json mappings =
            Json::parse(R"([{"sink": {"name": "id", "ours": 1}, "source": {"type": "int32", "name": "id"}}])");
        driver.editPipelineFile(
            {Edit::set(FormDriver::kCopy + kTranslator, {{"type", "TabularTranslator"}, {"mappings", mappings}})});
        openMapping(driver);
        const QString before = driver.pipeline().state().text;
        driver.editCell(0, MappingModel::Sink, "key");
        QCOMPARE(driver.pipeline().state().text,
                 spliced(before, Edit::set(FormDriver::kCopy + kTranslator + "/mappings/0/sink/name", "key")));
    }

    void legacyMappingsBecomeMappingsOnFirstEdit() {
        FormDriver driver;
        driver.editPipelineFile({Edit::set(FormDriver::kCopy + kTranslator,
                                           {{"type", "TabularTranslator"}, {"columnMappings", "name: who, id: key"}})});
        openMapping(driver);
        expect(driver, MappingModel::Sink, {"who", "key"});
        driver.editCell(0, MappingModel::Sink, "person");
        QCOMPARE(driver.copyJson(kTranslator + "/columnMappings"), "null");
        QCOMPARE(driver.copyJson(kTranslator + "/mappings/1"), R"({"source":{"name":"id"},"sink":{"name":"key"}})");
    }

    void mapsAHeaderlessSourceByOrdinal() {
        FormDriver driver;
        writeFile(driver.path("in/people.csv"), "1,Ada\n");
        sqliteRows(driver.path("out.db"), "create table people(id integer, name text)");
        openMapping(driver);
        editDataset(driver, "people_csv", Edit::set("/properties/typeProperties/firstRowAsHeader", false));
        driver.click("importSchemas");
        expect(driver, MappingModel::Sink, {"id", "name"});
        QCOMPARE(driver.copyJson(kTranslator + "/mappings/1"),
                 R"({"source":{"ordinal":2,"type":"String"},"sink":{"name":"name"}})");
        driver.waitForColumn("previewTable", 1, {"Ada"});
    }

    void convertsWithTheCopysCultureAndAColumnsFormat() {
        FormDriver driver;
        writeFile(driver.path("in/people.csv"), "born,pay\n31|01|1990,\"1,5\"\n");
        openMapping(driver);
        driver.editCell(0, MappingModel::SourceType, "Date");
        driver.editCell(1, MappingModel::SourceType, "Double");
        driver.click("conversionSettings");
        driver.type("typeConversionSettings.culture", "de-de");
        driver.click("showFormats");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        driver.editCell(0, MappingModel::SourceFormat, "dd|MM|yyyy");
        driver.waitForColumn("previewTable", 0, {"1990-01-31"});
        driver.waitForColumn("previewTable", 1, {"1.5"});
    }

    void saysThatABinaryCopyHasNoMapping() {
        FormDriver driver;
        openMapping(driver);
        editDataset(driver, "people_csv", Edit::set("/properties/type", "Binary"));
        QVERIFY(driver.notices("unavailable").contains("binary copy"));
        QVERIFY(!driver.isShown("mappingTable"));
    }
};

PENSTOCK_TEST(MappingTest)

} // namespace penstock::test

#include "mapping_test.moc"
