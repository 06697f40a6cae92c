#include "model/definitions/definition_file.h"
#include "tests/support/databases/database_suite.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>
#include <thread>

namespace penstock::test {
namespace {

class SqlPartitionsTest : public DatabaseTest {
    Q_OBJECT

    /// `label: rows` for each.
    QStringList slices() const {
        QStringList slices;
        for (const PartitionProgress& slice : last.progress.partitions)
            slices << slice.label + ": " + QString::number(slice.rowsRead);
        return slices;
    }

    static QString range(const QString& settings = "{}") {
        return "{`partitionOption`: `DynamicRange`, `partitionSettings`: " + settings + '}';
    }

    const Json four_{{"parallelCopies", 4}};

private Q_SLOTS:
    void splitsAsMicrosoftsExampleDoes() {
        createNumbered("t", 100);
        const QString settings =
            range("{`partitionColumnName`: `id`, `partitionLowerBound`: `20`, `partitionUpperBound`: `80`}");
        const QStringList expected{"≤ 20, or NULL: 20", "21–50: 30", "51–80: 30", "≥ 81: 20"};
        const QStringList all = copiedRows(table());
        QCOMPARE(copiedRows(table(settings), four_), all);
        QCOMPARE(slices(), expected);
        QCOMPARE(last.progress.parallelCopies, 4);
        for (const QString hook : {"?AdfDynamicRangePartitionCondition", "?DfDynamicRangePartitionCondition"}) {
            QCOMPARE(copiedRows(query("SELECT * FROM t WHERE " + hook + " AND id > 0", settings), four_), all);
            QCOMPARE(slices(), expected);
        }
        const Location copy{DocumentKind::Pipeline, "copy", "/properties/activities/0"};
        QCOMPARE(plannedSlices(loadSnapshot(fixture->workspace()).value(), copy, {}).value().slices.at(1).label,
                 "21–50");
    }

    void detectsTheColumnAndItsBounds() {
        createNumbered("t", 100);
        QCOMPARE(copiedRows(table(range()), four_).size(), 100);
        QCOMPARE(slices(), QStringList({"≤ 25, or NULL: 25", "26–50: 25", "51–75: 25", "≥ 76: 25"}));
    }

    void splitsByDatesAndTimes() {
        run("CREATE TABLE t (d DATE, m " +
            pick({{Product::MySql, "DATETIME(6)"}, {Product::SqlServer, "DATETIME2(6)"}}, "TIMESTAMP") +
            "); INSERT INTO t VALUES ('2025-01-01', '2025-01-01 00:00:00'), ('2025-01-06', '2025-01-06 00:00:00.5'), "
            "('2025-01-11', '2025-01-11 00:00:00'), (NULL, NULL)");
        const QStringList all = copiedRows(table());
        for (const QString column : {"d", "m"}) {
            QCOMPARE(copiedRows(table(range("{`partitionColumnName`: `" + column + "`}")), {{"parallelCopies", 2}}),
                     all);
            QCOMPARE(last.progress.partitions.at(0).rowsRead, column == "d" ? 3 : 2);
        }
    }

    void keepsWithinTheConnectionLimit() {
        createNumbered("t", 100);
        QCOMPARE(copiedRows(table(range()).with(R"({"maxConcurrentConnections": 2})"), four_).size(), 100);
        QCOMPARE(last.progress.parallelCopies, 2);
    }

    void readsPhysicalPartitions() {
        const QString create = pick(
            {{Product::PostgreSql,
              "CREATE TABLE t (id int) PARTITION BY RANGE (id); CREATE TABLE low PARTITION OF t FOR "
              "VALUES FROM (MINVALUE) TO (3); CREATE TABLE rest PARTITION OF t DEFAULT"},
             {Product::MySql, "CREATE TABLE t (id int) PARTITION BY RANGE (id) (PARTITION low VALUES LESS THAN (3), "
                              "PARTITION rest VALUES LESS THAN MAXVALUE)"},
             {Product::SqlServer,
              "CREATE PARTITION FUNCTION f (int) AS RANGE RIGHT FOR VALUES (3)\ngo\nCREATE PARTITION "
              "SCHEME by_id AS PARTITION f ALL TO ([PRIMARY])\ngo\nCREATE TABLE t (id int) ON by_id (id)"}},
            "CREATE TABLE t (id int)");
        run(create + "; INSERT INTO t VALUES (1), (2), (3)");
        QCOMPARE(copiedRows(table("{`partitionOption`: `PhysicalPartitionsOfTable`}")), QStringList({"1", "2", "3"}));
        if (isServer())
            QCOMPARE(slices().replaceInStrings(QRegularExpression(".*: "), ""), QStringList({"2", "1"}));
        else
            PENSTOCK_VERIFY_CONTAINS(last.warnings.join('\n'), "no physical partitions");
    }

    void slicesShareOneSnapshot() {
        if (!is(Product::PostgreSql))
            QSKIP("Only PostgreSQL can share one.");
        createNumbered("t", 4);
        run("CREATE TABLE ticks (n int)");
        const std::jthread writer([&] {
            db->run(
                "DO $$ BEGIN FOR n IN 1..600 LOOP INSERT INTO ticks VALUES (n); COMMIT; PERFORM pg_sleep(0.002); END "
                "LOOP; END $$");
        });
        QTRY_VERIFY(rows("SELECT count(*) FROM ticks") != QStringList{"0"});
        QStringList seen = copiedRows(
            query("SELECT (SELECT count(*) FROM ticks) AS n FROM t WHERE ?DfDynamicRangePartitionCondition",
                  range("{`partitionColumnName`: `id`, `partitionLowerBound`: `1`, `partitionUpperBound`: `3`}")),
            four_);
        QCOMPARE(seen.size(), 4);
        QCOMPARE(seen.removeDuplicates(), 3);
    }
};

PENSTOCK_TEST(SqlPartitionsTest)

} // namespace
} // namespace penstock::test

#include "sql_partitions_test.moc"
