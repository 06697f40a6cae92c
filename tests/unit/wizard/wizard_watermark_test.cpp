#include "engine/api/copy_wizard.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTest>

namespace penstock::test {
namespace {

class WizardWatermarkTest : public QObject {
    Q_OBJECT

    std::optional<FactoryFixture> factory_;

    void inSource(const QString& sql) const { sqliteRows(factory_->path("old.sqlite"), sql); }
    QString copied(const QString& sql) const { return sqliteRows(factory_->path("db.sqlite"), sql).join(' '); }

    /// For only what is new of the table `t`.
    CopyWish wish() const {
        const Snapshot snapshot = factory_->snapshot();
        const CopyItems described = describeItems(snapshot, "old", {{.name = "t"}}, true, {}).value();
        return {.name = "Load",
                .source = "old",
                .destination = "db",
                .items = aimItems(snapshot, "db", described, {}).value(),
                .mode = LoadMode::Incremental};
    }

    void definePipeline() const {
        const std::vector<NewDefinition> definitions = definitionsFor(factory_->snapshot(), wish()).value();
        for (const NewDefinition& definition : definitions)
            factory_->define(definition.kind, definition.name, definition.properties);
    }

private Q_SLOTS:
    void init() {
        factory_.emplace();
        factory_->define(DocumentKind::Connection, "old",
                         json("{`type`: `Sqlite`, `typeProperties`: {`path`: `data/old.sqlite`}}"));
        QDir().mkpath(factory_->path());
    }

    void suggestsOnlyAColumnThatIsLikelyToGrow_data() {
        QTest::addColumn<QString>("columns");
        QTest::addColumn<QString>("watermark");
        QTest::newRow("an id") << "id integer primary key, born date" << "id";
        QTest::newRow("a time of change") << "id integer primary key, updated datetime" << "updated";
        QTest::newRow("a time of creation") << "code text primary key, born date, created datetime" << "created";
        QTest::newRow("any date, with a key") << "code text primary key, born date" << "";
        QTest::newRow("any date, without a key") << "code text, sold date" << "sold";
        QTest::newRow("parts of a key") << "shop integer, day date, primary key (shop, day)" << "";
    }

    void suggestsOnlyAColumnThatIsLikelyToGrow() {
        QFETCH(const QString, columns);
        QFETCH(const QString, watermark);
        inSource("create table t (" + columns + ")");
        QCOMPARE(wish().items.at(0).watermark, watermark);
    }

    void aTableOfLinksIsUpdatedWhole() {
        inSource(
            "create table t (list integer, track integer, primary key (list, track)); insert into t values (5, 5)");
        definePipeline();
        QCOMPARE(factory_->run("Load").outcome(), "Succeeded");
        inSource("insert into t values (1, 1)");
        QCOMPARE(factory_->run("Load").outcome(), "Succeeded");
        QCOMPARE(copied("select list from t order by 1"), "1 5");
    }

    void aTableWithoutAKeyNeedsAWatermark() {
        inSource("create table t (amount integer)");
        PENSTOCK_VERIFY_CONTAINS(definitionsFor(factory_->snapshot(), wish()).error_or(QString()),
                                 "Choose a number or date column");
    }

    void keyedRowsWithoutAWatermarkAreCopied() {
        inSource("create table t (id integer primary key, updated datetime); "
                 "insert into t values (1, '2024-01-01 10:00:00'), (2, '2024-01-02 10:00:00')");
        QCOMPARE(risksOf(factory_->snapshot(), wish()), QStringList());
        definePipeline();
        QCOMPARE(factory_->run("Load").outcome(), "Succeeded");
        inSource("insert into t values (3, null)");
        const RunResult second = factory_->run("Load");
        QCOMPARE(second.outcome(), "Succeeded");
        QCOMPARE(second["Copy t"].copy.value().rowsRead, 2);
        QCOMPARE(copied("select id from t order by 1"), "1 2 3");
    }

    void otherRowsWithoutAWatermarkAreWarnedOf() {
        inSource("create table t (updated datetime)");
        PENSTOCK_VERIFY_CONTAINS(risksOf(factory_->snapshot(), wish()).join(' '), "no value in updated");
        inSource("drop table t; create table t (updated datetime not null)");
        QCOMPARE(risksOf(factory_->snapshot(), wish()), QStringList());
    }
};

PENSTOCK_TEST(WizardWatermarkTest)

} // namespace
} // namespace penstock::test

#include "wizard_watermark_test.moc"
