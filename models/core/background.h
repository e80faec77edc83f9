#pragma once

#include "core/error.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <stop_token>

namespace fabricscope {

/// How many results the GUI thread is still waiting for. At zero, the window has settled.
inline int &unfinishedWork()
{
    static int count = 0;
    return count;
}

/// Runs `work` on the pool and hands its Result to `deliver` on this thread, unless `receiver` is gone by then.
/// `work` may outlive the receiver, so it must own all that it uses.
template <class Work, class Deliver>
void runInBackground(QThreadPool *pool, QObject *receiver, Work work, Deliver deliver)
{
    auto *watcher = new QFutureWatcher<Result<std::invoke_result_t<Work>>>(receiver);
    ++unfinishedWork();
    QObject::connect(watcher, &QObject::destroyed, [] { --unfinishedWork(); });
    QObject::connect(watcher, &QFutureWatcherBase::finished, receiver, [watcher, deliver = std::move(deliver)] {
        deliver(watcher->future().takeResult());
        watcher->deleteLater();
    });
    watcher->setFuture(QtConcurrent::run(pool, [work = std::move(work)] { return attempt(work); }));
}

/// A question that is asked again and again. The newest request wins: older ones are skipped or their results dropped.
class LatestRequest
{
public:
    explicit LatestRequest(QObject *receiver, QThreadPool *pool = QThreadPool::globalInstance())
        : m_receiver(receiver)
        , m_pool(pool)
    {
    }

    void cancel() { std::exchange(m_stop, {}).request_stop(); }

    template <class Work, class Deliver>
    void run(Work work, Deliver deliver)
    {
        cancel();
        const auto unlessStale = [stop = m_stop.get_token(), work = std::move(work)] {
            if (stop.stop_requested())
                fail(Error::Kind::Cancelled, {}, {});
            return work();
        };
        runInBackground(m_pool, m_receiver, unlessStale,
                        [stop = m_stop.get_token(), deliver = std::move(deliver)](auto &&result) {
                            if (!stop.stop_requested())
                                deliver(std::forward<decltype(result)>(result));
                        });
    }

private:
    QObject *m_receiver;
    QThreadPool *m_pool;
    std::stop_source m_stop;
};

} // namespace fabricscope
