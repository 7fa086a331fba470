#include "widgets/dialogs/waiting.h"

#include <QDeadlineTimer>
#include <QProgressDialog>
#include <QThread>

#include <QDialog>

namespace yard {

bool waitFor(QFutureWatcherBase &watcher, const QString &text, QWidget *parent)
{
    // No event is handled before the dialog guards the document.
    for (const QDeadlineTimer patience(400); !watcher.isFinished() && !patience.hasExpired();)
        QThread::msleep(1);
    if (watcher.isFinished())
        return true;
    QProgressDialog dialog(text, QProgressDialog::tr("Cancel"), 0, 0, parent);
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &dialog, &QDialog::accept);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace yard
