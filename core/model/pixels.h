#pragma once

#include "core/model/color_swap.h"
#include "core/model/ids.h"

#include <QByteArray>
#include <QList>
#include <QRect>

namespace yard {

inline constexpr int maxPictureSide = 16384;
inline constexpr qint64 maxPictureArea = qint64(64) * 1024 * 1024;

bool isValidPictureSize(qint64 width, qint64 height);

/// A picture of palette indices. It is stored in implicitly shared tiles, so that versions of it
/// in the undo history share whatever they have in common.
class Pixels {
public:
    Pixels() = default;
    /// `rows` holds the pixels top row first, without padding.
    Pixels(QSize size, const QByteArray &rows);

    QSize size() const { return m_size; }
    QRect rect() const { return {QPoint(), m_size}; }
    ColorIndex at(QPoint point) const;

    /// A copy of `area`, which lies inside the picture, top row first and without padding.
    QByteArray rows(QRect area) const;
    QByteArray rows() const { return rows(rect()); }

    Pixels part(QRect area) const { return {area.size(), rows(area)}; }
    /// Every `step`th pixel of every `step`th row of `area`.
    QByteArray sampledRows(QRect area, int step) const;

    /// These leave a tile shared unless they change it. `area` lies inside the picture.
    void write(QRect area, const QByteArray &rows);
    /// Here it may reach outside.
    void fill(QRect area, ColorIndex index);

    /// Here too.
    void swapIndices(QRect area, const ColorSwap &swap);

    /// For each tile that differs from that of a picture of the same size, the least area that holds the
    /// change.
    QList<QRect> changesFrom(const Pixels &other) const;
    bool operator==(const Pixels &other) const;

private:
    static constexpr int tileSide = 64;

    static bool isSameTile(const QByteArray &one, const QByteArray &other);
    static QRect differingArea(const QByteArray &one, const QByteArray &other);
    void writeRow(QPoint start, QByteArrayView row);
    qsizetype tileAt(QPoint point) const;
    static int offsetInTile(QPoint point);

    QSize m_size{0, 0};
    QList<QByteArray> m_tiles;
};

} // namespace yard
