#pragma once

#include "core/edit/editor.h"
#include "core/model/result.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QLockFile>
#include <QTimer>
#include <QWidget>

namespace yard {

/// Where a document came from.
struct Provenance {
    QString name;
    /// The file that Save writes, if any: a project, or the one picture or source file that was opened.
    QString path = {};
    /// Of a project's bytes when it was last read or written.
    QByteArray digest = {};
};

/// Keeps a copy of unsaved work in the user's data folder. A running editor holds the lock of its copy, so a
/// copy whose lock can be taken was left by one that died.
class Recovery : public QObject {
    Q_OBJECT

public:
    struct Work {
        Document document;
        Provenance provenance;
    };

    /// `provenance` must outlive this.
    Recovery(Editor &editor, const Provenance &provenance);
    /// An editor that ends in order leaves no copy.
    ~Recovery() override;

    /// Asks about each abandoned copy, the newest first, until the user takes one. That then is this editor's
    /// copy.
    std::optional<Work> offer(QWidget *parent);

    static QString folder();

Q_SIGNALS:
    void failed(const yard::Error &error);

private:
    void followEditor();
    void write();

    Editor &m_editor;
    const Provenance &m_provenance;
    /// The path of the copy without its extension.
    QString m_base;
    std::unique_ptr<QLockFile> m_lock;
    std::optional<Document> m_written;
    bool m_isFailing = false;
    QTimer m_delay;
    QElapsedTimer m_sinceWriting;
    /// After a failure, since the user may make room without editing again.
    QTimer m_retry;
    QFutureWatcher<std::optional<Error>> m_writing;
};

} // namespace yard
