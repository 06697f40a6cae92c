#include "model/definitions/definition_file.h"
#include "tests/support/copy_steps.h"
#include "tests/support/databases/database_suite.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {
namespace {

class SqlRehearsalTest : public DatabaseTest {
    Q_OBJECT

    ActivityRun rehearse(const Side& source, const Side& sink) const {
        fixture->define(source, sink, {{"enableSkipIncompatibleRow", true}});
        const RunResult result = runToTheEnd(loadSnapshot(fixture->workspace()).value(), "copy", {.rehearses = true});
        if (result.outcome() != "Succeeded")
            throw std::runtime_error(result.outcome().toStdString());
        return result.record.activities.front();
    }

private Q_SLOTS:
    void predictsInsertsUpdatesAndRejections() {
        run("CREATE TABLE parent (id INTEGER PRIMARY KEY)");
        run("CREATE TABLE t (id INTEGER PRIMARY KEY, code INTEGER UNIQUE, owner INTEGER, FOREIGN KEY (owner) "
            "REFERENCES parent (id))");
        run("INSERT INTO parent VALUES (1)");
        run("INSERT INTO t VALUES (1, 10, 1)");
        const Side source = csv("id,code,owner\n1,11,1\n2,10,1\n3,30,9\n4,40,1\nx,50,1\n");
        const std::int64_t orphans = is(Product::Sqlite) ? 1 : 0;

        const ActivityRun upsert =
            rehearse(csv("id,code,owner\n1,10,1\n5,50,1\n6,60,1\n"), table("{`writeBehavior`: `upsert`}"));
        QCOMPARE(std::pair(upsert.forecast->inserted, upsert.forecast->updated), std::pair(2L, 1L));
        const ActivityRun insert = rehearse(csv("id,code,owner\n1,11,1\n2,10,1\n3,30,9\n4,40,1\nx,50,1\n"), table());
        QCOMPARE(std::pair(insert.forecast->inserted, insert.copy->rowsSkipped), std::pair(1 + orphans, 4 - orphans));
        QCOMPARE(rehearse(source, table("{`tableOption`: `autoCreate`}", "fresh")).forecast->createdTables.size(), 1);
        QCOMPARE(rows("SELECT * FROM t"), QStringList{"1|10|1"});

        const CopyResult real = fixture->copy(source, table(), {{"enableSkipIncompatibleRow", true}});
        QCOMPARE(std::pair(real.progress.rowsWritten, real.progress.rowsSkipped), std::pair(1 + orphans, 4 - orphans));
    }

    void theWatermarkTemplateIsRehearsedBeforeItsTableExists() {
        // The template's SQL casts to varchar, which MySQL lacks.
        if (is(Product::MySql))
            return;
        createNumbered("t", 5);
        const FactoryFixture factory;
        const QString pipeline = factory.useTemplate("watermark", "{`source`: `db`, `table`: `t`, `column`: `id`}");
        factory.define(DocumentKind::Connection, "db", db->connection());
        const RunResult result = factory.run(pipeline, {.rehearses = true});
        QCOMPARE(result.outcome(), "Succeeded");
        QCOMPARE(result["Copy new rows"].copy->rowsWritten, 5);
    }
};

PENSTOCK_TEST(SqlRehearsalTest)

} // namespace
} // namespace penstock::test

#include "sql_rehearsal_test.moc"
