#include "model/definitions/definition_file.h"
#include "tests/services/delta/delta_tables.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {
namespace {

/// Through a whole copy, as sorted JSON. A failure gives its message.
QStringList copiedDeltaRows(const CopyFixture& fixture, const Side& source) {
    const CopyResult result = fixture.copy(source, jsonSide("out.json"));
    if (result.error)
        return {result.message()};
    QStringList rows = QString::fromUtf8(readFile(fixture.path("out.json"))).replace('"', '`').split('\n');
    for (QString& row : rows)
        row = row.trimmed();
    rows.removeAll("");
    rows.sort();
    return rows;
}

class DeltaReadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsEveryTypeAndNull() {
        const CopyFixture fixture;
        deltalakeRows(fixture.path(),
                      "at = datetime(2024, 2, 29, 1, 2, 3, 456789)\n"
                      "cells = [('é', pa.string()), (2**63 - 1, pa.int64()), (-5, pa.int32()), (6, pa.int16()),\n"
                      "  (-7, pa.int8()), (1.5, pa.float32()), (0.1, pa.float64()), (True, pa.bool_()),\n"
                      "  (b'ab', pa.binary()), (at.date(), pa.date32()), (at, pa.timestamp('us', 'UTC')),\n"
                      "  (at, pa.timestamp('us')), (Decimal('12.30'), pa.decimal128(9, 2)),\n"
                      "  ([1, None], pa.list_(pa.int64())), ({'x': 'y'}, pa.struct([('x', pa.string())])),\n"
                      "  ([('k', 1)], pa.map_(pa.string(), pa.int32()))]\n"
                      "write('t', pa.table({chr(97 + i): pa.array([v, None], t) for i, (v, t) in enumerate(cells)}))");
        QCOMPARE(fixture.rowsRead(deltaSide("t")).mid(1),
                 QStringList({"é|9223372036854775807|-5|6|-7|1.5|0.1|True|YWI=|2024-02-29|2024-02-29 01:02:03.456789|"
                              "2024-02-29 01:02:03.456789|12.30|[1,null]|{\"x\":\"y\"}|{\"k\":1}",
                              QStringList(16, "<null>").join('|')}));
        QCOMPARE(fixture.copy(deltaSide("t"), deltaSide("new")).message(), "");
        QCOMPARE(fixture.copy(deltaSide("t"), deltaSide("t")).message(), "");
        const QString values = "é|9223372036854775807|-5|6|-7|1.5|0.1|True|b'ab'|2024-02-29|"
                               "2024-02-29 01:02:03.456789+00:00|2024-02-29 01:02:03.456789%1|12.30|[1, None]|"
                               "{'x': 'y'}|[('k', 1)]";
        const QString nulls = QStringList(16, "None").join('|');
        QCOMPARE(deltalakeRows(fixture.path(), "types('new'); show('new'); show('t')"),
                 QStringList({QString("string long integer short byte float double boolean binary date timestamp "
                                      "timestamp decimal(9,2) array struct map"),
                              nulls, values.arg("+00:00"), nulls, nulls, values.arg(""), values.arg("")}));
    }

    void readsPartitionsThroughACheckpoint() {
        const CopyFixture fixture;
        deltalakeRows(
            fixture.path(),
            "def add(ids, names):\n"
            "    write('t', pa.table({'id': ids, 'p': pa.array(names, pa.string())}), mode='append',\n"
            "          partition_by=['p'])\n"
            "add([1, 2, 3, 4], ['a b/c=d', '50%25+é:', None, 'gone'])\n"
            "DeltaTable('t').delete('id = 4')\n"
            "add([5], ['later gone'])\n"
            "DeltaTable('t').create_checkpoint()\n"
            "DeltaTable('t').delete('id = 5')\n"
            "write('t', pa.table({'id': [6], 'p': ['..'], 'more': [7]}), mode='append', schema_mode='merge')\n"
            "for version in range(3): os.remove(f't/_delta_log/{version:020}.json')");
        QCOMPARE(copiedDeltaRows(fixture, deltaSide("t")),
                 QStringList({"{`id`:1,`p`:`a b/c=d`,`more`:null}", "{`id`:2,`p`:`50%25+é:`,`more`:null}",
                              "{`id`:3,`p`:null,`more`:null}", "{`id`:6,`p`:`..`,`more`:7}"}));
        QCOMPARE(copiedDeltaRows(fixture, deltaSide("t").with(R"({"versionAsOf": 2})")).last(),
                 "{`id`:5,`p`:`later gone`}");
        PENSTOCK_VERIFY_CONTAINS(copiedDeltaRows(fixture, deltaSide("t").with(R"({"versionAsOf": 1})")).join(""),
                                 "which is gone");
        writeFile(fixture.path("in.csv"), "id,p,more\n9,z,1\n");
        QCOMPARE(
            fixture.copy(csvSide("in.csv"), deltaSide("t").with(R"({"tableActionOption": "Overwrite"})")).message(),
            "");
        QCOMPARE(deltalakeRows(fixture.path(), "show('t')"), {"9|z|1"});
    }

    void keepsTheTypesOfPartitions() {
        const CopyFixture fixture;
        deltalakeRows(fixture.path(),
                      "at = datetime(2024, 2, 29, 1, 2, 3, 450000)\n"
                      "write('t', pa.table({'id': [1, 2], 'n': [-3, None], 'b': [True, None], 'd': [at.date(), None],\n"
                      "  'at': [at.replace(tzinfo=timezone.utc), None], 'ntz': [at, None], 'f': [0.5, None],\n"
                      "  'm': pa.array([Decimal('1.50'), None], pa.decimal128(5, 2))}),\n"
                      "  partition_by=['n', 'b', 'd', 'at', 'ntz', 'f', 'm'])");
        QCOMPARE(fixture.copy(deltaSide("t"), deltaSide("t").with(R"({"tableActionOption": "Overwrite"})")).message(),
                 "");
        QCOMPARE(fixture.copy(deltaSide("t"), deltaSide("flat")).message(), "");
        const QString first =
            "1|-3|True|2024-02-29|2024-02-29 01:02:03.450000+00:00|2024-02-29 01:02:03.450000%1|0.5|1.50";
        const QString second = "2|None|None|None|None|None|None|None";
        QCOMPARE(deltalakeRows(fixture.path(), "show('t'); show('flat')"),
                 QStringList({first.arg(""), second, first.arg("+00:00"), second}));
    }

    void readsByVersionAndTimestamp() {
        const CopyFixture fixture;
        deltalakeRows(fixture.path(), "for v in range(3):\n"
                                      "    write('t', pa.table({'v': [v]}), mode='overwrite')\n"
                                      "    at = datetime(2020 + v, 1, 1, tzinfo=timezone.utc).timestamp()\n"
                                      "    os.utime(f't/_delta_log/{v:020}.json', (at, at))\n"
                                      "DeltaTable('t').delete()");
        const auto read = [&](const char* settings) {
            return fixture.rowsRead(deltaSide("t").with(settings)).join(' ');
        };
        QCOMPARE(read("{}"), "v");
        QCOMPARE(read(R"({"versionAsOf": 0})"), "v 0");
        QCOMPARE(read(R"({"timestampAsOf": "2021-01-01T00:00:00.000Z"})"), "v 1");
        QCOMPARE(read(R"({"timestampAsOf": "2021-01-01T00:30:00+01:00"})"), "v 0");
        QCOMPARE(read(R"({"versionAsOf": 2, "timestampAsOf": "2021-01-01T00:00:00Z"})"), "v 2");
        PENSTOCK_VERIFY_CONTAINS(read(R"({"versionAsOf": 4})"), "It has no version 4. The latest is 3.");
        PENSTOCK_VERIFY_CONTAINS(read(R"({"timestampAsOf": "2019-01-01T00:00:00Z"})"), "no version from before 2019");
        PENSTOCK_VERIFY_CONTAINS(fixture.rowsRead(deltaSide("other")).join(""), "There is no Delta table at");
        QCOMPARE(listTables(loadSnapshot(fixture.workspace()).value(), "source", {}).value(), {"t"});
    }

    void refusesFeaturesAndBrokenLogs() {
        const CopyFixture fixture;
        deltalakeRows(fixture.path(), "write('t', pa.table({'v': [1]}))");
        const auto readAfter = [&](QByteArray commit) {
            writeFile(fixture.path("t/_delta_log/00000000000000000001.json"), commit.replace('`', '"'));
            return fixture.rowsRead(deltaSide("t")).join(' ');
        };
        const auto listing = [](const QByteArray& feature) -> QByteArray {
            return "{`protocol`: {`minReaderVersion`: 3, `minWriterVersion`: 7, `readerFeatures`: [`" + feature +
                   "`], `writerFeatures`: [`" + feature + "`]}}\n";
        };
        for (const char* feature : {"v2Checkpoint", "typeWidening", "catalogManaged", "unheardOf"})
            PENSTOCK_VERIFY_CONTAINS(readAfter(listing(feature)), QString("the Delta feature ") + feature);
        QCOMPARE(readAfter(listing("deletionVectors")), "v 1");
        PENSTOCK_VERIFY_CONTAINS(readAfter(listing("deletionVectors") +
                                           "{`add`: {`path`: `a`, `size`: 1, `deletionVector`: {`storageType`: `i`}}}"),
                                 "the Delta feature deletionVectors");
        PENSTOCK_VERIFY_CONTAINS(readAfter("{`protocol`: {`minReaderVersion`: 4}}"), "minReaderVersion 4");
        QCOMPARE(readAfter("{`add`: null, `metaData`: null, `commitInfo`: {}}\n"), "v 1");
        for (const char* broken : {"{`add`: {`size`: 1}}", "{`add`: {`path`: `a`, `size`: `x`}}", "{`remove`: 1}"})
            PENSTOCK_VERIFY_CONTAINS(readAfter(broken), "The log does not describe the table.");
        PENSTOCK_VERIFY_CONTAINS(readAfter("{`add`: {"), "00000000000000000001.json");
        readAfter("{`add`: {`path`: `file:///elsewhere.parquet`, `size`: 1}}");
        PENSTOCK_VERIFY_CONTAINS(copiedDeltaRows(fixture, deltaSide("t")).join(""), "files outside the table");
    }

    void readsARenamedColumnByItsPhysicalName() {
        const CopyFixture fixture;
        deltalakeRows(fixture.path(),
                      "write('t', pa.table({'col-1': [1], 'col-2': ['x']}), partition_by=['col-2'])\n"
                      "log = [json.loads(line) for line in open('t/_delta_log/' + '0' * 20 + '.json')]\n"
                      "meta = next(line['metaData'] for line in log if 'metaData' in line)\n"
                      "schema = json.loads(meta['schemaString'])\n"
                      "for id, (field, name) in enumerate(zip(schema['fields'], ['my id', 'part']), 1):\n"
                      "    field['metadata'] = {'delta.columnMapping.physicalName': field['name'],\n"
                      "                         'delta.columnMapping.id': id}\n"
                      "    field['name'] = name\n"
                      "meta.update(schemaString=json.dumps(schema), partitionColumns=['part'],\n"
                      "            configuration={'delta.columnMapping.mode': 'name'})\n"
                      "with open('t/_delta_log/' + '0' * 19 + '1.json', 'w') as file:\n"
                      "    print(json.dumps({'protocol': {'minReaderVersion': 2, 'minWriterVersion': 5}}), file=file)\n"
                      "    print(json.dumps({'metaData': meta}), file=file)");
        QCOMPARE(fixture.rowsRead(deltaSide("t")), QStringList({"my id|part", "1|x"}));
        PENSTOCK_VERIFY_CONTAINS(fixture.copy(deltaSide("t"), deltaSide("t")).message(), "feature columnMapping");
    }
};

PENSTOCK_TEST(DeltaReadingTest)

} // namespace
} // namespace penstock::test

#include "delta_reading_test.moc"
