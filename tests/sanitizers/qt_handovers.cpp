// Qt is not instrumented, so the thread sanitizer cannot see it hand work from one thread to another. The linker
// wraps the calls that do, and these say so.

#include <sanitizer/tsan_interface.h>

#include <QThreadPool>

#include <memory>

// clang-format off
#define PENSTOCK_START "_ZN11QThreadPool5startEP9QRunnablei"
#define PENSTOCK_WAIT "_ZN11QThreadPool11waitForDoneE14QDeadlineTimer"
#define PENSTOCK_DESTROY "_ZN11QThreadPoolD1Ev"
#define PENSTOCK_INVOKE "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeExPKPKvPKPKcPKPKNS2_18QMetaTypeInterfaceE"
// clang-format on

namespace penstock::test {

using StartInPool = void(QThreadPool*, QRunnable*, int);
using WaitForPool = bool(QThreadPool*, QDeadlineTimer);
using DestroyPool = void(QThreadPool*);
using InvokeMethod = bool(QObject*, void*, Qt::ConnectionType, qsizetype, const void*, const void*, const void*);

StartInPool realStart asm("__real_" PENSTOCK_START), seenStart asm("__wrap_" PENSTOCK_START);
WaitForPool realWait asm("__real_" PENSTOCK_WAIT), seenWait asm("__wrap_" PENSTOCK_WAIT);
DestroyPool realDestroy asm("__real_" PENSTOCK_DESTROY), seenDestroy asm("__wrap_" PENSTOCK_DESTROY);
InvokeMethod realInvoke asm("__real_" PENSTOCK_INVOKE), seenInvoke asm("__wrap_" PENSTOCK_INVOKE);

namespace {

class SeenRunnable : public QRunnable {
public:
    SeenRunnable(QThreadPool* pool, QRunnable* work) : pool_(pool), work_(work) {}

    void run() override {
        __tsan_acquire(this);
        work_->run();
        work_.reset();
        __tsan_release(pool_);
    }

private:
    QThreadPool* pool_;
    std::unique_ptr<QRunnable> work_;
};

bool acquireBeforeEvent(void** receiverAndEvent) {

    __tsan_acquire(receiverAndEvent[0]);
    return false;
}

[[maybe_unused]] const bool kSeesQueuedCalls =
    QInternal::registerCallback(QInternal::EventNotifyCallback, acquireBeforeEvent);

} // namespace

void seenStart(QThreadPool* pool, QRunnable* work, int priority) {
    auto* seen = new SeenRunnable(pool, work);
    __tsan_release(seen);
    realStart(pool, seen, priority);
}

bool seenWait(QThreadPool* pool, QDeadlineTimer deadline) {
    const bool isDone = realWait(pool, deadline);
    __tsan_acquire(pool);
    return isDone;
}

void seenDestroy(QThreadPool* pool) {
    pool->waitForDone();
    __tsan_acquire(pool);
    realDestroy(pool);
}

bool seenInvoke(QObject* receiver, void* slot, Qt::ConnectionType type, qsizetype count, const void* values,
                const void* names, const void* types) {
    __tsan_release(receiver);
    return realInvoke(receiver, slot, type, count, values, names, types);
}

} // namespace penstock::test
