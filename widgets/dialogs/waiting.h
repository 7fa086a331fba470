#pragma once

#include <QFutureWatcher>
#include <QWidget>
#include <QtConcurrentRun>

#include <QFutureWatcherBase>
#include <optional>

namespace yard {

/// False if the user cancels. A wait that is not over at once shows `text` with a progress bar.
bool waitFor(QFutureWatcherBase &watcher, const QString &text, QWidget *parent);

/// Runs `work` on another thread, and gives nothing if the user cancels. The work then runs out unheeded, so
/// it must own what it reads and write no file.
template <class Work>
auto whileWaiting(const QString &text, QWidget *parent, Work work) -> std::optional<decltype(work())>
{
    QFutureWatcher<decltype(work())> watcher;
    watcher.setFuture(QtConcurrent::run(std::move(work)));
    return waitFor(watcher, text, parent) ? std::optional(watcher.result()) : std::nullopt;
}

} // namespace yard
