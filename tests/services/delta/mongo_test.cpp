#include "model/definitions/definition_file.h"
#include "model/version1/upgrade_parts.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/readers.h"
#include "tests/support/services/fake_service.h"
#include "tests/support/stores/server_process.h"
#include "tests/support/stores/test_store.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {
namespace {

class MongoTest : public QObject {
    Q_OBJECT

    /// In the running test's own database.
    Side collection(const QString& name) const {
        return {{{"type", "MongoDbV2"},
                 {"typeProperties",
                  {{"connectionString", QString("mongodb://" + server_.address())},
                   {"database", QTest::currentTestFunction()}}}},
                {{"type", "MongoDbV2Collection"}, {"typeProperties", {{"collection", name}}}}};
    }

    /// `db` is that database. `fail` makes the server answer its next commands as told.
    QStringList pymongo(const QString& program) const {
        return pythonRows(
            server_.path("python"),
            QString("import pymongo\nfrom bson import *\nfrom datetime import datetime\n"
                    "client = pymongo.MongoClient('127.0.0.1', %1)\ndb = client['%2']\n"
                    "def show(name):\n"
                    "    for document in db[name].find().sort('_id'): print(*document.values(), sep='|')\n"
                    "def fail(times, commands, **data):\n"
                    "    client.admin.command('configureFailPoint', 'failCommand', mode={'times': times},\n"
                    "                         data={'failCommands': commands, **data})\n")
                    .arg(server_.port())
                    .arg(QTest::currentTestFunction()) +
                program);
    }

    CopyResult load(const CopyFixture& fixture, const QByteArray& csv, const char* settings = "{}",
                    const Json& typeProperties = Json::object()) const {
        writeFile(fixture.path("in.csv"), csv);
        return fixture.copy(csvSide("in.csv"), collection("c").with(settings), typeProperties);
    }

    ServerProcess server_;

private Q_SLOTS:
    void initTestCase() { startMongo(server_); }

    void testsListsAndPreviews() {
        pymongo("db.b.insert_one({'_id': 1, 'name': 'é'}); db.a.insert_one({})");
        const CopyFixture fixture;
        fixture.define(collection("b"), csvSide("out.csv"));
        const Snapshot snapshot = loadSnapshot(fixture.workspace()).value();
        PENSTOCK_VERIFY_CONTAINS(testConnection(snapshot, "source", {}).value(), "holds 2 item");
        QCOMPARE(listTables(snapshot, "source", {}).value(), QStringList({"a", "b"}));
        QCOMPARE(rowsOf(previewDataset(snapshot, "source", 10, {}).value()), {"1|é"});
        PENSTOCK_VERIFY_CONTAINS(fixture.rowsRead(collection("typo")).join(""), "There is no such collection.");
    }

    void aWrongLoginWritesNothing() {
        const CopyFixture fixture;
        Side sink = collection("c");
        sink.connection["typeProperties"]["connectionString"] =
            secretHolding("mongodb://nobody:" + storePassword() + '@' + server_.address());
        writeFile(fixture.path("in.csv"), "_id\n1\n");
        const QString message = fixture.copy(csvSide("in.csv"), sink).message();
        PENSTOCK_VERIFY_CONTAINS(message, "Authentication failed");
        QVERIFY2(!message.contains(storePassword()) && !message.contains("may have") && !message.contains(".."),
                 qPrintable(message));
    }

    void filtersAndProjectsOverManyBatches() {
        pymongo("db.c.insert_many({'_id': n, 'text': 'x' * 1000, 'hidden': 1} for n in range(5000))");
        const CopyFixture fixture;
        const Side source = collection("c").with(
            R"({"filter": "{_id: {$gte: 1000}}", "cursorMethods": {"project": "{hidden: 0}"}, "batchSize": 70})");
        QCOMPARE(fixture.copy(source, csvSide("out.csv")).message(), "");
        QCOMPARE(duckdbRows("select count(distinct _id), min(_id), count(*) from '" + fixture.path("out.csv") + "'"),
                 {"4000|1000|4000"});
        QVERIFY(!readFile(fixture.path("out.csv")).contains("hidden"));
        QCOMPARE(fixture.rowsRead(source.with(
                     R"({"cursorMethods": {"project": "{_id: 1}", "sort": "{_id: -1}", "skip": 1, "limit": 2}})")),
                 QStringList({"_id", "4998", "4997"}));
        QCOMPARE(fixture.copy(source.with(R"({"filter": "{_id: -1}"})"), jsonSide("none.json")).message(), "");
    }

    void takesTheShellsSpellingInAFilter() {
        pymongo("db.c.insert_many([{'_id': 1, 'v': datetime(2020, 1, 2)}, {'_id': 2, 'v': ObjectId('ab' * 12)},\n"
                "  {'_id': 3, 'v': 'a.b'}, {'_id': 4, 'v': 'it\\'s \"x\": \\\\'}, {'_id': 5, 'v': 2**60 + 1}])");
        const CopyFixture fixture;
        const auto found = [&](const QString& filter) {
            Side source = collection("c").with(R"({"cursorMethods": {"project": "{_id: 1}"}})");
            source.settings["filter"] = filter;
            return fixture.rowsRead(source).join(' ');
        };
        QCOMPARE(found("{v: {$gte: ISODate(\"2020-01-02T00:00:00.000Z\")}}"), "_id 1");
        QCOMPARE(found("{v: new Date('2020-01-02')}"), "_id 1");
        QCOMPARE(found("{v: ObjectId('abababababababababababab')}"), "_id 2");
        QCOMPARE(found("{v: {$regex: '^a\\\\.b'}}"), "_id 3");
        QCOMPARE(found("{v: 'it\\'s \"x\": \\\\'}"), "_id 4");
        QCOMPARE(found("{v: NumberLong('1152921504606846977')}"), "_id 5");
        QCOMPARE(found("{v: {$type: 'string'}}"), "_id 3 4");
        PENSTOCK_VERIFY_CONTAINS(found("{v: "), "Filter must be a document.");
        PENSTOCK_VERIFY_CONTAINS(found("{v: {$nope: 1}}"), "$nope");
    }

    void keepsBsonTypes() {
        pymongo("db.c.insert_one({'_id': ObjectId('ab' * 12), 'i': 1, 'l': Int64(2), 'f': 0.1, 'w': 3.0, 'e': 1e300,\n"
                "  'inf': float('-inf'), 'm': Decimal128('1.50'), 'at': datetime(1969, 12, 31, 23, 59, 59),\n"
                "  'b': Binary(b'ab', 128), 'r': Regex('^a', 'i'), 't': Timestamp(1, 2), 'k': MinKey(),\n"
                "  'o': {'a': [True, None, 'é\\n', {}]}})");
        const CopyFixture fixture;
        QCOMPARE(fixture.copy(collection("c"), jsonSide("out.json")).message(), "");
        QCOMPARE(QString::fromUtf8(readFile(fixture.path("out.json"))).trimmed().replace('"', '`'),
                 "{`_id`:{`$oid`:`abababababababababababab`},`i`:1,`l`:{`$numberLong`:`2`},`f`:0.1,`w`:3.0,`e`:1e+300,"
                 "`inf`:{`$numberDouble`:`-Infinity`},`m`:{`$numberDecimal`:`1.50`},`at`:{`$date`:-1000},"
                 "`b`:{`$binary`:`YWI=`,`$type`:`80`},`r`:{`$regex`:`^a`,`$options`:`i`},"
                 "`t`:{`$timestamp`:{`t`:1,`i`:2}},`k`:{`$minKey`:1},`o`:{`a`:[true,null,`é\\n`,{}]}}");
        QCOMPARE(fixture.copy(collection("c"), collection("direct")).message(), "");
        QCOMPARE(fixture.copy(jsonSide("out.json"), collection("fromFile")).message(), "");
        QCOMPARE(pymongo("for name in 'direct', 'fromFile':\n"
                         "    print(encode(db[name].find_one()) == encode(db.c.find_one()) or db[name].find_one())"),
                 QStringList({"True", "True"}));
    }

    void insertsColumnsWithTheirTypes() {
        const CopyFixture fixture;
        const CopyResult result =
            load(fixture,
                 "_id,l,f,m,d,at,z,b,y\n1,9007199254740993,2,1.5,2024-02-29,2024-02-29 01:02:03.456,"
                 "2024-01-01T02:00:00+02:00,true,YWI=\n2,,NaN,,,,,,\n",
                 "{}",
                 typedMapping({"_id Int32", "l Int64", "f Double", "m Decimal(5,2)", "d Date", "at DateTime",
                               "z DateTimeOffset", "b Boolean", "y Byte[]"}));
        QCOMPARE(result.message(), "");
        PENSTOCK_VERIFY_CONTAINS(result.warnings.join(' '), "MongoDB cannot undo a copy.");
        QCOMPARE(pymongo("show('c'); print(*(type(v).__name__ for v in db.c.find_one().values()))"),
                 QStringList({"1|9007199254740993|2.0|1.50|2024-02-29 00:00:00|2024-02-29 01:02:03.456000|"
                              "2024-01-01 00:00:00|True|b'ab'",
                              "2|None|nan|None|None|None|None|None|None",
                              "int Int64 float Decimal128 datetime datetime datetime bool bytes"}));
    }

    void anUpsertReplacesTheWholeDocument() {
        pymongo("db.c.insert_many([{'_id': 'a', 'old': 1}, {'_id': 'b', 'old': 2}])");
        const CopyFixture fixture;
        const CopyResult result =
            load(fixture, "_id,v\na,x\nc,y\nd,z\n", R"({"writeBehavior": "upsert", "writeBatchSize": 2})");
        QCOMPARE(result.message(), "");
        QCOMPARE(result.progress.rowsWritten, 3);
        QCOMPARE(pymongo("show('c')"), QStringList({"a|x", "b|2", "c|y", "d|z"}));
    }

    void aDuplicateKeySaysWhatWasWritten() {
        pymongo("db.c.insert_one({'_id': 'c'})");
        const CopyFixture fixture;
        const QByteArray rows = "_id\na\nb\nc\nd\ne\n";
        const CopyResult failed = load(fixture, rows, R"({"writeBatchSize": 2})");
        PENSTOCK_VERIFY_CONTAINS(failed.message(), "duplicate key");
        PENSTOCK_VERIFY_CONTAINS(failed.message(), "3 of 5 rows were written to c, and stay there.");
        PENSTOCK_VERIFY_CONTAINS(failed.message(), "line 4 was written or skipped.");
        QCOMPARE(failed.progress.rowsWritten, 3);
        QCOMPARE(pymongo("show('c')").join(""), "abcd");

        const CopyResult skipping = load(fixture, rows, "{}", {{"enableSkipIncompatibleRow", true}});
        QCOMPARE(skipping.message(), "");
        QCOMPARE(skipping.progress.rowsWritten, 1);
        QCOMPARE(skipping.progress.rowsSkipped, 4);
    }

    void waitsWhileItIsThrottled() {
        const CopyFixture fixture;
        pymongo("fail(2, ['insert'], errorCode=16500)");
        QCOMPARE(load(fixture, "_id\na\nb\n").message(), "");
        for (const char* command : {"find", "listCollections"}) {
            pymongo(QString("fail(2, ['%1'], errorCode=16500)").arg(command));
            QCOMPARE(fixture.rowsRead(collection("c")), QStringList({"_id", "a", "b"}));
        }
    }

    void tellsARefusalFromALostReply() {
        const CopyFixture fixture;
        pymongo("fail(1, ['insert'], errorCode=13)");
        const CopyResult forbidden = load(fixture, "_id\na\nb\n");
        QVERIFY2(forbidden.error && !forbidden.message().contains("may have"), qPrintable(forbidden.message()));
        pymongo("fail(1, ['insert'], closeConnection=True)");
        PENSTOCK_VERIFY_CONTAINS(load(fixture, "_id\na\nb\n").message(), "Another 2 may have been written.");
    }

    void aLostCursorFailsTheCopy() {
        pymongo("db.c.insert_many({'_id': n} for n in range(300)); fail(1, ['getMore'], errorCode=43)");
        const CopyFixture fixture;
        QVERIFY(fixture.copy(collection("c"), csvSide("out.csv")).error);
        QCOMPARE(filesBelow(fixture.path()), QStringList());
    }

    void readsVersion1sCollectionButNotItsSql() {
        pymongo("db.c.insert_one({'_id': 1}); db.command('createUser', 'a:b', pwd='@p/%w', roles=['read'])");
        const Json declared{{"type", "OnPremisesMongoDb"},
                            {"typeProperties",
                             {{"server", "127.0.0.1"},
                              {"port", server_.port()},
                              {"authenticationType", "Basic"},
                              {"username", "a:b"},
                              {"password", "@p/%w"},
                              {"databaseName", QTest::currentTestFunction()}}}};
        Problems problems;
        const Side source{upgradeConnection(Settings().withJson(declared), problems),
                          json("{`type`: `MongoDbCollection`, `typeProperties`: {`collectionName`: `c`}}"),
                          json("{`type`: `MongoDbSource`}")};
        QVERIFY(problems.empty());
        const CopyFixture fixture;
        QCOMPARE(fixture.rowsRead(source), QStringList({"_id", "1"}));
        PENSTOCK_VERIFY_CONTAINS(
            fixture.copy(source.with(R"({"query": "select * from c"})"), csvSide("out.csv")).message(),
            "does not support query");
    }
};

PENSTOCK_TEST(MongoTest)

} // namespace
} // namespace penstock::test

#include "mongo_test.moc"
