#pragma once

#include "core/raster/painter.h"
#include "core/raster/placement.h"
#include "core/raster/sampling.h"

// ---- Turning on a small processor ----
// Dividing to find where each row enters the sprite would take longer than stepping there.

namespace spriteyard {
namespace detail {

/// The low 24 bits of a 16.16 number. avr-gcc would shift a single number slowly, or through memory.
struct SmallFixed {
    static SPRITEYARD_INLINE SmallFixed of(uint32_t value)
    {
        return SmallFixed{uint16_t(value), uint8_t(value >> 16)};
    }

    SPRITEYARD_INLINE void add(const SmallFixed &step)
    {
#ifdef __AVR__
        __asm__("add %A0, %A2\n adc %B0, %B2\n adc %1, %3"
                : "+r"(fraction), "+r"(whole)
                : "r"(step.fraction), "r"(step.whole));
#else
        fraction = uint16_t(fraction + step.fraction);
        whole = uint8_t(whole + step.whole + (fraction < step.fraction ? 1 : 0));
#endif
    }

    uint16_t fraction;
    uint8_t whole;
};

/// Where a sprite's center is from its pivot, and how far its edges are from there, in whole pixels.
struct SmallExtent {
    SPRITEYARD_INLINE bool measure(const SourceAxis &axis)
    {
        return measure(unsigned(axis.size >> 16), unsigned(axis.pivotHalves));
    }

    /// False if it is too large.
    SPRITEYARD_APART bool measure(unsigned size, unsigned pivotHalves)
    {
        const int halves = int(size - pivotHalves);
        center = int8_t(halves >> 1);
        half = int8_t(uint8_t(uint8_t(size) + 1 + (halves & 1)) >> 1);
        return size <= 128 && unsigned(halves) + 254 <= 508;
    }

    int8_t center;
    int8_t half;
};

/// The columns and rows that a sprite can touch.
struct SmallBounds {
    /// False if the sprite is not small. They are then all of the target's.
    template <class AnyTarget>
    SPRITEYARD_APART bool find(const AnyTarget &target, const Sampling &sampling, const Pose &whole)
    {
        columns = target.columns();
        rows = target.rows();
        if (!target.pixelAspect().isSquare() || !pose.take(whole) || pose.x.fourPercent < 4 * 10 ||
            !across.measure(sampling.u()) || !down.measure(sampling.v()))
            return false;
        narrow(columns, pose.x);
        narrow(rows, pose.y);
        return true;
    }

    SPRITEYARD_APART void narrow(Span &span, const SmallAxis &axis) const
    {
        // A sprite's y runs down, where a shape's runs up.
        const int center = axis.offset(across.center, int8_t(-down.center)) + axis.origin;
        // The margin is for rounding, and for steps that are less exact as they get smaller.
        const int half = axis.offset(axis.perX < 0 ? int8_t(-across.half) : across.half,
                                     axis.perY < 0 ? int8_t(-down.half) : down.half) +
                         1 + int(axis.fourPercent >> 10);
        span.narrow(center - half, center + half + 1);
    }

    Span columns;
    Span rows;
    SmallPose pose;
    SmallExtent across;
    SmallExtent down;
};

/// A source coordinate as it goes down a column of the target.
class SourceColumn {
public:
    SPRITEYARD_APART void start(const SourceAxis &axis, const Position &position, int x, int y)
    {
        // The low half is quicker to find by itself.
        if (isSmallOnly) {
            m_at.low = axis.origin<uint32_t>() + distance(position.x, x) * uint32_t(axis.right) +
                       distance(position.y, y) * uint32_t(axis.down);
            return;
        }
        fillBytes(reinterpret_cast<uint8_t *>(&m_at), sizeof m_at, 0);
        addProduct(m_at, axis.centering, 1);
        addProduct(m_at, 32768, axis.pivotHalves);
        // A position so far out that this wraps stays far out.
        addProduct(m_at, axis.right, int32_t(distance(position.x, x)));
        addProduct(m_at, axis.down, int32_t(distance(position.y, y)));
    }

    /// Gives the source pixel that it is in, or -1, and goes down.
    SPRITEYARD_APART int take(const SourceAxis &axis)
    {
        const uint16_t whole = uint16_t(m_at.low >> 16);
        const int pixel = m_at.high == 0 && whole < uint16_t(axis.size >> 16) ? int(whole) : -1;
        addProduct(m_at, axis.down, 1);
        return pixel;
    }

    /// Gives its low bits, and goes down with only those.
    SPRITEYARD_INLINE SmallFixed takeSmall(const SourceAxis &axis)
    {
        const uint32_t low = m_at.low;
        m_at.low = low + uint32_t(axis.down);
        return SmallFixed::of(low);
    }

private:
    Wide m_at;
};

/// Draws strips from the top down. The fast path takes a row of a strip at a time: around a sprite of up to
/// 128 pixels a side, no SmallFixed can wrap into it. The plain path has strips of one column all over the
/// target.
template <class AnyTarget, class Bytes, class Packing>
class SmallTurn {
public:
    SPRITEYARD_INLINE SmallTurn(const AnyTarget &target, const BasicSprite<Bytes, Packing> &sprite,
                                const Pose &pose)
        : m_painter(target, sprite), m_sampling(sprite, pose, target.pixelAspect())
    {
    }

    /// Tells whether it took the fast path.
    SPRITEYARD_INLINE bool draw(const AnyTarget &target, const Pose &pose, Flip flip)
    {
        SmallBounds bounds;
        const bool isSmall = bounds.find(target, m_sampling, pose);
        if ((isSmallOnly && !isSmall) || (!target.pixelAspect().isSquare() && isFlat()))
            return false;
        m_sampling.unflip(flip);
        while (!bounds.rows.isEmpty() && !bounds.columns.isEmpty())
            drawStrip(target, bounds, isSmall || isSmallOnly);
        return isSmall;
    }

private:
    using Cursor = typename AnyTarget::Cursor;

    using AnyPainter = Painter<AnyTarget, Bytes, Packing>;

    /// Whether rounding has made a line of the sprite.
    bool isFlat() const
    {
        return (m_sampling.u().right == 0 || m_sampling.v().down == 0) &&
               (m_sampling.v().right == 0 || m_sampling.u().down == 0);
    }

    /// It takes the strip's columns from the bounds.
    SPRITEYARD_INLINE void drawStrip(const AnyTarget &target, SmallBounds &bounds, bool isSmall)
    {
        const int x = bounds.columns.first;
        const int y = bounds.rows.first;
        const int left = bounds.columns.size();
        m_columns = uint8_t(!isSmall ? 1 : target.columns().size() > 255 ? lesser(left, 255) : left);
        bounds.columns.first += m_columns;
        Cursor start = target.cursorAt(x, y);
        m_u.start(m_sampling.u(), m_sampling.position(), x, y);
        m_v.start(m_sampling.v(), m_sampling.position(), x, y);
        for (int rows = bounds.rows.size(); isSmall ? drawRow(start) : drawSample(start), --rows != 0;)
            start.stepY(1);
    }

    SPRITEYARD_APART void drawSample(const Cursor &cursor)
    {
        const int x = m_u.take(m_sampling.u());
        const int y = m_v.take(m_sampling.v());
        if ((x | y) >= 0)
            m_painter.paint(cursor, unsigned(x), unsigned(y));
    }

    SPRITEYARD_APART void drawRow(const Cursor &start)
    {
        SmallFixed x = m_u.takeSmall(m_sampling.u());
        SmallFixed y = m_v.takeSmall(m_sampling.v());
        const SmallFixed stepX = SmallFixed::of(uint32_t(m_sampling.u().right));
        const SmallFixed stepY = SmallFixed::of(uint32_t(m_sampling.v().right));
        const uint8_t width = uint8_t(m_sampling.u().size >> 16);
        const uint8_t height = uint8_t(m_sampling.v().size >> 16);
        uint8_t left = m_columns;
        while (x.whole >= width || y.whole >= height) {
            if (--left == 0)
                return;
            x.add(stepX);
            y.add(stepY);
        }
        Cursor cursor = start;
        cursor.skipRight(uint8_t(m_columns - left));
        const AnyPainter own = m_painter;
        do {
            own.paint(cursor, x.whole, y.whole);
            cursor.stepX(1);
            x.add(stepX);
            y.add(stepY);
        } while (x.whole < width && y.whole < height && --left != 0);
    }

    AnyPainter m_painter;
    uint8_t m_columns;
    SourceColumn m_u;
    SourceColumn m_v;
    Sampling m_sampling;
};

} // namespace detail
} // namespace spriteyard
