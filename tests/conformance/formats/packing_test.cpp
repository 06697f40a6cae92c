#include "tests/conformance/formats/packed_side.h"
#include "tests/support/copy_fixture.h"
#include "tests/support/databases/database_suite.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {
namespace {

class PackingTest : public QObject {
    Q_OBJECT

    /// Defines `pack` and `unpack`.
    static QString pythonCodec(const QString& codec) {
        return QString(
                   "import bz2, gzip, io, zlib, zstandard\n"
                   "pack, unpack = {\n"
                   "    'gzip': (gzip.compress, gzip.decompress),\n"
                   "    'bzip2': (bz2.compress, bz2.decompress),\n"
                   "    'deflate': (lambda b: zlib.compress(b, wbits=-15), lambda b: zlib.decompress(b, wbits=-15)),\n"
                   "    'zstd': (zstandard.compress, lambda b: "
                   "zstandard.ZstdDecompressor().stream_reader(io.BytesIO(b)).read()),\n"
                   "}['%1']\n"
                   "text = b'id,v\\r\\n' + b''.join(b'%d,row %d\\r\\n' % (n, n * n) for n in range(120000))\n")
            .arg(codec);
    }

private Q_SLOTS:
    void unpacksAndPacks_data() {
        QTest::addColumn<QString>("codec");
        QTest::addColumn<QString>("extension");
        for (const auto& [codec, extension] :
             {std::pair("gzip", ".gz"), {"bzip2", ".bz2"}, {"deflate", ".deflate"}, {"zstd", ".zst"}})
            QTest::newRow(codec) << codec << extension;
    }

    void unpacksAndPacks() {
        QFETCH(const QString, codec);
        QFETCH(const QString, extension);
        const CopyFixture fixture;
        pythonRows(fixture.path("in"), pythonCodec(codec) + "open('a.csv" + extension + "', 'wb').write(pack(text))");
        const Side plainText = csvSide("rows/").with(R"({"formatSettings": {"quoteAllText": false}})");
        const CopyResult rows = fixture.copy(packedAs(csvSide("in/"), codec), plainText);
        QCOMPARE(rows.message(), "");
        QCOMPARE(rows.progress.bytesRead, readFile(fixture.path("in/a.csv" + extension)).size());
        QCOMPARE(fixture.copy(packedAs(binarySide("in/"), codec), binarySide("bytes/")).message(), "");
        QCOMPARE(fixture.copy(binarySide("bytes/"), packedAs(binarySide("again/"), codec)).message(), "");
        const CopyResult json = fixture.copy(csvSide("rows/"), packedAs(jsonSide("json/"), codec));
        QCOMPARE(json.progress.bytesWritten, readFile(fixture.path("json/a.json" + extension)).size());
        QCOMPARE(fixture.copy(packedAs(jsonSide("json/"), codec), parquetSide("back/")).progress.rowsWritten, 120'000);
        QCOMPARE(
            pythonRows(
                fixture.path(),
                pythonCodec(codec) +
                    QString("print(open('rows/a.csv', 'rb').read() == text, open('bytes/a.csv', 'rb').read() == text)\n"
                            "print(unpack(open('again/a.csv%1', 'rb').read()) == text, unpack(open('json/a.json%1', "
                            "'rb').read()).count(b'\"row '))\n")
                        .arg(extension)),
            QStringList({"True True", "True 120000"}));
    }

    void publishesNothingOfAFileThatIsCutOff_data() { unpacksAndPacks_data(); }

    void publishesNothingOfAFileThatIsCutOff() {
        QFETCH(const QString, codec);
        const CopyFixture fixture;
        pythonRows(fixture.path(), pythonCodec(codec) + "open('a', 'wb').write(pack(text)[:-9])");
        PENSTOCK_VERIFY_CONTAINS(fixture.copy(packedAs(csvSide("a"), codec), csvSide("b")).message(),
                                 "a: It cannot be unpacked");
        PENSTOCK_VERIFY_CONTAINS(fixture.copy(packedAs(binarySide("a"), codec), binarySide("b")).message(),
                                 "a: It cannot be unpacked");
        writeFile(fixture.path("a"), "");
        PENSTOCK_VERIFY_CONTAINS(fixture.copy(packedAs(binarySide("a"), codec), binarySide("b")).message(),
                                 "a: It cannot be unpacked");
        QCOMPARE(filesBelow(fixture.path()), QStringList{"a"});
    }

    void readsEveryMemberAndNumbersItsFilesBeforeBothExtensions() {
        const CopyFixture fixture;
        pythonRows(fixture.path(),
                   pythonCodec("gzip") +
                       R"(open('a.csv.gz', 'wb').write(pack('\ufeffid\n1\n'.encode()) + pack(b'2\n')))");
        const char* const gzip = R"({"compressionCodec": "GZip", "compressionLevel": "Fastest"})";
        const Side split = csvSide("out/").withDataset(gzip).with(R"({"formatSettings": {"maxRowsPerFile": 1}})");
        QCOMPARE(fixture.copy(csvSide("a.csv.gz").withDataset(gzip), split).message(), "");
        QCOMPARE(filesBelow(fixture.path("out")), QStringList({"a_00000.csv.gz", "a_00001.csv.gz"}));
        QCOMPARE(duckdbRows("SELECT id FROM '" + fixture.path("out/*.csv.gz") + '\''), QStringList({"1", "2"}));
        PENSTOCK_VERIFY_CONTAINS(fixture.copy(csvSide("a.csv.gz"), csvSide("b.csv")).message(),
                                 "Compression type to gzip");
    }

    void refusesAFileThatExpandsPastTheLimit() {
        const CopyFixture fixture;
        pythonRows(fixture.path(), pythonCodec("zstd") + "open('a', 'wb').write(pack(bytes(1 << 24)) * 1000)");
        PENSTOCK_VERIFY_CONTAINS(
            fixture.copy(packedAs(binarySide("a"), "zstd"), packedAs(binarySide("b"), "zstd")).message(),
            "1000 times its size");
        QCOMPARE(filesBelow(fixture.path()), QStringList{"a"});
    }
};

PENSTOCK_TEST(PackingTest)

} // namespace
} // namespace penstock::test

#include "packing_test.moc"
