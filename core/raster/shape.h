#pragma once

#include "core/raster/pens.h"
#include "core/raster/short_point.h"

// ---- Shapes ----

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

/// Takes a shape's points (+y up) to a target's pixels (+y down), with one rounding.
class Placement {
public:
    explicit Placement(const Pose &pose, PixelAspect aspect = PixelAspect())
        : m_origin(pose.at), m_sine(pose.angle.sine()), m_cosine(pose.angle.cosine()), m_scale(pose.scale),
          m_aspect(aspect)
    {
        // Nothing can reach a target from this far out, and sums stay within 32 bits.
        const int32_t limit = INT32_C(3) << 29;
        m_origin.x = detail::clamped(m_origin.x, -limit, limit);
        m_origin.y = detail::clamped(m_origin.y, -limit, limit);
    }

    Position origin() const { return m_origin; }

    Position place(short x, short y) const
    {
        const int32_t right = static_cast<int32_t>(x) * m_cosine + static_cast<int32_t>(y) * m_sine;
        const int32_t up = static_cast<int32_t>(y) * m_cosine - static_cast<int32_t>(x) * m_sine;
        if (m_scale == Percent(100) && m_aspect.isSquare())
            return Position{m_origin.x + detail::roundDivide<int32_t>(right, 4096),
                            m_origin.y - detail::roundDivide<int32_t>(up, 4096)};
        return Position{m_origin.x + scaled(right, 1, 1),
                        m_origin.y - scaled(up, m_aspect.width(), m_aspect.height())};
    }

private:
    int32_t scaled(int64_t turned, int times, int over) const
    {
        const int64_t limit = INT32_C(1) << 28;
        const int64_t result =
            detail::roundDivide<int64_t>(turned * m_scale.value() * times, INT64_C(409600) * over);
        return static_cast<int32_t>(detail::clamped(result, -limit, limit));
    }

    Position m_origin;
    int16_t m_sine;
    int16_t m_cosine;
    Percent m_scale;
    PixelAspect m_aspect;
};

/// Draws a shape, given as an array or as inFlash(array). Lines may be any length and may leave the target.
template <class Points, class AnyPen>
void drawShape(const Target &target, Points points, const Pose &pose, const AnyPen &pen,
               Outputs *outputs = nullptr)
{
    const Placement placement(pose, target.aspect);
    if (outputs)
        *outputs = Outputs();
    Position from = placement.origin();
    for (short_point point = points[0]; point.x != END_OF_SHORT_POINTS;
         points = points + 1, point = points[0]) {
        const Position to = placement.place(point.x, point.y);
        if (point.bits & sL)
            detail::drawLine(target, from, to, pen);
        if (outputs)
            outputs->record(point.bits, to);
        from = to;
    }
}

} // namespace spriteyard
