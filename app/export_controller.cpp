#include "app/export_controller.h"

#include "core/codegen/header.h"
#include "core/formats/files.h"
#include "widgets/style/controls.h"

namespace yard {

ExportController::ExportController(Editor &editor, const FileController &files, Banner &banner,
                                   QWidget *window)
    : m_editor(editor), m_files(files), m_banner(banner), m_window(window),
      m_export(newAction(this, {tr("&Export Header..."), "export", "Ctrl+E"}, [this] { ask(); })),
      m_again(newAction(this, {tr("Export A&gain"), {}, "Ctrl+Shift+X"}, [this] { again(); }))
{
    connect(&files, &FileController::opened, this, [this] { m_last.reset(); });
    connect(&editor, &Editor::changed, this, [this] {
        for (QAction *action : {m_export, m_again})
            action->setEnabled(m_editor.item() != nullptr);
    });
}

void ExportController::addActionsTo(QMenu &menu)
{
    menu.addActions({m_export, m_again});
}

void ExportController::ask()
{
    m_editor.dropDraft();
    const ExportTarget proposed =
        m_last.value_or(ExportTarget{m_files.folder().absoluteFilePath(m_files.name() + "_art.h")});
    ExportDialog dialog(m_editor.document(), m_editor.selection().item, proposed, m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_editor.apply(tr("Change Export Settings"), dialog.document());
    m_last = dialog.target();
    write(*m_last);
}

void ExportController::again()
{
    if (m_last)
        write(*m_last);
    else
        ask();
}

void ExportController::write(const ExportTarget &target)
{
    const Result<Header> header = generateHeader(m_editor.committed().document, {target.items});
    const Result<Done> saved = header ? saveBytes(header->text.toUtf8(), target.path) : header.error();
    if (!saved)
        return m_banner.say(Banner::Tone::Failure, {tr("Nothing was exported."), saved.error().toString()});
    m_banner.say(Banner::Tone::Success,
                 QStringList{tr("Exported %1").arg(QDir::toNativeSeparators(target.path))} + header->renamed);
}

} // namespace yard
