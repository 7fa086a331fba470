#include "core/model/tile_grid.h"

#include "core/raster/tile_layer.h"

#include <QtEndian>

namespace yard {

TileGrid::TileGrid(QSize size)
    : m_stored(QSize(2 * size.width(), size.height()),
               QByteArray(qsizetype(2) * size.width() * size.height(), 0))
{
}

TileCode TileGrid::at(QPoint place) const
{
    return rect().contains(place) ? tiles({place, place}).constFirst() : TileCode();
}

QList<TileCode> TileGrid::tiles(QRect area) const
{
    const QByteArray stored = bytes(area);
    QList<TileCode> codes(stored.size() / 2);
    qFromBigEndian<quint16>(stored.constData(), codes.size(), codes.data());
    return codes;
}

void TileGrid::write(QRect area, const QList<TileCode> &tiles)
{
    QByteArray stored(2 * tiles.size(), Qt::Uninitialized);
    qToBigEndian<quint16>(tiles.constData(), tiles.size(), stored.data());
    m_stored.write(inBytes(area), stored);
}

QList<QRect> TileGrid::changesFrom(const TileGrid &other) const
{
    QList<QRect> areas = m_stored.changesFrom(other.m_stored);
    for (QRect &area : areas)
        area = QRect(QPoint(area.left() / 2, area.top()), QPoint(area.right() / 2, area.bottom()));
    return areas;
}

QPoint unflipped(QPoint shown, TileFlips flips, QSize tileSize)
{
    const spriteyard::detail::TileWalk at(unsigned(shown.x()), unsigned(shown.y()), flips, tileSize.width(),
                                          tileSize.height());
    return {int(at.x()), int(at.y())};
}

QByteArray flippedRows(const QByteArray &rows, TileFlips flips, QSize tileSize)
{
    QByteArray shown = rows;
    for (int at = 0; flips != 0 && at < rows.size(); ++at) {
        const QPoint from = unflipped({at % tileSize.width(), at / tileSize.width()}, flips, tileSize);
        shown[at] = rows[from.y() * tileSize.width() + from.x()];
    }
    return shown;
}

} // namespace yard
