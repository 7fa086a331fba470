#pragma once

#include "core/raster/large_shape.h"

// ---- Fills on a small processor ----
// A first round draws the loops' lines and measures them. Each window then takes another.

namespace spriteyard {
namespace detail {

template <class AnyTarget>
class SmallFill {
public:
    template <class Points>
    SPRITEYARD_INLINE void draw(const AnyTarget &target, const PointRun<Points> &run, uint8_t color)
    {
        m_inking = SmallInking<AnyTarget>{target.inkOf(color), true, nullptr};
        m_closing[1].bits = sL;
        m_closing[2].bits = sP;
        m_window.want(32767, 0);
        const bool isSquare = target.pixelAspect().isSquare();
        const bool isSmall = isSquare && traceSmall(target, run);
        if (!isSmall) {
            if (isSmallOnly && isSquare)
                return;
            traceLarge(target, run, m_inking, nullptr);
            m_window.want(0, 32767);
        }
        m_inking.window = &m_window;
        for (m_window.cover(target); m_window.next();) {
            if (isSmall)
                traceSmall(target, run);
            else
                traceLarge(target, run, m_inking, nullptr);
            fillInside(target, m_window, m_inking.ink);
        }
    }

private:
    /// False if something is too large.
    template <class Points>
    SPRITEYARD_APART bool traceSmall(const AnyTarget &target, const PointRun<Points> &run)
    {
        Batches<Points> batch;
        if (!batch.start(run))
            return false;
        do {
            if (!batch.placeNext())
                return false;
            if (!m_inking.window)
                drawBatch(target, batch.before(), batch.last(), m_inking.ink);
            for (const SmallPoint *at = batch.before(); at != batch.last(); ++at)
                takeEdge(target, at);
        } while (!batch.isLast());
        takeEdge(target, batch.last());
        return true;
    }

    /// The one that leads from a point to the next, or back to the start of its loop.
    SPRITEYARD_APART void takeEdge(const AnyTarget &target, const SmallPoint *at)
    {
        const bool endsLoop = (at[1].bits & sL) == 0;
        if ((at->bits & sL) == 0) {
            m_closing[1].x = at->x;
            m_closing[1].y = at->y;
            if (endsLoop)
                return;
        } else if (endsLoop) {
            m_closing[0] = *at;
            at = m_closing;
        }
        if (m_inking.window)
            return m_inking.window->add(at);
        m_window.columns.include(at->x);
        m_window.rows.include(at->y);
        if (endsLoop)
            drawBatch(target, m_closing, m_closing + 1, m_inking.ink);
    }

    SmallInking<AnyTarget> m_inking;
    /// The line back to a loop's start, and a move.
    SmallPoint m_closing[3];
    typename SmallInking<AnyTarget>::Flips m_window;
};

/// Of any run.
template <class AnyTarget, class Points>
SPRITEYARD_APART void drawSmallFill(const AnyTarget &target, const PointRun<Points> &run, uint8_t color)
{
    SmallFill<AnyTarget> fill;
    fill.draw(target, run, color);
}

} // namespace detail
} // namespace spriteyard
