#include "core/edit/map/tilework.h"

#include "core/model/paint_layers.h"

namespace yard {

Tilework::Tilework(const Editor &editor, const Stamp &stamp, bool scatters)
    : m_editor(&editor), m_map(*editor.committed().document.map(editor.selection().item)),
      m_layer(indexById(m_map.layers, editor.selection().paintLayer)),
      m_limit(editor.selection().tiles.isEmpty() ? m_map.rect() : editor.selection().tiles),
      m_stamp(usableStamp(stamp, editor.committed().document, m_map)),
      m_choices(scatters ? m_stamp.filledTiles() : QList<MapTile>()), m_seed(size_t(editor.stepCount()))
{
    // The first tiles give a map its colors.
    if (m_map.cells.isEmpty() && !m_stamp.filledTiles().isEmpty())
        m_map.palette =
            editor.committed().document.sheet(m_stamp.filledTiles().constFirst().art.item)->palette;
}

void Tilework::stampOn(QPoint pointed)
{
    const QRect area =
        m_choices.isEmpty() ? QRect(m_stamp.cornerFor(pointed), m_stamp.size) : QRect(pointed, pointed);
    fill(area, area.topLeft());
}

void Tilework::fill(const QRegion &tiles, QPoint corner)
{
    change(tiles, [&](QPoint place) {
        // By its place, so that a tile holds still while a drag goes on.
        const size_t chance = qHash(quint64(quint32(place.x())) << 32 | quint32(place.y()), m_seed) >> 8;
        return codeOf(m_choices.isEmpty() ? m_stamp.at(place - corner)
                                          : m_choices.at(qsizetype(chance % size_t(m_choices.size()))));
    });
}

void Tilework::erase(const QRegion &tiles)
{
    change(tiles, [](QPoint) { return TileCode(); });
}

Editor::State Tilework::state(QPoint lastTile) const
{
    return stateOf(m_map, lastTile);
}

Editor::State Tilework::finished(QPoint lastTile) const
{
    return stateOf(withoutUnusedCells(m_map, m_covered), lastTile);
}

void Tilework::change(const QRegion &tiles, const std::function<std::optional<TileCode>(QPoint)> &codeAt)
{
    // Taken out, so that writing to it copies nothing.
    TileGrid grid(std::move(m_map.layers[m_layer].pixels));
    for (const QRect &area : tiles &m_limit) {
        QList<TileCode> codes = grid.tiles(area);
        TileCode *code = codes.data();
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x, ++code) {
                const TileCode before = std::exchange(*code, codeAt({x, y}).value_or(*code));
                if (before.entry() != code->entry())
                    m_covered.insert(before.entry());
                m_covered.remove(code->entry());
            }
        }
        grid.write(area, codes);
    }
    m_map.layers[m_layer].pixels = grid.stored();
}

std::optional<TileCode> Tilework::codeOf(const MapTile &tile)
{
    if (!tile.art.item)
        return std::nullopt;
    int &entry = m_entries[tile.art];
    if (entry == 0)
        entry = m_map.codeFor(tile).value_or(TileCode()).entry();
    m_isFull = m_isFull || entry == 0;
    return TileCode::of(entry, m_map.possibleFlips(tile.flips));
}

Editor::State Tilework::stateOf(const Map &map, QPoint lastTile) const
{
    if (const QString obstacle = m_isFull ? tooManyTilesText() : obstacleToPaint(map.layers[m_layer]);
        !obstacle.isEmpty())
        return m_editor->refusing(obstacle);
    Editor::State state = m_editor->withContent(map);
    if (map.rect().contains(lastTile))
        state.selection.cell = {lastTile.x(), lastTile.y()};
    return state;
}

Editor::State withoutSelectedTiles(const Editor &editor)
{
    Tilework work(editor, {});
    work.erase(editor.selection().tiles);
    return work.finished(editor.selection().tiles.boundingRect().center());
}

} // namespace yard
