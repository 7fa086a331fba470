#pragma once

#include "core/raster/crossings.h"
#include "core/raster/small_shape.h"

// ---- Large shapes on a small processor ----
// The plain path, for any points in any pose. It leaves all drawing to the fast path, which gets a line near
// the screen whole, and any other a pixel at a time. So it is short, and slow.

namespace spriteyard {
namespace detail {

/// What becomes of a run's lines.
template <class AnyTarget>
struct SmallInking {
    using Flips = typename CrossingsFor<AnyTarget>::Type;

    typename AnyTarget::Ink ink;
    /// Whether a line closes each loop.
    bool closes;
    /// If there is one, they are added to it and not drawn.
    Flips *window;
};

/// -1 or 32,767 for what no target holds.
SPRITEYARD_APART int narrowed(int32_t at)
{
    return at < 0 ? -1 : uint32_t(at) > 32767 ? 32767 : int(at);
}

/// How the latest line moves in x or in y.
struct LargeAxis {
    SPRITEYARD_APART void goTo(int32_t next)
    {
        farEnds = uint8_t(farEnds << 1);
        if (distance(-512, next) > 1023)
            ++farEnds;
        from = to;
        to = next;
        next -= from;
        isBackward = false;
        if (next < 0) {
            isBackward = true;
            next = -next;
        }
        slope.times = uint32_t(next);
    }

    SPRITEYARD_APART void goTo(const short_point &point)
    {
        const int32_t next = placed.at(point.x, point.y);
        if ((point.bits & sL) == 0)
            start = next;
        goTo(next);
    }

    SPRITEYARD_APART void goToStart() { goTo(start); }

    SPRITEYARD_APART int narrowEnd(bool isHigher) const
    {
        return narrowed(*(isHigher == isBackward ? &from : &to));
    }

    /// Where the line is when the other axis is `at`: by the rule of Slope, or else by that of Crossings.
    SPRITEYARD_APART int beside(const LargeAxis &along, int at, bool isCrossing)
    {
        slope.divisor = along.slope.times;
        const uint32_t steps = uint32_t(magnitude(at - along.from));
        uint32_t moved = 0;
        // A line rounds halves up, and then down instead if that came out odd.
        for (uint8_t less = isCrossing; slope.times != 0; less = 1) {
            uint32_t plus = slope.divisor - less;
            if (!isCrossing)
                plus /= 2;
            else if (isBackward)
                plus = 0;
            slope.plus = plus;
            moved = slope.of(steps);
            if (less != 0 || (moved & 1) == 0)
                break;
        }
        if (isBackward)
            moved = 0 - moved;
        return narrowed(int32_t(moved + uint32_t(from)));
    }

    /// Its `times` is the size of the move.
    Ratio slope;
    int32_t from;
    int32_t to;
    /// Of the loop.
    int32_t start;
    bool isBackward;
    /// Its two lowest bits tell which are far from the screen's corner.
    uint8_t farEnds;
    PlacedAxis placed;
};

template <class AnyTarget>
class LargeTracer {
public:
    /// It must start as zeros, which are a move to the origin.
    template <class Points>
    SPRITEYARD_INLINE void trace(const AnyTarget &target, const PointRun<Points> &run,
                                 SmallInking<AnyTarget> inking, Outputs *outputs)
    {
        m_inking = inking;
        m_x.placed.aim(*run.pose, false, target.pixelAspect());
        m_y.placed.aim(*run.pose, true, target.pixelAspect());
        m_ends[1].bits = sL;
        goToPoint(target);
        Points points = run.points;
        for (unsigned left = run.count; left != 0 && takePoint(points, m_point); --left) {
            goToPoint(target);
            if (outputs)
                outputs->record(m_bits, Position{m_x.to, m_y.to});
        }
        // A last move closes the last loop.
        m_point.bits = sP;
        goToPoint(target);
    }

private:
    using Flips = typename SmallInking<AnyTarget>::Flips;

    SPRITEYARD_APART void goToPoint(const AnyTarget &target)
    {
        if (m_inking.closes && (m_bits & sL) != 0 && (m_point.bits & sL) == 0) {
            m_x.goToStart();
            m_y.goToStart();
            takeLine(target);
        }
        m_bits = uint8_t(m_point.bits);
        m_x.goTo(m_point);
        m_y.goTo(m_point);
        if ((m_bits & sL) != 0)
            takeLine(target);
    }

    SPRITEYARD_APART void takeLine(const AnyTarget &target)
    {
        if (((m_x.farEnds | m_y.farEnds) & 3) == 0) {
            m_ends[0].x = int(m_x.from);
            m_ends[0].y = int(m_y.from);
            return takeSmallLine(target, int(m_x.to), int(m_y.to));
        }
        takePixels(target, m_inking.window ? !Flips::lanesAreColumns : m_x.slope.times < m_y.slope.times);
    }

    SPRITEYARD_APART void takePixels(const AnyTarget &target, bool isSteep)
    {
        const LargeAxis &along = isSteep ? m_y : m_x;
        const Span span = isSteep ? target.rows() : target.columns();
        const int last = along.narrowEnd(true);
        for (int at = greater(along.narrowEnd(false), span.first); at <= last && at < span.end; ++at) {
            if (!m_inking.window || (at != last && m_inking.window->lanes.contains(at)))
                takePixel(target, at, isSteep);
        }
    }

    /// As a line of one pixel, or an edge across one lane.
    SPRITEYARD_INLINE void takePixel(const AnyTarget &target, int at, bool isSteep)
    {
        const bool isCrossing = m_inking.window != nullptr;
        int x = at;
        int y = at;
        if (isSteep)
            x = m_x.beside(m_y, at, isCrossing);
        else
            y = m_y.beside(m_x, at, isCrossing);
        m_ends[0].x = x;
        m_ends[0].y = y;
        (Flips::lanesAreColumns ? x : y) += isCrossing ? 1 : 0;
        takeSmallLine(target, x, y);
    }

    SPRITEYARD_APART void takeSmallLine(const AnyTarget &target, int x, int y)
    {
        m_ends[1].x = x;
        m_ends[1].y = y;
        m_inking.window ? m_inking.window->add(m_ends) : drawBatch(target, m_ends, m_ends + 1, m_inking.ink);
    }

    SmallInking<AnyTarget> m_inking;
    short_point m_point;
    /// Of the last point that it went to.
    uint8_t m_bits;
    /// A line, and a move.
    SmallPoint m_ends[3];
    LargeAxis m_x;
    LargeAxis m_y;
};

template <class AnyTarget, class Points>
SPRITEYARD_APART void traceLarge(const AnyTarget &target, const PointRun<Points> &run,
                                 SmallInking<AnyTarget> inking, Outputs *outputs)
{
    LargeTracer<AnyTarget>().trace(target, run, inking, outputs);
}

/// The lines of any run, on a small processor.
template <class AnyTarget, class Points>
SPRITEYARD_APART void drawLines(const AnyTarget &target, const PointRun<Points> &run, uint8_t color,
                                Outputs *outputs)
{
    const typename AnyTarget::Ink ink = target.inkOf(color);
    if (!target.pixelAspect().isSquare() || !(drawSmallLines(target, run, ink, outputs) || isSmallOnly))
        traceLarge(target, run, SmallInking<AnyTarget>{ink, false, nullptr}, outputs);
}

} // namespace detail
} // namespace spriteyard
