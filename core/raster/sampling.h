#pragma once

#include "core/raster/sprite.h"

// ---- Mapping target pixels into a turned sprite ----

namespace spriteyard {
namespace detail {

/// One source coordinate, in 16.16 fixed point, as a function of the target pixel.
struct SourceAxis {
    /// The coordinate under the center of the target pixel that is (dx, dy) from the pose's position.
    int64_t at(int64_t dx, int64_t dy) const { return origin + dx * right + dy * down; }

    int64_t origin;
    int32_t right;
    int32_t down;
    /// The sprite's extent on this axis.
    int32_t size;
};

/// Which source pixel lies under the center of each target pixel. The scale is positive.
class Sampling {
public:
    template <class Bytes>
    Sampling(const BasicSprite<Bytes> &sprite, const Pose &pose, PixelAspect aspect) : m_at(pose.at)
    {
        const int32_t sine = pose.angle.sine();
        const int32_t cosine = pose.angle.cosine();
        const int32_t percent = pose.scale.value();
        m_u = SourceAxis{0, stepFor(cosine, percent), stepFor(sine, percent, aspect),
                         static_cast<int32_t>(sprite.width) << 16};
        m_v = SourceAxis{0, stepFor(-sine, percent), stepFor(cosine, percent, aspect),
                         static_cast<int32_t>(sprite.height) << 16};

        // A pivot on a pixel corner is half a pixel from the center of the position's pixel.
        const int64_t halvesX = (sprite.pivotHalfX() & 1) != 0 ? 0 : 1;
        const int64_t halvesY = (sprite.pivotHalfY() & 1) != 0 ? 0 : 1;
        m_u.origin = sprite.pivotHalfX() * INT64_C(32768) + m_u.at(halvesX, halvesY) / 2;
        m_v.origin = sprite.pivotHalfY() * INT64_C(32768) + m_v.at(halvesX, halvesY) / 2;
    }

    const SourceAxis &u() const { return m_u; }
    const SourceAxis &v() const { return m_v; }
    int64_t uAt(int x, int y) const
    {
        return m_u.at(static_cast<int64_t>(x) - m_at.x, static_cast<int64_t>(y) - m_at.y);
    }
    int64_t vAt(int x, int y) const
    {
        return m_v.at(static_cast<int64_t>(x) - m_at.x, static_cast<int64_t>(y) - m_at.y);
    }

    /// The target's columns and rows that the sprite can touch.
    Span columns(const Target &target) const { return bounds(m_at.x, m_v.down, -m_u.down, target.width); }
    Span rows(const Target &target) const { return bounds(m_at.y, -m_v.right, m_u.right, target.height); }

private:
    static int32_t stepFor(int32_t trig, int32_t percent)
    {
        return roundDivide<int32_t>(trig * 1600, percent);
    }

    static int32_t stepFor(int32_t trig, int32_t percent, PixelAspect aspect)
    {
        return roundDivide<int32_t>(trig * 1600 * aspect.height(), percent * aspect.width());
    }

    /// Takes the sprite's corners through one row of the inverse mapping.
    Span bounds(int32_t position, int64_t perU, int64_t perV, int limit) const
    {
        const int64_t determinant =
            static_cast<int64_t>(m_u.right) * m_v.down - static_cast<int64_t>(m_v.right) * m_u.down;
        if (determinant <= 0)
            return Span{0, 0};
        const int64_t corner = -m_u.origin * perU - m_v.origin * perV;
        const int64_t alongU = m_u.size * perU;
        const int64_t alongV = m_v.size * perV;
        const int64_t low = corner + lesser<int64_t>(alongU, 0) + lesser<int64_t>(alongV, 0);
        const int64_t high = corner + greater<int64_t>(alongU, 0) + greater<int64_t>(alongV, 0);
        return visiblePart(position + floorDivide(low, determinant),
                           position + floorDivide(high, determinant) + 1, limit);
    }

    Position m_at;
    SourceAxis m_u = SourceAxis();
    SourceAxis m_v = SourceAxis();
};

/// ceil((start + n * step) / divisor) for n = 0, 1, 2 and so on, without dividing again.
class Quotient {
public:
    Quotient() = default;

    Quotient(int64_t start, int64_t step, int32_t divisor)
        : m_value(floorDivide(start + divisor - 1, divisor)), m_step(floorDivide(step, divisor)),
          m_remainder(static_cast<uint32_t>(start + divisor - 1 - m_value * divisor)),
          m_remainderStep(static_cast<uint32_t>(step - m_step * divisor)),
          m_divisor(static_cast<uint32_t>(divisor))
    {
    }

    int64_t value() const { return m_value; }

    void advance()
    {
        m_remainder += m_remainderStep;
        const bool carry = m_remainder >= m_divisor;
        m_remainder -= carry ? m_divisor : 0;
        m_value += m_step + (carry ? 1 : 0);
    }

private:
    int64_t m_value = 0;
    int64_t m_step = 0;
    uint32_t m_remainder = 0;
    uint32_t m_remainderStep = 0;
    uint32_t m_divisor = 1;
};

/// Row after row, the columns in which one source coordinate is inside the sprite.
/// Columns count from the pixel where the coordinate is `start`.
class Band {
public:
    Band(const SourceAxis &axis, int64_t start)
    {
        const bool backward = axis.right < 0;
        const int64_t from = backward ? axis.size - 1 - start : start;
        const int64_t down = backward ? -axis.down : axis.down;
        // A coordinate that is constant along the row lets in all of it or none.
        const int64_t stretch = axis.right == 0 ? 32768 : 1;
        const int32_t right = greater<int32_t>(magnitude(axis.right), 1);
        m_first = Quotient(-from * stretch, -down * stretch, right);
        m_end = Quotient((axis.size - from) * stretch, -down * stretch, right);
    }

    Span overlap(const Band &other, int limit) const
    {
        return visiblePart(greater(m_first.value(), other.m_first.value()),
                           lesser(m_end.value(), other.m_end.value()), limit);
    }

    void nextRow()
    {
        m_first.advance();
        m_end.advance();
    }

private:
    Quotient m_first;
    Quotient m_end;
};

/// Row after row, the pixels that lie inside the sprite.
class Runs {
public:
    struct Run {
        Span span;
        /// The source coordinates of its first pixel.
        uint32_t u;
        uint32_t v;
    };

    /// Columns and rows count from the pixel whose source coordinates are (startU, startV).
    Runs(const SourceAxis &u, const SourceAxis &v, int64_t startU, int64_t startV)
        : m_u(u), m_v(v), m_bandU(u, startU), m_bandV(v, startV), m_rowU(static_cast<uint32_t>(startU)),
          m_rowV(static_cast<uint32_t>(startV))
    {
    }

    Run next(int columns)
    {
        const Span span = m_bandU.overlap(m_bandV, columns);
        const uint32_t skipped = static_cast<uint32_t>(span.first);
        const Run run{span, m_rowU + skipped * static_cast<uint32_t>(m_u.right),
                      m_rowV + skipped * static_cast<uint32_t>(m_v.right)};
        m_bandU.nextRow();
        m_bandV.nextRow();
        m_rowU += static_cast<uint32_t>(m_u.down);
        m_rowV += static_cast<uint32_t>(m_v.down);
        return run;
    }

private:
    SourceAxis m_u;
    SourceAxis m_v;
    Band m_bandU;
    Band m_bandV;
    // These may wrap outside the sprite; inside it they are exact.
    uint32_t m_rowU;
    uint32_t m_rowV;
};

} // namespace detail
} // namespace spriteyard
