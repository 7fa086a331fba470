#include "app/window/docks.h"

#include "widgets/panels/code_panel.h"
#include "widgets/panels/inspector_panel.h"
#include "widgets/panels/library_panel.h"
#include "widgets/panels/palette_panel.h"
#include "widgets/panels/problems_panel.h"
#include "widgets/panels/run_panel.h"
#include "widgets/preview/preview_panel.h"

#include <QDataStream>
#include <QLayout>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QTabWidget>

#include <utility>

namespace yard {
namespace {

bool namesDock(const QByteArray &layout, const QDockWidget &dock)
{
    QByteArray name;
    QDataStream stream(&name, QIODevice::WriteOnly);
    stream << dock.objectName();
    return layout.contains(name);
}

} // namespace

Docks::Docks(QMainWindow &window, Editor &editor, PreviewModel &previewModel, Toolbox &tools,
             const KindEditors &kinds, QWidget *layers)
    : library(new LibraryPanel(editor, kinds)), palette(new PalettePanel(editor, previewModel, tools)),
      preview(new PreviewPanel(editor, previewModel)), inspector(new InspectorPanel(editor, kinds)),
      code(new CodePanel(editor)), run(new RunPanel), m_window(window)
{
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);

    QDockWidget *libraryDock = add("library", tr("Library"), library, Qt::LeftDockWidgetArea);
    QDockWidget *paletteDock = add("palette", tr("Palette"), palette, Qt::LeftDockWidgetArea);
    QDockWidget *previewDock = add("preview", tr("Preview"), preview, Qt::RightDockWidgetArea);
    QDockWidget *inspectorDock = add("inspector", tr("Inspector"), inspector, Qt::RightDockWidgetArea);
    QDockWidget *codeDock = add("code", tr("Code"), code, Qt::BottomDockWidgetArea);
    addProblems(editor, codeDock);
    addKindPanel([&editor] { return !editor.layers().isEmpty(); }, {"layers", tr("Layers"), layers},
                 inspectorDock, false);
    for (const auto &kind : kinds) {
        if (const std::optional<KindPanel> panel = kind->panel())
            addKindPanel([&kind = *kind] { return kind.isSelected(); }, *panel, codeDock, true);
    }
    QObject::connect(&editor, &Editor::changed, &m_tabs, [this] {
        for (KindDock &own : m_kindDocks)
            followKind(own);
    });
    addRunPanel(codeDock);
    inspectorDock->raise();

    constexpr QSize frame(4, 36);
    window.resize(QSize(1440, 900).boundedTo(window.screen()->availableSize() - frame));
    window.resizeDocks({libraryDock, previewDock}, {210, 334}, Qt::Horizontal);
    window.resizeDocks({libraryDock, paletteDock, previewDock, inspectorDock, codeDock},
                       {520, 240, 400, 360, window.height() / 5}, Qt::Vertical);
    codeDock->hide();
    codeDock->toggleViewAction()->setShortcut(QKeySequence("F12"));
}

void Docks::addProblems(Editor &editor, QDockWidget *neighbor)
{
    auto *problems = new ProblemsPanel(editor);
    QDockWidget *dock = add("problems", tr("Problems"), problems, Qt::BottomDockWidgetArea);
    m_window.tabifyDockWidget(neighbor, dock);
    dock->hide();
    QAction *open = newAction(dock, {tr("Show the Problems"), "warning"}, [dock] {
        dock->show();
        dock->raise();
    });
    m_problemsButton = newButton(open, Qt::ToolButtonTextBesideIcon);
    m_problemsButton->hide();
    QObject::connect(problems, &ProblemsPanel::countChanged, m_problemsButton, [this, dock, open](int count) {
        dock->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
        open->setIconText(dock->windowTitle());
        m_problemsButton->setVisible(count > 0);
    });
}

void Docks::addActionsTo(QMenu &menu)
{
    for (QDockWidget *dock : std::as_const(m_docks)) {
        menu.addAction(dock->toggleViewAction());
        QObject::connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    }
    menu.addAction(tr("&Reset Layout"), &menu, [this] { restoreState(m_defaultLayout); });
}

void Docks::restoreLayout()
{
    m_defaultLayout = m_window.saveState();
    const QSettings settings;
    m_window.restoreGeometry(settings.value("geometry").toByteArray());
    restoreState(settings.value("layout").toByteArray());
    closeRunPanel();
}

void Docks::restoreState(const QByteArray &state)
{
    m_window.restoreState(state);
    // Qt 6.4 goes on showing rows of tabs that it no longer uses. It gives the others their size again.
    for (QTabBar *bar : m_window.findChildren<QTabBar *>(Qt::FindDirectChildrenOnly))
        bar->resize(0, 0);
    m_window.layout()->invalidate();
    for (KindDock &own : m_kindDocks) {
        // A layout that was saved before there was such a panel leaves it without a tab.
        if (!state.isEmpty() && !namesDock(state, *own.dock))
            m_window.tabifyDockWidget(own.usual, own.dock);
        own.dock->hide();
        own = {own.applies, own.dock, own.usual, own.alwaysRises};
        followKind(own);
    }
    m_tabs.refresh();
}

void Docks::saveLayout() const
{
    QSettings settings;
    settings.setValue("geometry", m_window.saveGeometry());
    settings.setValue("layout", m_window.saveState());
}

void Docks::deleteAll()
{
    qDeleteAll(std::exchange(m_docks, {}));
}

void Docks::addKindPanel(const std::function<bool()> &applies, const KindPanel &panel, QDockWidget *usual,
                         bool alwaysRises)
{
    QDockWidget *dock = add(panel.id, panel.title, panel.widget, m_window.dockWidgetArea(usual));
    m_window.tabifyDockWidget(usual, dock);
    dock->hide();
    dock->toggleViewAction()->setEnabled(false);
    m_kindDocks.append({applies, dock, usual, alwaysRises});
}

void Docks::followKind(KindDock &own)
{
    const bool isSelected = own.applies();
    if (std::exchange(own.wasSelected, isSelected) == isSelected)
        return;
    if (!isSelected) {
        own.wasOpen = !own.dock->isHidden();
        own.wasInFront = !own.dock->visibleRegion().isEmpty();
    }
    own.dock->setVisible(isSelected && own.wasOpen);
    own.dock->toggleViewAction()->setEnabled(isSelected);
    m_tabs.refresh();
    const auto isUp = [](const KindDock &other) { return other.alwaysRises && other.wasSelected; };
    if (isSelected && own.wasOpen)
        (own.alwaysRises || own.wasInFront ? own.dock : own.usual)->raise();
    else if (!isSelected && own.wasInFront && !(own.alwaysRises && std::ranges::any_of(m_kindDocks, isUp)))
        own.usual->raise();
}

void Docks::addRunPanel(QDockWidget *neighbor)
{
    QDockWidget *dock = add("run", tr("Run"), run, Qt::BottomDockWidgetArea);
    m_window.tabifyDockWidget(neighbor, dock);
    dock->hide();
    m_behindRun = neighbor;
    QObject::connect(run, &RunPanel::dismissed, dock, [this] { closeRunPanel(); });
    QObject::connect(run, &RunPanel::wanted, dock, [this, dock] {
        for (QDockWidget *tab : m_window.tabifiedDockWidgets(m_behindRun))
            m_behindRun = tab == dock || tab->visibleRegion().isEmpty() ? m_behindRun : tab;
        dock->show();
        dock->raise();
    });
}

void Docks::closeRunPanel()
{
    if (run->parentWidget()->isHidden())
        return;
    run->parentWidget()->hide();
    (m_behindRun->isHidden() ? code->parentWidget() : m_behindRun)->raise();
}

QDockWidget *Docks::add(const char *name, const QString &title, QWidget *panel, Qt::DockWidgetArea area)
{
    auto *dock = new QDockWidget(title);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(panel);
    m_window.addDockWidget(area, dock);
    m_docks.append(dock);
    m_tabs.add(*dock);
    return dock;
}

} // namespace yard
