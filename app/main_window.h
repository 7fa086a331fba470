#pragma once

#include "app/docks.h"
#include "app/export_controller.h"
#include "app/item_actions.h"
#include "app/point_actions.h"
#include "widgets/canvas/canvas.h"

namespace yard {

/// Assembles the editor from its parts.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens these files; with none, the last project or the sample.
    void start(const QStringList &paths);
    Editor &editor() { return m_editor; }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void createMenus();
    void createToolBar();
    QAction *createHistoryAction(const ActionSpec &spec, bool undoes);

    Editor m_editor;
    PreviewModel m_preview;
    Toolbox m_tools;
    Canvas *m_canvas;
    Banner *m_banner;
    Docks m_docks;
    FileController m_files;
    ExportController m_exports;
    ItemActions m_itemActions;
    PointActions m_pointActions;
    QAction *m_undo;
    QAction *m_redo;
};

} // namespace yard
