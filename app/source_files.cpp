#include "app/source_files.h"
#include "core/edit/reload.h"
#include "core/formats/files.h"
#include "core/formats/write_back.h"
#include "widgets/dialogs/questions.h"
#include "widgets/style/controls.h"
#include <QApplication>
#include <QFileInfo>
#include <QSet>

#include <utility>

namespace yard {
namespace {

QByteArray bytesOrNone(const QString &path)
{
    const Result<QByteArray> bytes = loadBytes(path);
    return bytes ? *bytes : QByteArray();
}

} // namespace

SourceFiles::SourceFiles(Editor &editor, Banner &banner) : m_editor(editor), m_banner(banner)
{
    // Other programs save in several steps.
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, &SourceFiles::check);
    connect(&editor, &Editor::changed, this, &SourceFiles::followEditor);
}

void SourceFiles::addActionsTo(QMenu &menu)
{
    const auto source = [this] { return m_editor.item() ? m_editor.item()->source : QString(); };
    QAction *read = newAction(this, {tr("Re&load from Source")}, [this, source] {
        const Result<QByteArray> bytes = loadBytes(source());
        bytes ? reload(source(), *bytes) : m_banner.say(Banner::Tone::Failure, {bytes.error().toString()});
    });
    QAction *write = newAction(this, {tr("&Write Back to Source")}, [this, source] { writeBack(source()); });
    connect(&m_editor, &Editor::changed, this, [=] {
        read->setEnabled(!source().isEmpty());
        write->setEnabled(!source().isEmpty() && canRewrite(source()));
    });
    menu.addActions({read, write});
}

bool SourceFiles::writeBack(const QString &path)
{
    const QString name = QFileInfo(path).fileName();
    const QByteArray now = bytesOrNone(path);
    if (!now.isEmpty() && now != m_known.value(path) && !mayReplaceNewer(m_banner.window(), path))
        return false;
    const Result<Rewrite> rewrite =
        rewrittenSource(m_editor.committed().document, path, now.isEmpty() ? m_known.value(path) : now);
    if (rewrite && !rewrite->losses.isEmpty() &&
        askChoice(m_banner.window(), tr("Write Back"),
                  tr("Saving replaces this in %1:\n\n%2").arg(name, rewrite->losses.mid(0, 12).join(u'\n')),
                  {tr("&Save Anyway")}) != 0)
        return false;
    if (!m_banner.report(rewrite ? saveBytes(rewrite->bytes, path) : rewrite.error(),
                         tr("Saved %1").arg(name)))
        return false;
    m_known[path] = rewrite->bytes;
    return true;
}

void SourceFiles::followEditor()
{
    if (m_editor.hasDraft())
        return;
    if (std::exchange(m_document, m_editor.subject().first) != m_editor.subject().first)
        m_known = m_declined = {};
    const qsizetype before = m_known.size();
    for (const Item &item : m_editor.document().items) {
        if (!item.source.isEmpty() && !m_known.contains(item.source))
            m_known.insert(item.source, bytesOrNone(item.source));
    }
    if (m_known.size() != before)
        watch();
}

void SourceFiles::watch()
{
    // A file that is replaced by renaming is forgotten, so its folder is watched too.
    QSet<QString> wanted;
    for (const QString &path : m_known.keys())
        wanted << path << QFileInfo(path).path();
    for (const QString &path : m_watcher.files() + m_watcher.directories())
        wanted.remove(path);
    wanted.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
}

void SourceFiles::check()
{
    if (m_editor.hasDraft() || QApplication::activeModalWidget() || QApplication::activePopupWidget())
        return m_pause.start();
    watch();
    for (const QString &path : m_known.keys()) {
        const QByteArray bytes = bytesOrNone(path);
        if (bytes.isEmpty() || bytes == m_known.value(path) || bytes == m_declined.value(path) ||
            !findBy(m_editor.document().items, &Item::source, path))
            continue;
        const QString question =
            tr("%1 has changed on disk, and has edits here too. Reloading can be undone.")
                .arg(QFileInfo(path).fileName());
        m_declined[path] = bytes;
        if (!hasEdits(path) || askChoice(m_banner.window(), tr("File Changed"), question, {tr("&Reload")},
                                         tr("&Keep Mine")) == 0)
            reload(path, bytes);
    }
}

void SourceFiles::reload(const QString &path, const QByteArray &bytes)
{
    const Result<Loaded> loaded = readDocument(bytes, path, optionsToReread(m_editor.document(), path));
    if (!loaded)
        return m_banner.say(Banner::Tone::Failure, {tr("Nothing was reloaded."), loaded.error().toString()});
    const QString name = QFileInfo(path).fileName();
    const bool wasClean = m_editor.history().isClean();
    m_known[path] = bytes;
    m_declined.remove(path);
    m_editor.apply(tr("Reload %1").arg(name), withReloaded(m_editor.document(), path, loaded->document));
    m_banner.say(Banner::Tone::Success, {tr("Reloaded %1").arg(name)});
    if (wasClean)
        Q_EMIT reloaded(path);
}

bool SourceFiles::hasEdits(const QString &path) const
{
    const Result<Loaded> old =
        readDocument(m_known.value(path), path, optionsToReread(m_editor.document(), path));
    const Document &document = m_editor.document();
    return !old || std::ranges::any_of(document.items, [&](const Item &item) {
        return item.source == path && differsFrom(old->document, document, item);
    });
}

} // namespace yard
