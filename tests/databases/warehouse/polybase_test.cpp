#include "tests/databases/warehouse/warehouse_fixture.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {
namespace {

class PolyBaseTest : public QObject {
    Q_OBJECT

    static void prepare(WarehouseFixture& copy, const QString& polyBaseSettings = "{}") {
        copy.storage = "{`type`: `AzureStorage`, `typeProperties`: {`connectionString`: `AccountName=lake`}}";
        copy.datasetType = "AzureBlob";
        copy.source = "{`type`: `BlobSource`}";
        copy.sink = "{`allowPolyBase`: true, `polyBaseSettings`: " + polyBaseSettings + '}';
    }

private Q_SLOTS:
    void loadsFilesThatMeetItsConditions() {
        WarehouseFixture copy;
        prepare(copy);
        QCOMPARE(copy.problems(), "");
        QCOMPARE(jsonText(jsonAt(copy.run()["copy"].output, "/sqlDwPolyBase")), "true");
        QCOMPARE(copy.rows("FROM t"), QStringList{"1|a"});
    }

    void namesTheConditionThatFails_data() {
        QTest::addColumn<QString>("member");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("condition");
        const auto row = [](const char* condition, const char* member, const char* value) {
            QTest::newRow(condition) << member << value << condition;
        };
        row("and is Sftp", "storage", "{`type`: `Sftp`}");
        row("service principal", "storage", "{`type`: `AzureDataLakeStore`, `typeProperties`: {}}");
        row("rowDelimiter", "dataset", "{`format`: {`rowDelimiter`: null}}");
        row("nullValue", "dataset", "{`format`: {`nullValue`: `NULL`, `treatEmptyAsNull`: false}}");
        row("encodingName", "dataset", "{`format`: {`encodingName`: `windows-1252`}}");
        row("escapeChar", "dataset", "{`format`: {`escapeChar`: `$`}}");
        row("quoteChar", "dataset", "{`format`: {`quoteChar`: `'`}}");
        row("firstRowAsHeader", "dataset", "{`format`: {`firstRowAsHeader`: true}}");
        row("skipLineCount", "dataset", "{`format`: {`skipLineCount`: 1}}");
        row("GZip or Deflate", "dataset", "{`compression`: {`type`: `BZip2`}}");
        row("skipHeaderLineCount", "source", "{`type`: `BlobSource`, `skipHeaderLineCount`: 1}");
        row("sliceIdentifierColumnName", "sink", "{`allowPolyBase`: true, `sliceIdentifierColumnName`: `s`}");
        row("column mapping", "settings",
            "{`translator`: {`type`: `TabularTranslator`, `columnMappings`: `Prop_0: id`}}");
    }

    void namesTheConditionThatFails() {
        QFETCH(const QString, member);
        QFETCH(const QString, value);
        QFETCH(const QString, condition);
        WarehouseFixture copy;
        prepare(copy);
        const std::map<QString, QString*> members{{"storage", &copy.storage},
                                                  {"dataset", &copy.dataset},
                                                  {"source", &copy.source},
                                                  {"sink", &copy.sink},
                                                  {"settings", &copy.settings}};
        *members.at(member) = value;
        PENSTOCK_VERIFY_CONTAINS(copy.problems().split('\n').filter("warning: PolyBase cannot").value(0), condition);
    }

    void fallsBackToBulkInsert() {
        WarehouseFixture copy;
        prepare(copy, "{`rejectValue`: 5}");
        copy.dataset = "{`format`: {`quoteChar`: `'`}}";
        QVERIFY(!copy.run()["copy"].output.contains("sqlDwPolyBase"));
        QCOMPARE(copy.rows("FROM t"), QStringList{"1|a"});
        copy.write("x,b\n");
        QVERIFY(copy.run().outcome().startsWith("Failed"));
    }

    void rejectsWithinItsLimit_data() {
        QTest::addColumn<QString>("limit");
        QTest::addColumn<QString>("failure");
        const QString share = "{`rejectType`: `percentage`, `rejectValue`: %1, `rejectSampleValue`: %2}";
        QTest::newRow("none") << "{}" << "line 2";
        QTest::newRow("too few rows") << "{`rejectValue`: 2}" << "first of 3 rejected rows, and Reject value allows 2";
        QTest::newRow("enough rows") << "{`rejectType`: `Value`, `rejectValue`: 3}" << "";
        QTest::newRow("a large sample") << share.arg("10.0").arg(30) << "";
        QTest::newRow("a small sample") << share.arg("10.0").arg(10) << "3 rejected rows among the first 10";
        QTest::newRow("at the end") << share.arg("2.5").arg(1000) << "3 rejected rows among the first 100";
    }

    void rejectsWithinItsLimit() {
        QFETCH(const QString, limit);
        QFETCH(const QString, failure);
        WarehouseFixture copy;
        prepare(copy, limit);
        // A value that does not convert, a field too many, and a repeated key.
        QByteArray content = "1,a\nx,b\n3,c,d\n1,e\n";
        for (int id = 5; id <= 100; ++id)
            content += QByteArray::number(id) + ",z\n";
        copy.write(content);
        const RunResult result = copy.run();
        PENSTOCK_VERIFY_CONTAINS(result.outcome(), failure.isEmpty() ? "Succeeded" : failure);
        QCOMPARE(copy.rows("SELECT count(*) FROM t"), QStringList{failure.isEmpty() ? "97" : "0"});
    }

    void aPercentageNeedsASample() {
        WarehouseFixture copy;
        prepare(copy, "{`rejectType`: `percentage`, `rejectValue`: 10}");
        PENSTOCK_VERIFY_CONTAINS(copy.problems(), "error: Reject sample value");
    }

    void typeDefaultsTakeThePlaceOfMissingValues() {
        WarehouseFixture copy;
        copy.rows("DROP TABLE t; CREATE TABLE t (n INTEGER, v VARCHAR, d DATE, m TIMESTAMP)");
        copy.write(",,,\n");
        for (const QString flag : {"false", "true"}) {
            prepare(copy, "{`useTypeDefault`: " + flag + '}');
            QCOMPARE(copy.run().outcome(), "Succeeded");
        }
        QCOMPARE(copy.rows("FROM t"),
                 QStringList({"<null>|<null>|<null>|<null>", "0||1900-01-01|1900-01-01 00:00:00"}));
    }

    void showsTheStatementsOfSynapse() {
        WarehouseFixture copy;
        prepare(copy,
                "{`rejectType`: `percentage`, `rejectValue`: 10.5, `rejectSampleValue`: 100, `useTypeDefault`: true}");
        const QStringList statements = copy.statements().split('\n');
        QCOMPARE(statements.mid(2, 4),
                 QStringList(
                     {"CREATE EXTERNAL DATA SOURCE penstock_source WITH (TYPE = HADOOP, LOCATION = "
                      "'wasbs://box@lake.blob.core.windows.net', CREDENTIAL = penstock_credential)",
                      "CREATE EXTERNAL FILE FORMAT penstock_format WITH (FORMAT_TYPE = DELIMITEDTEXT, FORMAT_OPTIONS "
                      "(FIELD_TERMINATOR = '0x2C', USE_TYPE_DEFAULT = TRUE, ENCODING = 'UTF8'))",
                      "CREATE EXTERNAL TABLE penstock_files ([id] int, [v] nvarchar(4000)) WITH (LOCATION = "
                      "'/in.csv', DATA_SOURCE = penstock_source, FILE_FORMAT = penstock_format, REJECT_TYPE = "
                      "PERCENTAGE, REJECT_VALUE = 10.5, REJECT_SAMPLE_VALUE = 100)",
                      "INSERT INTO [dbo].[t] ([id], [v]) SELECT [id], [v] FROM penstock_files"}));
    }

    void aTypeWithoutAnEmptyValueKeepsItsNull() {
        WarehouseFixture copy;
        prepare(copy, "{`useTypeDefault`: true}");
        copy.rows("DROP TABLE t; CREATE TABLE t (id INTEGER, v JSON)");
        copy.write("1,\n");
        QCOMPARE(copy.run().outcome(), "Succeeded");
        QCOMPARE(copy.rows("FROM t"), QStringList{"1|<null>"});
    }

    void warnsOfAMaxColumn() {
        WarehouseFixture copy;
        prepare(copy);
        // Only a staged load may have a mapping.
        copy.settings = "{`enableStaging`: true, `translator`: {`type`: `TabularTranslator`, `mappings`: ["
                        "{`source`: {`ordinal`: 1}, `sink`: {`name`: `id`, `physicalType`: `int`}},"
                        "{`source`: {`ordinal`: 2}, `sink`: {`name`: `v`, `physicalType`: `nvarchar(MAX)`}}]}}";
        const QStringList warnings = copy.problems().split('\n').filter("warning: Data Factory's PolyBase cannot load");
        QCOMPARE(warnings.size(), 1);
        PENSTOCK_VERIFY_CONTAINS(warnings.first(), "the column v, whose type is nvarchar(MAX)");
        copy.sink = "{`allowCopyCommand`: true}";
        QVERIFY(!copy.problems().contains("cannot load"));
    }
};

PENSTOCK_TEST(PolyBaseTest)

} // namespace
} // namespace penstock::test

#include "polybase_test.moc"
