#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>
#include <QTest>

namespace penstock {
namespace {

/// The linker keeps the four targets in order, but cannot see which of a target's headers are included.
class LayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void includesPointOneWay_data() {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("forbidden");
        const QString insideEngine = "engine/(?!api/)|arrow/";
        QTest::newRow("model") << "model" << "h|cpp" << "app/|ui/|engine/|arrow/";
        QTest::newRow("engine") << "engine" << "h|cpp" << "app/|ui/";
        QTest::newRow("the facade") << "engine/api" << "h" << insideEngine;
        QTest::newRow("ui") << "ui" << "h|cpp" << "app/|" + insideEngine;
        QTest::newRow("app") << "app" << "h|cpp" << insideEngine;
    }
    void includesPointOneWay() {
        QFETCH(QString, folder);
        QFETCH(QString, files);
        QFETCH(QString, forbidden);
        const QString root = test::sourcePath(folder);
        const QStringList sources = test::filesBelow(root).filter(QRegularExpression("[.](" + files + ")$"));
        QVERIFY(!sources.isEmpty());
        const QRegularExpression include("#include .(" + forbidden + ").*");
        QStringList found;
        for (const QString& source : sources)
            if (const auto match = include.match(QString::fromUtf8(test::readFile(root + '/' + source)));
                match.hasMatch())
                found << source + ": " + match.captured();
        QCOMPARE(found, QStringList());
    }

    void foldersIncludeOnlyThoseBeforeThem_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("order");
        QTest::addColumn<QStringList>("exceptions");
        QTest::newRow("model") << "model"
                               << "support values expression fields types definitions pipeline triggers workspace "
                                  "validation graph import version1 reload"
                               << QStringList();
        QTest::newRow("engine")
            << "engine"
            << "support platform state simd values connectors formats http stores databases services registry copy "
               "rehearsal history cluster environments activity_types validation run activities survey detect profile "
               "triggers wizard sample templates reference"
            << QStringList();
        // A reference's New button opens a dialog that is itself made of fields.
        QTest::newRow("ui") << "ui"
                            << "platform theme support widgets help session json expression pickers fields forms "
                               "preview mapping editors environment triggers activity canvas launch monitor wizard "
                               "gallery transfer goto problems lineage workbench shell"
                            << QStringList{"fields/reference_editor.cpp: editors"};
    }
    void foldersIncludeOnlyThoseBeforeThem() {
        QFETCH(QString, target);
        QFETCH(QString, order);
        QFETCH(QStringList, exceptions);
        const QStringList folders = order.split(' ');
        const QString root = test::sourcePath(target);
        // The facade's plain values are at the bottom, and its calls at the top.
        const QRegularExpression include("#include \"" + target + "/(?!api/)(\\w+)/");
        QStringList found;
        for (const QString& source : test::filesBelow(root).filter(QRegularExpression("^(?!api/).*/.*[.](h|cpp)$"))) {
            const qsizetype own = folders.indexOf(source.section('/', 0, 0));
            QVERIFY2(own >= 0, qPrintable(source + " is in a folder that has no place in the order"));
            for (const auto& match : include.globalMatch(QString::fromUtf8(test::readFile(root + '/' + source))))
                if (folders.indexOf(match.captured(1)) > own)
                    found << source + ": " + match.captured(1);
        }
        QCOMPARE(found, exceptions);
    }
};

PENSTOCK_TEST(LayersTest)

} // namespace
} // namespace penstock

#include "layers_test.moc"
