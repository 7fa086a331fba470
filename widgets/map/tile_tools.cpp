#include "widgets/map/tile_tools.h"

#include "core/edit/same_tiles.h"
#include "core/edit/sheet/paint_edits.h"
#include "core/model/board_colors.h"
#include "core/model/geometry.h"
#include "widgets/canvas/picture_canvas.h"
#include "widgets/common/painting.h"

namespace yard {

void selectInMap(Editor &editor, const QRegion &tiles, int marker)
{
    editor.select(
        {.item = editor.selection().item, .cell = editor.selection().cell, .tiles = tiles, .marker = marker});
}

void MapTool::paintFrame(QPainter &painter, const Viewport &view, const Inks &inks, QRect tiles) const
{
    if (tiles.intersects(map().rect()))
        paintOutline(painter, view.toWidget(QRectF(map().pixelsOf(tiles & map().rect()))), inks);
}

QString TileTool::hint() const
{
    switch (m_work) {
    case Work::Stamp:
        return tr("Drag to stamp. Right-drag takes tiles from the map. Shift-click continues in a line.");
    case Work::Fill:
        return tr("Click to fill the touching tiles that are alike. Right-drag takes tiles from the map.");
    case Work::Rectangle:
        return tr("Drag from corner to corner. Shift keeps the sides equal.");
    case Work::Erase:
        return tr("Drag to erase. Right-drag erases a rectangle.");
    case Work::Pick:
        return tr("Click or drag to take tiles of this layer as the stamp.");
    }
    Q_UNREACHABLE();
}

QList<ToolOption> TileTool::options() const
{
    return m_work == Work::Erase || m_work == Work::Pick ? QList<ToolOption>() : QList{ToolOption::Stamp};
}

void TileTool::paint(QPainter &painter, const Viewport &view, const Inks &inks) const
{
    if (!m_hover)
        return;
    const QPoint tile = tileOf(*m_hover);
    const Stamp &stamp = m_context.options.stamp;
    QRect tiles(tile, tile);
    if (m_from && picks(*m_hover)) {
        tiles = QRect::span(*m_from, tile);
    } else if (m_work == Work::Stamp && !stamp.tiles.isEmpty() && !m_context.options.scatters) {
        tiles = {stamp.cornerFor(tile), stamp.size};
        if (!m_from)
            paintStamp(painter, view, tiles);
    }
    paintFrame(painter, view, inks, tiles);
}

void TileTool::paintStamp(QPainter &painter, const Viewport &view, QRect tiles) const
{
    const Document &document = m_editor.document();
    m_stampData.update(document,
                       mapOfStamp(usableStamp(m_context.options.stamp, document, map()), map().tileSize));
    painter.setOpacity(0.8);
    paintSampled(painter, view, map().pixelsOf((tiles & map().rect()).translated(-tiles.topLeft())),
                 map().pixelsOf(tiles).topLeft(), [&](QRect part, int step) {
                     return m_stampData.picture(shownColors(document, *m_editor.item()), part, step);
                 });
    painter.setOpacity(1);
}

void TileTool::press(const Pointer &pointer)
{
    const bool lacksStamp =
        usableStamp(m_context.options.stamp, m_editor.document(), map()).filledTiles().isEmpty();
    if (!picks(pointer) && m_work != Work::Erase && lacksStamp)
        return m_context.warn(
            tr("Pick a tile first: in the Tiles panel, or on the map with the right button."));
    m_from = tileOf(pointer);
    m_hover = pointer;
    if (picks(pointer))
        return;
    if (std::exchange(m_lastSubject, m_editor.subject()) != m_editor.subject() || !pointer.shift())
        m_last = *m_from;
    m_tilework = freshWork();
    workTo(pointer);
}

void TileTool::drag(const Pointer &pointer)
{
    m_hover = pointer;
    if (m_work != Work::Fill && (tileOf(pointer) != m_last || m_work == Work::Rectangle))
        workTo(pointer);
}

void TileTool::workTo(const Pointer &pointer)
{
    if (!m_tilework || !m_from)
        return;
    const QPoint tile = tileOf(pointer);
    if (m_work == Work::Fill) {
        m_tilework->fill(sameTiles(map().grid(layer()), tile, true), tile);
    } else if (m_work == Work::Rectangle || !pointer.isLeft()) {
        const QRect area = QRect::span(*m_from, pointer.shift() ? *m_from + squared(tile - *m_from) : tile);
        m_tilework = freshWork();
        m_work == Work::Erase ? m_tilework->erase(area) : m_tilework->fill(area, area.topLeft());
    } else {
        for (const QPoint step : strokePixels({m_last, tile}, false))
            m_work == Work::Erase ? m_tilework->erase(QRect(step, step)) : m_tilework->stampOn(step);
    }
    m_last = tile;
    m_editor.setDraft(m_tilework->state(tile));
}

void TileTool::release(const Pointer &pointer)
{
    const std::optional<QPoint> from = std::exchange(m_from, {});
    if (const std::optional<Tilework> work = std::exchange(m_tilework, {})) {
        m_editor.setDraft(work->finished(m_last));
        m_editor.commitDraft(stepText());
    } else if (from) {
        pick(QRect::span(*from, tileOf(pointer)));
    }
}

void TileTool::pick(QRect tiles)
{
    ToolOptions options = m_context.options;
    // Where the selected layer is empty, the user means what can be seen there.
    options.stamp = capturedStamp(map(), layer(), tiles);
    for (qsizetype other = map().layers.size() - 1; other >= 0 && options.stamp.filledTiles().isEmpty();
         --other)
        options.stamp = map().layers[other].isHidden ? Stamp() : capturedStamp(map(), other, tiles);
    if (!options.stamp.filledTiles().isEmpty())
        m_context.setOptions(options);
}

void TileTool::cancel()
{
    m_from.reset();
    m_tilework.reset();
    Tool::cancel();
}

void TileTool::escape()
{
    m_from ? cancel() : selectInMap(m_editor, {});
}

QString TileTool::stepText() const
{
    if (m_work == Work::Erase)
        return tr("Erase Tiles");
    return m_work == Work::Stamp ? tr("Stamp") : tr("Fill with Tiles");
}

QString TileSelectTool::hint() const
{
    const QString keys = tr("Shift adds, Ctrl subtracts, and both intersect.");
    if (m_picks == Picks::Rectangle)
        return tr("Drag to select tiles. %1").arg(keys);
    return (m_picks == Picks::Touching ? tr("Click to select the touching tiles that are alike. %1")
                                       : tr("Click to select that tile everywhere. %1"))
        .arg(keys);
}

void TileSelectTool::paint(QPainter &painter, const Viewport &view, const Inks &inks) const
{
    if (m_hover && !m_editor.hasDraft())
        paintFrame(painter, view, inks, {tileOf(*m_hover), QSize(1, 1)});
}

void TileSelectTool::press(const Pointer &pointer)
{
    m_pressed = pointer;
    if (pointer.isLeft())
        show(m_picks == Picks::Rectangle
                 ? QRect(tileOf(pointer), QSize(1, 1))
                 : sameTiles(map().grid(layer()), tileOf(pointer), m_picks == Picks::Touching));
}

void TileSelectTool::drag(const Pointer &pointer)
{
    m_hover = pointer;
    if (pointer.isLeft() && m_picks == Picks::Rectangle)
        show(QRect::span(tileOf(m_pressed), tileOf(pointer)));
}

void TileSelectTool::release(const Pointer &pointer)
{
    pointer.isLeft() ? m_editor.commitDraft({}) : m_context.showMenu();
}

void TileSelectTool::escape()
{
    m_editor.hasDraft() ? cancel() : selectInMap(m_editor, {});
}

void TileSelectTool::show(const QRegion &chosen)
{
    const SelectMode withShift = m_pressed.control() ? SelectMode::Intersect : SelectMode::Add;
    const SelectMode without = m_pressed.control() ? SelectMode::Subtract : SelectMode::Replace;
    Editor::State state = m_editor.committed();
    state.selection.tiles = combined(state.selection.tiles, chosen, m_pressed.shift() ? withShift : without);
    state.selection.marker = -1;
    m_editor.setDraft(state);
}

} // namespace yard
