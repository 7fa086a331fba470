#pragma once

#include "core/raster/target.h"

// ---- Lines ----

namespace spriteyard {

/// One pixel of a line, as a pen sees it.
struct Step {
    bool isDiagonal() const { return at.x != corner.x || at.y != corner.y; }

    Position at;
    /// Where the line would be without its sideways move. It differs from `at` only on a diagonal step.
    Position corner;
};

namespace detail {

/// Walks a line's pixels, both ends included. The ends may be up to 2^29 apart.
class LineWalk {
public:
    LineWalk(Position from, Position to)
        : m_from(from), m_signX(to.x < from.x ? -1 : 1), m_signY(to.y < from.y ? -1 : 1),
          m_steep(magnitude(to.y - from.y) > magnitude(to.x - from.x)),
          m_run(magnitude(m_steep ? to.y - from.y : to.x - from.x)),
          m_rise(magnitude(m_steep ? to.x - from.x : to.y - from.y)), m_last(m_run)
    {
    }

    /// Leaves out the steps that are surely more than `margin` pixels outside the target.
    void clip(const Target &target, int32_t margin)
    {
        const Range x = distances(m_from.x, m_signX, target.width, margin);
        const Range y = distances(m_from.y, m_signY, target.height, margin);
        const Range along = m_steep ? y : x;
        const Range aside = m_steep ? x : y;
        int64_t first = greater<int32_t>(along.low, 0);
        int64_t last = lesser(along.high, m_run);
        if (aside.low > m_rise || aside.high < 0) {
            last = -1;
        } else {
            if (aside.low > 0)
                first = greater(first, (2 * static_cast<int64_t>(aside.low) - 1) * m_run /
                                           (2 * static_cast<int64_t>(m_rise)));
            if (aside.high < m_rise)
                last = lesser(last, (2 * static_cast<int64_t>(aside.high) + 1) * m_run /
                                        (2 * static_cast<int64_t>(m_rise)));
        }
        m_last = first <= last ? static_cast<int32_t>(last) : -1;
        // Arriving from the step before tells whether the first one is diagonal.
        if (first > 0 && first <= last) {
            jumpTo(static_cast<int32_t>(first - 1));
            advance();
        }
    }

    bool isDone() const { return m_along > m_last; }

    void advance()
    {
        ++m_along;
        m_error += 2 * m_rise;
        // Adding the low bit sends an exact half to the even side.
        m_diagonal = m_error + (m_aside & 1) > m_run;
        m_aside += m_diagonal ? 1 : 0;
        m_error -= m_diagonal ? 2 * m_run : 0;
    }

    Position position() const { return positionAt(m_aside); }
    Step step() const { return Step{position(), positionAt(m_diagonal ? m_aside - 1 : m_aside)}; }

private:
    struct Range {
        int32_t low;
        int32_t high;
    };

    /// How far from `start`, going in direction `sign`, the widened target begins and ends.
    static Range distances(int32_t start, int32_t sign, int32_t size, int32_t margin)
    {
        const int32_t low = -margin - start;
        const int32_t high = size - 1 + margin - start;
        return sign > 0 ? Range{low, high} : Range{-high, -low};
    }

    void jumpTo(int32_t along)
    {
        m_along = along;
        m_aside = static_cast<int32_t>(riseAfter(static_cast<uint32_t>(along), static_cast<uint32_t>(m_rise),
                                                 static_cast<uint32_t>(m_run)));
        m_error = static_cast<int32_t>(
            2 * (static_cast<int64_t>(along) * m_rise - static_cast<int64_t>(m_aside) * m_run));
    }

    Position positionAt(int32_t aside) const
    {
        const int32_t x = m_steep ? aside : m_along;
        const int32_t y = m_steep ? m_along : aside;
        return Position{m_signX < 0 ? m_from.x - x : m_from.x + x, m_signY < 0 ? m_from.y - y : m_from.y + y};
    }

    Position m_from;
    int32_t m_signX;
    int32_t m_signY;
    bool m_steep;
    int32_t m_run;
    int32_t m_rise;
    int32_t m_last;
    int32_t m_along = 0;
    int32_t m_aside = 0;
    int32_t m_error = 0;
    bool m_diagonal = false;
};

/// The same pixels as LineWalk, given to `visit` as offsets in memory from the first.
template <class Offset, class Visit>
void walkOffsets(int32_t dx, int32_t dy, Offset stride, Visit visit)
{
    const Offset stepX = dx < 0 ? -1 : 1;
    const Offset stepY = dy < 0 ? -stride : stride;
    const bool steep = magnitude(dy) > magnitude(dx);
    const Offset along = steep ? stepY : stepX;
    const Offset aside = steep ? stepX : stepY;
    const int32_t run = greater(magnitude(dx), magnitude(dy));
    const int32_t rise = lesser(magnitude(dx), magnitude(dy));
    // The low bit is set while the sideways distance is even, which sends an exact half to the even side.
    int32_t room = 2 * run + 1;
    Offset offset = 0;
    visit(offset);
    for (int32_t left = run; left > 0; --left) {
        room -= 4 * rise;
        const int32_t diagonal = -static_cast<int32_t>(room <= 0);
        room = (room + (4 * run & diagonal)) ^ (diagonal & 1);
        offset += along + (aside & static_cast<Offset>(diagonal));
        visit(offset);
    }
}

template <class AnyPen>
void drawLine(const Target &target, Position from, Position to, const AnyPen &pen)
{
    LineWalk line(from, to);
    if (!target.contains(from) || !target.contains(to))
        line.clip(target, pen.margin());
    for (; !line.isDone(); line.advance())
        pen.plot(target, line.step());
}

} // namespace detail
} // namespace spriteyard
