#include "core/model/pixels.h"

#include <algorithm>

namespace yard {

bool isValidPictureSize(qint64 width, qint64 height)
{
    return std::min(width, height) > 0 && std::max(width, height) <= maxPictureSide &&
           width * height <= maxPictureArea;
}

Pixels::Pixels(QSize size, const QByteArray &rows) : m_size(size)
{
    Q_ASSERT(rows.size() == qsizetype(size.width()) * size.height());
    for (int top = 0; top < size.height(); top += tileSide) {
        for (int left = 0; left < size.width(); left += tileSide) {
            const QRect area = QRect(left, top, tileSide, tileSide) & rect();
            QByteArray tile(qsizetype(tileSide) * area.height(), '\0');
            for (int y = top; y <= area.bottom(); ++y)
                std::copy_n(rows.constData() + qsizetype(y) * size.width() + left, area.width(),
                            tile.data() + offsetInTile({left, y}));
            m_tiles.append(tile);
        }
    }
}

ColorIndex Pixels::at(QPoint point) const
{
    return ColorIndex(m_tiles[tileAt(point)][offsetInTile(point)]);
}

QByteArray Pixels::rows(QRect area) const
{
    Q_ASSERT(area.isEmpty() || rect().contains(area));
    QByteArray result(qsizetype(area.width()) * area.height(), Qt::Uninitialized);
    char *to = result.data();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right();) {
            const int count = std::min(tileSide - x % tileSide, area.right() + 1 - x);
            to = std::copy_n(m_tiles[tileAt({x, y})].constData() + offsetInTile({x, y}), count, to);
            x += count;
        }
    }
    return result;
}

bool Pixels::operator==(const Pixels &other) const
{
    return m_size == other.m_size && m_tiles == other.m_tiles;
}

qsizetype Pixels::tileAt(QPoint point) const
{
    const qsizetype tilesInRow = (m_size.width() + tileSide - 1) / tileSide;
    return point.y() / tileSide * tilesInRow + point.x() / tileSide;
}

int Pixels::offsetInTile(QPoint point)
{
    return point.y() % tileSide * tileSide + point.x() % tileSide;
}

} // namespace yard
