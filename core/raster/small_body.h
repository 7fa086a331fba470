#pragma once

#include "core/raster/paths.h"

// ---- A shape's body on a small processor ----
// The fast path places each point once. Few edges come near a stencil, so it collects the crossings of every
// loop, and learns only at the loop's end whether to fill it.

namespace spriteyard {
namespace detail {

template <class Points>
SPRITEYARD_APART bool isSamePoint(Points points, int one, int other)
{
    return memberAt(points, one, &short_point::x) == memberAt(points, other, &short_point::x) &&
           memberAt(points, one, &short_point::y) == memberAt(points, other, &short_point::y);
}

template <class Points>
class SmallBody {
public:
    /// A PageCrossings must hold the whole target.
    SPRITEYARD_INLINE SmallBody(const MonoPageTarget &target, Points points, bool sets)
        : m_target(target), m_points(points), m_sets(sets)
    {
    }

    /// False if the plain path must draw it. Part of it may be drawn by then, which does no harm.
    SPRITEYARD_APART bool draw(const Pose &pose)
    {
        Batches<Points> batch;
        if (!batch.start(PointRun<Points>{m_points, PointRun<Points>::wholeShape, &pose}))
            return false;
        for (int first = 0;; first += int(batch.last() - batch.before())) {
            if (!batch.placeNext() || (first == 0 && (batch.before()[1].bits & sL) != 0))
                return false;
            // After the shape's last point comes the move that ends its last loop.
            const SmallPoint *const end = batch.last() + (batch.isLast() ? 2 : 1);
            for (const SmallPoint *at = batch.before() + 1; at < end; ++at) {
                at = followLines(at);
                if (!at || (at < end && !takeMove(at, first + int(at - batch.before()) - 1)))
                    return false;
            }
            if (batch.isLast())
                return true;
        }
    }

private:
    enum Side : uint8_t { ToLeft = 1, ToRight = 2, Under = 4, Over = 8 };

    static SPRITEYARD_INLINE uint8_t sidesOf(const SmallPoint &at, int width, int height)
    {
        return uint8_t((at.x < 0        ? ToLeft
                        : at.x >= width ? ToRight
                                        : 0) |
                       (at.y < 0         ? Over
                        : at.y >= height ? Under
                                         : 0));
    }

    /// Gives the next move, or null for lines that show only if their loop is closed.
    SPRITEYARD_APART const SmallPoint *followLines(const SmallPoint *at)
    {
        if ((at->bits & sL) == 0)
            return at;
        const int width = m_target.width;
        const int height = m_target.height;
        for (uint8_t before = sidesOf(at[-1], width, height); (at->bits & sL) != 0; ++at) {
            if (isNoLine(at->bits) && !m_isFilled)
                return nullptr;
            const uint8_t now = sidesOf(*at, width, height);
            const uint8_t both = before & now;
            if ((both & ~Over) == 0)
                addEdge(at[-1], *at, both == 0);
            before = now;
        }
        return at;
    }

    static SPRITEYARD_INLINE bool isNoLine(uint8_t bits) { return (bits & hasOtherColor) != 0; }

    SPRITEYARD_APART void addEdge(const SmallPoint &from, const SmallPoint &to, bool mayShow)
    {
        if (!m_isCrossed) {
            m_inside.want(0, 32767);
            m_inside.cover(m_target);
            m_inside.next();
        }
        m_isCrossed = true;
        SmallPoint line[3];
        line[0] = from;
        line[1] = to;
        line[1].bits = sL;
        line[2].bits = sP;
        m_inside.add(line);
        if (mayShow)
            drawBatch(m_target, line, line + 1, m_sets);
    }

    /// Ends a loop, and starts one on the point with this index.
    SPRITEYARD_APART bool takeMove(const SmallPoint *at, int index)
    {
        const bool isNewPath = index == 0 || (at->bits & startsPath) != 0;
        if (index - m_startIndex > 1 && !endLoop(at[-1], index - 1, m_startsPath && isNewPath))
            return false;
        if (isNewPath)
            m_isFilled = (at->bits & (hasOwnColor | hasOtherColor)) != 0;
        else if (isNoLine(at->bits))
            return false;
        m_startsPath = isNewPath;
        m_startIndex = index;
        m_start = *at;
        m_isCrossed = false;
        return true;
    }

    /// False for an open loop that shares its fill with others.
    SPRITEYARD_INLINE bool endLoop(const SmallPoint &last, int index, bool isAlone)
    {
        const bool isClosed =
            last.x == m_start.x && last.y == m_start.y && isSamePoint(m_points, m_startIndex, index);
        if (!isClosed && !(m_isFilled && isAlone))
            return !m_isFilled;
        if (!isClosed)
            addEdge(last, m_start, true);
        if (m_isCrossed)
            fillInside(m_target, m_inside, m_sets);
        return true;
    }

    const MonoPageTarget &m_target;
    Points m_points;
    bool m_sets;
    bool m_isFilled = false;
    // Of the current loop.
    bool m_startsPath = true;
    bool m_isCrossed = false;
    int m_startIndex = 0;
    SmallPoint m_start;
    PageCrossings m_inside;
};

} // namespace detail
} // namespace spriteyard
