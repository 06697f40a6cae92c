#include "tests/conformance/formats/packed_side.h"
#include "tests/support/databases/database_suite.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/files.h"
#include "tests/support/readers.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {
namespace {

/// Defines `pack(name, entries)` and `unpack(name)`.
QString pythonArchiver(const QString& type) {
    return "kind = '" + type +
           "'\n"
           "import io, tarfile, zipfile\n"
           "def pack(name, entries):\n"
           "    with zipfile.ZipFile(name, 'w', 8) if kind == 'ZipDeflate' else tarfile.open(name, 'w' if kind == "
           "'Tar' else 'w:gz') as archive:\n"
           "        for path, content in entries.items():\n"
           "            entry = tarfile.TarInfo(path)\n"
           "            entry.size = len(content)\n"
           "            archive.writestr(path, content) if kind == 'ZipDeflate' else archive.addfile(entry, "
           "io.BytesIO(content))\n"
           "def unpack(name):\n"
           "    if kind == 'ZipDeflate':\n"
           "        return {path: zipfile.ZipFile(name).read(path) for path in zipfile.ZipFile(name).namelist()}\n"
           "    archive = tarfile.open(name)\n"
           "    return {entry.name: archive.extractfile(entry).read() for entry in archive}\n";
}

class ArchiveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("type");
        for (const char* type : {"ZipDeflate", "Tar", "TarGzip"})
            QTest::newRow(type) << type;
    }

    void unpacksAndPacksFiles() {
        QFETCH_GLOBAL(const QString, type);
        const CopyFixture fixture;
        const QString entries = "entries = {'Größe.bin': bytes(range(256)) * 9000, 'sub/empty': b''}\n";
        pythonRows(fixture.path(), pythonArchiver(type) + entries + "pack('a', entries)");
        const Side flat =
            packedAs(binarySide("a"), type)
                .with(R"({"formatSettings": {"compressionProperties": {"preserveZipFileNameAsFolder": false}}})");
        QCOMPARE(fixture.copy(flat, binarySide("out/"), {{"validateDataConsistency", true}}).message(), "");
        QCOMPARE(filesBelow(fixture.path("out")), QStringList({"Größe.bin", "sub/empty"}));
        QCOMPARE(fixture.copy(binarySide("out/"), packedAs(binarySide("b"), type)).message(), "");
        QCOMPARE(pythonRows(fixture.path(), pythonArchiver(type) + entries + "print(unpack('b') == entries)"),
                 QStringList{"True"});
    }

    void readsAndWritesRows() {
        QFETCH_GLOBAL(const QString, type);
        const CopyFixture fixture;
        pythonRows(fixture.path(),
                   pythonArchiver(type) +
                       R"(pack('a', {'x.csv': b'id\n1\n', '__MACOSX/._x.csv': b'\0', 'y.csv': b'id\n02\n'}))");
        QCOMPARE(fixture.rowsRead(packedAs(csvSide("a"), type)), QStringList({"id", "1", "02"}));
        const Side merged =
            packedAs(jsonSide("out/all"), type).with(R"({"storeSettings": {"copyBehavior": "MergeFiles"}})");
        QCOMPARE(fixture.copy(packedAs(csvSide("a"), type), merged).message(), "");
        QCOMPARE(pythonRows(fixture.path(),
                            pythonArchiver(type) + "print(list(unpack('out/all').values())[0].count(b'id'))"),
                 QStringList{"2"});
        const QString named = fixture.path(type == "Tar" ? "b.tar" : type == "TarGzip" ? "b.tgz" : "b.zip");
        QVERIFY(QFile::copy(fixture.path("a"), named));
        QCOMPARE(loosePreviewOf(named), QStringList({"id String", "1", "02"}));
    }

    void publishesNothingOfABadArchive() {
        QFETCH_GLOBAL(const QString, type);
        const CopyFixture fixture;
        pythonRows(fixture.path("in"), pythonArchiver(type) + "pack('up', {'good': b'x', 'sub/../../bad': b'x'})\n"
                                                              "pack('both', {'a': b'x', 'a/b': b'x'})\n"
                                                              "pack('root', {'good': b'x', '/bad': b'x'})\n"
                                                              "pack('cut', {'good': b'x', 'long': os.urandom(99999)})\n"
                                                              "os.truncate('cut', 60000)\n");
        for (const auto& [name, cause] : {std::pair("in/up", "points outside"),
                                          {"in/root", "points outside"},
                                          {"in/both", "a file and a folder"},
                                          {"in/cut", "cannot be unpacked"}}) {
            const QString message = fixture.copy(packedAs(binarySide(name), type), binarySide("out/deep/")).message();
            PENSTOCK_VERIFY_CONTAINS(message, name);
            PENSTOCK_VERIFY_CONTAINS(message, cause);
        }
        QCOMPARE(filesBelow(fixture.path()).size(), 4);
    }
};

PENSTOCK_TEST(ArchiveTest)

} // namespace
} // namespace penstock::test

#include "archive_test.moc"
