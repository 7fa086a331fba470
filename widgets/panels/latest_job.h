#pragma once

#include <QFutureWatcher>
#include <QTimer>
#include <QtConcurrentRun>

#include <functional>

namespace yard {

/// Works something out on another thread once edits pause, so that a drag never waits for it.
/// Only the answer to the latest request is delivered. The work must own what it reads.
template <class T>
class LatestJob {
public:
    explicit LatestJob(std::function<void(const T &)> deliver)
    {
        m_pause.setSingleShot(true);
        m_pause.setInterval(80);
        QObject::connect(&m_pause, &QTimer::timeout, [this] { startPending(); });
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, [this, deliver = std::move(deliver)] {
            if (!m_pending)
                deliver(m_watcher.result());
            else if (!m_pause.isActive())
                startPending();
        });
    }

    void request(std::function<T()> work)
    {
        m_pending = std::move(work);
        m_pause.start();
    }

private:
    void startPending()
    {
        if (m_pending && !m_watcher.isRunning())
            m_watcher.setFuture(QtConcurrent::run(std::exchange(m_pending, {})));
    }

    std::function<T()> m_pending;
    QTimer m_pause;
    QFutureWatcher<T> m_watcher;
};

} // namespace yard
