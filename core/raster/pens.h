#pragma once

#include "core/raster/line.h"
#include "core/raster/sprite.h"

// ---- Pens ----
// A pen decides what each step of a line plots. It has plot(target, step), which must clip, and margin(),
// the farthest that it plots from a step. No pen draws over a pixel that holds its avoid color.

namespace spriteyard {

/// One pixel a step.
struct Pen {
    explicit constexpr Pen(uint8_t lineColor, OptionalIndex avoidColor = OptionalIndex())
        : color(lineColor), avoid(avoidColor)
    {
    }

    static int32_t margin() { return 0; }
    void plot(const Target &target, const Step &step) const { plot(target, step.at); }

    void plot(const Target &target, Position at) const
    {
        if (target.contains(at) && !avoid.is(target.row(at.y)[at.x]))
            target.row(at.y)[at.x] = color;
    }

    uint8_t color;
    OptionalIndex avoid;
};

/// Double thickness: each step plots its pixel and those to the right, below, and between.
struct ThickPen {
    explicit constexpr ThickPen(uint8_t color, OptionalIndex avoid = OptionalIndex()) : thin(color, avoid) {}

    static int32_t margin() { return 1; }

    void plot(const Target &target, const Step &step) const
    {
        for (int corner = 0; corner < 4; ++corner)
            thin.plot(target, Position{step.at.x + corner % 2, step.at.y + corner / 2});
    }

    Pen thin;
};

/// Softens stairs with a second color in the corner of each diagonal step. It never covers the line color.
struct CornerPen {
    constexpr CornerPen(uint8_t lineColor, uint8_t cornerColor, OptionalIndex avoid = OptionalIndex())
        : line(lineColor, avoid), corner(cornerColor, avoid)
    {
    }

    static int32_t margin() { return 1; }

    void plot(const Target &target, const Step &step) const
    {
        if (target.contains(step.corner) && target.row(step.corner.y)[step.corner.x] != line.color &&
            step.isDiagonal())
            corner.plot(target, step.corner);
        line.plot(target, step.at);
    }

    Pen line;
    Pen corner;
};

/// Stamps a sprite, upright and unscaled, with its pivot on each step.
template <class Bytes>
class BasicSpritePen {
public:
    explicit BasicSpritePen(const BasicSprite<Bytes> &sprite, OptionalIndex avoid = OptionalIndex())
        : m_sprite(sprite), m_avoid(avoid), m_pivot{sprite.pivotHalfX() >> 1, sprite.pivotHalfY() >> 1}
    {
    }

    int32_t margin() const
    {
        return detail::greater(detail::magnitude(m_pivot.x) + m_sprite.width,
                               detail::magnitude(m_pivot.y) + m_sprite.height);
    }

    void plot(const Target &target, const Step &step) const
    {
        const Position corner{step.at.x - m_pivot.x, step.at.y - m_pivot.y};
        const detail::Span columns = detail::visiblePart(corner.x, corner.x + m_sprite.width, target.width);
        const detail::Span rows = detail::visiblePart(corner.y, corner.y + m_sprite.height, target.height);
        for (int y = rows.first; y < rows.end; ++y) {
            for (int x = columns.first; x < columns.end; ++x) {
                const uint8_t index =
                    m_sprite.indexAt(static_cast<int>(x - corner.x), static_cast<int>(y - corner.y));
                if (!m_sprite.transparent.is(index) && !m_avoid.is(target.row(y)[x]))
                    target.row(y)[x] = m_sprite.colorOf(index);
            }
        }
    }

private:
    BasicSprite<Bytes> m_sprite;
    OptionalIndex m_avoid;
    Position m_pivot;
};

using SpritePen = BasicSpritePen<const uint8_t *>;
using FlashSpritePen = BasicSpritePen<Flash<uint8_t>>;

namespace detail {

/// The plain pen needs neither positions nor clipping on a line that lies inside the target.
inline void drawLine(const Target &target, Position from, Position to, const Pen pen)
{
    if (!target.contains(from) || !target.contains(to))
        return drawLine<Pen>(target, from, to, pen);
    uint8_t *const start = target.row(from.y) + from.x;
    walkOffsets<intptr_t>(to.x - from.x, to.y - from.y, target.stride, [start, pen](intptr_t offset) {
        if (!pen.avoid.is(start[offset]))
            start[offset] = pen.color;
    });
}

} // namespace detail
} // namespace spriteyard
