#include "widgets/map/map_editor.h"

#include "widgets/common/thumbnail.h"
#include "widgets/dialogs/animation_export_dialog.h"
#include "widgets/map/map_inspector.h"
#include "widgets/map/map_view.h"
#include "widgets/map/marker_tool.h"
#include "widgets/map/repaint_tool.h"

namespace yard {

MapEditor::MapEditor(const Workbench &bench)
    : KindEditor(Kind::Map, bench), m_tools(bench.tools), m_layersMenu(bench.layers),
      m_tiles(new TilesPanel(bench.editor, bench.tools)), m_actions(bench.editor, bench.tools, &bench.window)
{
    addTools();
    connect(&m_tools, &Toolbox::optionsChanged, this, &MapEditor::followStamp);
    connect(m_tiles, &TilesPanel::picked, this, &MapEditor::takeStampTool);
    // Its tiles mean nothing in another project.
    connect(&m_tools, &Toolbox::itemChanged, this, [this](bool isOtherDocument) {
        if (isOtherDocument)
            m_tools.setOption(&ToolOptions::stamp, {});
    });
}

void MapEditor::addTools()
{
    using Work = TileTool::Work;
    using Picks = TileSelectTool::Picks;
    m_stampTool = m_tools.add<TileTool>(kind(), {tr("&Stamp"), "stamp", "B"}, Work::Stamp);
    m_tools.add<TileTool>(kind(), {tr("&Fill with Tiles"), "fill", "F"}, Work::Fill);
    m_tools.add<TileTool>(kind(), {tr("&Rectangle of Tiles"), "rectangle", "P"}, Work::Rectangle);
    m_tools.add<TileTool>(kind(), {tr("&Erase Tiles"), "eraser", "E"}, Work::Erase);
    m_tools.add<TileTool>(kind(), {tr("Pi&ck Tiles"), "picker", "C"}, Work::Pick);
    m_tools.add<TileSelectTool>(kind(), {tr("Select &Tiles"), "marquee", "R"}, Picks::Rectangle);
    m_tools.add<TileSelectTool>(kind(), {tr("Tile &Wand"), "wand", "W"}, Picks::Touching);
    m_tools.add<TileSelectTool>(kind(), {tr("Select S&ame Tile"), "replace", "S"}, Picks::Same);
    m_tools.add<MarkerTool>(kind(), {tr("&Marker"), "marker", "I"});
    m_tools.add<RepaintTool>(kind(), {tr("Re&paint Tile"), "pencil", "Shift+B"});
}

void MapEditor::followStamp()
{
    const Stamp &stamp = m_tools.context().options.stamp;
    if (std::exchange(m_stamp, stamp) != stamp && !stamp.tiles.isEmpty() && isSelected())
        takeStampTool();
}

void MapEditor::takeStampTool()
{
    if (!m_tools.currentUses(ToolOption::Stamp))
        m_stampTool->trigger();
}

std::unique_ptr<ItemView> MapEditor::createView()
{
    return std::make_unique<MapView>(m_editor, m_tools);
}

QWidget *MapEditor::createInspector()
{
    return newScroller(new MapInspector(m_editor, m_actions.resizeAction()));
}

QList<ItemMaker> MapEditor::makers()
{
    return {{{tr("New &Map..."), "map", "Ctrl+Alt+M"},
             [this] { start(tr("New Map"), askNewMap(m_editor, &m_window)); },
             ItemMaker::Button::InLibrary},
            {.spec = {tr("Cut Picture into &Tiles..."), "tile"},
             .make = [this] { start(tr("Cut into Tiles"), askCutPicture(m_editor, &m_window)); },
             .suitsSelection = [this] { return m_editor.sheet() != nullptr; }}};
}

void MapEditor::start(const QString &step, const std::optional<NewMap> &made)
{
    if (!made)
        return;
    m_editor.apply(step, made->state);
    m_tiles->pickFrom(made->tiles);
}

QString MapEditor::summaryOf(const Item &item) const
{
    return tr("Map, %1×%2 tiles").arg(item.map()->size().width()).arg(item.map()->size().height());
}

QPixmap MapEditor::thumbnailOf(const Document &document, const Item &item, int side) const
{
    return mapThumbnail(side, document, *item.map());
}

std::optional<AnimationPictures> MapEditor::askAnimation(const RenderOptions &look) const
{
    AnimationExportDialog dialog(&m_window);
    dialog.addWide(newNote(tr("The part of the map that the preview shows, with its tiles playing.")));
    const QSpinBox *frames = dialog.addNumber(tr("Frames"), 2, maxFrames, 120);
    return dialog.askPictures([=, document = m_editor.document(), item = *m_editor.item()] {
        return picturesOfFrames(document, item, look, 0, frames->value() - 1, 2);
    });
}

} // namespace yard
