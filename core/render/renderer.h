#pragma once

#include "core/model/document.h"
#include "core/model/split.h"
#include "core/simd/simd.h"

#include <QImage>

namespace yard {

using spriteyard::Angle;
using spriteyard::Percent;

/// Everything besides the item that decides a picture of it.
struct Shot {
    QSize size;
    /// The pixel under the origin or pivot. The default is the center.
    std::optional<QPoint> at = {};
    Angle angle = {};
    Percent scale = {};
    ColorIndex background = 0;
    /// The line color. The default is the shape's own.
    std::optional<ColorIndex> color = {};
    /// Must be in the sheet.
    Cell cell = {};
    bool tile = false;

    QPoint origin() const { return at.value_or(QPoint(size.width() / 2, size.height() / 2)); }
    bool operator==(const Shot &) const = default;
};

/// Where an output point landed, relative to the origin and with +y up.
struct LandedPoint {
    Slot slot;
    QPoint offset;

    bool operator==(const LandedPoint &) const = default;
};

/// By slot.
QList<LandedPoint> landedPoints(const Item &item, Angle angle, Percent scale);

/// The smallest picture that holds the item with its origin or pivot in the center.
QSize sizeToFit(const Item &item, Angle angle, Percent scale);

/// How far the item reaches from its origin or pivot at 100%, at any angle.
double turningRadius(const Item &item);

/// Draws items with the engine. It remembers what it prepared for the last one, so keep it between frames.
class Renderer {
public:
    /// A Format_Indexed8 picture with the item's palette.
    QImage render(const Document &document, const Item &item, const Shot &shot);

    /// The points that are drawn for a shape.
    const Points &splitPointsOf(const Shape &shape, Reach reach)
    {
        return m_splitter.split(shape.points, reach);
    }

private:
    void draw(QImage &image, const Shape &shape, Reach reach, const Shot &shot);
    void draw(QImage &image, const Sheet &sheet, const Shot &shot);

    struct PreparedCell {
        Sheet sheet;
        Cell cell;
        std::variant<spriteyard::simd::PreparedSprite, spriteyard::simd::PreparedTile> prepared;
    };
    Splitter m_splitter;
    std::optional<std::pair<Points, spriteyard::simd::PreparedShape>> m_shape;
    std::optional<PreparedCell> m_cell;
};

} // namespace yard
