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

QByteArray Pixels::sampledRows(QRect area, int step) const
{
    if (step == 1)
        return rows(area);
    QByteArray result(qsizetype((area.width() + step - 1) / step) * ((area.height() + step - 1) / step),
                      Qt::Uninitialized);
    char *to = result.data();
    for (int y = area.top(); y <= area.bottom(); y += step) {
        const QByteArray *tiles = &m_tiles[tileAt({0, y})];
        for (int x = area.left(); x <= area.right(); x += step)
            *to++ = tiles[x / tileSide].constData()[offsetInTile({x, y})];
    }
    return result;
}

void Pixels::write(QRect area, const QByteArray &rows)
{
    for (int y = 0; y < area.height(); ++y)
        writeRow(area.topLeft() + QPoint(0, y),
                 QByteArrayView(rows).sliced(qsizetype(y) * area.width(), area.width()));
}

void Pixels::fill(QRect area, ColorIndex index)
{
    area = area.isEmpty() ? QRect() : area & rect();
    const QByteArray row(area.width(), char(index));
    for (int y = area.top(); y <= area.bottom(); ++y)
        writeRow({area.left(), y}, row);
}

void Pixels::swapIndices(QRect area, const ColorSwap &swap)
{
    area &= rect();
    QByteArray indices = rows(area);
    for (char &index : indices)
        index = char(swap[ColorIndex(index)]);
    write(area, indices);
}

QList<QRect> Pixels::changesFrom(const Pixels &other) const
{
    QList<QRect> changes;
    for (int top = 0; top < m_size.height() && !m_tiles.isSharedWith(other.m_tiles); top += tileSide) {
        for (int left = 0; left < m_size.width(); left += tileSide) {
            const qsizetype tile = tileAt({left, top});
            if (!isSameTile(m_tiles[tile], other.m_tiles[tile]))
                changes.append(differingArea(m_tiles[tile], other.m_tiles[tile]).translated(left, top));
        }
    }
    return changes;
}

bool Pixels::operator==(const Pixels &other) const
{
    return m_size == other.m_size &&
           (m_tiles.isSharedWith(other.m_tiles) || std::ranges::equal(m_tiles, other.m_tiles, isSameTile));
}

bool Pixels::isSameTile(const QByteArray &one, const QByteArray &other)
{
    return one.isSharedWith(other) || one == other;
}

QRect Pixels::differingArea(const QByteArray &one, const QByteArray &other)
{
    QRect area;
    for (int y = 0; y < one.size() / tileSide; ++y) {
        const QByteArrayView row = QByteArrayView(one).sliced(qsizetype(y) * tileSide, tileSide);
        const QByteArrayView was = QByteArrayView(other).sliced(qsizetype(y) * tileSide, tileSide);
        if (row == was)
            continue;
        const auto before = std::mismatch(row.begin(), row.end(), was.begin()).first - row.begin();
        const auto after = std::mismatch(row.rbegin(), row.rend(), was.rbegin()).first - row.rbegin();
        area |= QRect(int(before), y, int(tileSide - before - after), 1);
    }
    return area;
}

void Pixels::writeRow(QPoint start, QByteArrayView row)
{
    while (!row.isEmpty()) {
        const QByteArrayView piece =
            row.first(std::min<qsizetype>(tileSide - start.x() % tileSide, row.size()));
        if (piece != QByteArrayView(m_tiles.at(tileAt(start))).sliced(offsetInTile(start), piece.size()))
            std::ranges::copy(piece, m_tiles[tileAt(start)].data() + offsetInTile(start));
        start.rx() += int(piece.size());
        row = row.sliced(piece.size());
    }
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
