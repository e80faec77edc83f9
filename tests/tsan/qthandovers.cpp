// Qt hands work between threads with futexes, in code that ThreadSanitizer cannot see. The linker sends our calls
// through these functions, which tell it of each handover and of no other order, so a real race still shows.

#include <QFutureInterface>
#include <QThreadPool>

#include <sanitizer/tsan_interface.h>

namespace {

class HandedOver : public QRunnable
{
public:
    HandedOver(QRunnable *work, QThreadPool *pool)
        : m_work(work)
        , m_pool(pool)
    {
        __tsan_release(this);
    }

    void run() override
    {
        __tsan_acquire(this);
        const bool isOurs = m_work->autoDelete();
        m_work->run();
        if (isOurs)
            delete m_work;
        __tsan_release(m_pool);
    }

private:
    QRunnable *m_work;
    QThreadPool *m_pool;
};

} // namespace

// Each symbol is in CMakeLists.txt too.
void realStart(QThreadPool *, QRunnable *, int) __asm__("__real__ZN11QThreadPool5startEP9QRunnablei");
void start(QThreadPool *, QRunnable *, int) __asm__("__wrap__ZN11QThreadPool5startEP9QRunnablei");
void start(QThreadPool *pool, QRunnable *work, int priority)
{
    realStart(pool, new HandedOver(work, pool), priority);
}

void startFunction(QThreadPool *, std::function<void()>,
                   int) __asm__("__wrap__ZN11QThreadPool5startESt8functionIFvvEEi");
void startFunction(QThreadPool *pool, std::function<void()> work, int priority)
{
    start(pool, QRunnable::create(std::move(work)), priority);
}

bool realWaitForDone(QThreadPool *, int) __asm__("__real__ZN11QThreadPool11waitForDoneEi");
bool waitForDone(QThreadPool *, int) __asm__("__wrap__ZN11QThreadPool11waitForDoneEi");
bool waitForDone(QThreadPool *pool, int milliseconds)
{
    const bool isDone = realWaitForDone(pool, milliseconds);
    __tsan_acquire(pool);
    return isDone;
}

// A future's copies share its mutex, so that stands for it.
void realReportFinished(QFutureInterfaceBase *) __asm__("__real__ZN20QFutureInterfaceBase14reportFinishedEv");
void reportFinished(QFutureInterfaceBase *) __asm__("__wrap__ZN20QFutureInterfaceBase14reportFinishedEv");
void reportFinished(QFutureInterfaceBase *future)
{
    __tsan_release(&future->mutex());
    realReportFinished(future);
}

void realWaitForResult(QFutureInterfaceBase *, int) __asm__("__real__ZN20QFutureInterfaceBase13waitForResultEi");
void waitForResult(QFutureInterfaceBase *, int) __asm__("__wrap__ZN20QFutureInterfaceBase13waitForResultEi");
void waitForResult(QFutureInterfaceBase *future, int index)
{
    realWaitForResult(future, index);
    __tsan_acquire(&future->mutex());
}

bool realDeref(const QFutureInterfaceBase *) __asm__("__real__ZNK20QFutureInterfaceBase6derefTEv");
bool deref(const QFutureInterfaceBase *) __asm__("__wrap__ZNK20QFutureInterfaceBase6derefTEv");
bool deref(const QFutureInterfaceBase *future)
{
    __tsan_release(&future->mutex());
    const bool isStillShared = realDeref(future);
    if (!isStillShared)
        __tsan_acquire(&future->mutex());
    return isStillShared;
}
