#pragma once

#include "core/model/result.h"
#include <QFrame>
#include <QLabel>
#include <QTimer>

namespace yard {

/// A strip with a message, which takes no room while there is none. Good news and notices go away by
/// themselves; anything else stays until dismissed.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Tone { Success, Notice, Warning, Failure };

    explicit Banner(QWidget *parent);

    /// With no lines, it hides. `offers` become buttons, and keep even good news from going away.
    void say(Tone tone, QStringList lines, const QList<QAction *> &offers = {});
    /// Says `success` or the error, and gives which it was.
    bool report(const Result<Done> &outcome, const QString &success, const QStringList &remarks = {});
    /// What it says now goes away at that signal, unless something else was said since.
    template <class Sender, class Signal>
    void withdrawOn(const Sender *sender, Signal signal)
    {
        connect(
            sender, signal, this, [this, said = text()] { setHidden(text().isEmpty() || text() == said); },
            Qt::SingleShotConnection);
    }
    QString text() const { return isHidden() ? QString() : m_label->text(); }

private:
    void showOffers(const QList<QAction *> &offers);

    QLabel *m_label;
    QWidget *m_offers;
    QTimer m_timeout;
};

} // namespace yard
