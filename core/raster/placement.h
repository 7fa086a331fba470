#pragma once

#include "core/raster/short_point.h"
#include "core/raster/target.h"

// ---- Where a shape's points land ----

namespace spriteyard {

/// Where a shape's output points landed on the target. Index it with the slot constants of an exported
/// header.
class Outputs {
public:
    static constexpr int slotCount = 7;

    bool has(int slot) const { return slot >= 0 && slot < slotCount && (m_found >> slot & 1) != 0; }

    /// (0, 0) for a slot that the shape does not use.
    Position operator[](int slot) const { return has(slot) ? m_positions[slot] : Position{0, 0}; }

    /// Keeps `at` if a point with these bits is an output point. The last point of a slot wins.
    void record(unsigned bits, Position at)
    {
        const unsigned number = bits & sANY_OUTS;
        if (number != 0) {
            m_positions[number - 1] = at;
            m_found = static_cast<uint8_t>(m_found | 1U << (number - 1));
        }
    }

private:
    Position m_positions[slotCount] = {};
    uint8_t m_found = 0;
};

namespace detail {

/// Nothing can reach a target from this far out, and sums stay within 32 bits.
constexpr int32_t farthestOrigin = INT32_C(3) << 29;

/// One coordinate of where points land.
struct PlacedAxis {
    SPRITEYARD_APART void aim(const Pose &pose, bool isY, PixelAspect aspect)
    {
        scale = Ratio::rounding(uint32_t(pose.scale.value()), 409600);
        if (isY && !aspect.isSquare())
            scale = Ratio::rounding(scale.times * uint32_t(aspect.width()),
                                    scale.divisor * uint32_t(aspect.height()));
        // The screen's y is its x a quarter turn back.
        const unsigned angle = unsigned(pose.angle.units()) - (isY ? 1024 : 0);
        origin = limited(*(isY ? &pose.at.y : &pose.at.x), farthestOrigin);
        perY = sineOf(angle);
        perX = sineOf(angle + 1024);
    }

    /// In 4096ths of a pixel, before the scale.
    SPRITEYARD_INLINE int32_t turned(short x, short y) const { return int32_t(x) * perX + int32_t(y) * perY; }
    SPRITEYARD_INLINE int32_t at(short x, short y) const { return scale.ofSigned(turned(x, y)) + origin; }

    /// The same at 100%.
    SPRITEYARD_APART int32_t unscaledAt(short x, short y) const
    {
        const int32_t offset = turned(x, y);
        return origin + ((offset + (offset < 0 ? 2047 : 2048)) >> 12);
    }

    Ratio scale;
    int32_t origin;
    int16_t perX;
    int16_t perY;
};

} // namespace detail

/// Takes a shape's points (+y up) to a target's pixels (+y down), with one rounding.
class Placement {
public:
    explicit Placement(const Pose &pose, PixelAspect aspect = PixelAspect())
        : m_isPlain(pose.scale == Percent(100) && aspect.isSquare())
    {
        m_x.aim(pose, false, aspect);
        m_y.aim(pose, true, aspect);
    }

    Position origin() const { return Position{m_x.origin, m_y.origin}; }

    Position place(short x, short y) const
    {
        if (m_isPlain)
            return Position{m_x.unscaledAt(x, y), m_y.unscaledAt(x, y)};
        return Position{m_x.at(x, y), m_y.at(x, y)};
    }

private:
    bool m_isPlain;
    detail::PlacedAxis m_x;
    detail::PlacedAxis m_y;
};

namespace detail {

/// (|x * a + y * b| * times + 819200) >> 16, and whether the sum is negative.
SPRITEYARD_INLINE uint16_t scaledSum(int8_t x, int16_t a, int8_t y, int16_t b, uint16_t times,
                                     bool &isNegative)
{
#ifdef __AVR_HAVE_MUL__
    // avr-gcc would widen each factor to 32 bits, and call a routine for each product.
    int16_t high;
    uint8_t low;
    uint8_t zero;
    __asm__("clr %2\n muls %3, %B4\n movw %0, r0\n muls %5, %B6\n add %A0, r0\n adc %B0, r1\n"
            "mulsu %3, %A4\n sbc %B0, %2\n mov %1, r0\n add %A0, r1\n adc %B0, %2\n"
            "mulsu %5, %A6\n sbc %B0, %2\n add %1, r0\n adc %A0, r1\n adc %B0, %2\n clr r1"
            : "=&d"(high), "=&r"(low), "=&r"(zero)
            : "a"(x), "a"(a), "a"(y), "a"(b));
    isNegative = high < 0;
    uint16_t result = 12;
    uint8_t middle = 128;
    __asm__("sbrs %B2, 7\n rjmp 1f\n com %B2\n com %A2\n neg %3\n sbci %A2, -1\n sbci %B2, -1\n"
            "1: mul %3, %A4\n add %1, r1\n adc %A0, %5\n"
            "mul %3, %B4\n add %1, r0\n adc %A0, r1\n adc %B0, %5\n"
            "mul %A2, %A4\n add %1, r0\n adc %A0, r1\n adc %B0, %5\n"
            "mul %A2, %B4\n add %A0, r0\n adc %B0, r1\n mul %B2, %A4\n add %A0, r0\n adc %B0, r1\n"
            "mul %B2, %B4\n add %B0, r0\n clr r1"
            : "+&r"(result), "+&r"(middle), "+&d"(high), "+&r"(low)
            : "r"(times), "r"(zero));
    return result;
#else
    const int32_t sum = int32_t(x) * a + int32_t(y) * b;
    isNegative = sum < 0;
    return uint16_t((uint32_t(magnitude(sum)) * times + 819200) >> 16);
#endif
}

/// PlacedAxis for points within 128 of the origin, in a small pose.
struct SmallAxis {
    /// From the origin.
    SPRITEYARD_APART int offset(int8_t x, int8_t y) const
    {
        // Over 409,600 without dividing: times 4 and over 2^16, then over 25, which is times 5243 and over
        // 2^17.
        bool isNegative;
        const uint16_t quarters = scaledSum(x, perX, y, perY, fourPercent, isNegative);
        const int pixels = int(uint16_t(uint32_t(quarters) * 5243 >> 16) / 2);
        return isNegative ? -pixels : pixels;
    }

    int origin;
    int16_t perX;
    int16_t perY;
    uint16_t fourPercent;
};

/// A pose in which 16 bits hold where such points land. Nearly all are small.
struct SmallPose {
    /// False if it is not small.
    SPRITEYARD_APART bool take(const Pose &pose)
    {
        if (distance(-16000, pose.at.x) > 32000)
            return false;
        x.origin = int(pose.at.x);
        if (distance(-16000, pose.at.y) > 32000)
            return false;
        y.origin = int(pose.at.y);
        if (pose.scale.value() > 950)
            return false;
        x.fourPercent = y.fourPercent = uint16_t(4 * uint16_t(pose.scale.value()));
        const Angle angle = pose.angle;
        x.perY = y.perX = angle.sine();
        x.perX = angle.cosine();
        y.perY = int16_t(-x.perX);
        return true;
    }

    SmallAxis x;
    SmallAxis y;
};

/// A point that has landed.
struct SmallPoint {
    uint8_t bits;
    int x;
    int y;
};

} // namespace detail
} // namespace spriteyard
