#include "tests/services/delta/delta_tables.h"
#include "tests/services/web/rest_sides.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <future>

namespace penstock::test {
namespace {

CopyResult loadDelta(const CopyFixture& fixture, const QByteArray& csv, const char* settings = "{}",
                     const Json& typeProperties = Json::object()) {
    writeFile(fixture.path("in.csv"), csv);
    return fixture.copy(csvSide("in.csv"), deltaSide("t").with(settings), typeProperties);
}

class DeltaWritingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void makesOneCommitOfEachCopy() {
        const CopyFixture fixture;
        QCOMPARE(loadDelta(fixture, "id,name\n1,a\n", "{}", typedMapping({"id Int32", "name String"})).message(), "");
        QCOMPARE(loadDelta(fixture, "NAME,id\nb,2\n").message(), "");
        QCOMPARE(loadDelta(fixture, "id\n3\n", R"({"tableActionOption": "Overwrite"})").message(), "");
        QCOMPARE(loadDelta(fixture, "other\nx\n", R"({"tableActionOption": "OverwriteSchema"})").message(), "");
        QCOMPARE(loadDelta(fixture, "other\n").message(), "");
        QCOMPARE(loadDelta(fixture, "other\n", R"({"tableActionOption": "Overwrite"})").message(), "");
        QCOMPARE(deltalakeRows(fixture.path(), "for v in range(DeltaTable('t').version() + 1): print(v); show('t', v)\n"
                                               "write('t', pa.table({'other': ['y']}), mode='append')\n"
                                               "DeltaTable('t').create_checkpoint()")
                     .join(' '),
                 "0 1|a 1 1|a 2|b 2 3|None 3 x 4");
        QCOMPARE(fixture.rowsRead(deltaSide("t")), QStringList({"other", "y"}));
    }

    void storesOtherTypesAsTheNearest() {
        const CopyFixture fixture;
        QCOMPARE(loadDelta(fixture,
                           "a,b,c,d,e\n255,18446744073709551615,2024-01-01T02:00:00+02:00,01:02:03,"
                           "00000000-0000-0000-0000-00000000000a\n",
                           "{}", typedMapping({"a Byte", "b UInt64", "c DateTimeOffset", "d TimeSpan", "e Guid"}))
                     .message(),
                 "");
        QCOMPARE(deltalakeRows(fixture.path(), "types('t'); show('t')"),
                 QStringList({"short decimal(20,0) timestamp string string",
                              "255|18446744073709551615|2024-01-01 00:00:00+00:00|01:02:03|"
                              "00000000-0000-0000-0000-00000000000a"}));
    }

    void writesPartitions() {
        const CopyFixture fixture;
        const char* byKey = R"({"partitionOption": "PartitionByKey", "partitionNameList": ["p q", "p q"]})";
        const QByteArray wide(300, 'w');
        QCOMPARE(
            loadDelta(fixture, "p q,id\na/b=c,1\n50%25 +é,2\n,3\n..,4\na/b=c,5\n" + wide + ",6\n", byKey).message(),
            "");
        QByteArray many = "p q,id\n";
        for (int row = 0; row < 200; ++row)
            many += QByteArray::number(row % 100) + ",7\n";
        QCOMPARE(loadDelta(fixture, many).message(), "");
        QCOMPARE(
            deltalakeRows(fixture.path(), "show('t', 0); t = DeltaTable('t')\n"
                                          "print(t.metadata().partition_columns, t.to_pyarrow_table().num_rows)"),
            QStringList({"..|4", "50%25 +é|2", "None|3", "a/b=c|1", "a/b=c|5", QString(wide + "|6"), "['p q'] 206"}));
        QCOMPARE(fixture.copy(deltaSide("t"), csvSide("out.csv")).progress.rowsWritten, 206);
        PENSTOCK_VERIFY_CONTAINS(loadDelta(fixture, "id\n1\n").message(), "A partition column must be in the mapping");
    }

    void spellsPartitionTimesInUtc() {
        const CopyFixture fixture;
        QCOMPARE(loadDelta(fixture, "id,at\n1,2024-01-01T02:00:00+02:00\n2,2024-01-01T00:00:00.000001-01:00\n",
                           R"({"partitionOption": "PartitionByKey", "partitionNameList": ["at"]})",
                           typedMapping({"id Int32", "at DateTimeOffset"}))
                     .message(),
                 "");
        QCOMPARE(deltalakeRows(fixture.path(), "show('t')"),
                 QStringList({"1|2024-01-01 00:00:00+00:00", "2|2024-01-01 01:00:00.000001+00:00"}));
    }

    void refusesEmptyTextAsAPartition() {
        const CopyFixture fixture;
        writeFile(fixture.path("in.json"), R"({"id": 1, "p": ""})");
        const Side sink = deltaSide("t").with(R"({"partitionOption": "PartitionByKey", "partitionNameList": ["p"]})");
        PENSTOCK_VERIFY_CONTAINS(fixture.copy(jsonSide("in.json"), sink).message(), "turn empty text into NULL");
        QCOMPARE(filesBelow(fixture.path()), {"in.json"});
    }

    void aFailedCopyLeavesTheTableUnchanged() {
        const CopyFixture fixture;
        deltalakeRows(fixture.path(), "schema = pa.schema([pa.field('id', pa.int64(), False), ('p', pa.string())])\n"
                                      "write('t', pa.table({'id': [1], 'p': ['a']}, schema), partition_by=['p'])");
        const QStringList before = checksumsBelow(fixture.path("t"));
        const QByteArray good = "id,p\n" + QByteArray("2,b\n").repeated(500'000);
        for (const char* last : {"x,c\n", ",c\n"}) {
            PENSTOCK_VERIFY_CONTAINS(loadDelta(fixture, good + last, R"({"tableActionOption": "Overwrite"})").message(),
                                     "500002");
            QCOMPARE(checksumsBelow(fixture.path("t")), before);
        }
        QVERIFY(loadDelta(fixture, "p\nb\n").error);
        QVERIFY(loadDelta(fixture, "id,p\n2,b\n", R"({"tableActionOption": "Upsert"})").error);
        QCOMPARE(checksumsBelow(fixture.path("t")), before);
    }

    void concurrentAppendsAllArrive() {
        const CopyFixture fixture;
        writeFile(fixture.path("in.csv"), "id\n1\n");
        fixture.define(csvSide("in.csv"), deltaSide("t"));
        std::array<std::future<QString>, 8> writers;
        for (auto& writer : writers)
            writer = std::async(std::launch::async, [&]() -> QString {
                return fixture.run().message() + fixture.run().message() + fixture.run().message();
            });
        for (auto& writer : writers)
            QCOMPARE(writer.get(), "");
        QCOMPARE(
            deltalakeRows(fixture.path(), "t = DeltaTable('t'); print(t.version(), t.to_pyarrow_table().num_rows)"),
            {"23 24"});
    }

    void anOverwriteKeepsTheRowsOfAWriterThatCameBetween() {
        const CopyFixture fixture;
        QCOMPARE(loadDelta(fixture, "id\n1\n").message(), "");
        const FakeWebServer service([&](const HttpRequest&) {
            deltalakeRows(fixture.path(), "write('t', pa.table({'id': ['2']}), mode='append')");
            return jsonReply("[{`id`: `3`}]");
        });
        PENSTOCK_VERIFY_CONTAINS(
            fixture.copy(restSide(service), deltaSide("t").with(R"({"tableActionOption": "Overwrite"})")).message(),
            "Another writer");
        QCOMPARE(deltalakeRows(fixture.path(), "show('t')"), (QStringList{"1", "2"}));
    }

    void refusesRulesThatItCannotKeep() {
        const CopyFixture fixture;
        deltalakeRows(fixture.path(), "rows = pa.table({'id': [1]})\n"
                                      "write('t', rows, configuration={'delta.appendOnly': 'true'})\n"
                                      "write('checked', rows)\n"
                                      "DeltaTable('checked').alter.add_constraint({'positive': 'id > 0'})\n"
                                      "write('vectors', rows, configuration={'delta.enableDeletionVectors': 'true'})");
        PENSTOCK_VERIFY_CONTAINS(loadDelta(fixture, "id\n2\n", R"({"tableActionOption": "Overwrite"})").message(),
                                 "the Delta feature appendOnly");
        PENSTOCK_VERIFY_CONTAINS(fixture.copy(csvSide("in.csv"), deltaSide("checked")).message(),
                                 "the Delta feature checkConstraints");
        for (const char* table : {"t", "vectors"}) {
            QCOMPARE(fixture.copy(csvSide("in.csv"), deltaSide(table)).message(), "");
            QCOMPARE(fixture.rowsRead(deltaSide(table)), QStringList({"id", "1", "2"}));
        }
    }
};

PENSTOCK_TEST(DeltaWritingTest)

} // namespace
} // namespace penstock::test

#include "delta_writing_test.moc"
