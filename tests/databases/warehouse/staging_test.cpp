#include "engine/support/state_folder.h"
#include "tests/databases/warehouse/warehouse_fixture.h"
#include "tests/support/databases/test_database.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTest>

namespace penstock::test {
namespace {

class StagingTest : public QObject {
    Q_OBJECT

    static void prepare(WarehouseFixture& copy, const QString& stagingSettings = "{}") {
        copy.dataset = "{`firstRowAsHeader`: true}";
        copy.sink = "{`allowCopyCommand`: true}";
        copy.settings = "{`enableStaging`: true, `stagingSettings`: " + stagingSettings + '}';
    }

    static QStringList entriesOf(const QString& folder) {
        return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    const QString external_ = "{`linkedServiceName`: {`referenceName`: `lake`}, `path`: `stage/[a]*`}";

private Q_SLOTS:
    void loadsThroughFilesAndRemovesThem_data() {
        QTest::addColumn<QString>("settings");
        QTest::newRow("workspace") << "{}";
        QTest::newRow("external") << external_;
    }

    void loadsThroughFilesAndRemovesThem() {
        QFETCH(const QString, settings);
        WarehouseFixture copy;
        prepare(copy, settings);
        const QString folder = settings == "{}" ? stateFolder("staging") : copy.factory.path("stage/[a]*");
        copy.write("id,v\n1,a\n2,b\n");
        QCOMPARE(jsonText(jsonAt(copy.run()["copy"].output, "/penstock/staging/files")), "1");
        QVERIFY(QFileInfo::exists(folder));
        QCOMPARE(entriesOf(folder), QStringList());

        // The repeated key comes to light only as the staged file is loaded.
        copy.write("id,v\n3,c\n2,again\n");
        PENSTOCK_VERIFY_CONTAINS(copy.run().outcome(), "box/in.csv, line 3, column id, value \"2\"");
        QCOMPARE(copy.rows("FROM t"), QStringList({"1|a", "2|b"}));
        QCOMPARE(entriesOf(folder), QStringList());
    }

    void skipsRowsThatTheLoadRefuses() {
        WarehouseFixture copy;
        prepare(copy);
        copy.settings = "{`enableStaging`: true, `enableSkipIncompatibleRow`: true}";
        copy.write("id,v\n1,a\nx,b\n1,c\n4,d\n");
        const ActivityRun run = copy.run()["copy"];
        QCOMPARE(run.copy.value().rowsWritten, 2);
        QCOMPARE(run.copy->rowsSkipped, 2);
        QCOMPARE(run.skippedRows.at(1).position, 4);
        QCOMPARE(copy.rows("FROM t"), QStringList({"1|a", "4|d"}));
    }

    void compressesWhenAsked() {
        WarehouseFixture copy;
        QByteArray content = "id,v\n";
        for (int id = 0; id < 1000; ++id)
            content += QByteArray::number(id) + ',' + QByteArray(200, 'a') + '\n';
        copy.write(content);
        std::vector<std::int64_t> sizes;
        for (const QString flag : {"false", "true"}) {
            prepare(copy, "{`enableCompression`: " + flag + '}');
            copy.sink = "{`writeBehavior`: `upsert`, `writeBatchSize`: 300}";
            sizes.push_back(copy.run()["copy"].copy.value().staging.value().bytes);
        }
        QVERIFY(sizes[1] * 5 < sizes[0]);
        QCOMPARE(copy.rows("SELECT count(*) FROM t"), QStringList{"1000"});
    }

    void keepsValuesOfEveryType() {
        const auto source = makeDuckDbDatabase();
        const auto destination = makeDuckDbDatabase();
        source->run("CREATE TABLE t AS SELECT * EXCLUDE (date, timestamp, timestamp_s, timestamp_ms, timestamp_ns, "
                    "timestamp_tz, time, time_ns, interval, bignum, hugeint, uhugeint), "
                    "INTERVAL '-3 days -04:05:06.789' AS span, TIMESTAMP '0001-01-01' AS moment, "
                    "TIMESTAMPTZ '9999-12-31 23:59:59.999999' AS instant, DATE '9999-12-31' AS dated, "
                    "TIME '23:59:59.999999' AS clock FROM (SELECT COLUMNS(lambda c: NOT regexp_matches(c, "
                    "'array|list|struct|map|union|enum|geo|^bit|time_tz')) FROM test_all_types())");
        const CopyResult result =
            CopyFixture().copy(source->side("t"), destination->side("t").with(R"({"tableOption": "autoCreate"})"),
                               {{"enableStaging", true}});
        QCOMPARE(result.message(), "");
        QCOMPARE(destination->rows("FROM t"), source->rows("FROM t"));
    }
};

PENSTOCK_TEST(StagingTest)

} // namespace
} // namespace penstock::test

#include "staging_test.moc"
