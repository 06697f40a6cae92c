#include "tests/databases/warehouse/warehouse_fixture.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {
namespace {

class CopyCommandTest : public QObject {
    Q_OBJECT

    static void prepare(WarehouseFixture& copy) {
        copy.dataset = "{`firstRowAsHeader`: true}";
        copy.sink = "{`allowCopyCommand`: true}";
        copy.write("id,v\n1,a\n2,\n");
    }

private Q_SLOTS:
    void loadsFilesThatMeetItsConditions() {
        WarehouseFixture copy;
        prepare(copy);
        QCOMPARE(copy.problems(), "");
        const RunResult result = copy.run();
        QCOMPARE(result.outcome(), "Succeeded");
        QCOMPARE(textAt(result["copy"].output, "/penstock/loadMethod"), "CopyCommand");
        QCOMPARE(copy.rows("FROM t"), QStringList({"1|a", "2|<null>"}));
    }

    void namesTheConditionThatFails_data() {
        QTest::addColumn<QString>("member");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("condition");
        const auto row = [](const char* condition, const char* member, const char* value) {
            QTest::newRow(condition) << member << value << condition;
        };
        row("and is AmazonS3", "storage", "{`type`: `AmazonS3`}");
        row("authentication", "storage", "{`type`: `AzureBlobFS`, `typeProperties`: {`servicePrincipalId`: `x`}}");
        row("and is Json", "type", "Json");
        row("Row delimiter", "dataset", "{`rowDelimiter`: `;`}");
        row("Null value", "dataset", "{`nullValue`: `NULL`}");
        row("Encoding", "dataset", "{`encodingName`: `WINDOWS-1252`}");
        row("none or gzip", "dataset", "{`compressionCodec`: `bzip2`}");
        row("Skip line count", "source", "{`formatSettings`: {`skipLineCount`: 1}}");
        row("Recursively", "source", "{`storeSettings`: {`recursive`: false, `wildcardFileName`: `*.csv`}}");
        row("last modified", "source", "{`storeSettings`: {`modifiedDatetimeStart`: `2020-01-01T00:00:00Z`}}");
        row("Prefix", "source", "{`storeSettings`: {`prefix`: `in`}}");
        row("partition discovery", "source", "{`storeSettings`: {`enablePartitionDiscovery`: true}}");
        row("Additional columns", "source", "{`additionalColumns`: [{`name`: `v`, `value`: `x`}]}");
    }

    void namesTheConditionThatFails() {
        QFETCH(const QString, member);
        QFETCH(const QString, value);
        QFETCH(const QString, condition);
        WarehouseFixture copy;
        prepare(copy);
        copy.warehouseType = "DataWarehouse";
        const std::map<QString, QString*> members{{"storage", &copy.storage},
                                                  {"type", &copy.datasetType},
                                                  {"dataset", &copy.dataset},
                                                  {"source", &copy.source}};
        *members.at(member) = value;
        const QString start = "error: The COPY command cannot read this source.";
        PENSTOCK_VERIFY_CONTAINS(copy.problems().split('\n').filter(start).value(0), condition);
        copy.settings = "{`enableStaging`: true}";
        QVERIFY(!copy.problems().contains(start));
    }

    void defaultsFillNullsAndUnmappedColumns() {
        WarehouseFixture copy;
        prepare(copy);
        copy.rows(
            "DROP TABLE t; CREATE TABLE t (id INTEGER, v VARCHAR NOT NULL, day DATE NOT NULL DEFAULT '2000-01-01')");
        const QString sink = "{`allowCopyCommand`: true, `copyCommandSettings`: {`defaultValues`: [{`columnName`: `v`, "
                             "`defaultValue`: `it's`}, {`columnName`: `%1`, `defaultValue`: `%2`}]}}";
        copy.sink = sink.arg("day", "soon");
        PENSTOCK_VERIFY_CONTAINS(copy.run().outcome(), "column day, value \"soon\"");
        copy.sink = sink.arg("night", "x");
        PENSTOCK_VERIFY_CONTAINS(copy.run().outcome(), "column night");
        copy.sink = sink.arg("day", "2025-03-04");
        QCOMPARE(copy.run().outcome(), "Succeeded");
        QCOMPARE(copy.rows("FROM t"), QStringList({"1|a|2025-03-04", "2|it's|2025-03-04"}));
    }

    void maxErrorsLimitsTheSkippedRows() {
        WarehouseFixture copy;
        prepare(copy);
        copy.write("id,v\n1,a\nx,b\ny,c\n");
        const QString sink =
            "{`allowCopyCommand`: true, `copyCommandSettings`: {`additionalOptions`: {`MAXERRORS`: `%1`}}}";
        copy.sink = sink.arg(1);
        PENSTOCK_VERIFY_CONTAINS(copy.run().outcome(), "MAXERRORS allows 1");
        copy.sink = sink.arg(2);
        QCOMPARE(copy.run().outcome(), "Succeeded");
        QCOMPARE(copy.rows("FROM t"), QStringList{"1|a"});
    }

    void showsTheStatementOfTheDeclaredWarehouse() {
        WarehouseFixture copy;
        prepare(copy);
        copy.write("v,id\na,1\n");
        copy.sink = "{`allowCopyCommand`: true, `copyCommandSettings`: {`defaultValues`: [{`columnName`: `v`, "
                    "`defaultValue`: `it's`}]}}";
        QCOMPARE(
            copy.statements().section('\n', 1),
            "COPY INTO [dbo].[t] ([v] DEFAULT 'it''s' 1, [id] 2) FROM 'https://lake.blob.core.windows.net/box/in.csv' "
            "WITH (FILE_TYPE = 'CSV', CREDENTIAL = (IDENTITY = 'Storage Account Key', SECRET = '<key>'), "
            "FIELDTERMINATOR = '0x2C', ROWTERMINATOR = '0x0A', FIELDQUOTE = '\"', FIRSTROW = 2)");
    }

    void onlyWarnsOfItsConditionsWhereAPlainDatabaseStandsIn() {
        WarehouseFixture copy;
        prepare(copy);
        copy.storage = "{`type`: `AmazonS3`}";
        copy.sink = "{`allowCopyCommand`: true, `tableOption`: `autoCreate`}";
        copy.factory.useEnvironment(
            json("{`linkedServices`: {`lake`: {`type`: `FileServer`, `typeProperties`: {`host`: `data`}}, `pool`: "
                 "{`type`: `Sqlite`, `typeProperties`: {`path`: `data/pool.db`}}}}"));
        PENSTOCK_VERIFY_CONTAINS(copy.problems(), "warning: The COPY command cannot read this source");
        QCOMPARE(copy.run().outcome(), "Succeeded");
    }

    void refusesADefaultForAnIdentityColumn() {
        WarehouseFixture copy;
        prepare(copy);
        copy.rows("DROP TABLE t; CREATE SEQUENCE s; CREATE TABLE t (id INTEGER DEFAULT nextval('s'), v VARCHAR)");
        copy.sink = "{`allowCopyCommand`: true, `copyCommandSettings`: {`defaultValues`: [{`columnName`: `id`, "
                    "`defaultValue`: `1`}]}}";
        PENSTOCK_VERIFY_CONTAINS(copy.run().outcome(), "An identity column cannot");
    }
};

PENSTOCK_TEST(CopyCommandTest)

} // namespace
} // namespace penstock::test

#include "copy_command_test.moc"
