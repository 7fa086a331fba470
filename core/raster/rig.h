#pragma once

#include "core/raster/shape.h"
#include "core/raster/turn.h"

// ---- Rigs ----
// An exported rig's draw function is made of these.

namespace spriteyard {

/// The pixel on which a shape's point (x, y) lands.
inline Position landing(const Pose &pose, short x, short y, PixelAspect aspect = PixelAspect())
{
    return Placement(pose, aspect).place(x, y);
}

namespace detail {

/// The middle one of the pixels that drawScaled makes of source pixel `index`, counted from the position.
inline int64_t scaledLanding(int64_t index, int64_t pivotHalves, int32_t percent)
{
    const int64_t first = floorDivide(index * percent, 100);
    const int64_t end = floorDivide((index + 1) * percent, 100);
    return first + (end - first) / 2 - floorDivide(pivotHalves * percent, 200);
}

} // namespace detail

/// The pixel on which drawSprite puts the center of a sprite's pixel (x, y). It follows the sprite's flip.
template <class Bytes>
Position landing(const BasicSprite<Bytes> &sprite, const Pose &pose, int x, int y,
                 PixelAspect aspect = PixelAspect())
{
    using namespace detail;
    const int64_t column = sprite.flipsX() ? sprite.width - 1 - x : x;
    const int64_t row = sprite.flipsY() ? sprite.height - 1 - y : y;
    const int32_t percent = pose.scale.value();
    int64_t right = scaledLanding(column, sprite.pivotHalfX(), percent);
    int64_t down = scaledLanding(row, sprite.pivotHalfY(), percent);
    if (pose.angle != Angle() || !aspect.isSquare()) {
        const int64_t halfPixel = 409600;
        const int64_t dx = (2 * column + 1 - sprite.pivotHalfX()) * percent;
        const int64_t dy = (2 * row + 1 - sprite.pivotHalfY()) * percent;
        const int64_t turnedX = dx * pose.angle.cosine() - dy * pose.angle.sine();
        const int64_t turnedY = (dx * pose.angle.sine() + dy * pose.angle.cosine()) * aspect.width();
        right = floorDivide(turnedX + (sprite.pivotHalfX() & 1) * halfPixel, 2 * halfPixel);
        down = floorDivide(turnedY + (sprite.pivotHalfY() & 1) * halfPixel * aspect.height(),
                           2 * halfPixel * aspect.height());
    }
    const int64_t limit = INT32_C(3) << 29;
    return Position{static_cast<int32_t>(clamped(pose.at.x + right, -limit, limit)),
                    static_cast<int32_t>(clamped(pose.at.y + down, -limit, limit))};
}

/// How a part of a rig turns on its parent.
class Joint {
public:
    /// The part's angle adds to its parent's.
    static constexpr Joint relative() { return Joint(false, Angle(), unlimited, 0); }
    /// The part's angle is the angle on screen, however its parent is turned.
    static constexpr Joint absolute() { return Joint(true, Angle(), unlimited, 0); }

    /// Keeps the angle on the arc that runs clockwise from `least` to `most`.
    constexpr Joint limited(Angle least, Angle most) const
    {
        return Joint(m_absolute, least, (most - least).units(), m_spin);
    }

    /// Adds this much each frame. A limited joint sweeps back and forth.
    constexpr Joint spinning(int unitsPerFrame) const
    {
        return Joint(m_absolute, m_least, m_arc, unitsPerFrame);
    }

    /// The angle that the part takes when asked for `wanted`.
    Angle turn(Angle wanted, int32_t frame = 0) const
    {
        if (m_arc == unlimited)
            return wanted + Angle((frame & 4095) * m_spin);
        int32_t along = (wanted - m_least).units();
        if (along > m_arc)
            along = along - m_arc < 4096 - along ? m_arc : 0;
        const int32_t period = 2 * static_cast<int32_t>(m_arc);
        if (period > 0)
            along = ((along + frame % period * m_spin) % period + period) % period;
        return m_least + Angle(along > m_arc ? period - along : along);
    }

    /// The pose of a part whose origin is on `at`.
    Pose attach(const Pose &parent, Position at, Angle wanted, int32_t frame = 0) const
    {
        return Pose(at.x, at.y, (m_absolute ? Angle() : parent.angle) + turn(wanted, frame), parent.scale);
    }

private:
    static constexpr int unlimited = -1;

    constexpr Joint(bool isAbsolute, Angle least, int arc, int spin)
        : m_absolute(isAbsolute), m_least(least), m_arc(static_cast<int16_t>(arc)),
          m_spin(static_cast<int16_t>(spin))
    {
    }

    bool m_absolute;
    Angle m_least;
    int16_t m_arc;
    int16_t m_spin;
};

} // namespace spriteyard
