#include "app/window/main_window.h"

#include "app/window/board_action.h"
#include "app/window/help_menu.h"
#include "app/window/kinds.h"
#include "app/window/status_line.h"
#include "app/window/view_menu.h"
#include "app/window/welcome.h"
#include "core/formats/files.h"
#include "widgets/canvas/canvas_frame.h"
#include "widgets/canvas/frame_strip.h"
#include "widgets/canvas/options_bar.h"
#include "widgets/common/hover_keeper.h"
#include "widgets/common/typing.h"
#include "widgets/panels/board_meter.h"
#include "widgets/panels/code_panel.h"
#include "widgets/panels/library_panel.h"
#include "widgets/panels/palette_panel.h"
#include "widgets/preview/preview_panel.h"

#include <QIcon>
#include <QMenuBar>
#include <QMimeData>
#include <QSizePolicy>
#include <QToolBar>
#include <QUrl>

#include <utility>

namespace yard {
namespace {

QStringList localFilesIn(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace

MainWindow::MainWindow()
    : m_tools(m_editor), m_canvas(new Canvas(m_editor, m_tools)), m_banner(new Banner(this)),
      m_kinds(
          createKindEditors({m_editor, m_tools, *m_banner, *this, m_frameActions, m_layerActions.submenu()})),
      m_docks(*this, m_editor, m_preview, m_tools, m_kinds, m_layers),
      m_files(m_editor, m_kinds, *m_banner, this),
      m_exports(m_editor, m_kinds, m_files, m_docks.preview->view(), *m_banner, this),
      m_games(m_editor, m_files, *m_docks.run, *m_banner, this),
      m_itemActions(m_editor, m_kinds, *m_docks.library, m_files.importAction(), *m_banner),
      m_clipboardActions(m_editor, m_tools, m_files.importer(), *m_banner), m_mirrorActions(m_editor),
      m_paletteActions(m_editor, *m_docks.palette, m_files, *m_banner),
      m_undo(createHistoryAction({tr("&Undo"), "undo", "Ctrl+Z"}, true)),
      m_redo(createHistoryAction({tr("&Redo"), "redo", "Ctrl+Shift+Z; Ctrl+Y"}, false)),
      m_board(newBoardAction(m_editor, *this))
{
    setWindowIcon(QIcon(":/icons/spriteyard.svg"));
    setAcceptDrops(true);
    m_canvas->setKinds(m_kinds);
    setCentralWidget(new QWidget);
    QVBoxLayout *center = newColumn(centralWidget(), 0);
    center->setSpacing(0);
    center->addWidget(new CanvasFrame(m_canvas, m_banner), 1);
    center->addWidget(new FrameStrip(m_editor, m_frameActions));
    setStatusBar(new StatusLine(m_editor, *m_canvas, m_tools));
    statusBar()->addPermanentWidget(m_docks.problemsButton());
    statusBar()->addPermanentWidget(new BoardMeter(m_editor, m_board));
    createMenus();
    createToolBar();
    m_docks.restoreLayout();

    m_tools.context().warn = [this](const QString &text) {
        m_banner->say(Banner::Tone::Warning, {text});
        m_banner->withdrawOn(&m_tools, &Toolbox::itemChanged);
        m_banner->withdrawOn(&m_editor.history(), &QUndoStack::indexChanged);
    };
    connect(&m_tools, &Toolbox::picked, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(&m_files, &FileController::nameChanged, this,
            [this] { setWindowTitle(tr("%1[*] - Spriteyard").arg(m_files.title())); });
    connect(&m_editor.history(), &QUndoStack::cleanChanged, this,
            [this](bool clean) { setWindowModified(!clean); });
    connect(&m_files, &FileController::opened, this, [this] {
        m_preview.resetPose();
        m_canvas->setFocus();
    });
    connect(&m_editor, &Editor::changed, this, [this, shown = Editor::Subject()]() mutable {
        // Controls come and go with the item, and the focus must not fall into a text field.
        if (std::exchange(shown, m_editor.subject()) != m_editor.subject() &&
            !m_docks.library->isAncestorOf(focusWidget()))
            m_canvas->setFocus();
        // With pixels selected, Del means those, and not the Library's item.
        if (m_editor.selection().marquee && m_docks.library->isAncestorOf(focusWidget()))
            m_canvas->setFocus();
    });
    connect(m_docks.library, &LibraryPanel::offerEnded, m_canvas, qOverload<>(&QWidget::setFocus));
    new TypingFilter(*m_canvas);
    new HoverKeeper(m_canvas);
}

MainWindow::~MainWindow()
{
    // The widgets refer to members, which would otherwise go first.
    m_editor.disconnect();
    m_editor.history().disconnect();
    m_editor.playback().disconnect();
    hide();
    m_docks.deleteAll();
    delete statusBar();
    delete centralWidget();
}

void MainWindow::start(const QStringList &paths)
{
    m_editor.reset({});
    if (m_files.recover()) {
        if (!paths.isEmpty())
            m_banner->say(Banner::Tone::Warning,
                          {tr("This is the recovered work, so %1 was not opened.").arg(paths.join(", "))});
        return;
    }
    m_files.open(paths);
    if (m_files.name().isEmpty())
        paths.isEmpty() ? m_files.resume() : m_files.openSample();
}

void MainWindow::welcome()
{
    Welcome(m_files, *m_banner).exec();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_files.mayClose());
    if (event->isAccepted())
        m_docks.saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(!localFilesIn(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // Any question must wait until the drag is over, or the program that it came from stays stuck.
    QTimer::singleShot(0, this, [this, paths = localFilesIn(*event->mimeData())] {
        isPaletteFile(paths.value(0)) ? m_paletteActions.load(paths.first()) : m_files.drop(paths);
    });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::createMenus()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    m_files.addActionsTo(*file);
    file->addSeparator();
    file->addAction(m_board);
    m_exports.addActionsTo(*file);
    file->addSeparator();
    m_games.addActionsTo(*file);
    file->addSeparator();
    file->addAction(newAction(this, {tr("&Quit"), {}, "Ctrl+Q"}, [this] { close(); }));

    QMenu *edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions({m_undo, m_redo});
    for (const QList<QAction *> &group : {m_clipboardActions.actions(), m_docks.code->actions()}) {
        edit->addSeparator();
        edit->addActions(group);
    }
    menuBar()->addMenu(tr("&Item"))->addActions(m_itemActions.actions());
    for (const auto &kind : m_kinds)
        addKindMenu(*kind);
    QMenu *colors = menuBar()->addMenu(tr("Pa&lette"));
    colors->addActions(m_paletteActions.actions());
    colors->addSeparator();
    colors->addActions(m_docks.palette->actions());
    m_docks.palette->setMenu(colors);
    m_toolsMenu = menuBar()->addMenu(tr("&Tools"));
    m_toolsMenu->addActions(m_tools.actions() + m_mirrorActions.actions());
    menuBar()->addMenu(tr("&Preview"))->addActions(m_docks.preview->actions());

    m_viewMenu = menuBar()->addMenu(tr("&View"));
    addZoomActions(*m_viewMenu, *m_canvas);
    m_viewMenu->addSeparator();
    m_docks.addActionsTo(*m_viewMenu->addMenu(tr("&Panels")));
    addAngleMenu(*m_viewMenu);
    addThemeMenu(*m_viewMenu);
    addHelpMenu(*this, newAction(this, {tr("&Welcome...")}, [this] { welcome(); }));
}

void MainWindow::addKindMenu(const KindEditor &kind)
{
    const KindMenu content = kind.menu();
    QMenu *menu = menuBar()->addMenu(content.title);
    menu->menuAction()->setIconText(menu->menuAction()->iconText());
    for (const QList<QAction *> &group : content.groups) {
        menu->addSeparator();
        menu->addActions(group);
        m_canvas->addActions(group);
    }
    if (const std::optional<KindPanel> panel = kind.panel()) {
        menu->addSeparator();
        menu->addActions(panel->widget->actions());
    }
    connect(&m_editor, &Editor::changed, menu, [menu, &kind, title = content.title] {
        // A hidden menu would keep its Alt key from the one that is shown.
        menu->setTitle(kind.isSelected() ? title : QString());
        menu->menuAction()->setVisible(kind.isSelected());
    });
    connect(m_canvas, &Canvas::menuWanted, menu, [menu, &kind](QPoint at) {
        if (kind.isSelected())
            menu->popup(at);
    });
}

void MainWindow::createToolBar()
{
    QToolBar *bar = addToolBar(tr("Tools"));
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);
    bar->addActions({m_undo, m_redo});
    bar->addSeparator();
    bar->addActions(m_tools.actions());
    for (const auto &kind : m_kinds)
        bar->addActions(kind->toolBarActions());
    bar->addSeparator();
    bar->addActions(m_mirrorActions.actions());
    for (const auto &kind : m_kinds)
        kind->addOptionsTo(*bar, *m_toolsMenu, *m_viewMenu);
    addToolOptions(*bar, m_tools);
    auto *gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    bar->addAction(m_games.runButton());
    bar->addWidget(newButton(m_exports.exportAction(), Qt::ToolButtonTextBesideIcon));
}

QAction *MainWindow::createHistoryAction(const ActionSpec &spec, bool undoes)
{
    QUndoStack &history = m_editor.history();
    QAction *action = newAction(this, spec, [&history, undoes] { undoes ? history.undo() : history.redo(); });
    action->setEnabled(false);
    action->setIconText(action->iconText());
    connect(&history, undoes ? &QUndoStack::canUndoChanged : &QUndoStack::canRedoChanged, action,
            &QAction::setEnabled);
    connect(
        &history, undoes ? &QUndoStack::undoTextChanged : &QUndoStack::redoTextChanged, action,
        [action, verb = spec.text](const QString &step) { action->setText((verb + u' ' + step).trimmed()); });
    return action;
}

} // namespace yard
