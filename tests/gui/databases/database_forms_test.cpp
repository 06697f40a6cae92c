#include "engine/state/secrets.h"
#include "tests/gui/databases/server_driver.h"
#include "tests/support/test_registry.h"
#include "ui/editors/connection_chooser.h"
#include "ui/forms/form_page.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QListWidget>
#include <QTest>

namespace penstock::test {

class DatabaseFormsTest : public QObject {
    Q_OBJECT

    static QStringList entriesOf(const FormDriver& driver, const QString& input) {
        const auto* box = driver.find<QComboBox>(input);
        QStringList entries;
        for (int index = 0; index < box->count(); ++index)
            entries << box->itemText(index);
        return entries;
    }

    static void expectInputs(const FormDriver& driver, const QStringList& names) {
        for (const QString& name : names)
            QVERIFY2(driver.isShown(name), qPrintable(name));
    }

private Q_SLOTS:
    void theChooserSearchesTheListedKinds() {
        FormDriver driver;
        driver.open();
        driver.onDialog([&](QWidget& dialog) {
            const auto close = qScopeGuard([&] { dialog.close(); });
            const auto* list = driver.find<QListWidget>("connectionType");
            QCOMPARE(list->count(), std::ranges::count(connectionKinds(), true, &ConnectionKind::isListed));
            driver.type("connectionSearch", "postg");
            QCOMPARE(driver.text("kindTitle"), findConnectionKind("PostgreSqlV2")->label);
            QVERIFY(driver.text("description").contains(findConnectionKind("PostgreSqlV2")->testedAgainst));
            QVERIFY(list->findItems("SQLite", Qt::MatchExactly).first()->isHidden());
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
            QCOMPARE(dialog.focusWidget()->objectName(), "connectionName");
        });
        driver.window().findChild<QAction*>("newConnection")->trigger();
    }

    void aTestListsWhatTheDatabaseHolds() {
        ServerDriver driver;
        driver.database().run("create procedure sales.tidy() language sql as 'select 1'");
        driver.open();
        driver.clickRow("entries", "shop");
        driver.click("testConnection");
        driver.waitForNotice("testResult", "PostgreSQL");
        driver.type("objectFilter", "sales");
        QCOMPARE(driver.column("databaseObjects"), QStringList({"sales", "large", "orders", "tidy"}));
        QCOMPARE(driver.column("databaseObjects", 1), QStringList({"Schema", "View", "Table", "Procedure"}));
    }

    void theRootCertificateIsNotFoldedAway() {
        ActivityDriver driver;
        driver.writeJson("linkedService/shop.json", "{`name`: `shop`, `properties`: {`type`: `PostgreSqlV2`, "
                                                    "`typeProperties`: {`server`: `127.0.0.1`}}}");
        driver.open();
        driver.clickRow("entries", "shop");
        QVERIFY(driver.find<QWidget>("testConnection"));
        for (auto* advanced : driver.window().findChildren<QAbstractButton*>("advanced"))
            advanced->setChecked(false);
        QVERIFY(driver.isShown("penstock.rootCertificate"));
    }

    void pickingATableFillsInItsSchema() {
        ServerDriver driver;
        driver.database().run("create table \"a.b\" (x int); insert into \"a.b\" values (7)");
        driver.open();
        driver.clickRow("entries", "orders");
        QCOMPARE(driver.offered("schema"), QStringList({"public", "sales"}));
        QApplication::activePopupWidget()->close();
        QCOMPARE(driver.offered("table"), QStringList({"sales.large (view)", "sales.orders", "public.a.b"}));
        QApplication::activePopupWidget()->close();
        driver.pick("table", "public.a.b");
        QCOMPARE(driver.at(DocumentKind::Dataset, "orders", "/properties/typeProperties"),
                 "{`schema`:`public`,`table`:`a.b`}");
        driver.waitForColumn("previewTable", 0, {"7"});
    }

    void aConnectionStringNeverTakesAPasswordIntoTheFile() {
        ServerDriver driver;
        driver.writeJson("linkedService/shop.json", "{`name`: `shop`, `properties`: {`type`: `AzurePostgreSql`, "
                                                    "`typeProperties`: {`connectionString`: `Host=127.0.0.1`}}}");
        driver.open();
        driver.clickRow("entries", "shop");
        const Document& shop = *driver.workspace().find(DocumentKind::Connection, "shop");
        const QString typed = "Host=127.0.0.1;Password=Zq7swordfish";
        driver.type("connectionString", typed);
        QCOMPARE(driver.text("connectionString"), typed);
        QVERIFY(driver.notices("connectionString.problems").contains("not written"));
        QVERIFY(!shop.state().text.contains("=Z"));

        driver.click("connectionString.isSecret");
        QCOMPARE(secretIn(jsonAt(shop.json(), "/properties/typeProperties/connectionString"), {}), typed);
        QVERIFY(!shop.state().text.contains("swordfish"));
        driver.waitForText("connectionString.source", "No keyring took it");
    }

    void importsTheParametersOfASourceProcedure() {
        ServerDriver driver;
        driver.database().run("create function sales.since(first_id int, day date) returns setof sales.orders "
                              "language sql as 'select * from sales.orders where id >= first_id order by id'");
        driver.open();
        driver.showTab("Source");
        driver.click("useQuery.procedure");
        driver.pick("sqlReaderStoredProcedureName", "sales.since");
        driver.click("sqlReaderStoredProcedureName.import");
        driver.type("storedProcedureParameters.0.value", "99");
        driver.type("storedProcedureParameters.1.name", "renamed");
        driver.press(Qt::Key_Return);
        driver.click("sqlReaderStoredProcedureName.import");
        QTRY_COMPARE(driver.at(ServerDriver::kCopy + "/typeProperties/source/storedProcedureParameters"),
                     "{`first_id`:{`type`:`Int32`,`value`:99},`day`:{`type`:`Date`,`value`:null}}");
        driver.waitForNotice("previewMessage", "may change data");
        driver.click("remedy");
        driver.waitForColumn("previewTable", 0, {"99", "100"});
    }

    void importsTheTableTypeOfADestinationProcedure() {
        ServerDriver driver;
        driver.database().run("create type sales.person as (id int, name text);"
                              "create procedure sales.take(people sales.person[]) language sql as "
                              "'insert into sales.orders (id, note) select id + 200, name from unnest(people)'");
        driver.writeToServer();
        driver.open();
        driver.showTab("Destination");
        driver.choose("writeBehavior", "Stored procedure");
        driver.pick("sqlWriterStoredProcedureName", "sales.take");
        driver.click("sqlWriterStoredProcedureName.import");
        QTRY_COMPARE(driver.text("storedProcedureTableTypeParameterName"), "people");
        driver.click("runButton");
        driver.waitForText("runFacts", "Succeeded");
        QCOMPARE(driver.column("loadSteps"), {"Stored procedure"});
        QCOMPARE(driver.column("loadSteps", 1), {"1 call"});
        QCOMPARE(driver.database().rows("select note from sales.orders where id = 202"), {"Grace"});
    }

    void eachSettingOfADatabaseHasItsPlace() {
        ServerDriver driver;
        driver.editPipelineFile({Edit::set(ServerDriver::kCopy + "/outputs/0/referenceName", "orders")});
        driver.open();
        driver.showTab("Source");
        driver.click("advanced");
        driver.choose("partitionOption", "Dynamic range");
        QCOMPARE(entriesOf(driver, "partitionOption"),
                 QStringList({"None", "Physical partitions of table", "Dynamic range"}));
        expectInputs(driver,
                     {"useQuery.table", "useQuery.query", "useQuery.procedure", "queryTimeout", "isolationLevel",
                      "partitionSettings.partitionColumnName", "partitionSettings.partitionLowerBound",
                      "partitionSettings.partitionUpperBound", "additionalColumns"});
        driver.showTab("Destination");
        driver.click("advanced");
        driver.choose("writeBehavior", "Upsert");
        driver.click("upsertSettings.useTempDB");
        expectInputs(driver, {"tableOption", "upsertSettings.keys", "upsertSettings.interimSchemaName",
                              "sqlWriterUseTableLock", "preCopyScript", "writeBatchTimeout", "writeBatchSize",
                              "maxConcurrentConnections", "disableMetricsCollection"});
    }

    void showsWhatIsInForceThoughNotOffered() {
        static const Field way{
            .key = "/way",
            .kind = FieldKind::Choice,
            .label = "Way",
            .fallback = "a",
            .choices = {{"a"}, {"b", nullptr, "/forB"}, {"5"}, {.value = "old", .label = "Older", .isListed = false}}};
        static const Field forB{.key = "/forB", .label = "For b", .shownWhen = {&way, "b"}};
        static const Field share{
            .key = "/share", .kind = FieldKind::Number, .label = "Share", .shownWhen = {&way, "b", true}};
        ActivityDriver driver;
        driver.declare("trial", "{`way`: `old`, `share`: 1}");
        driver.open();
        FormPage page(&driver.window());
        page.bind(FormContext::of(driver.pipeline()), HelpPlacement::Beside);
        const auto show = [&] { page.display({{"/properties/trial", {&way, &forB, &share}}}); };
        connect(&driver.pipeline(), &Document::changed, &page, show);
        show();
        page.resize(1000, 400);
        page.show();
        QCOMPARE(entriesOf(driver, "way"), QStringList({"a", "b", "5", "Older"}));
        driver.type("share", "");
        driver.type("share", "2.50");
        QCOMPARE(driver.text("share"), "2.50");
        QCOMPARE(driver.at("/properties/trial/share"), "2.5");
        driver.choose("way", "5");
        QCOMPARE(driver.at("/properties/trial"), "{`way`:5}");
        QVERIFY(!driver.isShown("share"));

        driver.pipeline().apply("Edit", {Edit::set("/properties/trial", {{"forB", "x"}})});
        QCOMPARE(driver.find<QComboBox>("way")->currentText(), "b");
        driver.choose("way", "a");
        QCOMPARE(driver.at("/properties/trial"), "{`way`:`a`}");
    }
};

PENSTOCK_TEST(DatabaseFormsTest)

} // namespace penstock::test

#include "database_forms_test.moc"
