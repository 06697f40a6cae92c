#include "engine/connectors/memory_budget.h"
#include "engine/formats/delimited/delimited_part.h"
#include "engine/stores/local/local_staging.h"
#include "tests/support/copy_fixture.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"

#include <arrow/buffer.h>
#include <arrow/io/memory.h>

#include <QDir>
#include <QTest>

#include <QThread>
#include <fstream>
#include <future>
#include <list>

namespace penstock {
namespace {

using namespace test;

class CopyEdgesTest : public QObject {
    Q_OBJECT

    std::optional<CopyFixture> fixture_;
    const Json skipping_{{"enableSkipIncompatibleRow", true}};

    static Side table() { return sqliteSide("out.db", "t"); }
    static Side freshTable() {
        return table().with(R"({"tableOption": "autoCreate", "preCopyScript": "drop table if exists t"})");
    }

    QStringList sql(const QString& statements) const { return sqliteRows(fixture_->path("out.db"), statements); }

    CopyResult load(const QByteArray& csv, const Side& sink, const Json& settings = Json::object()) const {
        writeFile(fixture_->path("in.csv"), csv);
        return fixture_->copy(csvSide("in.csv"), sink, settings);
    }

private Q_SLOTS:
    void init() { QDir().mkpath(fixture_.emplace().path("in")); }

    void integrationUnitsAreACeilingOnThreads() {
        const QByteArray csv = "a,b\n" + QByteArray("1,some text\n").repeated(400'000);
        const auto progressWith = [&](const Json& settings) {
            return load(csv, csvSide("out.csv"), settings).progress;
        };
        const CopyProgress automatic = progressWith({{"dataIntegrationUnits", 0}});
        QCOMPARE_GE(automatic.integrationUnits, 4);
        QCOMPARE_GE(automatic.parallelCopies, std::min(QThread::idealThreadCount(), 4));
        QCOMPARE(progressWith({{"dataIntegrationUnits", 256}}).integrationUnits, automatic.integrationUnits);
        const CopyProgress least = progressWith({{"dataIntegrationUnits", 1}});
        QCOMPARE(least.parallelCopies, 1);
        QCOMPARE(least.rowsWritten, 400'000);
        QCOMPARE(progressWith({{"dataIntegrationUnits", 1}, {"parallelCopies", 3}}).parallelCopies, 3);
    }

    void integrationUnitsAreACeilingOnMemory() {
        MemoryShare share(2);
        share.add(23 << 20);
        QVERIFY(share.tryAddAhead(1 << 20));
        QVERIFY(!share.tryAddAhead(1));
    }

    void anEmptySourceNeverLeavesTheTableMissing() {
        QVERIFY(load("", table()).message().contains("no such table"));
        sql("create table t(old); insert into t values (9)");
        QVERIFY(fixture_->copy(csvSide("in/"), freshTable()).message().contains("script was rolled back"));
        QVERIFY(load("", table().with(R"({"preCopyScript": "drop table t"})")).error);
        QCOMPARE(sql("select * from t"), {"9"});

        QCOMPARE(load("", table().with(R"({"preCopyScript": "delete from t"})")).message(), "");
        QCOMPARE(sql("select count(*) from t"), {"0"});
        QCOMPARE(fixture_->copy(parquetSide("in/"), freshTable(), typedMapping({"id Int32", "v String"})).message(),
                 "");
        QCOMPARE(sql("select name, type from pragma_table_info('t')"), QStringList({"id|INTEGER", "v|TEXT"}));
    }

    void anEmptySourceWarnsOfEarlierOutput() {
        QCOMPARE(load("", csvSide("out/a.csv")).warnings.filter("No file was written").size(), 0);
        writeFile(fixture_->path("out/a.csv"), "old");
        QCOMPARE(load("", csvSide("out/a.csv")).warnings.filter("out/a.csv still holds").size(), 1);
        QCOMPARE(load("", csvSide("out/")).warnings.filter("from before this run").size(), 1);
    }

    void aStrayQuoteAcrossLinesIsNeverSkipped() {
        const QByteArray stray = "1,\"abc\n2,b\n3,c\n4,\"d\"\n5,e\n";
        const QString message = load("id,v\n" + stray, freshTable(), skipping_).message();
        QVERIFY2(message.contains("lines 2 to 5"), qPrintable(message));
        QCOMPARE(load("id,v\n0\n" + stray, freshTable()).error.value().position, 2);
        QCOMPARE(load("id,v\n1,\"a\"b\n2,c\n", freshTable(), skipping_).progress.rowsSkipped, 1);
    }

    void reportsSelectedFilesThatCannotBeListed() {
        writeFile(fixture_->path("in/a.csv"), "id\n1\n");
        QVERIFY(QFile::link("gone", fixture_->path("in/z.csv")));
        const std::string latin1 = fixture_->path("in/").toStdString() + "caf\xe9.txt";
        std::ofstream(latin1) << "id\n2\n";
        const CopyResult all = fixture_->copy(csvSide("in/"), freshTable());
        const CopyResult some =
            fixture_->copy(csvSide("in/").with(R"({"storeSettings": {"wildcardFileName": "*.csv"}})"), freshTable());
        std::remove(latin1.c_str());
        QCOMPARE(all.error.value().item, "in/caf\uFFFD.txt");
        QCOMPARE(some.message(), "");
        QCOMPARE(some.warnings.filter("in/z.csv is a link").size(), 1);
    }

    void shortRowsComeInSeveralBatches() {
        const std::string text = QByteArray("1\n").repeated(20'000).toStdString();
        CopyContext context({});
        const auto file = std::make_shared<arrow::io::BufferReader>(arrow::Buffer::FromString(text));
        const auto part = openDelimited({}, {file, std::ssize(text), "in.csv"}, context);
        part->select({{}});
        std::int64_t lines = 0;
        while (const auto slice = part->nextSlice()) {
            for (const auto reader = part->read(*slice); const auto batch = reader->next();) {
                QCOMPARE_LE(std::ssize(batch->positions), 16'384);
                QCOMPARE(batch->positions.front(), lines + 1);
                lines += std::ssize(batch->positions);
            }
        }
        QCOMPARE(lines, 20'000);
    }

    void readingAheadLeavesRoomForOtherCopiesWithinOneBudget() {
        std::list<MemoryShare> copies;
        while (copies.size() < 50)
            copies.emplace_back(4);
        std::int64_t ahead = 0;
        for (MemoryShare& copy : copies)
            while (copy.tryAddAhead(MemoryShare::kWorkingBytes))
                ahead += MemoryShare::kWorkingBytes;
        const auto started =
            std::ranges::count_if(copies, [](MemoryShare& copy) { return copy.tryAdd(MemoryShare::kWorkingBytes); });
        QCOMPARE_GT(started, 0);
        QCOMPARE(ahead + started * MemoryShare::kWorkingBytes, 128 << 20);
    }

    void fiftyCopiesAtOnceAllFinish() {
        const std::array<CopyFixture, 50> fixtures;
        for (const CopyFixture& fixture : fixtures) {
            writeFile(fixture.path("in.csv"), "id\n" + QByteArray("1234567\n").repeated(150'000));
            fixture.define(csvSide("in.csv"), csvSide("out.csv"));
        }
        std::vector<std::future<CopyResult>> results;
        results.reserve(fixtures.size());
        for (const CopyFixture& fixture : fixtures)
            results.push_back(std::async(std::launch::async, [&] { return fixture.run(); }));
        for (auto& result : results)
            QCOMPARE(result.get().progress.rowsWritten, 150'000);
    }

    void manyStagedFilesAreDiscardedToo() {
        auto staged = stageLocally(fixture_->path(), "in");
        for (int number = 0; number < 1500; ++number)
            staged->create(QString("in/%1").arg(number));
        staged.reset();
        QTRY_VERIFY(QDir(fixture_->path("in")).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
    }

    void theLogHoldsUnmappedColumnsOfASkippedLine() {
        Json settings = typedMapping({"n Int32"});
        settings.update(skipping_);
        settings["redirectIncompatibleRowSettings"] = {{"linkedServiceName", {{"referenceName", "source"}}},
                                                       {"path", "log"}};
        QCOMPARE(load("id,name,n\n1,Ann,5\n2,Bob,x\n", freshTable(), settings).message(), "");
        const QByteArray log = readFile(fixture_->path("log/" + filesBelow(fixture_->path("log")).value(0)));
        QVERIFY2(log.startsWith("\"2\",\"Bob\",\"x\","), log);
        QCOMPARE(sql("select * from t"), {"5"});
    }

    void aRollbackIsLocatedAndNotCountedAsSkipped() {
        sql("create table t(id integer primary key); create trigger g before insert on t when new.id = 3 "
            "begin select raise(rollback, 'no'); end");
        const auto failsAt = [&](const Side& sink, std::int64_t line) {
            const CopyResult result = load("id\n1\n2\n3\n4\n", sink, skipping_);
            QCOMPARE(result.error.value().item, "in.csv");
            QCOMPARE(result.error.value().position, line);
            QCOMPARE(result.progress.rowsSkipped, 0);
        };
        failsAt(table(), 4);
        failsAt(table().with(R"({"writeBehavior": "upsert", "writeBatchSize": 1})"), 4);
        failsAt(table().with(R"({"writeBehavior": "upsert"})"), 2);
    }

    void countsRowsThatTheTableReplaces() {
        sql("create table t(id integer primary key on conflict replace); insert into t values (1), (7)");
        QCOMPARE(load("id\n1\n2\n2\n", table()).warnings.filter("later ones: 2.").size(), 1);
        QCOMPARE(load("id\n3\n", table()).warnings, QStringList());
    }

    void aCauseNeverQuotesTheValue() {
        sql("create table t(id string)");
        const Failure failure = load("id\n00470\n", table()).error.value();
        QCOMPARE(failure.value, "00470");
        QVERIFY(!failure.cause.contains("470"));
    }

    void aLeadingZeroWidthSpaceIsNoByteOrderMark() {
        const Side bare = csvSide("bare.csv").withDataset(R"({"firstRowAsHeader": false})");
        QCOMPARE(load("v\n\uFEFFx\n", bare.with(R"({"formatSettings": {"quoteAllText": false}})")).message(), "");
        QCOMPARE(fixture_->copy(bare, freshTable()).message(), "");
        QCOMPARE(sql("select hex(Prop_0) from t"), {"EFBBBF78"});
    }
};

PENSTOCK_TEST(CopyEdgesTest)

} // namespace
} // namespace penstock

#include "copy_edges_test.moc"
