#include "model/definitions/definition_file.h"
#include "tests/support/databases/database_suite.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>
#include <thread>

namespace penstock::test {
namespace {

class SqlWritingTest : public DatabaseTest {
    Q_OBJECT

    QStringList stored(const QString& columns = "*") const { return rows("SELECT " + columns + " FROM t ORDER BY id"); }

    QStringList tables() const {
        fixture->define(table(), csvSide("out.csv"));
        return listTables(loadSnapshot(fixture->workspace()).value(), "source", {})
            .value()
            .replaceInStrings(QRegularExpression("^(public|main|dbo)\\."), "");
    }

    const Json skipping_{{"enableSkipIncompatibleRow", true}};

private Q_SLOTS:
    void upsertsByThePrimaryKeyOrByKeys() {
        createNumbered("t", 2);
        QCOMPARE(fixture->copy(csv("id,v\n2,b\n3,c\n"), table("{`writeBehavior`: `upsert`}")).message(), "");
        QCOMPARE(stored(), QStringList({"1|v1", "2|b", "3|c"}));
        QCOMPARE(
            fixture
                ->copy(csv("id,v\n7,c\n8,d\n"), table("{`writeBehavior`: `upsert`, `upsertSettings`: {`keys`: [`v`]}}"))
                .message(),
            "");
        QCOMPARE(stored(), QStringList({"1|v1", "2|b", "7|c", "8|d"}));
    }

    void leavesNoInterimTable() {
        createNumbered("t", 1);
        const Side sink =
            table("{`writeBehavior`: `upsert`, `writeBatchSize`: 1, `upsertSettings`: {`useTempDB`: false}}");
        QCOMPARE(fixture->copy(csv("id,v\n1,a\n2,b\n"), sink).message(), "");
        QVERIFY(fixture->copy(csv("id,v\n1,x\nthree,y\n"), sink).error);
        QCOMPARE(stored(), QStringList({"1|a", "2|b"}));
        QCOMPARE(tables(), QStringList{"t"});
    }

    void makesTheInterimTableInTheNamedSchema() {
        if (is(Product::Sqlite))
            QSKIP("It has no schemas.");
        createNumbered("t", 1);
        const QString schema = ServerAccess::newName();
        Side sink = table("{`writeBehavior`: `upsert`, `upsertSettings`: {`useTempDB`: false}}");
        sink.settings["upsertSettings"]["interimSchemaName"] = schema;
        QVERIFY(fixture->copy(csv("id,v\n1,a\n"), sink).error);
        run("CREATE SCHEMA " + schema);
        QCOMPARE(fixture->copy(csv("id,v\n1,a\n"), sink).message(), "");
        QCOMPARE(stored(), QStringList{"1|a"});
        run("DROP SCHEMA " + schema);
    }

    void createsTheTableThatItShowed() {
        Json mapping = typedMapping({"id Int32", "price Decimal(9,2)", "note String"});
        mapping["translator"]["mappings"][0]["sink"]["physicalType"] = "BIGINT";
        fixture->define(csv("id,price,note\n5000000000,1.25,x\n"), table("{`tableOption`: `autoCreate`}"), mapping);
        PENSTOCK_VERIFY_CONTAINS(fixture->previewWritten().value().statements.join('\n').toUpper(), "BIGINT");
        QCOMPARE(tables(), QStringList());
        QCOMPARE(
            fixture->copy(csv("id,price,note\n5,1.25,x\n"), table("{`tableOption`: `autoCreate`}"), mapping).message(),
            "");
        run("INSERT INTO t (id) VALUES (5000000000)");
        QCOMPARE(stored(), QStringList({"5|1.25|x", "5000000000|<null>|<null>"}));
    }

    void aFailedCopyCreatesNoTable() {
        const CopyResult result =
            fixture->copy(csv("id\n1\nx\n"), table("{`tableOption`: `autoCreate`}"), typedMapping({"id Int32"}));
        PENSTOCK_VERIFY_CONTAINS(result.message(), "line 3");
        QCOMPARE(tables(), QStringList());
    }

    void fillsIdentityAndDefaultedColumns() {
        run(pick({{Product::PostgreSql, "CREATE TABLE t (id int GENERATED ALWAYS AS IDENTITY"},
                  {Product::MySql, "CREATE TABLE t (id int AUTO_INCREMENT PRIMARY KEY"},
                  {Product::SqlServer, "CREATE TABLE t (id int IDENTITY"},
                  {Product::DuckDb, "CREATE SEQUENCE s; CREATE TABLE t (id int DEFAULT nextval('s')"}},
                 "CREATE TABLE t (id INTEGER PRIMARY KEY") +
            ", v VARCHAR(9) DEFAULT 'usual', w INTEGER NOT NULL DEFAULT 7)");
        QCOMPARE(fixture->copy(csv("v\na\n\n"), table()).message(), "");
        QCOMPARE(fixture->copy(csv("id,w\n40,1\n"), table()).message(), "");
        QCOMPARE(stored(), QStringList({"1|a|7", "2|<null>|7", "40|usual|1"}));
    }

    void skipsRowsThatBreakAConstraint_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<int>("skipped");
        QTest::newRow("insert") << "{}" << 3;
        QTest::newRow("upsert") << "{`writeBehavior`: `upsert`}" << 2;
    }

    void skipsRowsThatBreakAConstraint() {
        QFETCH(const QString, settings);
        QFETCH(const int, skipped);
        run("CREATE TABLE t (id INTEGER PRIMARY KEY, n INTEGER CHECK (n >= 0)); INSERT INTO t VALUES (700, 0)");
        QByteArray content = "id,n\n";
        for (int id = 1; id <= 3000; ++id)
            content += QString("%1,%2\n").arg(id).arg(id == 5 || id == 2999 ? -1 : 1).toUtf8();
        PENSTOCK_VERIFY_CONTAINS(fixture->copy(csv(content), table(settings)).message(), "in.csv, line 6");
        QCOMPARE(stored(), QStringList{"700|0"});

        const CopyResult result = fixture->copy(csv(content), table(settings), skipping_);
        QCOMPARE(result.message(), "");
        QCOMPARE(result.progress.rowsSkipped, skipped);
        QCOMPARE(result.progress.rowsWritten, 3000 - skipped);
        QCOMPARE(result.skippedRows.back().position, 3000);
        QCOMPARE(rows("SELECT count(*) FROM t"), QStringList{"2998"});
    }

    void countsRoundedValuesOrRefusesThem() {
        run("CREATE TABLE t (id INTEGER, price DECIMAL(6,2))");
        const Side source = csv("id,price\n1,1.25\n2,1.256\n");
        const Json exact =
            json("{`translator`: {`typeConversion`: true, `typeConversionSettings`: {`allowDataTruncation`: false}}}");
        PENSTOCK_VERIFY_CONTAINS(fixture->copy(source, table(), exact).message(), "line 3, column price");
        QCOMPARE(fixture->copy(source, table()).progress.lossyValues, 1);
        QCOMPARE(stored(), QStringList({"1|1.25", "2|1.26"}));
    }

    void neverCutsText() {
        run("CREATE TABLE t (id INTEGER, v VARCHAR(3))");
        for (const QByteArray value : {"abcd", "ab  "}) {
            const CopyResult result =
                fixture->copy(csv("id,v\n1,abc\n2," + value + '\n'), table("{`preCopyScript`: `DELETE FROM t`}"));
            if (isServer())
                PENSTOCK_VERIFY_CONTAINS(result.message(), "line 3, column v");
            QCOMPARE(stored(), isServer() ? QStringList() : QStringList({"1|abc", "2|" + value}));
        }
    }

    void hostileNamesStayNames() {
        createNumbered("t", 1);
        // Babelfish cannot read the doubled bracket that SQL Server takes.
        const QString name = QString(is(Product::SqlServer) ? "" : "]") + "x\"`'; DROP TABLE t; --%1\\?";
        const QByteArray header = '"' + QString(name).replace('"', "\"\"").toUtf8() + "\",select\n";
        const Json mapping = typedMapping({name + " Int32", "select String"});
        Side sink = table("{`tableOption`: `autoCreate`, `writeBehavior`: `upsert`}", name);
        sink.settings["upsertSettings"]["keys"] = {name};
        QCOMPARE(fixture->copy(csv(header + "1,a\n2,b\n"), sink, mapping).message(), "");
        QCOMPARE(fixture->copy(csv(header + "2,c\n"), sink, mapping).message(), "");
        QCOMPARE(fixture->copy(csv(header + "3,d\n"), table("{}", name)).message(), "");
        QCOMPARE(copiedRows(table("{`partitionOption`: `DynamicRange`}", name)), QStringList({"1|a", "2|c", "3|d"}));
        QCOMPARE(stored(), QStringList{"1|v1"});
    }

    void takesMicrosoftsSpellingsOfATableName() {
        run("CREATE TABLE \"my.table\" (id INTEGER)");
        const QString schema = pick({{Product::PostgreSql, "public"},
                                     {Product::DuckDb, "main"},
                                     {Product::MySql, textAt(db->connection(), "/typeProperties/database")}},
                                    "dbo");
        for (const QString& spelled : QStringList{"[my.table]", '[' + schema + "].[my.table]"}) {
            Side sink = table();
            sink.dataset["typeProperties"] = {{"tableName", spelled}};
            QCOMPARE(fixture->copy(csv("id\n1\n"), sink).message(), "");
        }
        QCOMPARE(rows("SELECT count(*) FROM \"my.table\""), QStringList{"2"});
    }

    void aSliceReplacesItsOwnRows() {
        run("CREATE TABLE t (id INTEGER, mark " +
            pick({{Product::PostgreSql, "BYTEA"}, {Product::DuckDb, "BLOB"}}, "BINARY(32)") +
            "); INSERT INTO t (id) VALUES (9)");
        const Side sink = table("{`sliceIdentifierColumnName`: `mark`}");
        QCOMPARE(fixture->copy(csv("id\n1\n2\n"), sink).message(), "");
        QCOMPARE(fixture->copy(csv("id\n3\n"), sink).message(), "");
        QCOMPARE(stored("id"), QStringList({"3", "9"}));
    }

    void copiesWithinOneDatabase() {
        createNumbered("u", 3000);
        run("CREATE TABLE t (id INTEGER, v VARCHAR(20))");
        QCOMPARE(fixture->copy(table("{}", "u"), table("{`sqlWriterUseTableLock`: true}")).message(), "");
        QCOMPARE(fixture->copy(table(), table()).message(), "");
        QCOMPARE(rows("SELECT count(*) FROM t"), QStringList{"6000"});
    }

    void aTableLockWaitsForOtherWritersUntilTheBatchTimeout() {
        if (!is(Product::PostgreSql) && !is(Product::MySql))
            QSKIP("No second writer can be kept waiting.");
        createNumbered("t", 1);
        const std::jthread other([&] {
            db->run("BEGIN; UPDATE t SET v = 'held' WHERE id = 1; SELECT " +
                    pick({{Product::MySql, "SLEEP(4);"}}, "pg_sleep(4);"));
        });
        QTRY_COMPARE(rows(pick({{Product::MySql, "SELECT count(*) FROM performance_schema.processlist WHERE db = "
                                                 "DATABASE() AND state = 'User sleep'"}},
                               "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND "
                               "wait_event = 'PgSleep'")),
                     QStringList{"1"});
        QCOMPARE(fixture->copy(csv("id,v\n2,b\n"), table("{`writeBatchTimeout`: `00:00:01`}")).message(), "");
        const Side locking = table("{`sqlWriterUseTableLock`: true, `writeBatchTimeout`: `00:00:01`}");
        PENSTOCK_VERIFY_CONTAINS(fixture->copy(csv("id,v\n3,c\n"), locking).message(), "Write batch timeout");
        QCOMPARE(stored("id"), QStringList({"1", "2"}));
    }

    void aSliceIsKnownByWhatItReadsAndNotByHow() {
        run("CREATE TABLE t (id INTEGER, v VARCHAR(9), mark " +
            pick({{Product::PostgreSql, "BYTEA"}, {Product::DuckDb, "BLOB"}}, "BINARY(32)") + ')');
        const Side sink = table("{`sliceIdentifierColumnName`: `mark`}");
        QCOMPARE(fixture->copy(csv("id\n1\n"), sink).message(), "");
        Side tuned = csv("id\n2\n");
        tuned.settings.merge_patch(json(
            "{`storeSettings`: {`maxConcurrentConnections`: 2}, `additionalColumns`: [{`name`: `v`, `value`: `x`}]}"));
        QCOMPARE(fixture->copy(tuned, sink).message(), "");
        QCOMPARE(stored("id"), QStringList{"2"});

        writeFile(fixture->path("west/in.csv"), "id\n3\n");
        tuned.connection = {{"type", "FileServer"}, {"typeProperties", {{"host", fixture->path("west")}}}};
        QCOMPARE(fixture->copy(tuned, sink).message(), "");
        QCOMPARE(stored("id"), QStringList({"2", "3"}));
    }

    void padsTextOfAFixedLength() {
        if (!is(Product::PostgreSql) && !is(Product::SqlServer))
            QSKIP("It pads nothing.");
        run("CREATE TABLE t (id INTEGER, v CHAR(3))");
        QCOMPARE(fixture->copy(csv("id,v\n1,a\n"), table()).message(), "");
        QCOMPARE(copiedRows(table()), QStringList{"1|a  "});
    }
};

PENSTOCK_TEST(SqlWritingTest)

} // namespace
} // namespace penstock::test

#include "sql_writing_test.moc"
