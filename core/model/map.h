#pragma once

#include "core/model/cell.h"
#include "core/model/layered_pixels.h"
#include "core/model/tile_grid.h"

namespace yard {

inline constexpr int maxTileSide = 255;
/// In tiles, and in pixels, which is the most that the engine takes of a sprite.
inline constexpr int maxMapSide = 4096;
inline constexpr int maxMapPixels = 32'767;
/// In all of a map's layers together.
inline constexpr qint64 maxMapTiles = qint64(16) << 20;
inline constexpr int maxMarkers = 10'000;

/// A tile apart from any map. Without an item, it is empty.
struct MapTile {
    ArtRef art = {};
    TileFlips flips = 0;

    bool operator==(const MapTile &) const = default;
};

/// A named place, in the map's pixels. Several may have one name.
struct Marker {
    QString name;
    QPoint at;

    bool operator==(const Marker &) const = default;
};

/// Layers of tiles, each of which is a sheet's cell.
struct Map {
    QSize tileSize{8, 8};
    /// Never empty, and all of one size. Their pixels are those of a TileGrid.
    PaintLayers layers{{{1}, {}, TileGrid(QSize(1, 1)).stored()}};
    /// What the layers' codes stand for. An entry's item is none once that has been deleted.
    QList<ArtRef> cells = {};
    QList<Marker> markers = {};
    PaletteId palette = {};

    TileGrid grid(qsizetype layer) const { return TileGrid(layers[layer].pixels); }
    /// In tiles.
    QSize size() const { return grid(0).size(); }
    QRect rect() const { return {QPoint(), size()}; }
    QSize pixelSize() const { return pixelsOf(rect()).size(); }
    QRect pixelsOf(QRect tiles) const;
    /// It may lie outside the map.
    QPoint tileUnder(QPointF pixel) const;

    /// Only a square tile can be flipped along its diagonal.
    TileFlips possibleFlips(TileFlips wanted) const;
    MapTile tileOf(TileCode code) const;
    /// Adds its cell if that is new. Nothing if there is no room for it.
    std::optional<TileCode> codeFor(const MapTile &tile);

    /// In the order in which `cells` first has them.
    QList<ItemId> sheets() const;

    bool operator==(const Map &) const = default;
};

struct MarkerGroup {
    QString name;
    QList<QPoint> places;
};
/// The markers that share a name, in the order in which the names first come.
QList<MarkerGroup> markerGroupsOf(const Map &map);

Map blankMap(QSize size, QSize tileSize, PaletteId palette);
/// A sentence for the user, or nothing if a map can be so.
QString obstacleToMap(qint64 columns, qint64 rows, QSize tileSize, qsizetype layers = 1);
/// Likewise for when codeFor() gives nothing.
QString tooManyTilesText();

/// Gives each tile the entry `entries[its own]`, where 0 erases it.
Map withEntriesChanged(Map map, const QList<int> &entries);
Map withoutUnusedCells(Map map);
/// The same where only these entries may have lost their last tile, which is quicker.
Map withoutUnusedCells(Map map, const QSet<int> &doubtful);

} // namespace yard
