#pragma once

#include "app/window/dock_tabs.h"
#include "core/edit/editor.h"
#include "widgets/canvas/kind_editor.h"
#include "widgets/preview/preview_model.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QWidget>

namespace yard {

class CodePanel;
class InspectorPanel;
class LibraryPanel;
class PalettePanel;
class PreviewPanel;
class RunPanel;

/// The panels around the canvas, which the window owns, and their places.
class Docks {
    Q_DECLARE_TR_FUNCTIONS(Docks)

public:
    Docks(QMainWindow &window, Editor &editor, PreviewModel &previewModel, Toolbox &tools,
          const KindEditors &kinds, QWidget *layers);

    /// Showing and hiding each panel, and resetting the layout.
    void addActionsTo(QMenu &menu);
    /// For the status line. It shows while there are problems, and opens their panel.
    QWidget *problemsButton() const { return m_problemsButton; }
    void restoreLayout();
    void saveLayout() const;
    /// For when the panels must go before the window does.
    void deleteAll();

    LibraryPanel *const library;
    PalettePanel *const palette;
    PreviewPanel *const preview;
    InspectorPanel *const inspector;
    CodePanel *const code;
    RunPanel *const run;

private:
    /// A tab beside `usual`, which comes back to the front when the kind is left.
    struct KindDock {
        std::function<bool()> applies;
        QDockWidget *dock;
        QDockWidget *usual;
        /// Or else it stays in front or behind, as the user left it.
        bool alwaysRises;
        bool wasSelected = false;
        /// How the user left it.
        bool wasOpen = true;
        bool wasInFront = false;
    };

    QDockWidget *add(const char *name, const QString &title, QWidget *panel, Qt::DockWidgetArea area);
    void addKindPanel(const std::function<bool()> &applies, const KindPanel &panel, QDockWidget *usual,
                      bool alwaysRises);
    void addProblems(Editor &editor, QDockWidget *neighbor);
    void followKind(KindDock &own);
    void restoreState(const QByteArray &state);
    /// It stays out of sight until a game is run.
    void addRunPanel(QDockWidget *neighbor);
    void closeRunPanel();

    QMainWindow &m_window;
    DockTabs m_tabs{m_window};
    QList<QDockWidget *> m_docks;
    QList<KindDock> m_kindDocks;
    /// The tab that the Run panel came in front of.
    QDockWidget *m_behindRun = nullptr;
    QToolButton *m_problemsButton = nullptr;
    QByteArray m_defaultLayout;
};

} // namespace yard
