#include "model/triggers/trigger.h"
#include "model/validation/scopes.h"
#include "tests/support/databases/database_suite.h"
#include "tests/support/factory_fixture.h"
#include "tests/support/fake_clock.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace penstock::test {
namespace {

class RecurrenceTest : public QObject {
    Q_OBJECT

    static std::optional<Trigger> read(const QString& recurrence, Problems& problems) {
        const FactoryFixture factory;
        factory.definePipeline("p", {});
        factory.define(DocumentKind::Trigger, "t",
                       json("{`type`: `ScheduleTrigger`, `pipelines`: [{`pipelineReference`: {`referenceName`: `p`}}], "
                            "`typeProperties`: {`recurrence`: {" +
                            recurrence + "}}}"));
        const Snapshot snapshot = factory.snapshot();
        return readTrigger(snapshot, *snapshot.find(DocumentKind::Trigger, "t"), problems);
    }

private Q_SLOTS:
    void fires_data() {
        QTest::addColumn<QString>("recurrence");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("firings");
        QTest::newRow("every 15 minutes from the start")
            << "`frequency`: `Minute`, `interval`: 15, `startTime`: `2025-01-01T00:07:00Z`" << "2025-03-01T10:00:00"
            << "03-01T10:07 03-01T10:22 03-01T10:37";
        QTest::newRow("past ones are dropped")
            << "`frequency`: `Day`, `interval`: 2, `startTime`: `2025-04-07T14:00:00Z`" << "2025-04-08T13:00:00"
            << "04-09T14:00 04-11T14:00 04-13T14:00";
        QTest::newRow("lists multiply") << "`frequency`: `Day`, `startTime`: `2025-01-01T00:00:00Z`, `schedule`: "
                                           "{`hours`: [17, 5], `minutes`: [15, 45]}"
                                        << "2025-01-01T05:15:00" << "01-01T05:45 01-01T17:15 01-01T17:45";
        QTest::newRow("minutes alone are hourly")
            << "`frequency`: `Day`, `startTime`: `2025-01-01T09:30:00Z`, `schedule`: {`minutes`: [15]}"
            << "2025-01-01T00:00:00" << "01-01T10:15 01-01T11:15 01-01T12:15";
        QTest::newRow("every other week") << "`frequency`: `Week`, `interval`: 2, `startTime`: `2025-01-01T08:00:00Z`, "
                                             "`schedule`: {`weekDays`: [`monday`, `Friday`]}"
                                          << "2025-01-01T00:00:00" << "01-03T08:00 01-13T08:00 01-17T08:00";
        QTest::newRow("a day that the month lacks") << "`frequency`: `Month`, `startTime`: `2025-01-31T06:00:00Z`"
                                                    << "2025-01-01T00:00:00" << "01-31T06:00 03-31T06:00 05-31T06:00";
        QTest::newRow("the last day")
            << "`frequency`: `Month`, `startTime`: `2025-01-01T06:00:00Z`, `schedule`: {`monthDays`: [-1]}"
            << "2025-01-01T00:00:00" << "01-31T06:00 02-28T06:00 03-31T06:00";
        QTest::newRow("first and last Friday")
            << "`frequency`: `Month`, `startTime`: `2025-01-01T06:00:00Z`, `schedule`: {`monthlyOccurrences`: [{`day`: "
               "`Friday`, `occurrence`: 1}, {`day`: `Friday`, `occurrence`: -1}]}"
            << "2025-01-01T00:00:00" << "01-03T06:00 01-31T06:00 02-07T06:00";
        QTest::newRow("a skipped time")
            << "`frequency`: `Day`, `startTime`: `2025-03-29T02:30:00`, `timeZone`: `W. Europe Standard Time`"
            << "2025-03-28T00:00:00" << "03-29T01:30 03-30T01:30 03-31T00:30";
        QTest::newRow("a skipped start")
            << "`frequency`: `Day`, `startTime`: `2025-03-30T02:30:00`, `timeZone`: `W. Europe Standard Time`"
            << "2025-03-28T00:00:00" << "03-30T01:30 03-31T00:30 04-01T00:30";
        QTest::newRow("a repeated time")
            << "`frequency`: `Day`, `startTime`: `2025-10-25T02:30:00`, `timeZone`: `W. Europe Standard Time`"
            << "2025-10-24T00:00:00" << "10-25T00:30 10-26T00:30 10-27T01:30";
        QTest::newRow("hours ignore daylight saving") << "`frequency`: `Hour`, `interval`: 12, `startTime`: "
                                                         "`2025-03-29T12:00:00`, `timeZone`: `W. Europe Standard Time`"
                                                      << "2025-03-29T00:00:00" << "03-29T11:00 03-29T23:00 03-30T11:00";
        QTest::newRow("an end")
            << "`frequency`: `Hour`, `startTime`: `2025-01-01T00:00:00Z`, `endTime`: `2025-01-01T02:00:00Z`"
            << "2025-01-01T00:00:00" << "01-01T01:00 01-01T02:00";
    }

    void fires() {
        QFETCH(const QString, recurrence);
        QFETCH(const QString, after);
        Problems problems;
        const Trigger trigger = read(recurrence, problems).value();
        const std::vector<QDateTime> next = trigger.nextFirings(utc(after), 3);
        QStringList texts;
        for (const QDateTime& time : next)
            texts << time.toString("MM-ddTHH:mm");
        QTEST(texts.join(' '), "firings");
        QCOMPARE(std::get<Recurrence>(trigger.when).lastBetween(utc(after), next.back().addSecs(59)), next.back());
    }

    void warnsOfAScheduleThatNeverFires() {
        Problems problems;
        QVERIFY(read("`frequency`: `Month`, `interval`: 12, `startTime`: `2025-02-01`, `schedule`: {`monthDays`: [30]}",
                     problems));
        PENSTOCK_VERIFY_CONTAINS(problems.at(0).message, "never fires");
    }

    void aFormPreviewsWhatAFiringGives() {
        const FactoryFixture factory;
        factory.define(DocumentKind::Trigger, "window", {{"type", "TumblingWindowTrigger"}});
        factory.define(DocumentKind::Trigger, "file", {{"type", "BlobEventsTrigger"}});
        const auto preview = [&](const QString& trigger, const QString& text) {
            return evaluate(text, assumedScope(factory.snapshot(), {DocumentKind::Trigger, trigger})).value();
        };
        QCOMPARE(preview("window", "@formatDateTime(trigger().outputs.windowStartTime, 'mm')"), Json("00"));
        QCOMPARE(preview("file", "@triggerBody().fileName"), Json("file.csv"));
    }

    void namesWhatIsWrong() {
        Problems problems;
        QVERIFY(!read(
            "`frequency`: `Day`, `startTime`: `2025-01-01`, `timeZone`: `Europe/Berlin`, `schedule`: {`hours`: [24]}",
            problems));
        PENSTOCK_VERIFY_CONTAINS(problems.at(0).message, "W. Europe Standard Time");
        PENSTOCK_VERIFY_CONTAINS(problems.at(1).message, "from 0 to 23");
    }
};

PENSTOCK_TEST(RecurrenceTest)

} // namespace
} // namespace penstock::test

#include "recurrence_test.moc"
