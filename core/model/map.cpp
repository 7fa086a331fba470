#include "core/model/map.h"

#include <QCoreApplication>
#include <QtMath>

#include <numeric>

namespace yard {
namespace {

struct MapText {
    Q_DECLARE_TR_FUNCTIONS(Map)
};

/// For each entry, from 0.
std::vector<char> usedEntries(const Map &map, const QSet<int> &doubtful)
{
    std::vector<char> used(size_t(map.cells.size()) + 1, 1);
    for (const int entry : doubtful)
        used[size_t(entry)] = char(entry == 0);
    // Most maps show all of their cells long before their end.
    constexpr int band = 16;
    for (int top = 0; top < map.size().height() && std::ranges::count(used, 0) > 0; top += band) {
        for (qsizetype layer = 0; layer < map.layers.size(); ++layer) {
            const QList<TileCode> codes = map.grid(layer).tiles(QRect(0, top, maxMapSide, band) & map.rect());
            for (const TileCode code : codes)
                used[size_t(code.entry())] = 1;
        }
    }
    return used;
}

} // namespace

QRect Map::pixelsOf(QRect tiles) const
{
    return {tiles.x() * tileSize.width(), tiles.y() * tileSize.height(), tiles.width() * tileSize.width(),
            tiles.height() * tileSize.height()};
}

QPoint Map::tileUnder(QPointF pixel) const
{
    return {qFloor(pixel.x() / tileSize.width()), qFloor(pixel.y() / tileSize.height())};
}

TileFlips Map::possibleFlips(TileFlips wanted) const
{
    return tileSize.width() == tileSize.height() ? wanted : TileFlips(wanted & ~flippedDiagonally);
}

MapTile Map::tileOf(TileCode code) const
{
    const ArtRef art = cells.value(code.entry() - 1);
    return art.item ? MapTile{art, possibleFlips(code.flips())} : MapTile();
}

std::optional<TileCode> Map::codeFor(const MapTile &tile)
{
    if (!tile.art.item)
        return TileCode();
    if (!cells.contains(tile.art) && cells.size() < TileCode::mostEntries)
        cells.append(tile.art);
    const qsizetype entry = cells.indexOf(tile.art) + 1;
    return entry > 0 ? std::optional(TileCode::of(entry, possibleFlips(tile.flips))) : std::nullopt;
}

QList<ItemId> Map::sheets() const
{
    QList<ItemId> ids;
    for (const ArtRef art : cells) {
        if (art.item && !ids.contains(art.item))
            ids.append(art.item);
    }
    return ids;
}

QList<MarkerGroup> markerGroupsOf(const Map &map)
{
    QList<MarkerGroup> groups;
    QHash<QString, qsizetype> positions;
    for (const Marker &marker : map.markers) {
        if (!positions.contains(marker.name)) {
            positions.insert(marker.name, groups.size());
            groups.append({marker.name, {}});
        }
        groups[positions.value(marker.name)].places.append(marker.at);
    }
    return groups;
}

Map blankMap(QSize size, QSize tileSize, PaletteId palette)
{
    return {.tileSize = tileSize, .layers = {{{1}, {}, TileGrid(size).stored()}}, .palette = palette};
}

QString obstacleToMap(qint64 columns, qint64 rows, QSize tileSize, qsizetype layers)
{
    if (tileSize.isEmpty() || std::max(tileSize.width(), tileSize.height()) > maxTileSide)
        return MapText::tr("A tile may be 1 to %1 pixels a side.").arg(maxTileSide);
    if (std::min(columns, rows) < 1 || std::max(columns, rows) > maxMapSide ||
        std::max(columns * tileSize.width(), rows * tileSize.height()) > maxMapPixels)
        return MapText::tr("A map may be 1 to %1 tiles a side, and at most %2 pixels.")
            .arg(maxMapSide)
            .arg(maxMapPixels);
    const qint64 most = std::min<qint64>(maxPaintLayers, maxMapTiles / (columns * rows));
    if (layers > most)
        return MapText::tr("A map of %1×%2 tiles may have %3 layers at most.")
            .arg(columns)
            .arg(rows)
            .arg(most);
    return {};
}

QString tooManyTilesText()
{
    return MapText::tr("A map may use %1 different cells at most.").arg(TileCode::mostEntries);
}

Map withEntriesChanged(Map map, const QList<int> &entries)
{
    for (PaintLayer &layer : map.layers) {
        TileGrid grid(layer.pixels);
        QList<TileCode> codes = grid.tiles(grid.rect());
        for (TileCode &code : codes)
            code = TileCode::of(entries[code.entry()], code.flips());
        grid.write(grid.rect(), codes);
        layer.pixels = grid.stored();
    }
    return map;
}

Map withoutUnusedCells(Map map)
{
    QSet<int> all;
    for (int entry = 1; entry <= map.cells.size(); ++entry)
        all.insert(entry);
    return withoutUnusedCells(std::move(map), all);
}

Map withoutUnusedCells(Map map, const QSet<int> &doubtful)
{
    const std::vector<char> used = usedEntries(map, doubtful);
    QList<int> entries(map.cells.size() + 1);
    std::iota(entries.begin(), entries.end(), 0);
    // The last ones fill the gaps, so that few tiles change and undo steps go on sharing the rest.
    bool moves = false;
    for (int gap = 1; gap <= map.cells.size(); ++gap) {
        while (map.cells.size() >= gap && used[size_t(map.cells.size())] == 0)
            map.cells.removeLast();
        if (gap < map.cells.size() && used[size_t(gap)] == 0) {
            entries[map.cells.size()] = gap;
            const ArtRef last = map.cells.takeLast();
            map.cells[gap - 1] = last;
            moves = true;
        }
    }
    return moves ? withEntriesChanged(map, entries) : map;
}

} // namespace yard
