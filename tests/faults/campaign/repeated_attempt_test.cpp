#include "engine/state/journal.h"
#include "tests/support/copy_fixture.h"
#include "tests/support/files.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {
namespace {

class RepeatedAttemptTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void generatesTheSameNames() {
        const CopyFixture fixture;
        writeFile(fixture.path("in/a.csv"), "id\n1\n");
        writeFile(fixture.path("in/more/a.csv"), "id\n2\n");
        fixture.define(csvSide("in/"),
                       csvSide("out/").with(R"({"storeSettings": {"copyBehavior": "FlattenHierarchy"}})"));
        QCOMPARE(fixture.run().message(), QString());
        QCOMPARE(fixture.run().message(), QString());
        QCOMPARE(filesBelow(fixture.path("out")).size(), 2);
    }

    void isNotOverwrittenByTheRestOfAnEarlierSet() {
        const CopyFixture fixture;
        const QString staging = fixture.path("out/.penstock-staging-earlier");
        writeFile(staging + "/1", "id\nearlier\n");
        Journal({.stagingFolder = staging, .renames = {{staging + "/1", fixture.path("out/b.csv")}}}).keep();
        writeFile(fixture.path("in/a.csv"), "id\n1\n");
        writeFile(fixture.path("in/b.csv"), "id\n2\n");
        QCOMPARE(fixture.copy(csvSide("in/"), csvSide("out/")).message(), QString());
        QCOMPARE(filesBelow(fixture.path("out")), QStringList({"a.csv", "b.csv"}));
        QVERIFY(!readFile(fixture.path("out/b.csv")).contains("earlier"));
    }
};

PENSTOCK_TEST(RepeatedAttemptTest)

} // namespace
} // namespace penstock::test

#include "repeated_attempt_test.moc"
