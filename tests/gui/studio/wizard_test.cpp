#include "engine/api/triggers.h"
#include "tests/gui/form_driver.h"
#include "tests/gui/shell/shell_steps.h"
#include "tests/support/databases/database_suite.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"
#include "ui/mapping/mapping_model.h"
#include "ui/wizard/connection_box.h"
#include "ui/wizard/destination_step.h"
#include "ui/wizard/source_step.h"

#include <QApplication>
#include <QDropEvent>
#include <QListWidget>
#include <QMimeData>
#include <QRegularExpression>
#include <QTableWidget>
#include <QTest>

namespace penstock::test {
namespace {

/// Counts the clicks.
class WizardDriver : public FormDriver {
public:
    int clicks = 0;

    void clickOn(const QString& button) {
        ++clicks;
        click(button);
    }

    void pickFrom(const QString& box, const QString& entry) {
        clicks += 2;
        choose(box, entry);
    }

    /// What the steps throw would otherwise leave the dialog open.
    void inWizard(std::function<void()> steps) {
        onDialog([steps = std::move(steps)](QWidget& wizard) {
            try {
                steps();
            } catch (const std::exception& error) {
                wizard.close();
                QFAIL(error.what());
            }
        });
    }

    void drop(const QString& file) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(file)});
        QDragEnterEvent entering({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent dropping({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window(), &entering);
        QApplication::sendEvent(&window(), &dropping);
        QTest::qWait(1);
        waitUntil("the wizard has closed", [this] { return window().session() && !QApplication::activeModalWidget(); });
    }
};

class WizardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDroppedFileReachesATableWithNoWorkspaceOpen() {
        WizardDriver driver;
        writeFile(driver.path("Sales 2024.csv"), "Sales\n\nid;amount\n1;2,50\n2;13,75\n");
        driver.inWizard([&] {
            driver.waitForColumn("previewTable", 1, {"2.50", "13.75"});
            driver.clickOn("createAndRun");
        });
        driver.drop(driver.path("Sales 2024.csv"));
        waitForRun(driver, "Succeeded");
        QCOMPARE(sqliteRows(driver.workspace().root() + "/data/copies.sqlite", "select sum(amount) from [Sales 2024]"),
                 QStringList{"16.25"});
        QCOMPARE(driver.pipeline().name(), "Copy Sales_2024 to copies_db");
        driver.workspace().undoStack().undo();
        QVERIFY(!driver.workspace().isModified());
    }

    void chinookReachesPostgreSqlWhole_data() {
        QTest::addColumn<bool>("hasSchema");
        QTest::newRow("into new tables") << false;
        QTest::newRow("into its own schema, with foreign keys") << true;
    }

    void chinookReachesPostgreSqlWhole() {
        PENSTOCK_REQUIRE_SHARED()
        QFETCH(const bool, hasSchema);
        WizardDriver driver;
        const auto server = makePostgresDatabase();
        const QString script = QString::fromUtf8(readFile(sharedPath("data/chinook/Chinook_PostgreSql.sql")));
        if (hasSchema)
            server->run(script.first(script.indexOf("INSERT INTO")).mid(script.indexOf("CREATE TABLE")));
        writeFile(driver.path("chinook.sqlite"), readFile(sharedPath("data/chinook/Chinook_Sqlite.sqlite")));
        writeDocument(driver, DocumentKind::Connection, "chinook",
                      json("{`type`: `Sqlite`, `typeProperties`: {`path`: `chinook.sqlite`}}"));
        writeDocument(driver, DocumentKind::Connection, "server", server->connection());
        driver.open();
        driver.click("homeButton");
        driver.inWizard([&] {
            driver.pickFrom("sourceConnection", "chinook · SQLite");
            driver.clickOn("next");
            driver.pickFrom("destinationConnection", "server · PostgreSQL");
            driver.clickOn("next");
            driver.waitForColumn("mappingTable", 0, {"AlbumId", "Title", "ArtistId"});
            driver.clickOn("next");
            driver.clickOn("createAndRun");
        });
        driver.clickOn("copyDataButton");
        QVERIFY(driver.clicks <= 10);
        for (int round = 0; round < 2; ++round) {
            PENSTOCK_AWAIT(driver.column("entries").count("Copy chinook to server"), round + 1);
            waitForRun(driver, "Succeeded");
            const QStringList tables =
                sqliteRows(driver.path("chinook.sqlite"), "select name from sqlite_schema where type = 'table'");
            QCOMPARE(tables.size(), 11);
            for (const QString& table : tables) {
                const QString name =
                    hasSchema ? QString(table).replace(QRegularExpression("(?<=.)([A-Z])"), "_\\1") : '"' + table + '"';
                QCOMPARE(server->rows("select count(*) from " + name),
                         sqliteRows(driver.path("chinook.sqlite"), "select count(*) from " + table));
            }
            QCOMPARE(
                server->rows(hasSchema ? "select sum(total) from invoice" : "select sum(\"Total\") from \"Invoice\""),
                QStringList{"2328.60"});
            if (round == 0)
                driver.click("rerun");
        }
    }

    void choicesOutlastGoingBack() {
        WizardDriver driver;
        sqliteRows(driver.path("out.db"), "create table q11 (other)");
        driver.open();
        driver.inWizard([&] {
            driver.click("next");
            driver.choose("destinationConnection", "store · SQLite");
            driver.click("next");
            driver.waitForColumn("mappingTable", 0, {"id", "name"});
            driver.editCell(1, MappingModel::Sink, "who");
            driver.click("back");
            driver.find<QTableWidget>("targets")->item(0, 1)->setText("q1_1");
            driver.click("next");
            driver.click("next");
            QTest::keyClick(driver.find<QWidget>("upsert"), Qt::Key_Space);
            driver.choose("chosenColumn", "id");
            driver.waitForNotice("wizardNotices", "Adds or updates q1_1 in store, by id.");
            driver.click("createAndRun");
        });
        driver.drop(driver.path("in/people.csv"));
        waitForRun(driver, "Succeeded");
        QCOMPARE(sqliteRows(driver.path("out.db"),
                            "select who from q1_1 where id = 1; select name from pragma_table_info('q1_1') where pk"),
                 QStringList({"Ada", "id"}));
    }

    void oneTickCopiesTheFilesOfAFolderIntoOneTable() {
        WizardDriver driver;
        writeFile(driver.path("in/people_2.csv"), "id,name\n4,May\n");
        driver.open();
        driver.inWizard([&] {
            driver.waitForNotice("wizardNotices", "Adds people");
            QTest::keyClick(driver.find<QWidget>("wholeFolder"), Qt::Key_Space);
            driver.waitForNotice("wizardNotices", "Replaces people");
            driver.click("createAndRun");
        });
        driver.drop(driver.path("in/people.csv"));
        waitForRun(driver, "Succeeded");
        QCOMPARE(sqliteRows(driver.path("data/copies.sqlite"), "select count(*) from people"), QStringList{"4"});
        QCOMPARE(SourceStep::startFolder(), driver.path("in"));
    }

    void aKeyedTableMayDoWithoutAWatermark() {
        WizardDriver driver;
        sqliteRows(driver.path("old.db"), "create table t (id integer primary key)");
        driver.open();
        driver.inWizard([&] {
            driver.waitForNotice("wizardNotices", "Adds or updates t");
            driver.click("next");
            driver.click("next");
            driver.waitForColumn("mappingTable", 0, {"id"});
            driver.click("next");
            QTest::keyClick(driver.find<QWidget>("incremental"), Qt::Key_Space);
            driver.choose("chosenColumn", "Every row, updated by key");
            driver.click("create");
        });
        driver.drop(driver.path("old.db"));
        QCOMPARE(driver.pipeline().name(), "Copy t to copies_db");
        QCOMPARE(jsonAt(driver.pipeline().json(), "/properties/activities").size(), std::size_t{1});
    }

    void aCorrectedConnectionIsReadAgainAndKeepsItsTicks() {
        WizardDriver driver;
        sqliteRows(driver.path("out.db"), "create table a (id)");
        sqliteRows(driver.path("real.db"), "create table a (id); create table b (id)");
        driver.open();
        WizardDraft draft(driver.workspace(), {});
        SourceStep step(draft, &driver.window());
        auto* box = step.findChild<ConnectionBox*>();
        const auto* list = step.findChild<QListWidget*>("sourceItems");
        Q_EMIT box->activated(box->findData(QString("store")));
        PENSTOCK_AWAIT(list->count(), 1);
        list->item(0)->setCheckState(Qt::Unchecked);
        driver.inWizard([&] {
            driver.type("path", "real.db");
            driver.find<QWidget>("path")->window()->close();
        });
        Q_EMIT box->activated(box->findText("Edit connection…"));
        PENSTOCK_AWAIT(draft.wish().items.empty(), false);
        QCOMPARE(draft.wish().items.front().name, "b");
        QCOMPARE(box->currentData().toString(), "store");
    }

    void aDestinationThatCannotBeReadHasNoState() {
        WizardDriver driver;
        writeFile(driver.path("out.db"), QByteArray(4096, 'x'));
        driver.open();
        WizardDraft draft(driver.workspace(), {});
        DestinationStep step(draft);
        const auto* targets = step.findChild<QTableWidget*>("targets");
        draft.setDestination("store");
        draft.setSource("files");
        draft.setItems({{.name = "people.csv"}});
        PENSTOCK_AWAIT(targets->rowCount(), 1);
        QVERIFY(!draft.failure().isEmpty());
        QVERIFY(targets->item(0, 2)->text().isEmpty());
    }

    void aNewConnectionIsOfAKindThatItCanCopy() {
        WizardDriver driver;
        driver.open();
        WizardDraft draft(driver.workspace(), {});
        ConnectionBox box(&driver.window());
        box.bind(draft);
        QStringList offered;
        driver.onDialog([&](QWidget& dialog) {
            offered = driver.column("connectionType");
            dialog.close();
        });
        Q_EMIT box.activated(box.count() - 1);
        QVERIFY(offered.contains("PostgreSQL"));
        for (const ConnectionKind* kind : connectionKinds())
            QVERIFY2(!kind->isService || !offered.contains(kind->label), qPrintable(kind->label));
    }

    void noTargetIsLeftToEditWhileOtherItemsAreRead() {
        WizardDriver driver;
        driver.open();
        WizardDraft draft(driver.workspace(), {});
        DestinationStep step(draft);
        const auto* targets = step.findChild<QTableWidget*>("targets");
        const CopyItems people{{.name = "people.csv"}};
        draft.setSource("files");
        draft.setItems(people);
        PENSTOCK_AWAIT(targets->rowCount(), 1);
        draft.setItems(people);
        // Only to the step, so that the draft stays busy.
        QCoreApplication::sendPostedEvents(&step, QEvent::MetaCall);
        QVERIFY(draft.isBusy());
        QCOMPARE(targets->rowCount(), 0);
    }

    void aScheduledCopyKeepsItsEditedMappingAndIsTurnedOn() {
        WizardDriver driver;
        driver.open();
        driver.inWizard([&] {
            driver.click("next");
            driver.choose("destinationConnection", "store · SQLite");
            driver.click("next");
            driver.waitForColumn("mappingTable", 0, {"id", "name"});
            driver.editCell(1, MappingModel::Sink, "who");
            driver.click("next");
            QTest::keyClick(driver.find<QWidget>("scheduled"), Qt::Key_Space);
            driver.click("create");
        });
        driver.drop(driver.path("in/people.csv"));
        PENSTOCK_AWAIT(triggerStateOf(driver.path(), "Copy people to store schedule").value().turnedOn.has_value(),
                       true);
        driver.clock().set("2025-01-03T12:00:00");
        PENSTOCK_AWAIT(firingsOf(driver.path(), "Copy people to store schedule", 1).value().empty(), false);
        PENSTOCK_AWAIT(firingsOf(driver.path(), "Copy people to store schedule", 1).value().at(0).status,
                       RunStatus::Succeeded);
        QCOMPARE(sqliteRows(driver.path("out.db"), "select who from people where id = 1"), QStringList{"Ada"});
    }
};

PENSTOCK_TEST(WizardTest)

} // namespace
} // namespace penstock::test

#include "wizard_test.moc"
