#pragma once

#include "core/raster/avr_loops.h"
#include "core/raster/points.h"

// ---- Small points, a batch at a time ----
// A small processor places some points and then draws them, because either loop takes all of its registers.

namespace spriteyard {
namespace detail {

/// Some of a shape's points in a pose. The shape's end ends it too.
template <class Points>
struct PointRun {
    static constexpr unsigned wholeShape = ~0U;

    Points points;
    unsigned count;
    const Pose *pose;
};

/// Where a processor has no quicker loop for the first of these points, it places none.
template <class Points>
SPRITEYARD_INLINE SmallPoint *placeUnscaled(Points &, const SmallPose &, SmallPoint *to, uint8_t &)
{
    return to;
}

template <class Points>
class Batches {
public:
    /// False if the pose is not small.
    SPRITEYARD_APART bool start(const PointRun<Points> &run)
    {
        m_rest = run.points;
        m_left = run.count;
        m_last = m_points;
        if (!m_pose.take(*run.pose))
            return false;
        m_points[0] = SmallPoint{sP, m_pose.x.origin, m_pose.y.origin};
        return true;
    }

    /// False if a point is too far out.
    SPRITEYARD_APART bool placeNext()
    {
        m_points[0] = *m_last;
        uint8_t count = uint8_t(lesser(m_left, unsigned(size)));
        m_left -= count;
        SmallPoint *to = m_points + 1;
        if (m_pose.x.fourPercent == 400)
            to = placeUnscaled(m_rest, m_pose, to, count);
        for (; count != 0; --count, ++to) {
            short_point point;
            if (!takePoint(m_rest, point)) {
                m_left = 0;
                break;
            }
            const int8_t x = int8_t(point.x);
            const int8_t y = int8_t(point.y);
            if (((unsigned(point.x) + 128) | (unsigned(point.y) + 128)) > 255)
                return false;
            to->bits = uint8_t(point.bits);
            to->x = m_pose.x.offset(x, y) + m_pose.x.origin;
            to->y = m_pose.y.offset(x, y) + m_pose.y.origin;
        }
        to->bits = startsPath;
        m_last = to - 1;
        return true;
    }

    bool isLast() const { return m_left == 0; }
    /// Where the batch's first line starts: the origin, or the last point of the batch before.
    const SmallPoint *before() const { return m_points; }
    /// A move that starts a path follows it.
    const SmallPoint *last() const { return m_last; }

private:
    static constexpr uint8_t size = 20;

    SmallPose m_pose;
    Points m_rest;
    unsigned m_left;
    SmallPoint *m_last;
    SmallPoint m_points[size + 2];
};

} // namespace detail
} // namespace spriteyard
