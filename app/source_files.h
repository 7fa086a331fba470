#pragma once

#include "core/edit/editor.h"
#include "widgets/panels/banner.h"
#include <QFileSystemWatcher>
#include <QHash>
#include <QMenu>
#include <QObject>

namespace yard {

/// The files that items were imported from. It reloads those that change, and writes edits back.
class SourceFiles : public QObject {
    Q_OBJECT

public:
    SourceFiles(Editor &editor, Banner &banner);
    void addActionsTo(QMenu &menu);
    /// Asks before anything in the file is lost. False if it was not written.
    bool writeBack(const QString &path);

Q_SIGNALS:
    /// The document, which had no edits, again holds just what the file does.
    void reloaded(const QString &path);

private:
    void followEditor();
    void watch();
    void check();
    void reload(const QString &path, const QByteArray &bytes);
    bool hasEdits(const QString &path) const;

    Editor &m_editor;
    Banner &m_banner;
    int m_document = 0;
    /// Each file as it was last read or written. Empty while it is missing.
    QHash<QString, QByteArray> m_known;
    /// Changes that the user chose not to reload.
    QHash<QString, QByteArray> m_declined;
    QFileSystemWatcher m_watcher;
    QTimer m_pause;
};

} // namespace yard
