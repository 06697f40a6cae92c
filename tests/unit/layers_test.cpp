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
};

PENSTOCK_TEST(LayersTest)

} // namespace
} // namespace penstock

#include "layers_test.moc"
