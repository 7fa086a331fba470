#include "widgets/sheet/sheet_editor.h"

#include "core/edit/item_edits.h"
#include "core/model/board_colors.h"
#include "core/render/sheet_image.h"
#include "widgets/common/thumbnail.h"
#include "widgets/dialogs/animation_export_dialog.h"
#include "widgets/sheet/marquee_tool.h"
#include "widgets/sheet/paint_tools.h"
#include "widgets/sheet/sheet_dialogs.h"
#include "widgets/sheet/sheet_inspector.h"
#include "widgets/sheet/sheet_tools.h"
#include "widgets/sheet/sheet_view.h"

namespace yard {

SheetEditor::SheetEditor(const Workbench &bench)
    : KindEditor(Kind::Sheet, bench), m_layersMenu(bench.layers), m_tools(bench.tools), m_paintOptions(bench),
      m_marqueeActions(bench.editor, bench.tools, bench.banner), m_frameActions(bench.editor, bench.frames),
      m_actions(bench.editor, bench.tools, bench.banner)
{
    addTools(m_tools);
    connect(&m_tools, &Toolbox::itemChanged, this, &SheetEditor::keepForegroundInPalette);
}

void SheetEditor::addTools(Toolbox &tools)
{
    tools.add<MarqueeTool>(kind(), {tr("Pick Cell or Mo&ve"), "select", "V"}, MarqueeTool::Picks::Cell);
    tools.add<MarqueeTool>(kind(), {tr("&Marquee"), "marquee", "M"}, MarqueeTool::Picks::Rectangle);
    tools.add<MarqueeTool>(kind(), {tr("L&asso"), "lasso", "Q"}, MarqueeTool::Picks::Lasso);
    tools.add<MarqueeTool>(kind(), {tr("&Wand"), "wand", "W"}, MarqueeTool::Picks::Wand);
    m_paintOptions.setPencil(tools.add<PencilTool>(kind(), {tr("&Pencil"), "pencil", "B"}));
    tools.add<EraserTool>(kind(), {tr("&Eraser"), "eraser", "E"});
    using Pixel = PixelFigureTool::Figure;
    tools.add<PixelFigureTool>(kind(), {tr("&Line"), "line", "L"}, Pixel::Line);
    tools.add<PixelFigureTool>(kind(), {tr("&Rectangle"), "rectangle", "U"}, Pixel::Rectangle);
    tools.add<PixelFigureTool>(kind(), {tr("Ellip&se"), "ellipse", "Shift+U"}, Pixel::Ellipse);
    tools.add<FillTool>(kind(), {tr("&Fill"), "fill", "G"});
    tools.add<ReplaceTool>(kind(), {tr("Replace &Color"), "replace", "Shift+G"});
    tools.add<PickerTool>(kind(), {tr("P&ick Color"), "picker", "I"});
    tools.add<MarkTool>(kind(), {tr("&Output Point"), "output", "O"});
    tools.add<PivotTool>(kind(), {tr("Set Pivot"), "origin", "Shift+P"});
    tools.add<GridTool>(kind(), {tr("Set &Grid"), "cell", "K"});
    tools.add<TransparencyTool>(kind(), {tr("Pick &Transparent Index"), "transparent", "T"});
}

void SheetEditor::keepForegroundInPalette(bool isOtherDocument)
{
    ColorIndex &foreground = m_tools.context().options.foreground;
    if (isOtherDocument || (isSelected() && foreground >= m_editor.palette().colors.size()))
        foreground = startingIndex(m_editor.document(), m_editor.palette());
}

std::unique_ptr<ItemView> SheetEditor::createView()
{
    return std::make_unique<SheetView>(m_editor, m_tools);
}

QWidget *SheetEditor::createInspector()
{
    return newScroller(new SheetInspector(m_editor));
}

QList<ItemMaker> SheetEditor::makers()
{
    return {{{tr("New Spr&ite..."), "new_sprite", "Ctrl+Alt+N"},
             [this] { start(true); },
             ItemMaker::Button::InLibrary},
            {{tr("New S&heet..."), "cell"}, [this] { start(false); }},
            {.spec = {tr("&Bake Rotation..."), "ring"},
             .make = [this] { bake(); },
             .suitsSelection = [this] { return m_editor.shape() || m_editor.sheet() || m_editor.rig(); }}};
}

void SheetEditor::start(bool isSprite)
{
    if (const std::optional<Item> item = askNewSheet(isSprite, m_editor, &m_window))
        m_editor.apply(isSprite ? tr("New Sprite") : tr("New Sheet"),
                       withNewItem(m_editor.document(), *item));
}

void SheetEditor::bake()
{
    if (const std::optional<Sheet> sheet = askBakedRotation(m_editor, &m_window))
        m_editor.apply(tr("Bake Rotation"),
                       withNewItem(m_editor.document(), {{}, m_editor.item()->name + "_turned", *sheet}));
}

KindMenu SheetEditor::menu() const
{
    return {tr("&Sheet"),
            {{m_layersMenu}, m_marqueeActions.actions(), m_actions.actions(), {m_frameActions.menuAction()}}};
}

QString SheetEditor::summaryOf(const Item &item) const
{
    const Sheet &sheet = *item.sheet();
    const int cells = sheet.columns() * sheet.rows();
    const QString size = tr("%1×%2").arg(sheet.cellSize.width()).arg(sheet.cellSize.height());
    return cells == 1 ? tr("Sprite, %1").arg(size) : tr("%1 cells of %2").arg(cells).arg(size);
}

QPixmap SheetEditor::thumbnailOf(const Document &document, const Item &item, int side) const
{
    const Sheet &sheet = *item.sheet();
    const int step = 1 + std::min(sheet.cellSize.width(), sheet.cellSize.height()) / (3 * side);
    // Gray shows the dark outlines that sprites often have.
    return pictureThumbnail(side, {.ground = 0x4a4f59, .margin = ThumbnailStyle::narrowMargin},
                            sheetPreview(sheet, shownColors(document, item), sheet.cellRect({}), step));
}

std::optional<AnimationPictures> SheetEditor::askAnimation(const RenderOptions &look) const
{
    return askItemPictures(m_editor, look, &m_window);
}

} // namespace yard
