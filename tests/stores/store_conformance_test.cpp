#include "engine/api/inspect.h"
#include "model/definitions/definition_file.h"
#include "tests/support/databases/database_suite.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/stores/test_store.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>
#include <QTest>

namespace penstock::test {
namespace {

std::map<QString, QByteArray> awkwardFiles() {
    return {{"plain.txt", "plain"},     {"empty", ""},           {"with space & +plus.txt", "space"},
            {"100% #1 ?.txt", "marks"}, {"a%20b.txt", "escape"}, {"quote's \"x\" [1];=.txt", "quotes"},
            {"-dash", "dash"},          {".hidden", "hidden"},   {"Größe 日本 😀.txt", "letters"},
            {"deep/er still/x", "deep"}};
}

QByteArray noise(qsizetype size) {
    QByteArray bytes(size, '\0');
    QRandomGenerator generator(size);
    std::ranges::generate(bytes, [&] { return static_cast<char>(generator.generate()); });
    return bytes;
}

std::map<QString, QByteArray> contentsBelow(const QString& folder) {
    std::map<QString, QByteArray> contents;
    for (const QString& file : filesBelow(folder))
        contents[file] = readFile(folder + '/' + file);
    return contents;
}

const Json kVerified{{"validateDataConsistency", true}};

class StoreConformanceTest : public QObject {
    Q_OBJECT

protected:
    std::unique_ptr<TestStore> store;
    std::optional<CopyFixture> fixture;

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("name");
        for (const QString& name : enrolledStores())
            QTest::newRow(qPrintable(name)) << name;
    }

    void init() {
        QFETCH_GLOBAL(const QString, name);
        store = makeTestStore(name);
        fixture.emplace();
    }

    void cleanup() { store.reset(); }

    void testsItsConnectionAndRefusesAWrongLogin() {
        store->put({{"a", "a"}});
        fixture->define(store->holding(binarySide("a")), binarySide("a"));
        const auto answer = testConnection(loadSnapshot(fixture->workspace()).value(), "source", {});
        QVERIFY2(answer, qPrintable(describe(answer.error_or(Failure()))));
        const QString wrong = QByteArray("a wrong password").toBase64();
        for (Json& member : store->connection["typeProperties"]) {
            if (!member.contains("secretName"))
                continue;
            member = secretHolding(wrong);
            const QString message = fixture->copy(store->holding(binarySide("a")), binarySide("a")).message();
            PENSTOCK_VERIFY_CONTAINS(message, "login");
            QVERIFY(!message.contains(wrong));
        }
    }

    void readsAwkwardNamesAndEmptyFiles() {
        store->put(awkwardFiles());
        for (const auto& [path, content] : store->isReadOnly ? awkwardFiles() : std::map<QString, QByteArray>{{"", ""}})
            QCOMPARE(fixture->copy(store->holding(binarySide(path)), binarySide("out/" + path), kVerified).message(),
                     "");
        QCOMPARE(contentsBelow(fixture->path("out")), awkwardFiles());
        PENSTOCK_VERIFY_CONTAINS(fixture->copy(store->holding(csvSide("missing.csv")), csvSide("a")).message(),
                                 "There is no");
    }

    void writesAndReplacesAwkwardNames() {
        for (const auto& [path, content] : awkwardFiles())
            writeFile(fixture->path("in/" + path), content);
        store->put({{"out/plain.txt", "an older, longer text"}});
        const CopyResult result = fixture->copy(binarySide("in/"), store->holding(binarySide("out/")), kVerified);
        if (store->isReadOnly) {
            PENSTOCK_VERIFY_CONTAINS(result.message(), "can only be read");
            return;
        }
        QCOMPARE(result.message(), "");
        QCOMPARE(result.progress.verification, Verification::Verified);
        QCOMPARE(store->files().size(), std::ssize(awkwardFiles()));
        QCOMPARE(contentsBelow(store->download() + "/out"), awkwardFiles());
    }

    void listsPastAPage() {
        if (store->isReadOnly)
            return;
        std::map<QString, QByteArray> files{{"many/z/last", "x"}};
        for (int index = 0; index < store->pageSize + 5; ++index)
            files["many/" + QString::number(index)] = "";
        store->put(files);
        fixture->define(store->holding(binarySide("a")), binarySide("a"));
        const auto entries =
            listFolder(loadSnapshot(fixture->workspace()).value(), "source", store->root + "/many", {});
        QVERIFY2(entries, qPrintable(describe(entries.error_or(Failure()))));
        QCOMPARE(entries->size(), files.size());
        QVERIFY(entries->front().isFolder);
    }

    void movesALargeFileInPieces() {
        const QByteArray content = noise((17 << 20) + 1);
        store->put({{"large", content}});
        QCOMPARE(fixture->copy(store->holding(binarySide("large")), binarySide("large")).message(), "");
        QVERIFY(readFile(fixture->path("large")) == content);
        if (store->isReadOnly)
            return;
        QCOMPARE(fixture->copy(binarySide("large"), store->holding(binarySide("again"))).message(), "");
        QVERIFY(store->content("again") == content);
    }

    void publishesRowsWholeOrNotAtAll() {
        store->put({{"in.csv", "id\n1\n2\n3\n"}, {"bad.csv", "id\n7\n8\nx\n"}});
        const Json typed = typedMapping({"id Int32"});
        QCOMPARE(fixture->copy(store->holding(csvSide("in.csv")), csvSide("a.csv"), typed).progress.rowsWritten, 3);
        if (store->isReadOnly)
            return;
        const Side parts = store->holding(parquetSide("out/"))
                               .with(R"({"formatSettings": {"maxRowsPerFile": 2, "fileNamePrefix": "p"}})");
        QCOMPARE(fixture->copy(store->holding(csvSide("in.csv")), parts, typed).message(), "");
        PENSTOCK_VERIFY_CONTAINS(fixture->copy(store->holding(csvSide("bad.csv")), parts, typed).message(), "line 4");
        QCOMPARE(store->files(), QStringList({"bad.csv", "in.csv", "out/p_00000.parquet", "out/p_00001.parquet"}));
        QCOMPARE(duckdbRows("FROM '" + store->download() + "/out/*.parquet'"), QStringList({"1", "2", "3"}));
        QCOMPARE(fixture->copy(store->holding(parquetSide("out/")), csvSide("back/")).progress.rowsWritten, 3);
    }

    void servesTheOtherActivities() {
        store->put({{"in/a.csv", "12345"}, {"in/sub/b.csv", "b"}, {"kept", "k"}});
        const FactoryFixture factory;
        factory.define(DocumentKind::Connection, "store", store->connection);
        const auto on = [&](const QString& type, const QString& path, const QString& settings) {
            Json dataset = store->holding(binarySide(path)).dataset;
            dataset["linkedServiceName"] = {{"referenceName", "store"}};
            factory.define(DocumentKind::Dataset, "place", dataset);
            Json properties = json(settings);
            properties["dataset"] = {{"referenceName", "place"}};
            const RunResult result = factory.runOf({activity("it", type, properties)});
            return result.outcome() == "Succeeded" ? jsonText(result["it"].output).replace('"', '`') : result.outcome();
        };
        PENSTOCK_VERIFY_CONTAINS(on("GetMetadata", "in/a.csv", "{`fieldList`: [`size`, `itemType`]}"), "`size`:5");
        PENSTOCK_VERIFY_CONTAINS(on("GetMetadata", "in/none", "{`fieldList`: [`exists`]}"), "`exists`:false");
        PENSTOCK_VERIFY_CONTAINS(on("Validation", "in/a.csv", "{`timeout`: `00:00:05`, `minimumSize`: 5}"),
                                 "`exists`:true");
        if (store->isReadOnly)
            return;
        PENSTOCK_VERIFY_CONTAINS(on("GetMetadata", "in/", "{`fieldList`: [`childItems`]}"),
                                 "[{`name`:`a.csv`,`type`:`File`},{`name`:`sub`,`type`:`Folder`}]");
        PENSTOCK_VERIFY_CONTAINS(on("Delete", "in/", "{`storeSettings`: {`recursive`: true}}"), "`filesDeleted`:2");
        QCOMPARE(store->files(), QStringList{"kept"});
    }

    void keepsLogsAndStagesForAWarehouse() {
        if (store->isReadOnly)
            return;
        const auto warehouse = makeDuckDbDatabase();
        warehouse->run("CREATE TABLE t (id INTEGER)");
        store->put({{"in.csv", "id\n1\nx\n3\n"}});
        const Json place{{"linkedServiceName", {{"referenceName", "source"}}}, {"path", store->root + "/work"}};
        const CopyResult result =
            fixture->copy(store->holding(csvSide("in.csv")), warehouse->side("t"),
                          {{"enableSkipIncompatibleRow", true},
                           {"enableStaging", true},
                           {"stagingSettings", place},
                           {"logSettings", {{"enableCopyActivityLog", true}, {"logLocationSettings", place}}}});
        QCOMPARE(result.message(), "");
        QCOMPARE(result.progress.staging.value().files, 1);
        QCOMPARE(warehouse->rows("FROM t"), QStringList({"1", "3"}));
        const QStringList files = store->files();
        QCOMPARE(files.size(), 2);
        PENSTOCK_VERIFY_CONTAINS(QString(store->content(files.last())), "TabularRowSkip");
    }

    void deletesSourcesOnceTheyAreCopied() {
        if (store->isReadOnly)
            return;
        store->put({{"in/a", "a"}, {"in/b/c", "c"}});
        const Side source =
            store->holding(binarySide("in/")).with(R"({"storeSettings": {"deleteFilesAfterCompletion": true}})");
        QCOMPARE(fixture->copy(source, store->holding(binarySide("out/"))).message(), "");
        QCOMPARE(store->files(), QStringList({"out/a", "out/b/c"}));
    }
};

PENSTOCK_TEST(StoreConformanceTest)

} // namespace
} // namespace penstock::test

#include "store_conformance_test.moc"
