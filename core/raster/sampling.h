#pragma once

#include "core/raster/sprite.h"

// ---- Mapping target pixels into a turned sprite ----

namespace spriteyard {
namespace detail {

/// A number of 64 bits, whose halves a small processor can reach without shifting.
struct Wide {
    int64_t whole() const { return int64_t(uint64_t(high) << 32 | low); }

    uint32_t low;
    uint32_t high;
};

/// On an AVR this is quickest if `times` is the smaller factor.
SPRITEYARD_APART void addProduct(Wide &sum, int32_t value, int32_t times)
{
#ifdef __AVR__
    // Bit by bit, in half the bytes that 64-bit numbers take. r24, r25, r26 and r27 extend the value.
    if (times < 0) {
        value = -value;
        times = int32_t(0 - uint32_t(times));
    }
    __asm__ volatile("mov r0, %D0\n lsl r0\n sbc r24, r24\n mov r25, r24\n movw r26, r24\n"
                     "1: lsr %D1\n ror %C1\n ror %B1\n ror %A1\n brcc 2f\n clc\n"
                     ".irp byte,%A0,%B0,%C0,%D0,r24,r25,r26,r27\n ld r0, Z\n adc r0, \\byte\n st Z+, r0\n "
                     ".endr\n sbiw r30, 8\n"
                     "2: lsl %A0\n rol %B0\n rol %C0\n rol %D0\n rol r24\n rol r25\n rol r26\n rol r27\n"
                     "cp %A1, r1\n cpc %B1, r1\n cpc %C1, r1\n cpc %D1, r1\n brne 1b"
                     : "+&r"(value), "+&r"(times)
                     : "z"(&sum)
                     : "r24", "r25", "r26", "r27", "memory");
#else
    const uint64_t both = uint64_t(sum.whole() + int64_t(value) * times);
    sum = Wide{uint32_t(both), uint32_t(both >> 32)};
#endif
}

/// One source coordinate, in 16.16 fixed point, as a function of the target pixel.
struct SourceAxis {
    /// The coordinate under the center of the position's pixel. An unsigned `Number` may wrap.
    template <class Number>
    SPRITEYARD_INLINE Number origin() const
    {
        return Number(pivotHalves) * 32768 + Number(centering);
    }

    /// The same for the target's pixel (x, y).
    SPRITEYARD_APART int64_t at(const Position &position, int x, int y) const
    {
        Wide coordinate{0, 0};
        addProduct(coordinate, centering, 1);
        addProduct(coordinate, 32768, pivotHalves);
        addProduct(coordinate, right, x);
        addProduct(coordinate, down, y);
        addProduct(coordinate, -right, position.x);
        addProduct(coordinate, -down, position.y);
        return coordinate.whole();
    }

    /// Counts it from the sprite's other edge.
    SPRITEYARD_APART void flip()
    {
        right = -right;
        down = -down;
        pivotHalves = (size >> 15) - pivotHalves;
        centering = ~centering;
    }

    int32_t right;
    int32_t down;
    /// The sprite's extent on this axis.
    int32_t size;
    int32_t pivotHalves;
    int32_t centering;
};

/// Which source pixel lies under the center of each target pixel, after the sprite's flip. The scale is
/// positive.
class Sampling {
public:
    template <class Bytes, class Packing>
    Sampling(const BasicSprite<Bytes, Packing> &sprite, const Pose &pose, PixelAspect aspect)
    {
        m_u.size = int32_t(sprite.width) << 16;
        m_v.size = int32_t(sprite.height) << 16;
        m_u.pivotHalves = sprite.pivotHalfX();
        m_v.pivotHalves = sprite.pivotHalfY();
        aim(pose, aspect);
    }

    /// From here on it gives the pixels as they are stored.
    SPRITEYARD_INLINE void unflip(Flip flip)
    {
        if (flip == Flip::Horizontal || flip == Flip::Both)
            m_u.flip();
        if (flip == Flip::Vertical || flip == Flip::Both)
            m_v.flip();
    }

    const Position &position() const { return m_at; }
    const SourceAxis &u() const { return m_u; }
    const SourceAxis &v() const { return m_v; }
    int64_t uAt(int x, int y) const { return m_u.at(m_at, x, y); }
    int64_t vAt(int x, int y) const { return m_v.at(m_at, x, y); }

private:
    SPRITEYARD_APART void aim(const Pose &pose, PixelAspect aspect)
    {
        m_at = pose.at;
        const Ratio scale = Ratio::rounding(1600, uint32_t(pose.scale.value()));
        m_u.right = m_v.down = stepFor(scale, pose.angle.cosine());
        m_u.down = stepFor(scale, pose.angle.sine());
        m_v.right = -m_u.down;
        if (!aspect.isSquare()) {
            m_u.down = stepFor(pose.angle.sine(), pose.scale.value(), aspect);
            m_v.down = stepFor(pose.angle.cosine(), pose.scale.value(), aspect);
        }
        center(m_u);
        center(m_v);
    }

    static SPRITEYARD_APART int32_t stepFor(const Ratio &scale, int32_t trig)
    {
        return scale.divisor == 100 ? trig * 16 : scale.ofSigned(trig);
    }

    static int32_t stepFor(int32_t trig, int32_t percent, PixelAspect aspect)
    {
        return roundDivide<int32_t>(trig * 1600 * aspect.height(), percent * aspect.width());
    }

    SPRITEYARD_APART void center(SourceAxis &axis) const
    {
        // A pivot on a pixel corner is half a pixel from the center of the position's pixel.
        int32_t steps = (m_u.pivotHalves & 1) != 0 ? 0 : axis.right;
        if ((m_v.pivotHalves & 1) == 0)
            steps += axis.down;
        axis.centering = (steps < 0 ? steps + 1 : steps) >> 1;
    }

    SourceAxis m_u;
    SourceAxis m_v;
    Position m_at;
};

/// A source coordinate along a run of target pixels, in the sprite as it is stored.
struct RunAxis {
    /// From the coordinate and its step after the sprite's flip.
    SPRITEYARD_INLINE RunAxis(uint32_t start, uint32_t right, int32_t size, bool flips)
        : value(flips ? uint32_t(size) - 1 - start : start), step(flips ? 0 - right : right)
    {
    }

    uint32_t value;
    uint32_t step;
};

/// A run that stays inside the sprite.
struct StraightWalk {
    SPRITEYARD_INLINE unsigned x() const { return unsigned(u.value >> 16); }
    SPRITEYARD_INLINE unsigned y() const { return unsigned(v.value >> 16); }

    SPRITEYARD_INLINE void advance()
    {
        u.value += u.step;
        v.value += v.step;
    }

    RunAxis u;
    RunAxis v;
};

template <class AnySprite>
SPRITEYARD_INLINE StraightWalk walkFrom(const AnySprite &sprite, const Sampling &sampling, uint32_t u,
                                        uint32_t v)
{
    return StraightWalk{RunAxis(u, uint32_t(sampling.u().right), sampling.u().size, sprite.flipsX()),
                        RunAxis(v, uint32_t(sampling.v().right), sampling.v().size, sprite.flipsY())};
}

} // namespace detail
} // namespace spriteyard
