#include "app/files/recovery.h"

#include "core/formats/files.h"
#include "widgets/dialogs/questions.h"
#include <QDir>
#include <QLocale>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>
#include <QtConcurrentRun>

#include <QFile>
#include <QFileInfo>
#include <QFutureWatcherBase>
#include <QMessageBox>
#include <utility>

namespace yard {
namespace {

constexpr int shortestDelay = 600;
constexpr int longestDelay = 10'000;

/// Null if a running editor holds it.
std::unique_ptr<QLockFile> lockOf(const QString &base)
{
    auto lock = std::make_unique<QLockFile>(base + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

void removeCopy(const QString &base)
{
    QFile::remove(base + ".yard");
    QFile::remove(base + ".ini");
}

std::optional<Error> writeCopy(const QString &base, const Recovery::Work &work)
{
    if (const Result<Done> saved = saveProject(work.document, base + ".yard"); !saved)
        return saved.error();
    // On a full disk QSettings may empty its file, so a note that is right is left alone.
    QSettings note(base + ".ini", QSettings::IniFormat);
    const QVariantMap values{
        {"name", work.provenance.name}, {"path", work.provenance.path}, {"digest", work.provenance.digest}};
    for (const auto &[key, value] : values.asKeyValueRange()) {
        if (note.value(key) != value)
            note.setValue(key, value);
    }
    return std::nullopt;
}

} // namespace

Recovery::Recovery(Editor &editor, const Provenance &provenance)
    : m_editor(editor), m_provenance(provenance),
      m_base(folder() + u'/' + QUuid::createUuid().toString(QUuid::Id128))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(shortestDelay);
    m_retry.setSingleShot(true);
    m_retry.setInterval(3000);
    connect(&m_retry, &QTimer::timeout, this, &Recovery::followEditor);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::write);
    connect(&editor, &Editor::changed, this, &Recovery::followEditor);
    connect(&editor.history(), &QUndoStack::cleanChanged, this, &Recovery::followEditor);
    connect(&m_writing, &QFutureWatcherBase::finished, this, [this] {
        // Copying a huge project without a rest would slow the brush.
        m_delay.setInterval(
            int(std::clamp<qint64>(5 * m_sinceWriting.elapsed(), shortestDelay, longestDelay)));
        const std::optional<Error> error = m_writing.result();
        if (!std::exchange(m_isFailing, error.has_value()) && error)
            Q_EMIT failed(*error);
        if (error)
            m_retry.start();
    });
}

Recovery::~Recovery()
{
    m_writing.waitForFinished();
    removeCopy(m_base);
}

std::optional<Recovery::Work> Recovery::offer(QWidget *parent)
{
    for (const QFileInfo &copy : QDir(folder()).entryInfoList({"*.yard"}, QDir::Files, QDir::Time)) {
        const QString base = copy.dir().filePath(copy.completeBaseName());
        std::unique_ptr<QLockFile> lock = lockOf(base);
        if (!lock)
            continue;
        const QSettings note(base + ".ini", QSettings::IniFormat);
        const Provenance provenance{note.value("name", tr("untitled")).toString(),
                                    note.value("path").toString(), note.value("digest").toByteArray()};
        const QString question =
            tr("Spriteyard ended with unsaved changes to %1. A copy from %2 was kept.")
                .arg(provenance.name, QLocale().toString(copy.lastModified(), QLocale::ShortFormat));
        const int choice =
            askChoice(parent, tr("Unsaved Work"), question, {tr("&Recover"), tr("&Discard")}, tr("&Later"));
        if (choice == 1)
            removeCopy(base);
        if (choice != 0)
            continue;
        const Result<Loaded> loaded = loadDocument(copy.filePath());
        if (!loaded) {
            QMessageBox::warning(parent, tr("Unsaved Work"), loaded.error().toString());
            continue;
        }
        m_base = base;
        m_lock = std::move(lock);
        m_written = loaded->document;
        return Work{loaded->document, provenance};
    }
    return std::nullopt;
}

QString Recovery::folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery";
}

void Recovery::followEditor()
{
    // Further edits do not put it off, so that steady work is copied too.
    if (!m_delay.isActive())
        m_delay.start();
}

void Recovery::write()
{
    const Document &document = m_editor.committed().document;
    if (m_writing.isRunning()) {
        m_delay.start();
    } else if (m_editor.history().isClean()) {
        if (std::exchange(m_written, std::nullopt))
            removeCopy(m_base);
    } else if (m_isFailing || m_written != document) {
        QDir().mkpath(folder());
        m_lock = m_lock ? std::move(m_lock) : lockOf(m_base);
        m_written = document;
        m_sinceWriting.start();
        m_writing.setFuture(QtConcurrent::run(writeCopy, m_base, Work{document, m_provenance}));
    }
}

} // namespace yard
