#include "engine/copy/pump/slice_queue.h"
#include "tests/support/test_registry.h"

#include <arrow/record_batch.h>
#include <arrow/type.h>

#include <QTest>

namespace penstock::test {
namespace {

class SliceQueueTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFailureDoesNotOvertakeAnInterleavedSliceThatHadEnded() {
        SliceQueue queue({}, true, 4);
        const auto started = [&](std::size_t unit) -> SliceTask& {
            SliceTask task;
            task.unit = unit;
            queue.waitToAdd(2);
            return queue.add(std::move(task));
        };
        SliceTask& whole = started(7);
        PreparedBatch batch;
        batch.source.rows = arrow::RecordBatch::MakeEmpty(arrow::schema(arrow::FieldVector())).ValueOrDie();
        queue.push(whole, std::move(batch));
        queue.finish(whole);
        queue.finish(started(8), std::make_exception_ptr(std::domain_error("a bad row")));

        QVERIFY(queue.take());
        QVERIFY(!queue.take());
        QCOMPARE(queue.unitThatEnded(), 7U);
        QVERIFY_THROWS_EXCEPTION(std::domain_error, queue.take());
    }
};

PENSTOCK_TEST(SliceQueueTest)

} // namespace
} // namespace penstock::test

#include "slice_queue_test.moc"
